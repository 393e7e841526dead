//! Tables.

mod column;
mod csv;
mod entry;
mod query;
mod view;

use std::collections::BTreeSet;
use std::fmt::Display;

pub use column::{Column, Kind};
pub use entry::{Datum, Entry, TableRow};
pub(super) use view::html_header;
pub use view::{gap_row, scrolling_table, shown_rows};

use super::language::refuse;
use super::list_and;
use super::words::Locale;

/// A table that displays itself, with numbers in the reader's format and a link to download it as CSV.
///
/// Every method leaves the table as it is and returns a new one. A column is found by its name or by its
/// [header](Self::header). In either, `a_{n,1}` shows with a subscript and is `a(n,1)` in plain text.
///
/// ```
/// use tefter::prelude::*;
///
/// let table = Table::new()
///     .column("n", 1..=10)
///     .column("r", (1..=10).map(|n| n % 4))
///     .header("r", say!(hr: "ostatak", tr: "kalan"))
///     .highlight("r", [0]);
/// assert_eq!(table.count_by(["r"]).integers("count"), [2, 3, 3, 2]);
/// ```
///
/// # Panics
/// A method panics, naming the caller's line, if it is given an unknown column or data of the wrong shape.
#[derive(Clone, Debug, Default)]
pub struct Table {
    columns: Vec<Column>,
    height: usize,
    /// One for each column.
    headers: Vec<String>,
    caption: Option<String>,
    marked_rows: BTreeSet<usize>,
    /// Row and column.
    marked_cells: BTreeSet<(usize, usize)>,
    unabridged: bool,
}

impl Table {
    /// A table with no columns yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A table from the names of its columns and its rows.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let table = Table::from_rows(["player", "wins"], [("X", 91), ("O", 44)]);
    /// assert_eq!(table.total("wins"), 135);
    /// ```
    #[track_caller]
    pub fn from_rows(
        names: impl IntoIterator<Item = impl Display>,
        rows: impl IntoIterator<Item = impl TableRow>,
    ) -> Self {
        let names = names.into_iter().map(|name| name.to_string()).collect();
        Self::from_data(names, &mut rows.into_iter().map(|row| row.data()))
    }

    #[track_caller]
    fn from_data(names: Vec<String>, rows: &mut dyn Iterator<Item = Vec<Datum>>) -> Self {
        let mut columns: Vec<(String, Vec<Datum>)> =
            names.into_iter().map(|name| (name, Vec::new())).collect();
        for (data, position) in rows.zip(1..) {
            if data.len() != columns.len() {
                refuse!(
                    "lesson-table-row-length",
                    position = position,
                    found = data.len(),
                    wanted = columns.len()
                );
            }
            columns.iter_mut().zip(data).for_each(|((_, column), datum)| column.push(datum));
        }
        let mut table = Self::new();
        for (name, data) in columns {
            table = table.with_data(name, data);
        }
        table
    }

    /// A table of a polars frame.
    #[cfg(feature = "lesson")]
    pub fn from_polars(frame: &polars::prelude::DataFrame) -> Self {
        super::frames::Frames::from_polars(frame)
    }

    /// The data as a polars frame, under the columns' names. Its type follows polars' version.
    #[cfg(feature = "lesson")]
    pub fn to_polars(&self) -> polars::prelude::DataFrame {
        super::frames::Frames::to_polars(self)
    }

    /// The columns have distinct names and `height` values each.
    #[doc(hidden)]
    pub fn from_columns(height: usize, columns: Vec<Column>) -> Self {
        let headers = columns.iter().map(|column| column.name.clone()).collect();
        Self { columns, height, headers, ..Self::default() }
    }

    #[doc(hidden)]
    pub fn as_columns(&self) -> &[Column] {
        &self.columns
    }

    /// Adds a column on the right.
    #[track_caller]
    #[must_use]
    pub fn column(&self, name: impl Display, values: impl IntoIterator<Item = impl Entry>) -> Self {
        self.with_data(name.to_string(), values.into_iter().map(|value| value.datum()).collect())
    }

    #[track_caller]
    fn with_data(&self, header: String, data: Vec<Datum>) -> Self {
        let name = view::plain_header(&header);
        if self.position(&name).is_some() {
            refuse!("lesson-table-column-twice", name = name);
        }
        if !self.headers.is_empty() && data.len() != self.len() {
            refuse!("lesson-table-column-length", name = name, found = data.len(), wanted = self.len());
        }
        let mut table = Self { height: data.len(), ..self.clone() };
        table.columns.push(Column::new(name, data));
        table.headers.push(header);
        table
    }

    /// Shows `header` above a column. The column keeps its name, so code is the same in every language.
    #[track_caller]
    #[must_use]
    pub fn header(&self, column: impl Display, header: impl Display) -> Self {
        let mut table = self.clone();
        table.headers[self.index(&column)] = header.to_string();
        table
    }

    /// Sets the caption. A report numbers the tables that have one.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// Highlights the rows that have one of `values` in `column`.
    #[track_caller]
    #[must_use]
    pub fn highlight(&self, column: impl Display, values: impl IntoIterator<Item = impl Entry>) -> Self {
        self.marking_rows(self.index(&column), values.into_iter().map(|value| value.datum()).collect())
    }

    fn marking_rows(&self, column: usize, values: Vec<Datum>) -> Self {
        let mut table = self.clone();
        table.marked_rows.extend(values.iter().flat_map(|value| self.rows_with(column, value)));
        table
    }

    /// Highlights the cell of `column` in the row that starts with `key`.
    #[track_caller]
    #[must_use]
    pub fn highlight_cell(&self, key: impl Entry, column: impl Display) -> Self {
        self.marking_cell(&key.datum(), self.index(&column))
    }

    #[track_caller]
    fn marking_cell(&self, key: &Datum, column: usize) -> Self {
        let (rows, mut table) = (self.rows_with(0, key), self.clone());
        if rows.is_empty() {
            refuse!("lesson-table-no-row", key = key.written(&Locale::current()));
        }
        table.marked_cells.extend(rows.into_iter().map(|row| (row, column)));
        table
    }

    /// Shows every row. Otherwise a table of more than 60 rows shows its first 20 and last 10.
    #[must_use]
    pub fn unabridged(&self) -> Self {
        Self { unabridged: true, ..self.clone() }
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.height
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn datum(&self, row: usize, column: usize) -> &Datum {
        &self.columns[column].data[row]
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.name == name)
    }

    fn rows_with(&self, column: usize, value: &Datum) -> Vec<usize> {
        (0..self.len()).filter(|&row| self.datum(row, column).matches(value)).collect()
    }

    #[track_caller]
    fn index(&self, column: &dyn Display) -> usize {
        let name = view::plain_header(&column.to_string());
        let by_header = || self.headers.iter().position(|header| view::plain_header(header) == name);
        match self.position(&name).or_else(by_header) {
            Some(index) => index,
            None => refuse!(
                "lesson-table-no-column",
                name = name,
                known = list_and(self.columns.iter().map(|column| &column.name))
            ),
        }
    }
}
