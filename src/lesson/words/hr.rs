//! Croatian grammar around a number. These functions write Croatian whatever the current language is.
//!
//! ```
//! use tefter::prelude::*;
//!
//! let left = |n| hr::count(n, "Ostao je {} kamenčić", "Ostala su {} kamenčića", "Ostalo je {} kamenčića");
//! assert_eq!(left(21), "Ostao je 21 kamenčić");
//! assert_eq!(left(12), "Ostalo je 12 kamenčića");
//! assert_eq!(hr::with(hr::count(6, "potezom", "poteza", "poteza")), "sa 6 poteza");
//! ```

use std::fmt::Display;

use super::{Amount, Integer, Locale, localise};

/// The phrase that agrees with `n`: `one` as for 1 and 21, `few` as for 2–4 and 22, `many` as for 5 and
/// 11–14. Each `{}` in it becomes the number.
pub fn agree(n: impl Integer, one: &str, few: &str, many: &str) -> String {
    form(n.parts().1, [one, few, many]).replace("{}", &written(n.amount()))
}

/// Like [`agree`], but a phrase without `{}` gets the number in front: "1 igra", "2 igre", "5 igara".
pub fn count(n: impl Integer, one: &str, few: &str, many: &str) -> String {
    counted(form(n.parts().1, [one, few, many]), n.amount())
}

fn counted(phrase: &str, n: Amount) -> String {
    let number = written(n);
    if phrase.contains("{}") { phrase.replace("{}", &number) } else { format!("{number} {phrase}") }
}

fn written(n: Amount) -> String {
    n.written(&Locale::of("hr"))
}

fn form(size: u128, [one, few, many]: [&str; 3]) -> &str {
    match (size % 100, size % 10) {
        (11..=14, _) => many,
        (_, 1) => one,
        (_, 2..=4) => few,
        _ => many,
    }
}

/// A number or a phrase after "s" or "sa", as it is spoken: "s 5", "sa 6", "sa 100", "sa sedam".
pub fn with(phrase: impl Display) -> String {
    let phrase = localise(&phrase, &Locale::of("hr"));
    format!("{} {phrase}", if takes_sa(&phrase) { "sa" } else { "s" })
}

fn takes_sa(phrase: &str) -> bool {
    let digits: String = phrase.chars().take_while(char::is_ascii_digit).collect();
    if digits.is_empty() {
        let phrase = phrase.to_lowercase();
        return ["s", "š", "z", "ž", "ks", "ps", "pš", "mnom"].iter().any(|start| phrase.starts_with(start));
    }
    // The first spoken word comes from the leading group: šest, sedamnaest, šezdeset, sto, sedamsto.
    let group = &digits[..(digits.len() - 1) % 3 + 1];
    matches!(group.parse(), Ok(6 | 7 | 16 | 17 | 60..=79 | 100..=199 | 600..=799))
}

/// An ordinal in figures: "3.".
pub fn ordinal(n: impl Integer) -> String {
    written(n.amount()) + "."
}
