use crate::games::{Board, Game, Mark, Reason, RuleError, or_panic, reason};

/// Treblecross: both players write crosses in one row of squares, and whoever makes three side by side wins.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Treblecross::new(6);
/// assert_eq!(Solver::new(&game).value(game.start()), Value::Loss);
/// assert_eq!(Treblecross::losing_lengths(30), [6, 12, 22, 30]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Treblecross {
    empty: Board,
}

impl Treblecross {
    /// The game on a row of this many squares.
    ///
    /// # Panics
    /// Where [`try_new`](Self::try_new) returns an error.
    #[track_caller]
    pub fn new(length: usize) -> Self {
        or_panic(Self::try_new(length))
    }

    /// Like [`new`](Self::new), but refuses a row too short for three crosses or past [`Board::MAX_SQUARES`].
    pub fn try_new(length: usize) -> Result<Self, RuleError> {
        let limit = Board::MAX_SQUARES;
        if !(3..=limit).contains(&length) {
            return Err(RuleError::new(reason!(
                "unfit-length",
                "a row to play on needs from 3 to {limit} squares, not {length}",
                limit,
                length
            )));
        }
        Ok(Self { empty: Board::empty(1, length) })
    }

    pub(crate) fn is_over(row: &Board) -> bool {
        let crosses = row.word(Mark::X);
        crosses & crosses >> 1 & crosses >> 2 != 0
    }
}

impl Game for Treblecross {
    type Position = Board;
    type Move = usize;

    fn start(&self) -> Board {
        self.empty
    }

    fn moves(&self, row: &Board) -> Vec<usize> {
        if Self::is_over(row) { Vec::new() } else { row.free_squares() }
    }

    fn after(&self, row: &Board, &square: &usize) -> Board {
        row.with(square, Mark::X)
    }

    fn canonical(&self, row: &Board) -> Board {
        row.canonical()
    }

    fn reason_against(&self, row: &Board, &square: &usize) -> Reason {
        row.not_free(square)
    }
}
