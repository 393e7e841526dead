use std::fmt;
use std::ops::RangeInclusive;

use super::Row;
use super::reading::check_length;
use crate::games::{Game, Pile, Stones};

/// The formula for one column of the table, such as a(n,1) = 1 - a(n-1,1)·a(n-2,2).
///
/// The product is 0 exactly when some take hands the opponent a lost pile.
#[derive(Clone, PartialEq, Eq)]
pub struct Recurrence {
    last_take: Option<u64>,
    takes: Vec<u64>,
    restricted: bool,
    /// The entry if there are no takes.
    stuck: u64,
}

impl Recurrence {
    /// The previous take of this column, or `None` for the opening column a(n).
    pub fn last_take(&self) -> Option<u64> {
        self.last_take
    }

    /// The takes that are allowed. Each take t gives the factor a(n-t,t).
    pub fn takes(&self) -> &[u64] {
        &self.takes
    }

    /// The formula as LaTeX, without dollar signs.
    pub fn latex(&self) -> String {
        self.written(("a_{", "}"), " = ", " \\cdot ")
    }

    fn written(&self, (open, close): (&str, &str), equals: &str, times: &str) -> String {
        let entry = |stones: &str, last_take: Option<u64>| match last_take {
            Some(take) if self.restricted => format!("{open}{stones},{take}{close}"),
            _ => format!("{open}{stones}{close}"),
        };
        let factors: Vec<_> =
            self.takes.iter().map(|&take| entry(&format!("n-{take}"), Some(take))).collect();
        let right =
            if factors.is_empty() { self.stuck.to_string() } else { format!("1 - {}", factors.join(times)) };
        format!("{}{equals}{right}", entry("n", self.last_take))
    }

    /// The entry in the row that follows `above`.
    fn next_entry(&self, above: &[Row]) -> u8 {
        let factors = self.takes.iter().map(|&take| above[above.len() - take as usize].after(take));
        (if self.takes.is_empty() { self.stuck } else { 1 - factors.product::<u64>() }) as u8
    }
}

impl fmt::Display for Recurrence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(("a(", ")"), " = ", "·"))
    }
}

impl fmt::Debug for Recurrence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The formulas that give each row of a stone game's table from the rows above it.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Stones::taking([1, 2, 3]).forbid_sum(4);
/// let recurrences = game.recurrences();
/// assert_eq!(recurrences.after(1).to_string(), "a(n,1) = 1 - a(n-1,1)·a(n-2,2)");
/// assert_eq!(recurrences.evaluate(1..=15), game.rows(1..=15));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Recurrences {
    /// One for each entry of a row.
    columns: Vec<Recurrence>,
    first_rows: Vec<Row>,
}

impl Stones {
    /// The recurrences that follow from the rules.
    pub fn recurrences(&self) -> Recurrences {
        let large = self.largest_take();
        let piles = self.takes().iter().map(|&take| Pile::after(large, take)).chain([Pile::new(large)]);
        let columns = piles.map(|pile| Recurrence {
            last_take: pile.last_take(),
            takes: self.moves(&pile),
            restricted: self.is_restricted(),
            stuck: self.result(&pile).is_win().into(),
        });
        Recurrences { columns: columns.collect(), first_rows: self.rows(0..=large - 1) }
    }
}

impl Recurrences {
    /// The formulas, with the opening last. If the previous take does not matter, there is only that one.
    pub fn all(&self) -> &[Recurrence] {
        if self.opening().restricted { &self.columns } else { std::slice::from_ref(self.opening()) }
    }

    /// The formula for a(n).
    pub fn opening(&self) -> &Recurrence {
        &self.columns[self.columns.len() - 1]
    }

    /// The formula for a(n,t), where t is `take`.
    ///
    /// # Panics
    /// If the game has no such take.
    #[track_caller]
    pub fn after(&self, take: u64) -> &Recurrence {
        &self.columns[super::row::place(&self.opening().takes, Some(take))]
    }

    /// The least n for which all the formulas hold: the largest take.
    pub fn valid_from(&self) -> u64 {
        self.first_rows.len() as u64
    }

    /// The rows below [`valid_from`](Self::valid_from), in which the pile is too small for some take.
    pub fn first_rows(&self) -> &[Row] {
        &self.first_rows
    }

    /// These rows of the table, by the formulas' arithmetic alone from the [`first_rows`](Self::first_rows).
    ///
    /// # Panics
    /// If the range ends past ten million.
    #[track_caller]
    pub fn evaluate(&self, stones: RangeInclusive<u64>) -> Vec<Row> {
        check_length(&(0..=*stones.end()));
        let mut rows = self.first_rows.clone();
        for next in self.valid_from()..=*stones.end() {
            let entries = self.columns.iter().map(|column| column.next_entry(&rows)).collect();
            rows.push(Row { stones: next, takes: rows[0].takes.clone(), entries });
        }
        rows.retain(|row| stones.contains(&row.stones));
        rows
    }

    /// The formulas as one LaTeX `aligned` block, without dollar signs.
    pub fn latex(&self) -> String {
        let lines: Vec<_> =
            self.all().iter().map(|line| line.written(("a_{", "}"), " &= ", " \\cdot ")).collect();
        format!("\\begin{{aligned}}\n{}\n\\end{{aligned}}", lines.join(" \\\\\n"))
    }
}

impl fmt::Display for Recurrences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.all().iter().map(Recurrence::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Debug for Recurrences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
