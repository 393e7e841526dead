//! What the comments above a parameter declare: its label and help in each language, and its range.
//!
//! Any comment is allowed there, so a line declares something only if it can mean nothing else.

use super::value::{Bounds, Type};
use crate::words::{FALLBACK, LANGUAGES};

#[derive(Clone, Debug, Default)]
pub struct Description {
    pub labels: Vec<Label>,
    /// The comments that declare nothing, which are help in every language.
    pub remarks: Vec<String>,
    pub bounds: Bounds,
    /// The line of each `range:` that was meant as a declaration and cannot be used.
    pub faulty: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Label {
    language: String,
    pub text: String,
    pub help: Vec<String>,
}

impl Description {
    /// Reads the comments, each with its line, of a parameter to which the author gave the value `items`.
    pub fn read(
        comments: &[(usize, &str)],
        languages: &[&str],
        kind: Option<Type>,
        items: &[String],
    ) -> Self {
        let is_language =
            |key: &str| languages.iter().chain(&LANGUAGES).any(|own| own.eq_ignore_ascii_case(key));
        let is_label = |comment: &str| pair(comment).is_some_and(|(key, _)| is_language(key));
        let has_full_label = comments.iter().any(|(_, comment)| is_label(comment) && comment.contains('|'));
        let mut description = Self::default();
        for &(line, comment) in comments {
            match pair(comment) {
                Some((key, text)) if is_language(key) => description.label(key, text),
                Some((key, text)) if key.eq_ignore_ascii_case("range") => {
                    let bounds = kind.and_then(|kind| kind.bounds(text));
                    match bounds.filter(|bounds| items.iter().all(|item| bounds.contains(item))) {
                        Some(bounds) if description.bounds == Bounds::default() => {
                            description.bounds = bounds
                        }
                        _ if has_full_label
                            || (text.contains("..=") && !text.contains(char::is_alphabetic)) =>
                        {
                            description.faulty.push(line);
                        }
                        _ => description.remarks.push(comment.to_owned()),
                    }
                }
                _ => description.remarks.push(comment.to_owned()),
            }
        }
        description
    }

    /// A language's first line is `Label | Help`, and its later ones go on with the help.
    fn label(&mut self, language: &str, line: &str) {
        if let Some(label) = self.labels.iter_mut().find(|own| own.language.eq_ignore_ascii_case(language)) {
            return label.help.push(line.to_owned());
        }
        let (text, help) = line.split_once('|').unwrap_or((line, ""));
        let help = Some(help.trim().to_owned()).filter(|help| !help.is_empty()).into_iter().collect();
        self.labels.push(Label { language: language.to_owned(), text: text.trim().to_owned(), help });
    }

    /// The label for a reader of `language`: that language's, or `pt`'s for `pt-BR`, or the English one.
    pub fn in_language(&self, language: &str) -> Option<&Label> {
        let wanted = [language, language.split('-').next().unwrap_or(language), FALLBACK];
        wanted.iter().find_map(|code| self.labels.iter().find(|own| own.language.eq_ignore_ascii_case(code)))
    }
}

fn pair(comment: &str) -> Option<(&str, &str)> {
    comment.split_once(':').map(|(key, text)| (key.trim(), text.trim())).filter(|(_, text)| !text.is_empty())
}
