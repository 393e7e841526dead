//! A table as HTML and as aligned text.

use std::fmt::{self, Display};

use super::Table;
use crate::lesson::html::{Colour, escape, figcaption};
use crate::lesson::language::Locale;
use crate::lesson::number;
use crate::lesson::show::displays_html;
use crate::say;

const MOST_ROWS: usize = 60;
const FIRST_ROWS: usize = 20;
const LAST_ROWS: usize = 10;

/// The rows to show; `None` stands for those left out.
pub fn shown_rows(height: usize, unabridged: bool) -> Vec<Option<usize>> {
    if unabridged || height <= MOST_ROWS {
        return (0..height).map(Some).collect();
    }
    (0..FIRST_ROWS).map(Some).chain([None]).chain((height - LAST_ROWS..height).map(Some)).collect()
}

/// The `<table>`, in a box that scrolls sideways on a narrow screen. The keyboard can reach the box.
pub fn scrolling_table(head: &str, body: &str) -> String {
    format!(
        "<div style=\"overflow-x:auto\" tabindex=\"0\">\
         <table><thead>{head}</thead><tbody>{body}</tbody></table></div>"
    )
}

/// The row that stands for those left out.
pub fn gap_row(width: usize) -> String {
    format!("<tr><td colspan=\"{width}\" style=\"text-align:center\">⋮</td></tr>")
}

/// Rewrites each `_{…}` of `header` with `open` and `close` around it.
fn subscripts(header: &str, open: &str, close: &str) -> String {
    match header.split_once("_{").and_then(|(base, rest)| Some((base, rest.split_once('}')?))) {
        Some((base, (index, rest))) => format!("{base}{open}{index}{close}{}", subscripts(rest, open, close)),
        None => header.to_owned(),
    }
}

pub(super) fn plain_header(header: &str) -> String {
    subscripts(header, "(", ")")
}

/// A lone small letter, with or without a subscript, is a variable.
fn html_header(header: &str) -> String {
    let html = subscripts(&escape(header), "<sub>", "</sub>");
    match header.split("_{").next().unwrap_or_default().as_bytes() {
        [b'a'..=b'z'] => format!("<var>{html}</var>"),
        _ => html,
    }
}

impl Table {
    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let locale = Locale::current();
        // Right alignment is what both JupyterLab and the report give a cell of their own accord.
        let aligns: Vec<&str> = (self.columns.iter())
            .map(|column| if column.is_numeric() { "" } else { " style=\"text-align:left\"" })
            .collect();
        let head: String = (self.headers.iter().zip(&aligns))
            .map(|(header, align)| format!("<th scope=\"col\"{align}>{}</th>", html_header(header)))
            .collect();
        let rows = shown_rows(self.len(), self.unabridged);
        let body: String = (rows.iter())
            .map(|row| row.map_or_else(|| gap_row(aligns.len()), |row| self.html_row(row, &aligns, locale)))
            .collect();
        let size = rows.contains(&None).then(|| {
            say!(hr: "Ukupno redova: {n}.", tr: "Toplam {n} satır.", en: "{n} rows in all.", n = number(self.len()))
        });
        let notes: Vec<String> = size.into_iter().chain(self.csv_link()).collect();
        format!(
            "<figure class=\"tefter-table\">{}{}<small>{}</small></figure>",
            figcaption(self.caption.as_deref()),
            scrolling_table(&format!("<tr>{head}</tr>"), &body),
            notes.join(" "),
        )
    }

    /// A highlighted row is bold and a highlighted cell is boxed, so that neither needs colour.
    fn html_row(&self, row: usize, aligns: &[&str], locale: Locale) -> String {
        let marked = self.marked_rows.contains(&row);
        let mut html =
            if marked { format!("<tr style=\"background:{}\">", Colour::Shade) } else { "<tr>".into() };
        for (column, align) in aligns.iter().enumerate() {
            let mut text = escape(&self.datum(row, column).written(locale));
            if self.marked_cells.contains(&(row, column)) {
                let style = format!(
                    "outline:2px solid {};border-radius:.2em;padding:0 .3em;margin:0 -.3em",
                    Colour::Accent
                );
                text = format!("<strong style=\"{style}\">{text}</strong>");
            } else if marked {
                text = format!("<strong>{text}</strong>");
            }
            html += &format!("<td{align}>{text}</td>");
        }
        html + "</tr>"
    }
}

/// Aligned text, with a star on each highlighted cell.
impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (locale, width) = (Locale::current(), self.headers.len());
        let text = |row: Option<usize>, column| {
            let Some(row) = row else { return "⋮".to_owned() };
            let marked = self.marked_rows.contains(&row) || self.marked_cells.contains(&(row, column));
            format!("{}{}", if marked { "*" } else { "" }, self.datum(row, column).written(locale))
        };
        let mut rows: Vec<Vec<String>> =
            vec![self.headers.iter().map(|header| plain_header(header)).collect()];
        for row in shown_rows(self.len(), self.unabridged) {
            rows.push((0..width).map(|column| text(row, column)).collect());
        }
        let widths: Vec<usize> = (0..width)
            .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
            .collect();
        let lines = rows.iter().map(|row| {
            let padded =
                row.iter().zip(&widths).map(|(text, width)| " ".repeat(width - text.chars().count()) + text);
            padded.collect::<Vec<_>>().join("  ")
        });
        f.write_str(&self.caption.iter().cloned().chain(lines).collect::<Vec<_>>().join("\n"))
    }
}

displays_html!(Table);
