//! Questions to a table.

use std::cmp::Ordering;
use std::fmt::Display;

use super::view::plain_header;
use super::{Column, Datum, Entry, Table};
use crate::lesson::Bars;
use crate::lesson::language::{Locale, misuse};
use crate::lesson::words::Amount;
use crate::say;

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
        counts.headers.push(say!(hr: "broj", tr: "sayı", en: "count"));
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
                misuse!(
                    hr: "tablica već ima stupac „{name}”",
                    tr: "tabloda “{name}” sütunu zaten var",
                    en: "the table already has a column “{name}”",
                );
            }
            table.columns.push(self.columns[index].clone());
            table.headers.push(self.headers[index].clone());
        }
        if names.is_empty() {
            misuse!(
                hr: "navedite barem jedan stupac",
                tr: "en az bir sütun belirtin",
                en: "name at least one column",
            );
        }
        table
    }

    /// The rows in ascending order of `columns`. Equal rows keep their order, and text sorts by Unicode code
    /// point, not by a language's alphabet.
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
        self.take(&self.rows_with(self.index(column), &value.datum()))
    }

    /// A column of whole numbers.
    #[track_caller]
    pub fn integers(&self, column: impl Display) -> Vec<i128> {
        let index = self.index(&column);
        match (0..self.len()).map(|row| self.datum(row, index).whole()).collect() {
            Some(integers) => integers,
            None => misuse!(
                hr: "u stupcu „{column}” nisu samo cijeli brojevi",
                tr: "“{column}” sütununda tam sayı olmayan değerler var",
                en: "the column “{column}” does not hold whole numbers only",
            ),
        }
    }

    /// The sum of a column of whole numbers.
    #[track_caller]
    pub fn total(&self, column: impl Display) -> i128 {
        self.integers(column).into_iter().sum()
    }

    /// A column as the reader sees it.
    #[track_caller]
    pub fn texts(&self, column: impl Display) -> Vec<String> {
        let (column, locale) = (self.index(column), Locale::current());
        (0..self.len()).map(|row| self.datum(row, column).written(locale)).collect()
    }

    /// A bar for each row, labelled from one column and as long as the number in another.
    #[track_caller]
    pub fn bars(&self, labels: impl Display, values: impl Display) -> Bars {
        let (labels, values, locale) = (self.index(labels), self.index(values), Locale::current());
        let bars = (0..self.len()).map(|row| {
            let value = if let Datum::Number(amount) = *self.datum(row, values) {
                amount
            } else {
                Amount::Real(f64::NAN)
            };
            (self.datum(row, labels).written(locale), value)
        });
        Bars::new(bars).axes(plain_header(&self.headers[labels]), plain_header(&self.headers[values]))
    }

    fn order(&self, a: usize, b: usize) -> Ordering {
        let mut orders = self.columns.iter().map(|column| column.data[a].order(&column.data[b]));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    fn ascending(&self) -> Vec<usize> {
        let mut rows: Vec<usize> = (0..self.len()).collect();
        rows.sort_by(|&a, &b| self.order(a, b));
        rows
    }

    /// The first of each set of equal rows and the size of the set, in ascending order.
    fn groups(&self) -> Vec<(usize, usize)> {
        self.ascending()
            .chunk_by(|&a, &b| self.order(a, b).is_eq())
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
