//! Questions about single piles and stretches of the table.

use std::ops::RangeInclusive;

use super::cycle::{Cycle, Meter};
use super::periodicity::MAX_ROWS;
use super::row::check_last_take;
use super::window::{Entries, Window};
use super::{Periodicity, Row};
use crate::games::{Ending, Game, Pile, Stones, or_panic};
use crate::solve::Unsolved;

/// Up to this pile the table is computed from n = 0. Past it the period is tried first.
const NEAR: u64 = 100_000;
/// The most rows that are returned as a list.
const MAX_LISTED: u64 = 10_000_000;

/// The table of wins and losses, for any pile up to `u64::MAX`.
///
/// # Panics
/// These methods panic on a previous take that the game does not have, on a range of more than ten million
/// piles, and for a very large pile where [`periodicity`](Self::periodicity) does.
impl Stones {
    /// Whether the player to move wins: `wins(13)` at the start, `wins((10, 3))` after a take of 3.
    #[track_caller]
    pub fn wins(&self, pile: impl Into<Pile>) -> bool {
        self.a(pile) == 1
    }

    /// The table's entry, 1 if the player to move wins and 0 if not: `a(13)`, or `a((10, 3))` after a take of 3.
    #[track_caller]
    pub fn a(&self, pile: impl Into<Pile>) -> u64 {
        self.entry(pile.into(), Entries::Outcomes)
    }

    /// The legal takes that leave the opponent a lost pile, from the smallest.
    #[track_caller]
    pub fn winning_takes(&self, pile: impl Into<Pile>) -> Vec<u64> {
        self.winning_takes_by(pile.into(), &|stones| self.window_like(stones, Entries::Outcomes))
    }

    /// One row of the table.
    #[track_caller]
    pub fn row(&self, stones: u64) -> Row {
        self.window_like(stones, Entries::Outcomes).row(stones)
    }

    /// These rows of the table.
    #[track_caller]
    pub fn rows(&self, stones: RangeInclusive<u64>) -> Vec<Row> {
        rows_from(self.window_like(*stones.start(), Entries::Outcomes), stones)
    }

    /// The piles in this range that the starter loses.
    #[track_caller]
    pub fn losing_piles(&self, stones: RangeInclusive<u64>) -> Vec<u64> {
        self.rows(stones).iter().filter(|row| row.opening() == 0).map(Row::stones).collect()
    }

    /// The Grundy value: the least number that is not the Grundy value of a pile one move away.
    /// Panics in misère play.
    #[track_caller]
    pub fn grundy(&self, pile: impl Into<Pile>) -> u64 {
        self.entry(pile.into(), or_panic(self.grundy_entries()))
    }

    /// These rows of the table of Grundy values. Panics in misère play.
    #[track_caller]
    pub fn grundy_rows(&self, stones: RangeInclusive<u64>) -> Vec<Row> {
        rows_from(self.window_like(*stones.start(), or_panic(self.grundy_entries())), stones)
    }

    pub(super) fn grundy_entries(&self) -> Result<Entries, Unsolved> {
        if self.ending() == Ending::Normal { Ok(Entries::Grundy) } else { Err(Unsolved::NotNormalPlay) }
    }

    #[track_caller]
    fn entry(&self, pile: Pile, entries: Entries) -> u64 {
        self.window_like(pile.stones(), entries).row(pile.stones()).entry(pile.last_take())
    }

    /// `window_like` gives the window for a row, from the table itself or through its period.
    #[track_caller]
    pub(super) fn winning_takes_by(&self, pile: Pile, window_like: &dyn Fn(u64) -> Window) -> Vec<u64> {
        check_last_take(self.takes(), pile.last_take());
        let lowest = pile.stones().saturating_sub(self.largest_take());
        let rows = rows_from(window_like(lowest), lowest..=pile.stones());
        let wins = |take: &u64| rows[(pile.stones() - take - lowest) as usize].after(*take) == 0;
        self.moves(&pile).into_iter().filter(wins).collect()
    }

    #[track_caller]
    fn window_like(&self, stones: u64, entries: Entries) -> Window {
        if stones > MAX_ROWS {
            return Periodicity::within_limit(self, entries).window_like(stones);
        }
        let mut window = Window::new(self, entries);
        // The period is a short cut only if its proof takes fewer rows than the way to this pile.
        if stones > NEAR
            && let Ok(cycle) = Cycle::find(window.clone(), &mut Meter::new(&|rows| rows < stones))
        {
            return cycle.window_like(stones);
        }
        window.advance(stones);
        window
    }
}

/// Reads rows off a window that is like the one at the start of the range.
#[track_caller]
pub(super) fn rows_from(mut window: Window, stones: RangeInclusive<u64>) -> Vec<Row> {
    check_length(&stones);
    let rows = stones.map(|stones| {
        let row = window.row(stones);
        window.advance(1);
        row
    });
    rows.collect()
}

#[track_caller]
pub(super) fn check_length(stones: &RangeInclusive<u64>) {
    let length = stones.end().saturating_sub(*stones.start());
    assert!(length < MAX_LISTED, "a table can have at most {MAX_LISTED} rows; ask for a shorter range");
}
