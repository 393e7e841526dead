//! Counts of games when a whole game and its mirror images count as one.

use std::collections::HashMap;

use crate::games::{Board, Game, Mnk, symmetries};
use crate::solve::Solver;

impl Solver<Mnk> {
    /// Counts the games when those that are rotations or reflections of each other, move for move,
    /// count as one: 31,896 in tic-tac-toe.
    ///
    /// [`games_over_classes`](Self::games_over_classes) counts fewer, because it also merges moves
    /// whose boards look alike although the marks came in another order.
    #[track_caller]
    pub fn games_up_to_symmetry(&self) -> u64 {
        // Burnside's lemma: the number of orbits is the mean number of games that a symmetry leaves as they are.
        let (start, all) = (self.game().start(), self.games().total());
        let unchanged = symmetries(start.rows(), start.columns()).map(|image| {
            let fixed: Vec<usize> =
                (0..start.size()).filter(|&bit| image(bit) == bit).map(|bit| bit + 1).collect();
            if fixed.len() == start.size() {
                all
            } else {
                games_within(self.game(), start, &fixed, &mut HashMap::new())
            }
        });
        let unchanged: Vec<u128> = unchanged.map(u128::from).collect();
        (unchanged.iter().sum::<u128>() / unchanged.len() as u128) as u64
    }
}

/// The finished games from this board that use only these squares.
fn games_within(game: &Mnk, board: Board, squares: &[usize], known: &mut HashMap<Board, u64>) -> u64 {
    if game.is_over(board) {
        return 1;
    }
    if let Some(&games) = known.get(&board) {
        return games;
    }
    let free = squares.iter().filter(|&&square| board.mark(square).is_none());
    let games = free.map(|square| games_within(game, game.after(&board, square), squares, known)).sum();
    known.insert(board, games);
    games
}
