//! Tefter's own words: one catalogue of [Fluent](https://projectfluent.org) messages, kept in `words/`.
//!
//! There are two readers. [`tr`] speaks to the user who runs Tefter, and [`page`] to whoever reads the page
//! that a cell is writing.

mod catalogue;
mod languages;

use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};

pub use catalogue::{FALLBACK, LANGUAGES, Part, Words, ids};
pub use languages::{LANGUAGE, MESSAGES, STRINGS, normalise, page_language, user_language};

/// The variables of a message. One whose text is a whole number can choose a plural form.
pub type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

/// The words that were last asked for, with the user's Fluent text that was laid over them.
type Kept = Mutex<Option<(String, Arc<Words>)>>;

static USER: Kept = Mutex::new(None);
static PAGE: Kept = Mutex::new(None);

/// Sets the language of [`tr`] for this process. It is English until a host says otherwise.
pub fn speak(language: &str) {
    *USER.lock().unwrap_or_else(PoisonError::into_inner) =
        Some((String::new(), Arc::new(Words::new(language, &[]))));
}

/// Has `work` speak another language to the user, as does any thread that speaks meanwhile.
pub fn speaking<T>(language: &str, work: impl FnOnce() -> T) -> T {
    let usual = for_user();
    speak(language);
    let result = work();
    *USER.lock().unwrap_or_else(PoisonError::into_inner) = Some((String::new(), usual));
    result
}

/// The words for the user who runs Tefter.
pub fn for_user() -> Arc<Words> {
    let mut kept = USER.lock().unwrap_or_else(PoisonError::into_inner);
    Arc::clone(&kept.get_or_insert_with(|| (String::new(), Arc::new(Words::new(FALLBACK, &[])))).1)
}

/// The words of the page that a cell is writing. Both the language and a template folder's strings come from
/// the environment, which alone outlives a cell on evcxr.
pub fn for_page() -> Arc<Words> {
    let (language, own) = (page_language(), std::env::var(STRINGS).unwrap_or_default());
    let mut kept = PAGE.lock().unwrap_or_else(PoisonError::into_inner);
    kept.take_if(|(then, words)| *then != own || words.language() != language);
    let make = || {
        let words = Arc::new(Words::new(&language, &[&own]));
        (own, words)
    };
    Arc::clone(&kept.get_or_insert_with(make).1)
}

/// The message `id` in the user's language.
pub fn tr(id: &str, arguments: Arguments) -> String {
    for_user().get(id, arguments)
}

/// The message `id` in the language of the page.
pub fn page(id: &str, arguments: Arguments) -> String {
    for_page().get(id, arguments)
}
