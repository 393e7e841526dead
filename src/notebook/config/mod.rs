//! `tefter.toml`: the course's title, the order of its lessons, and their parameters.

mod mend;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

pub use mend::quoted;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::disk;
use super::parameters::{Given, Setting};
use super::{Problem, names, tr};
use crate::world::World;

pub const FILE_NAME: &str = "tefter.toml";
const KEYS: [&str; 4] = ["version", "order", "title", "parameters"];
const MOST_LINES: usize = 5000;

#[derive(Debug, Default)]
pub struct Config {
    pub title: BTreeMap<String, String>,
    pub order: Vec<Lesson>,
    pub parameters: Vec<(Lesson, Vec<Setting>)>,
}

/// A lesson as the file names it.
#[derive(Debug)]
pub struct Lesson {
    pub name: String,
    /// Where it does so, as a problem that lacks only its message.
    pub place: Problem,
}

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl Config {
    pub fn read(world: &dyn World, path: &Path) -> Result<Self, Vec<Problem>> {
        let bytes = disk::read_bytes(world, path, disk::MEGABYTE).map_err(|problem| vec![problem])?;
        let lossy = String::from_utf8_lossy(&bytes).into_owned();
        // A legacy encoding does no harm while it touches only comments.
        let is_harmless = || !mend::mend(&disk::unix_lines(&lossy)).contains(['\u{fffd}', '\0']);
        match disk::decode(bytes) {
            Ok(text) => Self::parse(path, &text),
            Err(_) if is_harmless() => Self::parse(path, &lossy),
            Err(problem) => Err(vec![problem.in_file(path)]),
        }
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self, Vec<Problem>> {
        let typed = disk::unix_lines(text);
        if typed.lines().count() > MOST_LINES {
            return Err(vec![Problem::new(tr("config-too-long", &[("limit", &MOST_LINES)])).in_file(path)]);
        }
        let mended = mend::mend(&typed);
        let starts = mended.match_indices('\n').map(|(at, _)| at + 1).collect();
        let mut reader =
            Reader { path, typed: typed.lines().collect(), mended: &mended, starts, problems: Vec::new() };
        let root = DeTable::parse(&mended).map_err(|error| {
            let place = reader.place(error.span().map_or(0, |span| span.start));
            vec![if error.message().contains("duplicate key") {
                place.saying(tr("config-repeated", &[]))
            } else {
                place
                    .saying(tr("config-syntax", &[]))
                    .note(error.message())
                    .help(tr("config-syntax-help", &[]))
            }]
        })?;
        let config = reader.config(root.get_ref());
        if reader.problems.is_empty() { Ok(config) } else { Err(reader.problems) }
    }
}

struct Reader<'a> {
    path: &'a Path,
    /// The lines as the user wrote them.
    typed: Vec<&'a str>,
    mended: &'a str,
    /// Where each line of `mended` but the first starts.
    starts: Vec<usize>,
    problems: Vec<Problem>,
}

impl Reader<'_> {
    fn place(&self, byte: usize) -> Problem {
        let index =
            self.starts.partition_point(|&start| start <= byte).min(self.typed.len().saturating_sub(1));
        Problem::default().in_file(self.path).quoting(index + 1, self.typed.get(index).copied())
    }

    fn refuse(&mut self, (key, _): Entry, form: &str) {
        let problem = self.place(key.span().start).saying(tr("config-value", &[("key", key.get_ref())]));
        self.problems.push(problem.help(tr("parameter-expected", &[("form", &tr(form, &[]))])));
    }

    fn config(&mut self, root: &DeTable) -> Config {
        let mut config = Config::default();
        for entry @ (key, value) in self.entries(root) {
            let place = self.place(key.span().start);
            match (names::resolve(key.get_ref(), &KEYS), self.given(value)) {
                (Some("version"), Some(version)) if version.text().trim() == "1" => {}
                (Some("version"), _) => self.problems.push(place.saying(tr("config-version", &[]))),
                (Some("order"), Some(list)) => {
                    config.order =
                        list.texts().into_iter().map(|name| Lesson { name, place: place.clone() }).collect();
                }
                (Some("order"), None) => self.refuse(entry, "expected-order"),
                (Some("title"), _) => config.title = self.titles(entry),
                (Some(_), _) => {
                    for lesson @ (name, _) in self.table(entry, "expected-parameters") {
                        let settings = self.settings(lesson);
                        let place = self.place(name.span().start);
                        config
                            .parameters
                            .push((Lesson { name: name.get_ref().to_string(), place }, settings));
                    }
                }
                (None, _) => {
                    let problem = place.saying(tr("config-unknown-key", &[("key", key.get_ref())]));
                    let problem =
                        problem.help(tr("parameter-expected", &[("form", &tr("expected-parameters", &[]))]));
                    self.problems.push(names::suggest(problem, key.get_ref(), &KEYS));
                }
            }
        }
        config
    }

    fn titles(&mut self, entry: Entry) -> BTreeMap<String, String> {
        let mut titles = BTreeMap::new();
        for entry @ (key, value) in self.table(entry, "expected-title") {
            match (names::language_code(key.get_ref()), self.given(value)) {
                (Ok(code), Some(Given::Loose(title) | Given::Quoted(title))) => {
                    drop(titles.insert(code, title))
                }
                (Ok(_), _) => self.refuse(entry, "expected-title"),
                (Err(_), _) => {
                    let problem = self
                        .place(key.span().start)
                        .saying(tr("language-invalid", &[("code", key.get_ref())]));
                    self.problems.push(problem.help(tr("config-title-help", &[])));
                }
            }
        }
        titles
    }

    fn settings(&mut self, lesson: Entry) -> Vec<Setting> {
        let mut settings = Vec::new();
        for entry @ (key, value) in self.table(lesson, "expected-parameters") {
            match self.given(value) {
                Some(value) => settings.push(Setting {
                    name: key.get_ref().to_string(),
                    value,
                    place: self.place(key.span().start),
                }),
                None => self.refuse(entry, "expected-value"),
            }
        }
        settings
    }

    fn table<'a>(&mut self, entry: Entry<'a>, form: &str) -> Vec<Entry<'a>> {
        let Some(table) = entry.1.get_ref().as_table() else {
            self.refuse(entry, form);
            return Vec::new();
        };
        self.entries(table)
    }

    /// The entries in the order of the file. Keys that differ only in letter case are repeats.
    fn entries<'a>(&mut self, table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
        let mut entries: Vec<Entry> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut seen = HashSet::new();
        for (key, _) in &entries {
            if !seen.insert(names::fold(key.get_ref())) {
                self.problems.push(self.place(key.span().start).saying(tr("config-repeated", &[])));
            }
        }
        entries
    }

    /// Numbers stay as they were typed, because only the parameter's type can tell what `[0,5]` means.
    fn given(&self, value: &Spanned<DeValue>) -> Option<Given> {
        let typed = |value: &Spanned<DeValue>| self.mended.get(value.span()).unwrap_or_default().to_owned();
        let is_nested = |item: &Spanned<DeValue>| item.get_ref().is_array() || item.get_ref().is_table();
        Some(match value.get_ref() {
            DeValue::Table(_) => return None,
            DeValue::Array(items) if items.iter().any(is_nested) => return None,
            DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_str()) => Given::List(
                items
                    .iter()
                    .map(|item| item.get_ref().as_str().map_or_else(|| typed(item), str::to_owned))
                    .collect(),
            ),
            DeValue::String(text) => Given::Quoted(text.to_string()),
            _ => Given::Loose(typed(value)),
        })
    }
}
