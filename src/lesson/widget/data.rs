//! How a table is written into a page. `templates/widgets/common.js` reads it back.

use std::collections::HashMap;

use crate::lesson::html::{escape, scripted};
use crate::solve::described::{Json, ToJson, json};
use crate::words::{STRINGS, page_language};

/// The named parts of a table.
pub(super) type Fields = Vec<(&'static str, Json)>;

/// Whole numbers as a text. A character holds five bits, the lowest first, and the second half of
/// the alphabet means that more follow.
pub(super) fn packed(numbers: impl IntoIterator<Item = u64>) -> Json {
    const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let mut text = String::new();
    for mut number in numbers {
        while number >= 32 {
            text.push(ALPHABET[32 + (number % 32) as usize].into());
            number /= 32;
        }
        text.push(ALPHABET[number as usize].into());
    }
    text.to_json()
}

/// The element that the script `name` takes over. `still` is the markup for paper and for a page without
/// scripts, and `note` tells the reader of such a page what is missing.
pub(super) fn element(name: &str, table: Fields, still: &str, note: &str) -> String {
    let body = format!("<div class=\"widget-still\">{still}{}</div>", remark(note));
    scripted(name, &Json::map(table), &body)
}

/// What the games' engine needs to speak as the page does.
pub(super) fn voice() -> Json {
    json!({ "language": page_language(), "strings": std::env::var(STRINGS).unwrap_or_default() })
}

/// A line about the widget itself, which paper does without.
pub(super) fn remark(text: &str) -> String {
    format!("<p class=\"widget-remark\"><em>{}</em></p>", escape(text))
}

/// Numbers distinct items in the order in which they come, so that each is written once.
#[derive(Default)]
pub(super) struct Dictionary {
    numbers: HashMap<String, u64>,
    items: Vec<String>,
}

impl Dictionary {
    pub(super) fn number(&mut self, item: &str) -> u64 {
        if let Some(&number) = self.numbers.get(item) {
            return number;
        }
        let number = self.items.len() as u64;
        self.numbers.insert(item.to_owned(), number);
        self.items.push(item.to_owned());
        number
    }

    pub(super) fn items(&self) -> &[String] {
        &self.items
    }
}
