use crate::games::{Game, Hands, Mnk, NumberScrabble};
use crate::solve::Solver;

impl NumberScrabble {
    /// The positions at which the magic square turns this game into tic-tac-toe: the same moves are legal,
    /// they lead to matching positions, and a finished game has the same result.
    ///
    /// The two games are the same if these are all the positions of each.
    pub fn matching_positions(&self) -> Vec<Hands> {
        let noughts = Mnk::tic_tac_toe();
        let matches = |hands: &Hands| {
            let (board, numbers) = (hands.on_magic_square(), self.moves(hands));
            let same_move = |number: &usize| {
                let next = self.square_of(*number).and_then(|square| noughts.play(&board, &square).ok());
                next == Some(self.after(hands, number).on_magic_square())
            };
            numbers.len() == noughts.moves(&board).len()
                && numbers.iter().all(same_move)
                && (!numbers.is_empty() || self.result(hands) == noughts.result(&board))
        };
        Solver::new(self).positions().into_iter().filter(matches).collect()
    }
}
