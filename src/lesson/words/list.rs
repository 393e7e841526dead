//! Lists inside a sentence.

use std::fmt::Display;

use super::localise;
use crate::lesson::language::Locale;
use crate::say;

/// "1, 2 ili 3", "1, 2 ya da 3" or "1, 2 or 3". An empty list is a dash.
pub fn list_or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, &say!(hr: "ili", tr: "ya da", en: "or"))
}

/// "1, 2 i 3", "1, 2 ve 3" or "1, 2 and 3". An empty list is a dash.
pub fn list_and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, &say!(hr: "i", tr: "ve", en: "and"))
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let locale = Locale::current();
    let items: Vec<String> = items.into_iter().map(|item| localise(item, locale)).collect();
    match items.as_slice() {
        [] => "–".to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}
