use std::borrow::Borrow;

use super::{NINE, has_line, no_such_board, small_board};
use crate::games::{Board, Game, Mark, Reason, RuleError, Value, or_panic, reason};

/// Notakto: both players write crosses on 3 by 3 boards. A board with a line is dead and takes no more
/// crosses, and whoever kills the last board loses.
///
/// A position is the list of boards. A move is a board and a square, both counted from 1.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Notakto::new(1);
/// assert_eq!(Solver::new(&game).winning_moves(game.start()), [(1, 5)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notakto {
    boards: usize,
}

impl Notakto {
    /// The most boards that a game can have.
    pub const MAX_BOARDS: usize = 7;

    /// The game on this many boards.
    ///
    /// # Panics
    /// Where [`try_new`](Self::try_new) returns an error.
    #[track_caller]
    pub fn new(boards: usize) -> Self {
        or_panic(Self::try_new(boards))
    }

    /// Like [`new`](Self::new), but refuses 0 and more than [`MAX_BOARDS`](Self::MAX_BOARDS).
    pub fn try_new(boards: usize) -> Result<Self, RuleError> {
        let limit = Self::MAX_BOARDS;
        if !(1..=limit).contains(&boards) {
            return Err(RuleError::new(reason!(
                "unfit-boards",
                "Notakto needs from 1 to {limit} boards, not {boards}",
                limit,
                boards
            )));
        }
        Ok(Self { boards })
    }

    /// The number of boards.
    pub fn boards(&self) -> usize {
        self.boards
    }

    /// Whether a board has three crosses in a line.
    pub fn is_dead(&self, board: impl Borrow<Board>) -> bool {
        has_line(board.borrow().word(Mark::X) as u16)
    }

    /// One board for each symmetry class of live boards, and the full board for all dead ones.
    pub(crate) fn class(&self, board: &Board) -> Board {
        if self.is_dead(board) { small_board([NINE, 0]) } else { board.canonical() }
    }
}

impl Game for Notakto {
    type Position = Vec<Board>;
    type Move = (usize, usize);

    fn start(&self) -> Vec<Board> {
        vec![Board::empty(3, 3); self.boards]
    }

    fn moves(&self, boards: &Vec<Board>) -> Vec<(usize, usize)> {
        let live = (1..).zip(boards).filter(|&(_, board)| !self.is_dead(board));
        live.flat_map(|(number, board)| board.free_squares().into_iter().map(move |square| (number, square)))
            .collect()
    }

    fn after(&self, boards: &Vec<Board>, &(number, square): &(usize, usize)) -> Vec<Board> {
        let mut next = boards.clone();
        next[number - 1] = boards[number - 1].with(square, Mark::X);
        next
    }

    fn result(&self, _: &Vec<Board>) -> Value {
        Value::Win
    }

    fn canonical(&self, boards: &Vec<Board>) -> Vec<Board> {
        let mut classes: Vec<Board> = boards.iter().map(|board| self.class(board)).collect();
        classes.sort_unstable();
        classes
    }

    fn reason_against(&self, boards: &Vec<Board>, &(number, square): &(usize, usize)) -> Reason {
        match boards.get(number.wrapping_sub(1)) {
            None => no_such_board(boards.len()),
            Some(board) if self.is_dead(board) => {
                reason!("illegal-dead", "board {number} has a line, so it is dead", number)
            }
            Some(board) => board.not_free(square),
        }
    }
}
