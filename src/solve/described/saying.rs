//! What a game says, in one language.

use std::fmt::Display;

use crate::games::{Argument, Phrase};
use crate::words::Words;

/// Writes a whole number in the language of the words.
pub type Digits = fn(u64, &Words) -> String;

impl Phrase {
    /// The message as `words` has it.
    pub(crate) fn said_with(&self, words: &Words, digits: Digits) -> String {
        let texts: Vec<String> = self.arguments.iter().map(|(_, value)| text(value, words, digits)).collect();
        let named = self.arguments.iter().zip(&texts).map(|((name, _), text)| (*name, text as &dyn Display));
        words.get(self.id, &Vec::from_iter(named))
    }
}

fn text(argument: &Argument, words: &Words, digits: Digits) -> String {
    let list = |items: &[Argument], id| {
        words.joined(&Vec::from_iter(items.iter().map(|item| text(item, words, digits))), id)
    };
    match argument {
        Argument::Text(text) => text.clone(),
        // Four digits are grouped when a fifth stands before them.
        Argument::Count(number @ 1000..10_000) => digits(10_000 + number, words).chars().skip(1).collect(),
        Argument::Grouped(number) | Argument::Count(number) => digits(*number, words),
        Argument::Phrase(phrase) => phrase.said_with(words, digits),
        Argument::Or(items) => list(items, "list-or"),
        Argument::And(items) => list(items, "list-and"),
    }
}
