use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::fmt;

use super::{Game, Reason, RuleError, Value, or_panic, reason};

/// A game in which the players take stones from one pile in turn.
///
/// Each method that changes a rule returns a new game and leaves this one as it was.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Stones::taking([1, 2, 3]).forbid_sum(4);
/// assert_eq!(game.legal_takes((10, 3)), [2, 3]);
/// assert_eq!(game.winning_takes(13), [3]);
/// assert_eq!(game.periodicity().period(), 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    takes: Vec<u64>,
    forbidden: BTreeSet<(u64, u64)>,
    ending: Ending,
    start: u64,
}

/// What happens to a player who has no legal take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// That player loses: the last move wins.
    Normal,
    /// That player wins: the last move loses.
    Misere,
    /// That player wins if the pile is empty and loses if stones remain.
    MisereStuckLoses,
}

impl Stones {
    /// The most different takes that a game can have.
    pub const MAX_TAKES: usize = 100;
    /// The largest take that a game can have.
    pub const MAX_TAKE: u64 = 10_000;

    /// The game in which a move takes one of these numbers of stones, and the last move wins.
    ///
    /// # Panics
    /// Where [`try_taking`](Self::try_taking) returns an error.
    #[track_caller]
    pub fn taking(takes: impl IntoIterator<Item = impl Borrow<u64>>) -> Self {
        or_panic(Self::try_taking(takes))
    }

    /// Like [`taking`](Self::taking), but refuses an empty list, a take of 0 and a list past the limits.
    pub fn try_taking(takes: impl IntoIterator<Item = impl Borrow<u64>>) -> Result<Self, RuleError> {
        Self::from_takes(&mut takes.into_iter().map(|take| *take.borrow()))
    }

    fn from_takes(given: &mut dyn Iterator<Item = u64>) -> Result<Self, RuleError> {
        let mut takes = BTreeSet::new();
        for take in given {
            if !(1..=Self::MAX_TAKE).contains(&take) {
                let limit = Self::MAX_TAKE;
                return Err(RuleError::new(reason!(
                    "unfit-take",
                    "a take must be from 1 to {limit} stones, not {take}",
                    limit,
                    take
                )));
            }
            takes.insert(take);
        }
        let (count, limit) = (takes.len(), Self::MAX_TAKES);
        if !(1..=limit).contains(&count) {
            return Err(RuleError::new(reason!(
                "unfit-takes",
                "a game needs from 1 to {limit} different takes, not {count}",
                limit,
                count
            )));
        }
        let takes = takes.into_iter().collect();
        Ok(Self { takes, forbidden: BTreeSet::new(), ending: Ending::Normal, start: 21 })
    }

    /// Also forbids each take for which `rule(previous, next)` is true. The rule is asked once, now.
    pub fn forbid(&self, rule: impl Fn(u64, u64) -> bool) -> Self {
        self.forbid_pairs(&rule)
    }

    fn forbid_pairs(&self, rule: &dyn Fn(u64, u64) -> bool) -> Self {
        let mut game = self.clone();
        for &previous in &self.takes {
            let banned = self.takes.iter().filter(|&&next| rule(previous, next));
            game.forbidden.extend(banned.map(|&next| (previous, next)));
        }
        game
    }

    /// Also forbids taking as many stones as the opponent has just taken.
    pub fn forbid_repeat(&self) -> Self {
        self.forbid(|previous, next| previous == next)
    }

    /// Also forbids a take that adds up to `sum` with the one before it.
    pub fn forbid_sum(&self, sum: u64) -> Self {
        self.forbid(|previous, next| previous + next == sum)
    }

    /// The same moves with another ending.
    pub fn with_ending(&self, ending: Ending) -> Self {
        Self { ending, ..self.clone() }
    }

    /// The same moves, but the last move loses: [`Ending::Misere`].
    pub fn misere(&self) -> Self {
        self.with_ending(Ending::Misere)
    }

