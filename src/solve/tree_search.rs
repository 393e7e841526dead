use std::borrow::Borrow;

use super::Random;
use crate::games::{Game, Player, Value};

/// An opponent for games too large to solve: Monte Carlo tree search, which plays many random games and tries
/// more often the moves that have done well. It takes a win in one move, and avoids a loss in one if it can.
///
/// The same seed gives the same moves on every machine.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Mnk::tic_tac_toe();
/// assert_eq!(TreeSearch::new(200, 1).choose(&game, game.board([1, 5, 2])), Some(3));
/// ```
#[derive(Clone, Debug)]
pub struct TreeSearch {
    playouts: usize,
    random: Random,
}

/// A move in the tree, with what the playouts through it gave the player who makes it.
struct Node<M> {
    choice: M,
    visits: f64,
    points: f64,
    /// Empty until the second visit.
    replies: Vec<Node<M>>,
}

impl TreeSearch {
    /// An opponent that plays this many random games for each move. With none, it moves at random.
    pub fn new(playouts: usize, seed: u64) -> Self {
        Self { playouts, random: Random::seeded(seed) }
    }

    /// A move for the player whose turn it is, unless the game is over.
    pub fn choose<G: Game>(&mut self, game: &G, position: impl Borrow<G::Position>) -> Option<G::Move> {
        self.choose_among(game, position.borrow(), game.moves(position.borrow()), &|| true)
    }

    /// One of these legal moves, after as many playouts as `keep_going` allows.
    pub(super) fn choose_among<G: Game>(
        &mut self,
        game: &G,
        position: &G::Position,
        moves: Vec<G::Move>,
        keep_going: &dyn Fn() -> bool,
    ) -> Option<G::Move> {
        if self.playouts == 0 {
            return self.random.choose(&moves);
        }
        if let Some(winning) = moves.iter().find(|choice| wins_at_once(game, position, choice)) {
            return Some(winning.clone());
        }
        let safe: Vec<_> =
            moves.iter().filter(|choice| !loses_at_once(game, position, choice)).cloned().collect();
        let mut nodes = self.nodes(if safe.is_empty() { moves } else { safe });
        if nodes.len() > 1 {
            for _ in (0..self.playouts).take_while(|done| done % 64 != 63 || keep_going()) {
                self.descend(game, position, &mut nodes);
            }
        }
        nodes.into_iter().max_by(|a, b| a.visits.total_cmp(&b.visits)).map(|node| node.choice)
    }

    /// Plays one game from the start as `player`, against random moves, and returns the result for `player`.
    pub fn against_random<G: Game>(&mut self, game: &G, player: Player) -> Value {
        let result = self.play_out(game, game.start(), Some(player));
        if player == Player::First { result } else { -result }
    }

    /// Plays to the end, at random but for the moves of `searcher`. The result is for the player who starts.
    fn play_out<G: Game>(&mut self, game: &G, mut position: G::Position, searcher: Option<Player>) -> Value {
        let mut turn = Player::First;
        loop {
            let choice = if searcher == Some(turn) {
                self.choose(game, &position)
            } else {
                self.random.choose(&game.moves(&position))
            };
            let Some(choice) = choice else {
                return if turn == Player::First { game.result(&position) } else { -game.result(&position) };
            };
            turn = if game.moves_again(&position, &choice) { turn } else { turn.other() };
            position = game.after(&position, &choice);
        }
    }

    fn nodes<M>(&mut self, moves: Vec<M>) -> Vec<Node<M>> {
        let node = |choice| Node { choice, visits: 0.0, points: 0.0, replies: Vec::new() };
        self.random.shuffled(moves.into_iter().map(node))
    }

    /// Adds one playout below these moves, and returns its points for the player who chooses among them.
    fn descend<G: Game>(&mut self, game: &G, position: &G::Position, nodes: &mut [Node<G::Move>]) -> f64 {
        // A root in place of the usual logarithm, because only roots round alike on every machine.
        let curiosity = nodes.iter().map(|node| node.visits).sum::<f64>().sqrt() / 2.0;
        let promise = |node: &Node<G::Move>| {
            if node.visits == 0.0 {
                f64::MAX
            } else {
                node.points / node.visits + (curiosity / node.visits).sqrt()
            }
        };
        let Some(node) = nodes.iter_mut().max_by(|a, b| promise(a).total_cmp(&promise(b))) else {
            return points(game.result(position));
        };
        let next = game.after(position, &node.choice);
        if node.visits == 1.0 {
            node.replies = self.nodes(game.moves(&next));
        }
        let for_next = if node.visits == 0.0 {
            points(self.play_out(game, next, None))
        } else {
            self.descend(game, &next, &mut node.replies)
        };
        let gained = if game.moves_again(position, &node.choice) { for_next } else { -for_next };
        node.visits += 1.0;
        node.points += gained;
        gained
    }
}

fn points(value: Value) -> f64 {
    match value {
        Value::Loss => -1.0,
        Value::HalfLoss => -0.5,
        Value::Draw => 0.0,
        Value::HalfWin => 0.5,
        Value::Win => 1.0,
    }
}

/// The result for the player who makes this move, if it ends the game.
fn ending<G: Game>(game: &G, position: &G::Position, choice: &G::Move) -> Option<Value> {
    let next = game.after(position, choice);
    let for_next = game.moves(&next).is_empty().then(|| game.result(&next))?;
    Some(if game.moves_again(position, choice) { for_next } else { -for_next })
}

fn wins_at_once<G: Game>(game: &G, position: &G::Position, choice: &G::Move) -> bool {
    ending(game, position, choice) == Some(Value::Win)
}

fn loses_at_once<G: Game>(game: &G, position: &G::Position, choice: &G::Move) -> bool {
    let next = game.after(position, choice);
    ending(game, position, choice) == Some(Value::Loss)
        || !game.moves_again(position, choice)
            && game.moves(&next).iter().any(|reply| wins_at_once(game, &next, reply))
}
