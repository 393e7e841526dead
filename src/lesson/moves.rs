//! What each move of any game is worth, as a table or on the board.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use super::{Diagram, Table};
use crate::games::{Board, Game, Value};
use crate::say;
use crate::solve::Solver;

impl<G: Game> Solver<G> {
    /// Every legal move, with the columns `move`, `value` (for the player who makes it) and `moves` (to the end).
    #[track_caller]
    pub fn move_table(&self, position: impl Borrow<G::Position>) -> Table {
        let scores = self.analyse(position).into_iter();
        let rows = scores.map(|(choice, score)| (format!("{choice:?}"), score.value(), score.distance()));
        Table::from_rows(["move", "value", "moves"], rows)
            .header("move", say!(hr: "potez", tr: "hamle", en: "move"))
            .header("value", say!(hr: "ishod", tr: "sonuç", en: "result"))
            .header("moves", say!(hr: "poteza do kraja", tr: "bitişe kadar hamle", en: "moves to the end"))
            .caption(say!(
                hr: "Što koji potez donosi igraču koji ga odigra, ako se dalje igra bez pogreške.",
                tr: "Oyun hatasız sürerse her hamlenin, onu yapan oyuncuya getirdiği sonuç.",
                en: "What each move brings the player who makes it, if play goes on without a mistake.",
            ))
    }
}

impl<G: Game<Position = Board>> Solver<G> {
    /// The board with `+`, `=` or `−` in each square, as the best move there wins, draws or loses.
    /// `square` tells where a move is made.
    #[track_caller]
    pub fn move_map(&self, board: impl Borrow<Board>, square: impl Fn(&G::Move) -> usize) -> Diagram {
        let mut best = BTreeMap::new();
        for (choice, score) in self.analyse(board.borrow()) {
            let value = best.entry(square(&choice)).or_insert(Value::Loss);
            *value = score.value().max(*value);
        }
        let mut diagram = board.borrow().diagram();
        for (square, value) in best {
            diagram = diagram.label(
                square,
                if value.is_win() {
                    '+'
                } else if value.is_loss() {
                    '−'
                } else {
                    '='
                },
            );
        }
        diagram.caption(say!(
            hr: "Potez u polje s + pobjeđuje, s = daje neriješeno, a s − gubi.",
            tr: "+ olan kareye oynamak kazandırır, = beraberlik getirir, − kaybettirir.",
            en: "A move to a square with + wins, with = draws, and with − loses.",
        ))
    }
}
