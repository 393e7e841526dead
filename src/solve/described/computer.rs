use super::{Described, Theory};
use crate::solve::{Random, Solver, TreeSearch};

/// The work for one move is counted, not timed, so that a seed gives the same game on every machine.
const POSITIONS_PER_MOVE: u64 = 30_000;
const PLAYOUTS_PER_MOVE: usize = 5000;

/// Plays perfectly where it can solve the position, and by tree search elsewhere.
pub struct Computer<G: Described> {
    game: G,
    theory: Theory<G>,
    search: TreeSearch,
    random: Random,
    at_random: bool,
}

impl<G: Described> Computer<G> {
    pub fn new(game: &G, seed: u64, at_random: bool) -> Self {
        let search = TreeSearch::new(PLAYOUTS_PER_MOVE, seed);
        Self { game: game.clone(), theory: game.theory(), search, random: Random::seeded(seed), at_random }
    }

    /// Its own move, unless the game is over.
    pub fn choose(&mut self, position: &G::Position) -> Option<G::Move> {
        if self.at_random { self.random.choose(&self.game.moves(position)) } else { self.advise(position) }
    }

    /// The best move that it can find.
    pub fn advise(&mut self, position: &G::Position) -> Option<G::Move> {
        let solved = || {
            let solver = Solver::new(&self.game);
            solver.score_while(position, |searched| searched < POSITIONS_PER_MOVE).ok()?;
            Some(solver.best_moves(position))
        };
        match (self.theory)(position).or_else(solved) {
            Some(best) => self.random.choose(&best),
            None => self.search.choose(&self.game, position),
        }
    }
}
