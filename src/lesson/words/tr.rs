//! Turkish suffixes after a number or a symbol. These functions write Turkish whatever the current
//! language is.
//!
//! A suffix follows the last spoken word of its stem, which may be an integer, a formatted number, a
//! list, a symbol, a formula or a proper name.
//!
//! ```
//! use tefter::prelude::*;
//!
//! assert_eq!(tr::dative(6), "6’ya");
//! assert_eq!(tr::dative(1_000_000), "1.000.000’a");
//! assert_eq!(tr::genitive("X"), "X’in");
//! assert_eq!(tr::copula("5k+3"), "5k+3’tür");
//! assert_eq!(tr::distributive(2), "ikişer");
//! ```

use std::fmt::Display;

use super::{Integer, Locale, localise};

const ONES: [&str; 10] = ["", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"];
const TENS: [&str; 10] = ["", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"];
/// Powers of a thousand, as far as `u128` goes.
const SCALES: [&str; 13] = [
    "",
    "bin",
    "milyon",
    "milyar",
    "trilyon",
    "katrilyon",
    "kentilyon",
    "seksilyon",
    "septilyon",
    "oktilyon",
    "nonilyon",
    "desilyon",
    "undesilyon",
];
const VOWELS: &str = "aâeıiîoöuûü";

/// Any suffix, in the notation of grammars: `A` is a or e, `I` is ı, i, u or ü, `D` is d or t, `C` is c or
/// ç, and a letter in brackets appears only where it keeps two vowels or two consonants apart.
///
/// ```
/// use tefter::prelude::*;
///
/// assert_eq!(tr::suffix(6, "(s)InDA"), "6’sında");
/// assert_eq!(tr::suffix(3, "lIk"), "3’lük");
/// ```
pub fn suffix(stem: impl Display, pattern: &str) -> String {
    suffixed(&stem, pattern)
}

fn suffixed(stem: &dyn Display, pattern: &str) -> String {
    let stem = localise(stem, &Locale::of("tr"));
    format!("{stem}’{}", harmonise(&last_spoken(&stem), pattern))
}

macro_rules! suffixes {
    ($($name:ident $pattern:literal $example:literal;)+) => {$(
        #[doc = $example]
        pub fn $name(stem: impl Display) -> String {
            suffixed(&stem, $pattern)
        }
    )+};
}
suffixes! {
    dative "(y)A" "To: 1’e, 2’ye, 6’ya, n’ye.";
    accusative "(y)I" "The definite object: 1’i, 2’yi, 3’ü.";
    genitive "(n)In" "Of: 1’in, 2’nin, 3’ün, O’nun.";
    locative "DA" "At: 1’de, 3’te, 6’da.";
    ablative "DAn" "From: 1’den, 3’ten, 6’dan.";
    instrumental "(y)lA" "With: 1’le, 2’yle, 6’yla.";
    possessive "(s)I" "Of them: 3’ü, 2’si, 6’sı.";
    copula "DIr" "Is: 3’tür, 0’dır.";
    ordinal "(I)ncI" "An ordinal: 2’nci, 3’üncü.";
}

/// A number in words: "iki yüz elli beş bin yüz altmış sekiz".
pub fn words(n: impl Integer) -> String {
    spoken(n.parts()).join(" ")
}

/// So many each, always in words: "birer", "ikişer", "dörder", "on altışar", "ikişer milyon".
pub fn distributive(n: impl Integer) -> String {
    each(n.parts())
}

fn each(n: (bool, u128)) -> String {
    let mut words: Vec<String> = spoken(n).into_iter().map(str::to_owned).collect();
    if let Some(word) = words.iter_mut().rfind(|word| !SCALES[2..].contains(&word.as_str())) {
        *word = word.replace("dört", "dörd") + &harmonise(word, "(ş)Ar");
    }
    words.join(" ")
}

fn spoken((negative, size): (bool, u128)) -> Vec<&'static str> {
    if size == 0 {
        return vec!["sıfır"];
    }
    let mut words = Vec::from_iter(negative.then_some("eksi"));
    for (power, scale) in SCALES.into_iter().enumerate().rev() {
        let group = (size / 1000u128.pow(power as u32) % 1000) as usize;
        match group / 100 {
            0 => {}
            1 => words.push("yüz"),
            hundreds => words.extend([ONES[hundreds], "yüz"]),
        }
        match (group, scale) {
            (0, _) => {}
            (1, "bin") => words.push(scale),
            _ => words.extend([TENS[group / 10 % 10], ONES[group % 10], scale]),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// The last word heard when `stem` is read aloud, in lower case.
fn last_spoken(stem: &str) -> String {
    let stem = stem.trim_end_matches(|c: char| !c.is_alphanumeric());
    if stem.ends_with(|c: char| c.is_ascii_digit()) {
        let figures = &stem[stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').len()..];
        let n: u128 = figures.replace('.', "").parse().unwrap_or_default();
        return spoken((false, n)).pop().unwrap_or_default().to_owned();
    }
    let word = &stem[stem.trim_end_matches(char::is_alphabetic).len()..];
    let lower = word.replace('I', "ı").replace('İ', "i").to_lowercase();
    let is_word = word.chars().count() > 1 && word.contains(char::is_lowercase) && lower.contains(is_vowel);
    match lower.chars().last() {
        Some('x') if !is_word => "iks".to_owned(),
        Some('q') if !is_word => "kü".to_owned(),
        Some(letter) if !is_word && !is_vowel(letter) => format!("{letter}e"),
        _ => lower,
    }
}

fn is_vowel(letter: char) -> bool {
    VOWELS.contains(letter)
}

/// The form that `pattern` takes after `word`.
fn harmonise(word: &str, pattern: &str) -> String {
    let mut text = word.to_owned();
    let mut optional = false;
    for symbol in pattern.chars() {
        let last = text.chars().last().unwrap_or('e');
        let voiceless = "çfhkpsştx".contains(last);
        let (low, high) = match text.chars().rfind(|&c| is_vowel(c)) {
            Some('a' | 'â' | 'ı') => ('a', 'ı'),
            Some('o' | 'u' | 'û') => ('a', 'u'),
            Some('ö' | 'ü') => ('e', 'ü'),
            _ => ('e', 'i'),
        };
        let letter = match symbol {
            '(' | ')' => {
                optional = symbol == '(';
                continue;
            }
            'A' => low,
            'I' => high,
            'D' if voiceless => 't',
            'D' => 'd',
            'C' if voiceless => 'ç',
            'C' => 'c',
            other => other,
        };
        if !optional || is_vowel(letter) != is_vowel(last) {
            text.push(letter);
        }
    }
    text.split_off(word.len())
}
