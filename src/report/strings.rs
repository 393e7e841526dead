//! The words of the page's own interface, from `strings/<language>.ftl`.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::notes::Notes;
use super::theme::Theme;
use crate::notebook::{Problem, tr};

pub const FALLBACK: &str = "en";

pub struct Strings {
    bundle: FluentBundle<FluentResource>,
    /// Every string that takes no number.
    plain: BTreeMap<String, String>,
}

impl Strings {
    /// English, overlaid by the language (`pt`) and then its variety (`pt-BR`). At each step the
    /// user's file overlays ours, so that it needs to hold only what it changes.
    pub fn load(theme: &Theme, language: &str, notes: &mut Notes) -> Result<Self, Problem> {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        // For each string, whether the language has it.
        let mut translated = BTreeMap::new();
        let general = language.split('-').next().unwrap_or(language);
        for (step, code) in [FALLBACK, general, language].into_iter().enumerate() {
            let name = format!("strings/{code}.ftl");
            for text in theme.layers(&name) {
                let resource = FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| {
                    let before =
                        errors.first().and_then(|error| text.get(..error.pos.start)).unwrap_or_default();
                    Problem::new(tr("report-strings-syntax", &[]))
                        .in_file(&theme.path(&name))
                        .on_line(text, before.matches('\n').count() + 1)
                        .help(tr("report-strings-syntax-help", &[]))
                })?;
                bundle.add_resource_overriding(resource);
                translated.extend(ids(text).map(|id| (id, step > 0)));
            }
        }
        let mut strings = Self { bundle, plain: BTreeMap::new() };
        for id in translated.keys() {
            strings.plain.extend(strings.format(id, None).map(|text| ((*id).to_owned(), text)));
        }
        if translated.get("language_name") != Some(&true) {
            // A switch with two entries called "English" would be of no use.
            strings.plain.insert("language_name".to_owned(), language.to_owned());
        }
        let missing: Vec<_> = translated.iter().filter(|(_, done)| !**done).map(|(id, _)| *id).collect();
        if !missing.is_empty() {
            let problem = Problem::new(tr("report-strings-missing", &[("language", &language)]))
                .note(missing.join(", "))
                .help(tr("report-strings-missing-help", &[("file", &format!("strings/{language}.ftl"))]));
            notes.warnings.add(problem);
        }
        Ok(strings)
    }

    pub fn get(&self, id: &str) -> &str {
        self.plain.get(id).map_or("", String::as_str)
    }

    pub fn all(&self) -> &BTreeMap<String, String> {
        &self.plain
    }

    pub fn numbered(&self, id: &str, number: usize) -> String {
        let arguments = FluentArgs::from_iter([("number", number)]);
        self.format(id, Some(&arguments)).unwrap_or_else(|| number.to_string())
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The names that a Fluent file defines. Only a message starts a line with a letter.
fn ids(text: &str) -> impl Iterator<Item = &str> {
    let messages = text.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()));
    messages.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
}
