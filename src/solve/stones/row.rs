use std::fmt;
use std::sync::Arc;

/// One row of a stone game's table: a(n,t) for each previous take t, and a(n) for the opening.
///
/// An entry is 0 where the player to move loses. Elsewhere it is 1, or the Grundy value in a table of those.
/// A row prints its entries in that order, as in `1 1 0 1`.
#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    pub(super) stones: u64,
    pub(super) takes: Arc<[u64]>,
    /// One for each take, and the opening last.
    pub(super) entries: Vec<u8>,
}

/// The place in a row of the entry that follows `last_take`.
#[track_caller]
pub(super) fn place(takes: &[u64], last_take: Option<u64>) -> usize {
    check_last_take(takes, last_take);
    last_take.map_or(takes.len(), |last| takes.partition_point(|&take| take < last))
}

#[track_caller]
pub(super) fn check_last_take(takes: &[u64], last_take: Option<u64>) {
    if let Some(take) = last_take {
        assert!(
            takes.contains(&take),
            "the previous take cannot be {take}: the takes of this game are {takes:?}"
        );
    }
}

impl Row {
    /// The number of stones, n.
    pub fn stones(&self) -> u64 {
        self.stones
    }

    /// a(n): the entry before the first move.
    pub fn opening(&self) -> u64 {
        self.entry(None)
    }

    /// a(n,t): the entry when the opponent has just taken `take`.
    ///
    /// # Panics
    /// If the game has no such take.
    #[track_caller]
    pub fn after(&self, take: u64) -> u64 {
        self.entry(Some(take))
    }

    /// a(n,t) for each take from the smallest, and then a(n).
    pub fn entries(&self) -> Vec<u64> {
        self.entries.iter().map(|&entry| entry.into()).collect()
    }

    #[track_caller]
    pub(super) fn entry(&self, last_take: Option<u64>) -> u64 {
        self.entries[place(&self.takes, last_take)].into()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.entries.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.stones)
    }
}
