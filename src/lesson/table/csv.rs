//! CSV that a spreadsheet in the reader's language opens with a double click.

use std::fmt::Write;

use super::view::plain_header;
use super::{Datum, Table};
use crate::lesson::html::escape;
use crate::lesson::language::Locale;
use crate::say;

/// The link carries the whole file, so a larger table would swell its page.
const MOST_LINKED_CELLS: usize = 50_000;

impl Table {
    /// Every row as CSV, with a byte-order mark and CRLF. Croatian and Turkish get semicolons and a decimal
    /// comma. Text that a spreadsheet would run as a formula gets an apostrophe in front.
    pub fn to_csv(&self) -> String {
        let locale = Locale::current();
        let (separator, point) = if locale == Locale::English { (",", ".") } else { (";", ",") };
        let field = |row, column| match self.datum(row, column) {
            Datum::Number(amount) if amount.to_f64().is_finite() => amount.digits().replace('.', point),
            datum => text_field(&datum.written(locale)),
        };
        let headers: Vec<String> =
            self.headers.iter().map(|header| text_field(&plain_header(header))).collect();
        let mut csv = format!("\u{feff}{}\r\n", headers.join(separator));
        for row in 0..self.len() {
            csv += &(0..headers.len()).map(|column| field(row, column)).collect::<Vec<_>>().join(separator);
            csv += "\r\n";
        }
        csv
    }

    pub(super) fn csv_link(&self) -> Option<String> {
        if !(1..=MOST_LINKED_CELLS).contains(&(self.len() * self.headers.len())) {
            return None;
        }
        let mut data = String::new();
        for byte in self.to_csv().bytes() {
            if byte.is_ascii_alphanumeric() || b";,.-_()".contains(&byte) {
                data.push(char::from(byte));
            } else {
                _ = write!(data, "%{byte:02X}");
            }
        }
        Some(format!(
            "<a class=\"tefter-csv\" download=\"{}.csv\" href=\"data:text/csv;charset=utf-8,{data}\">{}</a>",
            escape(&self.file_stem()),
            say!(hr: "Preuzmi CSV", tr: "CSV indir", en: "Download CSV"),
        ))
    }

    /// The first words of the caption.
    fn file_stem(&self) -> String {
        let caption = self.caption.as_deref().unwrap_or_default();
        let words: Vec<&str> =
            caption.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(6).collect();
        if words.is_empty() { say!(hr: "tablica", tr: "tablo", en: "table") } else { words.join("-") }
    }
}

fn text_field(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let text = match text.split_once('/') {
        // A spreadsheet would read 1/3 as a date. It leaves the fraction slash alone.
        Some((top, bottom)) if is_digits(top) && is_digits(bottom) => format!("{top}\u{2044}{bottom}"),
        _ if is_formula => format!("'{text}"),
        _ => text.to_owned(),
    };
    if text.contains([';', ',', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
