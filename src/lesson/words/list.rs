//! Lists inside a sentence.

use std::fmt::Display;

use super::{Locale, localise};
use crate::words::{Words, for_page};

/// "1, 2 ili 3", "1, 2 ya da 3" or "1, 2 or 3". An empty list is a dash.
pub fn list_or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items.into_iter().map(|item| item.to_string()).collect(), "list-or")
}

/// "1, 2 i 3", "1, 2 ve 3" or "1, 2 and 3". An empty list is a dash.
pub fn list_and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items.into_iter().map(|item| item.to_string()).collect(), "list-and")
}

fn list(items: Vec<String>, id: &str) -> String {
    let locale = Locale::current();
    joined(&items.iter().map(|item| localise(item, &locale)).collect::<Vec<_>>(), id, &for_page())
}

/// A list in the language of `words`. `id` is `list-or` or `list-and`.
pub fn joined(items: &[String], id: &str, words: &Words) -> String {
    words.joined(items, id)
}
