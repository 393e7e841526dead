use super::numbers;
use crate::games::{Board, Mark, Value};

/// The sets of squares that win a game in which X and O take turns and the first to fill a set wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Goals(Vec<u64>);

impl Goals {
    pub fn new(mut words: Vec<u64>) -> Self {
        words.sort_unstable();
        words.dedup();
        Self(words)
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn squares(&self) -> Vec<Vec<usize>> {
        self.0.iter().map(|&goal| numbers(goal).collect()).collect()
    }

    pub fn winner(&self, board: &Board) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.0.iter().any(|goal| goal & !board.word(mark) == 0))
    }

    pub fn moves(&self, board: &Board) -> Vec<usize> {
        if self.winner(board).is_some() { Vec::new() } else { board.free_squares() }
    }

    pub fn result(&self, board: &Board) -> Value {
        if self.winner(board).is_some() { Value::Loss } else { Value::Draw }
    }
}
