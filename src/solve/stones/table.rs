//! Questions about single piles and stretches of the table.

use std::ops::RangeInclusive;

use super::cycle::{Cycle, Meter};
use super::periodicity::MAX_ROWS;
use super::reading::{rows_from, winning_takes};
use super::window::{Entries, Window};
use super::{Periodicity, Row};
use crate::games::{Pile, Stones, or_panic};

/// Up to this pile the table is computed from n = 0. Past it the period is tried first.
const NEAR: u64 = 100_000;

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
        winning_takes(self, pile.into(), &|stones| self.window_like(stones, Entries::Outcomes))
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

    #[track_caller]
    fn entry(&self, pile: Pile, entries: Entries) -> u64 {
        self.window_like(pile.stones(), entries).row(pile.stones()).entry(pile.last_take())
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
