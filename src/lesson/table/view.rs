//! A table as HTML and as aligned text.

use std::fmt::{self, Display};

use super::Table;
use crate::lesson::html::{Colour, escape, figcaption};
use crate::lesson::language::said;
use crate::lesson::number;
use crate::lesson::show::displays_html;
use crate::lesson::words::Locale;

const MOST_ROWS: usize = 60;
const FIRST_ROWS: usize = 20;
const LAST_ROWS: usize = 10;
/// The digits that fit across an exercise on a printed A4 page, and those that a cell's padding takes.
const PAGE_WIDTH: usize = 85;
const PADDING: usize = 3;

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
pub(crate) fn html_header(header: &str) -> String {
    let html = subscripts(&escape(header), "<sub>", "</sub>");
    match header.split("_{").next().unwrap_or_default().as_bytes() {
        [b'a'..=b'z'] => format!("<var>{html}</var>"),
        _ => html,
    }
}

impl Table {
    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let (rows, locale) = (shown_rows(self.len(), self.unabridged), Locale::current());
        let tables: String =
            self.bands(&rows, &locale).iter().map(|band| self.html_band(&rows, band, &locale)).collect();
        let size = rows
            .contains(&None)
            .then(|| escape(&said!("lesson-table-rows", n = self.len(), count = number(self.len()))));
        let notes: Vec<String> = size.into_iter().chain(self.csv_link()).collect();
        format!(
            "<figure class=\"tefter-table\">{}{tables}<small>{}</small></figure>",
            figcaption(self.caption.as_deref()),
            notes.join(" "),
        )
    }

    /// The columns of each `<table>`. Those that would run off a printed page go on in another, which repeats
    /// the first column.
    fn bands(&self, rows: &[Option<usize>], locale: &Locale) -> Vec<Vec<usize>> {
        let longest_word = |text: String| text.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
        let width = |column: usize| {
            let cells =
                rows.iter().flatten().map(|&row| longest_word(self.datum(row, column).written(locale)));
            PADDING + cells.fold(longest_word(subscripts(&self.headers[column], "", "")), usize::max)
        };
        let widths: Vec<usize> = (0..self.columns.len()).map(width).collect();
        let (mut bands, mut band) = (Vec::new(), Vec::new());
        for (column, width) in widths.iter().enumerate() {
            if band.len() > 1 && band.iter().map(|&other| widths[other]).sum::<usize>() + width > PAGE_WIDTH {
                bands.push(std::mem::replace(&mut band, vec![0]));
            }
            band.push(column);
        }
        bands.push(band);
        bands
    }

    fn html_band(&self, rows: &[Option<usize>], band: &[usize], locale: &Locale) -> String {
        let header = |&column: &usize| {
            format!("<th scope=\"col\"{}>{}</th>", self.alignment(column), html_header(&self.headers[column]))
        };
        let body: String = (rows.iter())
            .map(|row| row.map_or_else(|| gap_row(band.len()), |row| self.html_row(row, band, locale)))
            .collect();
        scrolling_table(&format!("<tr>{}</tr>", band.iter().map(header).collect::<String>()), &body)
    }

    /// Right alignment is what both JupyterLab and the report give a cell of their own accord.
    fn alignment(&self, column: usize) -> &'static str {
        if self.columns[column].is_numeric() { "" } else { " style=\"text-align:left\"" }
    }

    /// A highlighted row is bold and a highlighted cell is boxed, so that neither needs colour.
    fn html_row(&self, row: usize, band: &[usize], locale: &Locale) -> String {
        let marked = self.marked_rows.contains(&row);
        let mut html =
            if marked { format!("<tr style=\"background:{}\">", Colour::Shade) } else { "<tr>".into() };
        for &column in band {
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
            html += &format!("<td{}>{text}</td>", self.alignment(column));
        }
        html + "</tr>"
    }
}

/// Aligned text, with a star on each highlighted cell.
impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (locale, width) = (&Locale::current(), self.headers.len());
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
