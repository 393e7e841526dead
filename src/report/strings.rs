//! The words of a page's own interface: the catalogue's, under a template folder's `strings/<language>.ftl`.

use std::collections::{BTreeMap, HashSet};

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::notes::Notes;
use super::summary::digest;
use super::theme::Folder;
use crate::notebook::{Problem, tr};
use crate::words::{FALLBACK, Part, Words, ids};

/// The parts of the catalogue that reach a page.
const PARTS: [&str; 3] = ["pages", "lesson", "games"];
/// Cells get the text in one environment variable, which Linux limits to 128 KB.
const MAX_KILOBYTES: usize = 100;

pub struct Strings {
    words: Words,
    /// The pages' strings and the user's own, as far as they take no variable.
    plain: BTreeMap<String, String>,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
    /// Changes with any word of the language.
    pub digest: String,
}

impl Strings {
    pub fn load(folder: &Folder, language: &str, notes: &mut Notes) -> Result<Self, Problem> {
        let own = overlay(folder, language)?;
        let english = built_in("pages", FALLBACK);
        // A user's message may refer to one that is still in English.
        let base = if built_in("pages", language).is_empty() { english } else { "" };
        let words = Words::new(language, &[base, &own]);
        let text = |id: &str| Some((id.to_owned(), words.find(id, &[])?));
        let mut plain: BTreeMap<_, _> = ids(english).into_iter().chain(ids(&own)).filter_map(text).collect();

        let missing = missing(folder, language);
        if missing.iter().any(|(_, ids)| ids.contains(&"language_name")) {
            // A switch with two entries called "English" would be of no use.
            plain.insert("language_name".to_owned(), language.to_owned());
        }
        if !missing.is_empty() {
            let problem = Problem::new(tr("report-strings-missing", &[("language", &language)]))
                .help(tr("report-strings-missing-help", &[("file", &file(language))]));
            let note = |(source, ids): &(String, Vec<&str>)| format!("{source}: {}", ids.join(", "));
            notes.warnings.add(missing.iter().map(note).fold(problem, Problem::note));
        }
        let direction = language.parse::<LanguageIdentifier>().map(|code| code.character_direction());
        let direction = if matches!(direction, Ok(CharacterDirection::RTL)) { "rtl" } else { "ltr" };
        let digest = digest(&(&plain, PARTS.map(|part| built_in(part, language)), &own));
        Ok(Self { words, plain, direction, digest })
    }

    pub fn get(&self, id: &str) -> &str {
        self.plain.get(id).map_or("", String::as_str)
    }

    pub fn all(&self) -> &BTreeMap<String, String> {
        &self.plain
    }

    pub fn numbered(&self, id: &str, number: impl std::fmt::Display) -> String {
        self.words.get(id, &[("number", &number)])
    }
}

/// The folder's text for `language`: its English for what Tefter lacks, then the language (`pt`), then its variety
/// (`pt-BR`). A later message replaces an earlier one.
pub fn overlay(folder: &Folder, language: &str) -> Result<String, Problem> {
    let mut files = vec![file(FALLBACK), file(general(language)), file(language)];
    files.dedup_by_key(|name| name.to_lowercase());
    let mut whole = String::new();
    for name in &files {
        let Some(text) = folder.get(name) else { continue };
        let mut resource = parser::parse_runtime(text).map_err(|(_, errors)| {
            let before = errors.first().and_then(|error| text.get(..error.pos.start)).unwrap_or_default();
            Problem::new(tr("report-strings-syntax", &[]))
                .in_file(&folder.path(name))
                .on_line(text, before.matches('\n').count() + 1)
                .help(tr("report-strings-syntax-help", &[]))
        })?;
        if *name == file(FALLBACK) && !general(language).eq_ignore_ascii_case(FALLBACK) {
            let ours: HashSet<_> = PARTS.iter().flat_map(|part| ids(built_in(part, language))).collect();
            resource.body.retain(|entry| !matches!(entry, Entry::Message(own) if ours.contains(own.id.name)));
            whole.push_str(&serializer::serialize(&resource));
        } else {
            whole.extend([text, "\n"]);
        }
        if whole.len() > MAX_KILOBYTES * 1000 {
            let message = tr("report-strings-large", &[("language", &language), ("limit", &MAX_KILOBYTES)]);
            return Err(Problem::new(message)
                .in_file(&folder.path(name))
                .help(tr("report-strings-large-help", &[])));
        }
    }
    Ok(whole)
}

/// The messages that a language lacks, after the file that has them in English.
fn missing<'a>(folder: &'a Folder, language: &str) -> Vec<(String, Vec<&'a str>)> {
    let own = [general(language), language].map(|code| folder.get(&file(code)).unwrap_or_default());
    let texts = PARTS.map(|part| built_in(part, language)).into_iter().chain(own);
    let mut known: HashSet<_> = texts.flat_map(ids).collect();
    let ours = PARTS.map(|part| (format!("words/{FALLBACK}/{part}.ftl"), built_in(part, FALLBACK)));
    let english = ours.into_iter().chain(folder.get(&file(FALLBACK)).map(|text| (file(FALLBACK), text)));
    let mut lacking = |text| ids(text).into_iter().filter(|id| known.insert(*id)).collect::<Vec<_>>();
    english.map(|(source, text)| (source, lacking(text))).filter(|(_, ids)| !ids.is_empty()).collect()
}

/// Tefter's own text of a part, which is empty in a language that it does not speak.
fn built_in(part: &str, language: &str) -> &'static str {
    Part::ALL.iter().find(|own| own.name == part).and_then(|part| part.text(general(language))).unwrap_or("")
}

fn general(language: &str) -> &str {
    language.split('-').next().unwrap_or(language)
}

fn file(language: &str) -> String {
    format!("strings/{language}.ftl")
}
