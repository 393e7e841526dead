//! A polars frame as a cell's output.

use polars::prelude::{Column, DataFrame};

use super::view::{gap_row, scrolling_table, shown_rows};
use crate::lesson::html::escape;
use crate::lesson::show::{Content, Show};

/// Lets a polars `DataFrame` show as an HTML table.
///
/// The frame appears as polars holds it, with its types and shape and in no particular language. For a
/// lesson, use [`Table::from_polars`](super::Table::from_polars).
pub trait ShowFrame {
    /// Shows the frame in a notebook. A cell calls it by itself on its last expression.
    fn evcxr_display(&self);
}

impl ShowFrame for DataFrame {
    fn evcxr_display(&self) {
        self.content().emit();
    }
}

impl Show for DataFrame {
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
