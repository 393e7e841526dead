//! Threats, forks and Newell and Simon's rules as a cell shows them.

use std::borrow::Borrow;

use super::Diagram;
use super::language::said;
use crate::games::{Board, Mnk};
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
            Self::Win => said!("lesson-tactic-win"),
            Self::Block => said!("lesson-tactic-block"),
            Self::Fork => said!("lesson-tactic-fork"),
            Self::BlockFork => said!("lesson-tactic-block-fork"),
            Self::Centre => said!("lesson-tactic-centre"),
            Self::OppositeCorner => said!("lesson-tactic-opposite-corner"),
            Self::Corner => said!("lesson-tactic-corner"),
            Self::Side => said!("lesson-tactic-side"),
        }
    }
}

impl ForkDefence {
    /// This reading of rule 4 as a short instruction in the current language.
    pub fn in_words(self) -> String {
        match self {
            Self::ForceElseBlock => said!("lesson-defence-force-else-block"),
            Self::ForceAlwaysElseBlock => said!("lesson-defence-force-always"),
            Self::ForceOnly => said!("lesson-defence-force-only"),
            Self::SingleBlockElseForce => said!("lesson-defence-single-block"),
            Self::Either => said!("lesson-defence-either"),
            Self::BlockFirst => said!("lesson-defence-block-first"),
            Self::ForceUnguarded => said!("lesson-defence-force-unguarded"),
        }
    }
}
