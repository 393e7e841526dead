use crate::games::{Board, Game, Mark, Mnk, Reason, Value};

/// Wild tic-tac-toe: each player may write either mark, and whoever completes a line of one mark wins.
///
/// A move is a square and a mark.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Wild::new(&Mnk::tic_tac_toe());
/// assert_eq!(Solver::new(&game).winning_moves(game.start()), [(5, Mark::X), (5, Mark::O)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wild(pub(crate) Mnk);

impl Wild {
    /// The wild form of a game. If that game is misère, whoever completes a line loses.
    pub fn new(game: &Mnk) -> Self {
        Self(game.clone())
    }
}

impl Game for Wild {
    type Position = Board;
    type Move = (usize, Mark);

    fn start(&self) -> Board {
        self.0.start()
    }

    fn moves(&self, board: &Board) -> Vec<(usize, Mark)> {
        self.0.moves(board).into_iter().flat_map(|square| [(square, Mark::X), (square, Mark::O)]).collect()
    }

    fn after(&self, board: &Board, &(square, mark): &(usize, Mark)) -> Board {
        board.with(square, mark)
    }

    fn result(&self, board: &Board) -> Value {
        match self.0.winner(board) {
            None => Value::Draw,
            Some(_) if self.0.is_misere() => Value::Win,
            Some(_) => Value::Loss,
        }
    }

    fn canonical(&self, board: &Board) -> Board {
        board.canonical().min(board.swapped().canonical())
    }

    fn reason_against(&self, board: &Board, &(square, _): &(usize, Mark)) -> Reason {
        board.not_free(square)
    }
}
