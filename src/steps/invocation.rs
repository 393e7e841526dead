//! What a compiled notebook is told when it starts. `execute/support.rs` is the other end.

use std::fmt::Write;

use crate::notebook::Notebook;
use crate::words::{self, FALLBACK, LANGUAGE, MESSAGES, STRINGS};

/// How to run one notebook of the lessons' WebAssembly module.
#[derive(Debug, serde::Serialize)]
pub struct Invocation {
    /// The program's own name comes first.
    pub arguments: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub input: String,
}

impl Invocation {
    /// `strings` is the template folder's Fluent text for `language`.
    pub fn of(notebook: &Notebook, language: Option<&str>, strings: &str) -> Self {
        let user = (MESSAGES, words::for_user().language().to_owned());
        let environment = voice(language, strings).into_iter().chain([user]);
        Self {
            arguments: vec![
                "lessons".into(),
                language.unwrap_or_default().to_ascii_lowercase(),
                notebook.stem(),
            ],
            environment: environment.map(|(name, value)| (name.to_owned(), value)).collect(),
            input: input(notebook),
        }
    }

    /// Computes the inline values of this language's cells, still in the words of the page.
    pub fn with_text_in(mut self, language: Option<&str>) -> Self {
        self.arguments[1] = language.unwrap_or_default().to_ascii_lowercase();
        self
    }
}

/// The variables that give cells the words of their page. A notebook with no language is English.
pub fn voice(language: Option<&str>, strings: &str) -> [(&'static str, String); 2] {
    [(LANGUAGE, language.unwrap_or(FALLBACK).to_owned()), (STRINGS, strings.to_owned())]
}

/// A line for each changed parameter: its name, then each item's bytes in hexadecimal after a space.
pub fn input(notebook: &Notebook) -> String {
    let mut text = String::new();
    for (name, changed) in &notebook.changed {
        text += name;
        for item in &changed.items {
            text.push(' ');
            item.bytes().for_each(|byte| _ = write!(text, "{byte:02x}"));
        }
        text.push('\n');
    }
    text
}
