use std::fmt;
use std::ops::{Range, RangeInclusive};

use super::Row;
use super::cycle::{Cycle, Meter};
use super::reading::{rows_from, winning_takes};
use super::window::{Entries, Window};
use crate::games::{Ending, Pile, Stones, or_panic};
use crate::solve::{Fraction, Unsolved};

/// How many rows a proof computes before it gives up, unless the caller decides.
pub(super) const MAX_ROWS: u64 = 1_000_000_000;

/// The proved repetition of a stone game's table, which answers for any number of stones.
///
/// A sequence has preperiod p and period q if a(n + q) = a(n) for every n ≥ p, counting from n = 0.
/// Both numbers are the least possible. The opening column a(n) can repeat sooner than the whole table.
///
/// ```
/// use tefter::prelude::*;
///
/// let pattern = Stones::taking([1, 3, 4]).periodicity();
/// assert_eq!((pattern.preperiod(), pattern.period()), (0, 7));
/// assert_eq!(pattern.losing_residues(), [0, 2]);
/// assert!(!pattern.wins(7_000_000_000_000_000_002));
/// ```
#[derive(Clone)]
pub struct Periodicity {
    game: Stones,
    table: Cycle,
    preperiod: u64,
    period: u64,
}

impl Stones {
    /// Proves how wins and losses repeat.
    ///
    /// # Panics
    /// If a billion rows bring no proof. [`periodicity_while`](Self::periodicity_while) has no such limit.
    #[track_caller]
    pub fn periodicity(&self) -> Periodicity {
        Periodicity::within_limit(self, Entries::Outcomes)
    }

    /// Proves how the Grundy values repeat.
    ///
    /// # Panics
    /// In misère play, and if a billion rows bring no proof.
    #[track_caller]
    pub fn grundy_periodicity(&self) -> Periodicity {
        Periodicity::within_limit(self, or_panic(self.grundy_entries()))
    }

    /// Like [`periodicity`](Self::periodicity), for as long as `keep_going(rows computed)` agrees.
    pub fn periodicity_while(&self, keep_going: impl Fn(u64) -> bool) -> Result<Periodicity, Unsolved> {
        Periodicity::prove(self, Entries::Outcomes, &keep_going)
    }

    /// Like [`grundy_periodicity`](Self::grundy_periodicity), for as long as `keep_going(rows computed)` agrees.
    pub fn grundy_periodicity_while(
        &self,
        keep_going: impl Fn(u64) -> bool,
    ) -> Result<Periodicity, Unsolved> {
        Periodicity::prove(self, self.grundy_entries()?, &keep_going)
    }

    pub(super) fn grundy_entries(&self) -> Result<Entries, Unsolved> {
        if self.ending() == Ending::Normal { Ok(Entries::Grundy) } else { Err(Unsolved::NotNormalPlay) }
    }
}

impl Periodicity {
    fn prove(game: &Stones, entries: Entries, keep_going: &dyn Fn(u64) -> bool) -> Result<Self, Unsolved> {
        let mut meter = Meter::new(keep_going);
        let table = Cycle::find(Window::new(game, entries), &mut meter)?;
        let (preperiod, period) = table.of_opening(&mut meter)?;
        Ok(Self { game: game.clone(), table, preperiod, period })
    }

    #[track_caller]
    pub(super) fn within_limit(game: &Stones, entries: Entries) -> Self {
        let too_large = Unsolved::TooLarge { limit: MAX_ROWS, unit: "rows for the proof of a period" };
        or_panic(Self::prove(game, entries, &|rows| rows <= MAX_ROWS).or(Err(too_large)))
    }

    pub(super) fn window_like(&self, stones: u64) -> Window {
        self.table.window_like(stones)
    }

    /// The game.
    pub fn game(&self) -> &Stones {
        &self.game
    }

    /// The least n from which the opening column a(n) repeats.
    pub fn preperiod(&self) -> u64 {
        self.preperiod
    }

    /// The least period of the opening column a(n).
    pub fn period(&self) -> u64 {
        self.period
    }

    /// The least n from which whole rows repeat.
    pub fn table_preperiod(&self) -> u64 {
        self.table.preperiod
    }

    /// The least period of whole rows: a multiple of [`period`](Self::period).
    pub fn table_period(&self) -> u64 {
        self.table.period
    }

    /// The repeated window that proves the table's period.
    pub fn certificate(&self) -> Certificate {
        let (first, last) = (self.table.preperiod, self.table.preperiod + self.game.largest_take() - 1);
        Certificate { rows: self.rows(first..=last), period: self.table.period }
    }

    /// These rows of the table.
    ///
    /// # Panics
    /// If there are more than ten million.
    #[track_caller]
    pub fn rows(&self, stones: RangeInclusive<u64>) -> Vec<Row> {
        rows_from(self.window_like(*stones.start()), stones)
    }

    /// Whether the player to move wins.
    #[track_caller]
    pub fn wins(&self, pile: impl Into<Pile>) -> bool {
        let pile = pile.into();
        self.window_like(pile.stones()).row(pile.stones()).entry(pile.last_take()) != 0
    }

    /// The legal takes that leave the opponent a lost pile, from the smallest.
    #[track_caller]
    pub fn winning_takes(&self, pile: impl Into<Pile>) -> Vec<u64> {
        winning_takes(&self.game, pile.into(), &|stones| self.window_like(stones))
    }

    /// The piles in this range that the starter loses, found one by one.
    pub fn losing_in(&self, stones: Range<u64>) -> impl Iterator<Item = u64> + use<> {
        let mut window = self.window_like(stones.start);
        stones.filter(move |_| {
            let lost = window.opening() == 0;
            window.advance(1);
            lost
        })
    }

    /// The piles below the preperiod that the starter loses.
    pub fn losing_before(&self) -> Vec<u64> {
        self.losing_in(0..self.preperiod).collect()
    }

    /// From the preperiod on, the starter loses exactly when n mod the period is one of these.
    pub fn losing_residues(&self) -> Vec<u64> {
        let mut residues: Vec<u64> = self.losing_in_one_period().map(|stones| stones % self.period).collect();
        residues.sort_unstable();
        residues
    }

    /// The share of all piles that the starter wins, in the long run.
    pub fn winning_share(&self) -> Fraction {
        Fraction::new(self.period - self.losing_in_one_period().count() as u64, self.period)
    }

    fn losing_in_one_period(&self) -> impl Iterator<Item = u64> {
        self.losing_in(self.preperiod..self.preperiod + self.period)
    }
}

impl fmt::Debug for Periodicity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Periodicity")
            .field("preperiod", &self.preperiod)
            .field("period", &self.period)
            .field("table_preperiod", &self.table.preperiod)
            .field("table_period", &self.table.period)
            .finish()
    }
}

/// A block of rows that occurs twice, and so proves that a table repeats for ever.
///
/// The block has as many rows as the largest take. Every row follows from that many rows above it, by the
/// same recurrences, so what comes after the second block is what came after the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    rows: Vec<Row>,
    period: u64,
}

impl Certificate {
    /// The n of the rows in the first block.
    pub fn first(&self) -> RangeInclusive<u64> {
        self.rows[0].stones()..=self.rows[self.rows.len() - 1].stones()
    }

    /// The n of the rows in the second block, one period of the table later.
    pub fn second(&self) -> RangeInclusive<u64> {
        self.first().start() + self.period..=self.first().end() + self.period
    }

    /// The rows of the first block. The second has the same entries.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}
