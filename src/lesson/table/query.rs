//! Questions to a table. polars does the grouping, sorting and filtering.

use std::fmt::Display;

use polars::prelude::{BooleanChunked, DataFrame, SortMultipleOptions, UniqueKeepStrategy};

use super::view::plain_header;
use super::{Datum, Entry, Table, checked, entry};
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
        let keys = self.select(columns);
        let groups = checked(keys.frame.group_by_stable(keys.names()));
        let mut name = String::from("count");
        while keys.names().contains(&name) {
            name.push('_');
        }
        let sizes: Vec<Datum> = groups.get_groups().iter().map(|group| group.len().datum()).collect();
        let mut columns = groups.keys();
        columns.push(entry::column(&name, &sizes));
        let mut counts = keys.with_frame(checked(DataFrame::new(sizes.len(), columns)));
        counts.headers.push(say!(hr: "broj", tr: "sayı", en: "count"));
        counts.sort_by(keys.names())
    }

    /// The first row for each combination of values in `columns`.
    #[track_caller]
    #[must_use]
    pub fn distinct(&self, columns: impl IntoIterator<Item = impl Display>) -> Self {
        let keys = self.select(columns).names();
        self.with_frame(checked(self.frame.unique_stable(Some(&keys), UniqueKeepStrategy::First, None)))
    }

    /// Only these columns, in this order.
    #[track_caller]
    #[must_use]
    pub fn select(&self, columns: impl IntoIterator<Item = impl Display>) -> Self {
        let (all, mut names, mut headers) = (self.names(), Vec::new(), Vec::new());
        for column in columns {
            let index = self.index(column);
            names.push(&all[index]);
            headers.push(self.headers[index].clone());
        }
        if names.is_empty() {
            misuse!(
                hr: "navedite barem jedan stupac",
                tr: "en az bir sütun belirtin",
                en: "name at least one column",
            );
        }
        Self { headers, ..self.with_frame(checked(self.frame.select(names))) }
    }

    /// The rows in ascending order of `columns`. Equal rows keep their order, and text sorts by Unicode code
    /// point, not by a language's alphabet.
    #[track_caller]
    #[must_use]
    pub fn sort_by(&self, columns: impl IntoIterator<Item = impl Display>) -> Self {
        let options = SortMultipleOptions::default().with_maintain_order(true).with_nulls_last(true);
        self.with_frame(checked(self.frame.sort(self.select(columns).names(), options)))
    }

    /// The rows from last to first.
    #[must_use]
    pub fn reversed(&self) -> Self {
        self.with_frame(self.frame.reverse())
    }

    /// Only the rows that have `value` in `column`.
    #[track_caller]
    #[must_use]
    pub fn only(&self, column: impl Display, value: impl Entry) -> Self {
        let (column, value) = (self.index(column), value.datum());
        let mask: BooleanChunked =
            (0..self.len()).map(|row| self.datum(row, column).matches(&value)).collect();
        self.with_frame(checked(self.frame.filter(&mask)))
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
            let value = if let Datum::Number(amount) = self.datum(row, values) {
                amount
            } else {
                Amount::Real(f64::NAN)
            };
            (self.datum(row, labels).written(locale), value)
        });
        Bars::new(bars).axes(plain_header(&self.headers[labels]), plain_header(&self.headers[values]))
    }

    fn names(&self) -> Vec<String> {
        self.frame.columns().iter().map(|column| column.name().to_string()).collect()
    }

    fn with_frame(&self, frame: DataFrame) -> Self {
        Self { frame, headers: self.headers.clone(), unabridged: self.unabridged, ..Self::default() }
    }
}
