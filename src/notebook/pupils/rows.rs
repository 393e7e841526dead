//! The rows of a class list, and what each looks like by itself.

use crate::notebook::names::fold;

// The words are folded, and Croatian, Turkish or English.
const FIRST: &[&str] =
    &["ime", "imena", "ad", "adi", "isim", "ismi", "isimler", "first", "given", "firstname"];
const LAST: &[&str] = &[
    "prezime",
    "prezimena",
    "soyad",
    "soyadi",
    "soyisim",
    "soyismi",
    "last",
    "family",
    "surname",
    "lastname",
];
const WHOLE: &[&str] = &[
    "ucenik",
    "ucenica",
    "ucenika",
    "ucenice",
    "ucenici",
    "polaznik",
    "ogrenci",
    "ogrencinin",
    "ogrenciler",
    "adsoyad",
    "adisoyadi",
    "name",
    "names",
    "pupil",
    "pupils",
    "student",
    "students",
];
const FILLERS: &[&str] = &["i", "ili", "ca", "ce", "ve", "and", "full", "puno", "tam", "s"];
const TITLES: &[&str] = &[
    "popis",
    "imenik",
    "razred",
    "razreda",
    "razrednik",
    "razrednica",
    "odjel",
    "skola",
    "gimnazija",
    "ucenika",
    "ucenici",
    "liste",
    "listesi",
    "sinif",
    "sinifi",
    "sube",
    "subesi",
    "okulu",
    "ortaokulu",
    "lisesi",
    "ogretmeni",
    "ogrenciler",
    "list",
    "class",
    "school",
    "pupils",
    "students",
    "sep",
];
const TOTALS: &[&str] = &["ukupno", "toplam", "sayisi", "mevcut", "mevcudu", "total"];

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// The number that it starts with, in a cell of its own or before the text of its first.
    pub number: Option<u32>,
    pub cells: Vec<String>,
}

/// What a column holds, by its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    FullName,
    FirstName,
    Surname,
    /// Such as "Name" or "Pupil": the first name beside a surname, and otherwise all of it.
    Pupil,
}

/// The rows that have any letter in them.
pub fn read(text: &str) -> Vec<Row> {
    // Spreadsheets part cells by tabs when pasting, and in Croatia and Turkey by semicolons when saving.
    let lines_with = |mark: &u8| text.lines().filter(|line| line.as_bytes().contains(mark)).count();
    let separator = [b',', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b'\t');
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let row = |record: csv::StringRecord| {
        // The reader counts the empty lines before a record as part of it.
        let rest = text.get(usize::try_from(record.position()?.byte()).ok()?..)?.trim_start_matches('\n');
        let line = starts.partition_point(|&start| start <= text.len() - rest.len()) + 1;
        let mut cells: Vec<String> = record.iter().map(tidy).collect();
        let first = cells.iter_mut().find(|cell| !cell.is_empty())?;
        let (number, name) = unnumbered(first);
        *first = name.to_owned();
        cells.iter().any(|cell| has_letter(cell)).then_some(Row { line, number, cells })
    };
    // Any text is CSV to a flexible reader.
    reader.records().flatten().filter_map(row).collect()
}

fn tidy(cell: &str) -> String {
    let is_gap =
        |c: char| c != '\n' && (c.is_whitespace() || c.is_control() || c == '\u{200b}' || c == '\u{feff}');
    let words: Vec<_> = cell.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").trim().trim_start_matches(['•', '-', '–', '*', ' ']).to_owned()
}

/// Parts `12. Ana` or `12) Ana`, but not the class `7.a` or `7. razred`.
fn unnumbered(cell: &str) -> (Option<u32>, &str) {
    let after = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = after.trim_start_matches(['.', ')', '-', '–', ' ']);
    let number = cell[..cell.len() - after.len()].parse().ok();
    let is_numbering = number.is_some() && (name.is_empty() || (name.len() < after.len() && is_name(name)));
    if is_numbering { (number, name) } else { (None, cell) }
}

pub fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Whether it could be a person's name, as a class, a date, an address or a title could not.
pub fn is_name(cell: &str) -> bool {
    let is_class =
        |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && (word.len() > 2 || has_letter(word));
    cell.chars().filter(|c| c.is_alphabetic()).count() > 1
        && !cell.contains(['@', ':', '='])
        && !cell.split(' ').any(is_class)
        && !has_any(cell, TITLES)
}

fn words(cell: &str) -> Vec<String> {
    fold(cell)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn has_any(cell: &str, known: &[&str]) -> bool {
    words(cell).iter().any(|word| known.contains(&word.as_str()))
}

impl Row {
    /// The headings of names in it, each with its column.
    pub fn headings(&self) -> Vec<(usize, Heading)> {
        let heading = |cell: &String| {
            let is_known = |word: &String| {
                [FIRST, LAST, WHOLE, FILLERS].iter().any(|known| known.contains(&word.as_str()))
            };
            let is_joined = has_any(cell, &["name"]) && has_any(cell, &["and"]);
            match (words(cell).iter().all(is_known), has_any(cell, FIRST) || is_joined, has_any(cell, LAST)) {
                (false, ..) => None,
                (_, true, true) => Some(Heading::FullName),
                (_, true, false) => Some(Heading::FirstName),
                (_, false, true) => Some(Heading::Surname),
                (_, false, false) => has_any(cell, WHOLE).then_some(Heading::Pupil),
            }
        };
        self.cells.iter().enumerate().filter_map(|(column, cell)| Some((column, heading(cell)?))).collect()
    }

    /// Whether it says something about the list, as `Popis učenika, 7.a` and `Razrednik: Ivo Ivić` do.
    pub fn is_title(&self) -> bool {
        let is_caption = self.texts().next().is_some_and(|cell| cell.ends_with(':') || has_any(cell, TITLES));
        !self.headings().is_empty() || (self.number.is_none() && (is_caption || !self.texts().any(is_name)))
    }

    pub fn is_total(&self) -> bool {
        self.number.is_none() && self.texts().next().is_some_and(|cell| has_any(cell, TOTALS))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| has_letter(cell))
    }

    /// The cell of a column, or nothing if it has no letter.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).filter(|cell| has_letter(cell)).map_or("", String::as_str)
    }
}
