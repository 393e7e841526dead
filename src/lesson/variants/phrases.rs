//! What a game says, in one language.

use std::fmt::Display;

use crate::games::{Argument, Phrase};
use crate::lesson::words::{grouped, joined};
use crate::words::Words;

impl Phrase {
    /// The message as `words` has it.
    pub fn said(&self, words: &Words) -> String {
        let texts: Vec<String> = self.arguments.iter().map(|(_, value)| text(value, words)).collect();
        let named = self.arguments.iter().zip(&texts).map(|((name, _), text)| (*name, text as &dyn Display));
        words.get(self.id, &Vec::from_iter(named))
    }

    /// Sentences as one paragraph.
    pub(crate) fn all_said(phrases: &[Self], words: &Words) -> String {
        Vec::from_iter(phrases.iter().map(|phrase| phrase.said(words))).join(" ")
    }
}

fn text(argument: &Argument, words: &Words) -> String {
    let list =
        |items: &[Argument], id| joined(&Vec::from_iter(items.iter().map(|it| text(it, words))), id, words);
    match argument {
        Argument::Text(text) => text.clone(),
        // Four digits are grouped when a fifth stands before them.
        Argument::Count(number @ 1000..10_000) => grouped(10_000 + number, words).chars().skip(1).collect(),
        Argument::Grouped(number) | Argument::Count(number) => grouped(*number, words),
        Argument::Phrase(phrase) => phrase.said(words),
        Argument::Or(items) => list(items, "list-or"),
        Argument::And(items) => list(items, "list-and"),
    }
}
