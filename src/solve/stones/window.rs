//! A window that slides down the table of a stone game.
//!
//! It is as many rows high as the largest take, so the rows in it decide the next one, by a rule that
//! does not depend on n. Equal windows therefore have equal futures, which is what proves a period.

use std::sync::Arc;

use super::Row;
use crate::games::{Game, Pile, Stones};

/// What the entries of a table are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entries {
    Outcomes,
    Grundy,
}

/// The table's columns, with those that allow the same takes merged into one. Column 0 is the opening.
struct Layout {
    entries: Entries,
    takes: Arc<[u64]>,
    /// The column of each entry of a [`Row`].
    column_of: Vec<usize>,
    /// For each column, bit i says that it allows the i-th take.
    allowed: Vec<u128>,
    /// For each take, how far before the new row in the ring lies the entry that it hands over.
    reach: Vec<usize>,
    /// The entry of a column that allows no take.
    stuck: u8,
    /// The number of entries in a window.
    size: usize,
    /// `BASE` to the power of `size`.
    oldest_weight: u64,
}

/// The base of the rolling hash. The hash only spares comparisons: equal hashes are never trusted.
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone)]
pub(super) struct Window {
    layout: Arc<Layout>,
    /// The n of the first row.
    first: u64,
    /// The entries row after row. Its length is a power of two, with room for one row beside the window.
    ring: Vec<u8>,
    /// Where the next entry goes, before wrapping.
    end: usize,
    hash: u64,
}

impl Window {
    /// The window that begins at n = 0.
    pub fn new(game: &Stones, entries: Entries) -> Self {
        let takes = game.takes();
        let mut allowed = vec![u128::MAX >> (128 - takes.len())];
        let mut column_of = Vec::new();
        for &last in takes {
            let legal = game.legal_takes((u64::MAX, last));
            let mask = takes.iter().rev().fold(0, |mask, take| mask << 1 | u128::from(legal.contains(take)));
            if !allowed.contains(&mask) {
                allowed.push(mask);
            }
            column_of.extend(allowed.iter().position(|&known| known == mask));
        }
        let reach = takes
            .iter()
            .zip(&column_of)
            .map(|(&take, column)| take as usize * allowed.len() - column)
            .collect();
        column_of.push(0);
        let size = game.largest_take() as usize * allowed.len();
        let ring = vec![0; (size + allowed.len()).next_power_of_two()];
        let stuck = |stones| u8::from(game.result(&Pile::new(stones)).is_win());
        let oldest_weight = BASE.wrapping_pow(size as u32);
        let layout = Layout {
            entries,
            takes: takes.into(),
            column_of,
            allowed,
            reach,
            stuck: stuck(1),
            size,
            oldest_weight,
        };
        let mut window = Self { layout: Arc::new(layout), first: 0, ring, end: 0, hash: 0 };
        for stones in 0..game.largest_take() {
            let affordable = takes.partition_point(|&take| take <= stones);
            window.push_row((1 << affordable) - 1, stuck(stones));
        }
        window
    }

    /// The n of the first row.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// Whether one column stands for all, so that the opening repeats exactly as the table does.
    pub fn has_one_column(&self) -> bool {
        self.layout.allowed.len() == 1
    }

    /// a(n) in the first row.
    pub fn opening(&self) -> u8 {
        self.at(self.end.wrapping_sub(self.layout.size))
    }

    /// The first row, numbered `stones`.
    pub fn row(&self, stones: u64) -> Row {
        let start = self.end.wrapping_sub(self.layout.size);
        let entries =
            self.layout.column_of.iter().map(|&column| self.at(start.wrapping_add(column))).collect();
        Row { stones, takes: self.layout.takes.clone(), entries }
    }

    /// Moves down by `rows` rows.
    pub fn advance(&mut self, rows: u64) {
        if self.suits_a_word(rows) {
            self.slide_word(rows, |_| false);
            return;
        }
        for _ in 0..rows {
            self.push_row(u128::MAX, self.layout.stuck);
        }
        self.first += rows;
    }

    /// Moves down until the window holds the same entries as `target`, by at least one row and at most `rows`.
    pub fn seek(&mut self, target: &Self, rows: u64) -> bool {
        if self.suits_a_word(rows) {
            let (wanted, inside) = (target.word(), u128::MAX >> (128 - self.layout.size));
            return self.slide_word(rows, |word| word & inside == wanted);
        }
        (0..rows).any(|_| {
            self.advance(1);
            self.matches(target)
        })
    }

    /// Whether both hold the same entries.
    pub fn matches(&self, other: &Self) -> bool {
        let same = |back| self.at(self.end.wrapping_sub(back)) == other.at(other.end.wrapping_sub(back));
        self.hash == other.hash && (1..=self.layout.size).all(same)
    }

    /// The bytes that a copy takes.
    pub fn weight(&self) -> usize {
        self.ring.len()
    }

    /// Whether the window is a single word of bits, and the way is long enough to pay for packing it.
    fn suits_a_word(&self, rows: u64) -> bool {
        self.layout.entries == Entries::Outcomes
            && self.has_one_column()
            && self.layout.size <= 128
            && rows >= 64
    }

    /// Bit i says that the pile i + 1 rows above the next one is lost.
    fn word(&self) -> u128 {
        (1..=self.layout.size)
            .rev()
            .fold(0, |word, back| word << 1 | u128::from(self.at(self.end.wrapping_sub(back)) == 0))
    }

    /// Moves down by `rows` rows, or until `found` accepts the [`word`](Self::word), and says whether it did.
    fn slide_word(&mut self, rows: u64, found: impl Fn(u128) -> bool) -> bool {
        let takes = self.layout.takes.iter().fold(0u128, |takes, take| takes | 1 << (take - 1));
        let mut word = self.word();
        let stop = (1..=rows).find(|_| {
            word = word << 1 | u128::from(word & takes == 0);
            found(word)
        });
        self.first += stop.unwrap_or(rows);
        (0..self.layout.size).rev().for_each(|back| self.push(u8::from(word >> back & 1 == 0)));
        stop.is_some()
    }

    fn push(&mut self, entry: u8) {
        let oldest = u64::from(self.at(self.end.wrapping_sub(self.layout.size)));
        let kept = self.hash.wrapping_mul(BASE).wrapping_sub(oldest.wrapping_mul(self.layout.oldest_weight));
        self.hash = kept.wrapping_add(entry.into());
        let place = self.end & (self.ring.len() - 1);
        self.ring[place] = entry;
        self.end = self.end.wrapping_add(1);
    }

    fn at(&self, place: usize) -> u8 {
        self.ring[place & (self.ring.len() - 1)]
    }

    /// Appends the row in which the pile has enough stones for the takes in `affordable`.
    fn push_row(&mut self, affordable: u128, stuck: u8) {
        let start = self.end;
        let handed_over =
            |window: &Self, take: usize| window.at(start.wrapping_sub(window.layout.reach[take]));
        let takes = 0..self.layout.takes.len();
        let winning =
            takes.clone().rev().fold(0, |all, take| all << 1 | u128::from(handed_over(self, take) == 0));
        for column in 0..self.layout.allowed.len() {
            let legal = self.layout.allowed[column] & affordable;
            self.push(match self.layout.entries {
                Entries::Outcomes if legal == 0 => stuck,
                Entries::Outcomes => u8::from(legal & winning != 0),
                Entries::Grundy => {
                    let options = takes.clone().filter(|take| legal >> take & 1 == 1);
                    options.fold(0u128, |seen, take| seen | 1 << handed_over(self, take)).trailing_ones()
                        as u8
                }
            });
        }
    }
}
