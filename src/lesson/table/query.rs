//! Questions to a table.

use std::cmp::Ordering;
use std::fmt::Display;

use icu_collator::CollatorBorrowed;

use super::view::plain_header;
use super::{Column, Datum, Entry, Table};
use crate::lesson::Bars;
use crate::lesson::language::{refuse, said};
use crate::lesson::words::{Amount, Locale};

/// The tables that these methods return have no caption or highlights, which described the old table.
impl Table {
    /// One row for each combination of values in `columns`, in ascending order, with the number of rows
    /// that have it in a new column named `count`.
    #[track_caller]
    #[must_use]
    pub fn count_by(&self, columns: impl IntoIterator<Item = impl Display>) -> Self {
        self.select(columns).counted()
    }

    fn counted(&self) -> Self {
        let mut name = String::from("count");
        while self.position(&name).is_some() {
            name.push('_');
        }
        let (rows, sizes): (Vec<_>, _) =
            self.groups().into_iter().map(|(row, size)| (row, size.datum())).unzip();
        let mut counts = self.take(&rows);
        counts.columns.push(Column::new(name, sizes));
        counts.headers.push(said!("lesson-table-count"));
        counts
    }

    /// The first row for each combination of values in `columns`.
    #[track_caller]
    #[must_use]
    pub fn distinct(&self, columns: impl IntoIterator<Item = impl Display>) -> Self {
        self.first_of_each(&self.select(columns))
    }

    fn first_of_each(&self, keys: &Self) -> Self {
        let mut rows: Vec<usize> = keys.groups().into_iter().map(|(row, _)| row).collect();
        rows.sort_unstable();
        self.take(&rows)
    }

    /// Only these columns, in this order.
    #[track_caller]
    #[must_use]
    pub fn select(&self, columns: impl IntoIterator<Item = impl Display>) -> Self {
        self.named(columns.into_iter().map(|column| column.to_string()).collect())
    }

    #[track_caller]
    fn named(&self, names: Vec<String>) -> Self {
        let mut table = Self { height: self.height, unabridged: self.unabridged, ..Self::default() };
        for name in &names {
            let index = self.index(name);
            if table.position(&self.columns[index].name).is_some() {
                refuse!("lesson-table-column-twice", name = name);
            }
            table.columns.push(self.columns[index].clone());
            table.headers.push(self.headers[index].clone());
        }
        if names.is_empty() {
            refuse!("lesson-table-name-a-column");
        }
        table
    }

    /// The rows in ascending order of `columns`. Equal rows keep their order, and empty cells come last.
    ///
    /// Text follows the alphabet of the current language. Boards, values, verdicts and the library's other
    /// types have one order in every language, so that a claim may rest on it.
    #[track_caller]
    #[must_use]
    pub fn sort_by(&self, columns: impl IntoIterator<Item = impl Display>) -> Self {
        self.take(&self.select(columns).ascending())
    }

    /// The rows from last to first.
    #[must_use]
    pub fn reversed(&self) -> Self {
        self.take(&(0..self.len()).rev().collect::<Vec<_>>())
    }

    /// Only the rows that have `value` in `column`.
    #[track_caller]
    #[must_use]
    pub fn only(&self, column: impl Display, value: impl Entry) -> Self {
        self.take(&self.rows_with(self.index(&column), &value.datum()))
    }

    /// A column of whole numbers.
    #[track_caller]
    pub fn integers(&self, column: impl Display) -> Vec<i128> {
        self.whole_numbers(&column)
    }

    #[track_caller]
    fn whole_numbers(&self, column: &dyn Display) -> Vec<i128> {
        let index = self.index(column);
        match (0..self.len()).map(|row| self.datum(row, index).whole()).collect() {
            Some(integers) => integers,
            None => refuse!("lesson-table-not-integers", name = column),
        }
    }

    /// The sum of a column of whole numbers.
    #[track_caller]
    pub fn total(&self, column: impl Display) -> i128 {
        self.whole_numbers(&column).into_iter().sum()
    }

    /// A column as the reader sees it.
    #[track_caller]
    pub fn texts(&self, column: impl Display) -> Vec<String> {
        self.written(self.index(&column))
    }

    fn written(&self, column: usize) -> Vec<String> {
        let locale = Locale::current();
        self.columns[column].data.iter().map(|datum| datum.written(&locale)).collect()
    }

    /// A bar for each row, labelled from one column and as long as the number in another.
    #[track_caller]
    pub fn bars(&self, labels: impl Display, values: impl Display) -> Bars {
        self.chart(self.index(&labels), self.index(&values))
    }

    #[track_caller]
    fn chart(&self, labels: usize, values: usize) -> Bars {
        let length =
            |datum: &Datum| if let Datum::Number(amount) = *datum { amount } else { Amount::Real(f64::NAN) };
        let bars = self.written(labels).into_iter().zip(self.columns[values].data.iter().map(length));
        Bars::new(bars).axes(plain_header(&self.headers[labels]), plain_header(&self.headers[values]))
    }

    fn order(&self, a: usize, b: usize, alphabet: &CollatorBorrowed) -> Ordering {
        let mut orders = self.columns.iter().map(|column| column.data[a].order(&column.data[b], alphabet));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    fn ascending(&self) -> Vec<usize> {
        let mut rows: Vec<usize> = (0..self.len()).collect();
        let alphabet = Locale::current().alphabet();
        rows.sort_by(|&a, &b| self.order(a, b, &alphabet));
        rows
    }

    /// The first of each set of equal rows and the size of the set, in ascending order.
    fn groups(&self) -> Vec<(usize, usize)> {
        let alphabet = Locale::current().alphabet();
        self.ascending()
            .chunk_by(|&a, &b| self.order(a, b, &alphabet).is_eq())
            .map(|rows| (rows[0], rows.len()))
            .collect()
    }

    fn take(&self, rows: &[usize]) -> Self {
        Self {
            columns: self.columns.iter().map(|column| column.take(rows)).collect(),
            height: rows.len(),
            headers: self.headers.clone(),
            unabridged: self.unabridged,
            ..Self::default()
        }
    }
}