    /// Misère play in which being stuck with stones left loses too: [`Ending::MisereStuckLoses`].
    pub fn stuck_loses(&self) -> Self {
        self.with_ending(Ending::MisereStuckLoses)
    }

    /// Sets the pile of [`Game::start`], which is 21 stones otherwise. Tables and periods cover every pile.
    pub fn starting_with(&self, stones: u64) -> Self {
        Self { start: stones, ..self.clone() }
    }

    /// The takes, from the smallest.
    pub fn takes(&self) -> &[u64] {
        &self.takes
    }

    /// The largest take.
    pub fn largest_take(&self) -> u64 {
        self.takes[self.takes.len() - 1]
    }

    /// What happens to a player who has no legal take.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether some take forbids some other, so that the previous take matters.
    pub fn is_restricted(&self) -> bool {
        !self.forbidden.is_empty()
    }

    /// Each forbidden `(previous, next)`, in order.
    pub fn forbidden_pairs(&self) -> Vec<(u64, u64)> {
        self.forbidden.iter().copied().collect()
    }

    /// The takes that the player to move can choose from, from the smallest.
    pub fn legal_takes(&self, pile: impl Into<Pile>) -> Vec<u64> {
        self.moves(&pile.into())
    }
}

impl Game for Stones {
    type Position = Pile;
    type Move = u64;

    fn start(&self) -> Pile {
        Pile::new(self.start)
    }

    fn moves(&self, pile: &Pile) -> Vec<u64> {
        let allowed = |take: &u64| pile.last_take.is_none_or(|last| !self.forbidden.contains(&(last, *take)));
        self.takes.iter().copied().take_while(|&take| take <= pile.stones).filter(allowed).collect()
    }

    fn after(&self, pile: &Pile, &take: &u64) -> Pile {
        Pile::after(pile.stones - take, take)
    }

    fn result(&self, pile: &Pile) -> Value {
        match self.ending {
            Ending::Misere => Value::Win,
            Ending::MisereStuckLoses if pile.stones == 0 => Value::Win,
            Ending::Normal | Ending::MisereStuckLoses => Value::Loss,
        }
    }

    fn reason_against(&self, pile: &Pile, take: &u64) -> Reason {
        match pile.last_take {
            _ if !self.takes.contains(take) => {
                reason!("illegal-take", "the rules have no take of {take}", take)
            }
            Some(last) if *take <= pile.stones => {
                reason!("illegal-after", "a take of {take} may not follow a take of {last}", take, last)
            }
            _ => reason!("illegal-pile", "the pile has only {stones}", stones = pile.stones),
        }
    }
}

/// A position of [`Stones`]: how many stones are left, and how many the opponent has just taken.
///
/// Methods of [`Stones`] also accept `13` for `Pile::new(13)` and `(10, 3)` for `Pile::after(10, 3)`.
/// These two print as `A(13)` and `A(10,3)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pile {
    stones: u64,
    last_take: Option<u64>,
}

impl Pile {
    /// A pile before the first move.
    pub fn new(stones: u64) -> Self {
        Self { stones, last_take: None }
    }

    /// A pile that the opponent has left by taking `last_take`.
    pub fn after(stones: u64, last_take: u64) -> Self {
        Self { stones, last_take: Some(last_take) }
    }

    /// How many stones are left.
    pub fn stones(self) -> u64 {
        self.stones
    }

    /// What the opponent has just taken, unless this is the first move.
    pub fn last_take(self) -> Option<u64> {
        self.last_take
    }
}

impl From<u64> for Pile {
    fn from(stones: u64) -> Self {
        Self::new(stones)
    }
}

impl From<(u64, u64)> for Pile {
    fn from((stones, last_take): (u64, u64)) -> Self {
        Self::after(stones, last_take)
    }
}

impl From<&Pile> for Pile {
    fn from(pile: &Pile) -> Self {
        *pile
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last_take {
            Some(last) => write!(f, "A({},{last})", self.stones),
            None => write!(f, "A({})", self.stones),
        }
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
