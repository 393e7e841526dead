//! What a game says, with its numbers as the language writes them.

use crate::games::Phrase;
use crate::lesson::words::grouped;
use crate::words::Words;

impl Phrase {
    /// The message as `words` has it.
    pub fn said(&self, words: &Words) -> String {
        self.said_with(words, grouped)
    }

    /// Sentences as one paragraph.
    pub(crate) fn all_said(phrases: &[Self], words: &Words) -> String {
        Vec::from_iter(phrases.iter().map(|phrase| phrase.said(words))).join(" ")
    }
}
