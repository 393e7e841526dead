//! Threats, forks and Newell and Simon's rules as a cell shows them.

use std::borrow::Borrow;

use super::Diagram;
use crate::games::{Board, Mnk};
use crate::say;
use crate::solve::{ForkDefence, NewellSimon, Rule};

impl Mnk {
    /// A picture of what the player who has just moved threatens: each line that lacks one mark, with the
    /// square that would complete it highlighted. Two such squares are a fork.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let game = Mnk::tic_tac_toe();
    /// let board = game.position("X1 O5 X9 O3 X7");
    /// assert_eq!(game.threat_diagram(board), board.diagram().highlight([4, 8]).line(1, 7).line(7, 9).numbered());
    /// ```
    pub fn threat_diagram(&self, board: impl Borrow<Board>) -> Diagram {
        let board = board.borrow();
        let mark = board.turn().other();
        let threats = self.threats(board, mark);
        let lines = threats.iter().flat_map(|&square| self.completed_lines(board.with(square, mark)));
        let diagram = board.diagram().numbered().highlight(&threats);
        lines.fold(diagram, |diagram, line| diagram.line(line[0], line[line.len() - 1]))
    }
}

impl NewellSimon {
    /// A picture of the [`advice`](Self::advice): its squares highlighted, and its rule as the caption.
    /// A finished game has neither.
    ///
    /// # Panics
    /// If the board is not 3 by 3.
    #[track_caller]
    pub fn diagram(&self, board: impl Borrow<Board>) -> Diagram {
        let board = board.borrow();
        let Some(advice) = self.advice(board) else { return Mnk::tic_tac_toe().diagram(board) };
        let caption = format!("{}: {}. {}", board.turn(), advice.rule().number(), advice.rule().in_words());
        board.diagram().numbered().highlight(advice.squares()).caption(caption)
    }
}

impl Rule {
    /// This rule's name in the current language: "Spriječi račvu", "Çatalı engelle".
    pub fn in_words(self) -> String {
        match self {
            Self::Win => say!(hr: "Pobijedi", tr: "Kazan", en: "Win"),
            Self::Block => say!(hr: "Spriječi", tr: "Engelle", en: "Block"),
            Self::Fork => say!(hr: "Račva", tr: "Çatal", en: "Fork"),
            Self::BlockFork => say!(hr: "Spriječi račvu", tr: "Çatalı engelle", en: "Block a fork"),
            Self::Centre => say!(hr: "Sredina", tr: "Merkez", en: "Centre"),
            Self::OppositeCorner => say!(hr: "Suprotan kut", tr: "Karşı köşe", en: "Opposite corner"),
            Self::Corner => say!(hr: "Kut", tr: "Köşe", en: "Corner"),
            Self::Side => say!(hr: "Brid", tr: "Kenar", en: "Side"),
        }
    }
}

impl ForkDefence {
    /// This reading of rule 4 as a short instruction in the current language.
    pub fn in_words(self) -> String {
        match self {
            Self::ForceElseBlock => say!(
                hr: "zaprijeti, a ako ne možeš, zauzmi polje račve",
                tr: "tehdit et; edemiyorsan çatal karesini al",
                en: "force, or else take the forking square",
            ),
            Self::ForceAlwaysElseBlock => say!(
                hr: "zaprijeti i kad račve nema, a ako ne možeš, zauzmi polje račve",
                tr: "çatal tehlikesi yokken de tehdit et; edemiyorsan çatal karesini al",
                en: "force even when no fork looms, or else take the forking square",
            ),
            Self::ForceOnly => say!(hr: "samo zaprijeti", tr: "yalnızca tehdit et", en: "only force"),
            Self::SingleBlockElseForce => say!(
                hr: "zauzmi jedino polje račve, a ako ih je više, najprije pokušaj zaprijetiti",
                tr: "çatal karesi tekse onu al; birden çoksa önce tehdit etmeyi dene",
                en: "take a lone forking square, but try to force if there are several",
            ),
            Self::Either => say!(
                hr: "zaprijeti ili zauzmi polje račve, po volji",
                tr: "ister tehdit et, ister çatal karesini al",
                en: "force or take the forking square, as you like",
            ),
            Self::BlockFirst => say!(
                hr: "uvijek zauzmi polje račve",
                tr: "her zaman çatal karesini al",
                en: "always take the forking square",
            ),
            Self::ForceUnguarded => say!(
                hr: "zaprijeti, makar protivnik obranom dobio račvu",
                tr: "rakip savunurken çatal kuracak olsa da tehdit et",
                en: "force, even if the answer is a fork",
            ),
        }
    }
}
