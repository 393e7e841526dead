use std::cmp::Ordering;
use std::fmt;

use crate::games::Value;

/// What perfect play brings one player, and after how many moves.
///
/// A greater score is better for that player: a quicker win, a slower loss, a quicker draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    value: Value,
    distance: u32,
}

impl Score {
    pub(super) fn finished(value: Value) -> Self {
        Self { value, distance: 0 }
    }

    /// The score of the move that leads to a position with this score, for the player who makes it.
    pub(super) fn one_move_earlier(self, same_player: bool) -> Self {
        Self { value: if same_player { self.value } else { -self.value }, distance: self.distance + 1 }
    }

    /// How the game ends.
    pub fn value(self) -> Value {
        self.value
    }

    /// The moves of both players until the end, when the winner hurries and the loser holds out.
    pub fn distance(self) -> u64 {
        self.distance.into()
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let slower = self.distance.cmp(&other.distance);
        self.value.cmp(&other.value).then(if self.value.is_loss() { slower } else { slower.reverse() })
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.value, self.distance)
    }
}
