//! Tables to and from polars frames, and a frame as a cell's output.
//!
//! This file is compiled in two ways: as a module of the library, with the feature `lesson`, and in a small
//! crate of its own on top of the library without polars, so that a kernel can add polars in any cell. It may
//! therefore use only public items, and holds no inherent `impl`.

use std::sync::Arc;

use polars::prelude::{AnyValue, Column, DataFrame, DataType, IdxSize};

use crate::lesson::parts::{self, Content, Datum, Kind, escape, gap_row, scrolling_table, shown_rows};
use crate::lesson::{Entry, Show, Table};

/// Outside the library, the orphan rule asks for a local type in the `impl` of [`Show`].
#[cfg(not(feature = "lesson"))]
pub struct Marker;
#[cfg(feature = "lesson")]
type Marker = ();

/// The passage between a [`Table`] and a polars frame.
pub trait Frames {
    /// A table of a polars frame.
    fn from_polars(frame: &DataFrame) -> Self;

    /// The data as a polars frame, under the columns' names.
    fn to_polars(&self) -> DataFrame;
}

impl Frames for Table {
    fn from_polars(frame: &DataFrame) -> Self {
        Self::from_columns(frame.height(), frame.columns().iter().map(read).collect())
    }

    fn to_polars(&self) -> DataFrame {
        DataFrame::new(self.len(), self.as_columns().iter().map(write).collect())
            .expect("the columns of a table have one length and distinct names")
    }
}

fn read(column: &Column) -> parts::Column {
    let datum = |row| match column.get(row).unwrap_or(AnyValue::Null) {
        AnyValue::Null => Datum::Empty,
        AnyValue::Boolean(truth) => Datum::Truth(truth),
        AnyValue::Float32(real) => real.datum(),
        AnyValue::Float64(real) => real.datum(),
        value if value.is_integer() => value.extract::<i128>().datum(),
        value => Datum::Text(value.str_value().into_owned()),
    };
    let kind = match column.dtype() {
        DataType::Boolean => Kind::Truth,
        other if other.is_primitive_numeric() => Kind::Real,
        _ => Kind::Text,
    };
    parts::Column {
        name: column.name().to_string(),
        kind,
        data: (0..column.len()).map(datum).collect(),
        origin: Some((Arc::new(column.clone()), (0..column.len()).collect())),
    }
}

fn write(column: &parts::Column) -> Column {
    if let Some((origin, rows)) = &column.origin
        && let Some(origin) = origin.downcast_ref::<Column>()
    {
        let rows: Vec<IdxSize> = rows.iter().map(|&row| row as IdxSize).collect();
        return origin.take_slice(&rows).expect("the rows were read from this column");
    }
    let (name, data) = (column.name.as_str().into(), column.data.iter());
    let truth = |datum: &Datum| if let Datum::Truth(truth) = datum { Some(*truth) } else { None };
    let text = |datum: &Datum| {
        if let Datum::Text(text) | Datum::Term(text, _) = datum { Some(text.clone()) } else { None }
    };
    match column.kind {
        Kind::Signed => Column::new(name, data.map(Datum::whole::<i64>).collect::<Vec<_>>()),
        Kind::Unsigned => Column::new(name, data.map(Datum::whole::<u64>).collect::<Vec<_>>()),
        Kind::Real => Column::new(name, data.map(Datum::real).collect::<Vec<_>>()),
        Kind::Truth => Column::new(name, data.map(truth).collect::<Vec<_>>()),
        Kind::Text => Column::new(name, data.map(text).collect::<Vec<_>>()),
    }
}

/// Lets a polars `DataFrame` show as an HTML table.
///
/// The frame appears as polars holds it, with its types and shape and in no particular language. For a
/// lesson, use [`Table::from_polars`].
pub trait ShowFrame {
    /// Shows the frame in a notebook. A cell calls it by itself on its last expression.
    fn evcxr_display(&self);
}

impl ShowFrame for DataFrame {
    fn evcxr_display(&self) {
        self.content().emit();
    }
}

impl Show<Marker> for DataFrame {
    fn content(&self) -> Content {
        let line = |tag: &str, attributes: &str, text: &dyn Fn(&Column) -> String| {
            let cells = self
                .columns()
                .iter()
                .map(|column| format!("<{tag}{attributes}>{}</{tag}>", escape(&text(column))));
            format!("<tr>{}</tr>", cells.collect::<String>())
        };
        let head = line("th", " scope=\"col\"", &|column| column.name().to_string())
            + &line("td", "", &|column| column.dtype().to_string());
        let value = |column: &Column, row| column.get(row).map(|value| value.str_value().into_owned());
        let body: String = (shown_rows(self.height(), false).into_iter())
            .map(|row| match row {
                Some(row) => line("td", "", &|column| value(column, row).unwrap_or_default()),
                None => gap_row(self.width()),
            })
            .collect();
        let (table, (height, width)) = (scrolling_table(&head, &body), self.shape());
        let html =
            format!("<figure class=\"tefter-table\">{table}<small>{height} × {width}</small></figure>");
        Content::Html { html, plain: self.to_string() }
    }
}
