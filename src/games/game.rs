use std::fmt::Debug;
use std::hash::Hash;

use super::{IllegalMove, Reason, Value, reason};

/// The rules of a game for two players, with no chance and nothing hidden, that always ends.
///
/// Everything is said from the side of the player to move, so a position need not record whose turn it is.
/// Three methods make a game in which a player who cannot move loses:
///
/// ```
/// use tefter::prelude::*;
///
/// /// Take any number of stones from one of two piles.
/// #[derive(Clone)]
/// struct TwoPiles;
///
/// impl Game for TwoPiles {
///     type Position = (u64, u64);
///     type Move = (u64, u64);
///
///     fn start(&self) -> (u64, u64) {
///         (3, 5)
///     }
///     fn moves(&self, &(left, right): &(u64, u64)) -> Vec<(u64, u64)> {
///         (1..=left).map(|n| (n, 0)).chain((1..=right).map(|n| (0, n))).collect()
///     }
///     fn after(&self, piles: &(u64, u64), taken: &(u64, u64)) -> (u64, u64) {
///         (piles.0 - taken.0, piles.1 - taken.1)
///     }
/// }
///
/// assert_eq!(Solver::new(&TwoPiles).winning_moves((3, 5)), [(0, 2)]);
/// ```
pub trait Game: Clone {
    /// All that the rest of the game depends on.
    type Position: Clone + Eq + Hash + Debug;
    /// One choice of one player.
    type Move: Clone + Eq + Debug;

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// The legal moves, each once and always in the same order. There are none exactly when the game is over.
    fn moves(&self, position: &Self::Position) -> Vec<Self::Move>;

    /// The position after a move that is known to be legal. [`play`](Self::play) checks the move first.
    fn after(&self, position: &Self::Position, choice: &Self::Move) -> Self::Position;

    /// The result of a finished game for the player who would move next. By default that player has lost.
    fn result(&self, _finished: &Self::Position) -> Value {
        Value::Loss
    }

    /// Whether the player who makes this move also makes the next one. By default the players alternate.
    fn moves_again(&self, _position: &Self::Position, _choice: &Self::Move) -> bool {
        false
    }

    /// One fixed representative of all the positions that are this one turned, mirrored or relabelled.
    fn canonical(&self, position: &Self::Position) -> Self::Position {
        position.clone()
    }

    /// The rule that an illegal move breaks in an unfinished game, for the message of [`play`](Self::play).
    fn objection(&self, position: &Self::Position, illegal: &Self::Move) -> String {
        self.reason_against(position, illegal).english
    }

    /// The [`objection`](Self::objection) of a built-in game, which the catalogue can say in any language.
    #[doc(hidden)]
    fn reason_against(&self, _position: &Self::Position, _illegal: &Self::Move) -> Reason {
        reason!("illegal-move", "the rules do not allow it")
    }

    /// The position after a move, or why the move is illegal.
    fn play(&self, position: &Self::Position, choice: &Self::Move) -> Result<Self::Position, IllegalMove> {
        let legal = self.moves(position);
        if legal.contains(choice) {
            return Ok(self.after(position, choice));
        }
        let reason =
            if legal.is_empty() { "the game is over".to_owned() } else { self.objection(position, choice) };
        Err(IllegalMove::new(choice, reason, &legal))
    }
}

/// One of the two players, counted from the position in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// The player who is to move there.
    First,
    /// The player who waits there.
    Second,
}

impl Player {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
