//! CSV that a spreadsheet in the reader's language opens with a double click.

use std::fmt::Write;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::view::plain_header;
use super::{Datum, Table};
use crate::lesson::html::escape;
use crate::lesson::language::said;
use crate::lesson::words::Locale;

/// The link carries the whole file, so a larger table would swell its page.
const MOST_LINKED_CELLS: usize = 50_000;

impl Table {
    /// Every row as CSV, with a byte-order mark and CRLF. A language with a decimal comma gets that, and
    /// semicolons. Text that a spreadsheet would run as a formula gets an apostrophe in front.
    pub fn to_csv(&self) -> String {
        let locale = Locale::current();
        let (separator, point) = if locale.has_decimal_comma() { (b';', ",") } else { (b',', ".") };
        let field = |row, column| match self.datum(row, column) {
            Datum::Number(amount) if amount.to_f64().is_finite() => amount.digits().replace('.', point),
            datum => text_field(&datum.written(&locale)),
        };
        let headers = self.headers.iter().map(|header| text_field(&plain_header(header))).collect();
        let rows =
            (0..self.len()).map(|row| (0..self.headers.len()).map(|column| field(row, column)).collect());
        let mut format = WriterBuilder::new();
        format.delimiter(separator).terminator(Terminator::CRLF).quote_style(QuoteStyle::Never);
        format!("\u{feff}{}", records(&format, &mut std::iter::once(headers).chain(rows)))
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
            escape(&said!("lesson-table-download")),
        ))
    }

    /// The first words of the caption.
    fn file_stem(&self) -> String {
        let caption = self.caption.as_deref().unwrap_or_default();
        let words: Vec<&str> =
            caption.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(6).collect();
        if words.is_empty() { said!("lesson-table-file") } else { words.join("-") }
    }
}

fn records(format: &WriterBuilder, rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut bytes = Vec::new();
    let mut writer = format.from_writer(&mut bytes);
    rows.for_each(|row| writer.write_record(row).expect("rows of one length are written to memory"));
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Text is quoted if it holds any separator that a spreadsheet might split at, not only the file's own.
/// A number with a decimal comma is not, so the choice is made here, field by field.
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
        records(WriterBuilder::new().quote_style(QuoteStyle::Always), &mut std::iter::once(vec![text]))
            .trim_end()
            .to_owned()
    } else {
        text
    }
}
