//! What each move of any game is worth, as a table or on the board.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use super::language::said;
use super::{Diagram, Table};
use crate::games::{Board, Game, Value};
use crate::solve::{Score, Solver};

impl<G: Game> Solver<G> {
    /// Every legal move, with the columns `move`, `value` (for the player who makes it) and `moves` (to the end).
    #[track_caller]
    pub fn move_table(&self, position: impl Borrow<G::Position>) -> Table {
        let scores = self.analyse(position).into_iter();
        move_table(scores.map(|(choice, score)| (format!("{choice:?}"), score)).collect())
    }
}

impl<G: Game<Position = Board>> Solver<G> {
    /// The board with `+`, `=` or `−` in each square, as the best move there wins, draws or loses.
    /// `square` tells where a move is made.
    #[track_caller]
    pub fn move_map(&self, board: impl Borrow<Board>, square: impl Fn(&G::Move) -> usize) -> Diagram {
        let scores = self.analyse(board.borrow()).into_iter();
        move_map(board.borrow(), scores.map(|(choice, score)| (square(&choice), score)).collect())
    }
}

fn move_table(scores: Vec<(String, Score)>) -> Table {
    let rows = scores.into_iter().map(|(choice, score)| (choice, score.value(), score.distance()));
    Table::from_rows(["move", "value", "moves"], rows)
        .header("move", said!("lesson-moves-move"))
        .header("value", said!("lesson-moves-result"))
        .header("moves", said!("lesson-moves-left"))
        .caption(said!("lesson-moves-table"))
}

#[track_caller]
fn move_map(board: &Board, scores: Vec<(usize, Score)>) -> Diagram {
    let mut best = BTreeMap::new();
    for (square, score) in scores {
        let value = best.entry(square).or_insert(Value::Loss);
        *value = score.value().max(*value);
    }
    let mut diagram = board.diagram();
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
    diagram.caption(said!("lesson-moves-map"))
}
