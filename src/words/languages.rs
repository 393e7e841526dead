//! The one way to find the user's language, and the page's.

use super::{FALLBACK, LANGUAGES};

/// The variable that holds the language of the page.
pub const LANGUAGE: &str = "TEFTER_LANG";
/// The variable that chooses the user's language over the system's.
pub const MESSAGES: &str = "TEFTER_MESSAGES";
/// The variable that holds a template folder's Fluent text for the language of the page.
pub const STRINGS: &str = "TEFTER_STRINGS";

/// A language code as people type it, in lower case and with hyphens.
pub fn normalise(code: &str) -> String {
    code.trim().trim_matches('"').to_ascii_lowercase().replace('_', "-")
}

/// The language that cells write in. Croatian, the course's first, stands in where nobody has chosen.
pub fn page_language() -> String {
    let code = normalise(&std::env::var(LANGUAGE).unwrap_or_default());
    if code.is_empty() { "hr".to_owned() } else { code }
}

/// The first of the user's languages that is `offered` or that Tefter speaks, given their environment.
///
/// [`MESSAGES`] comes first. The rest is as in gettext: `LANGUAGE` lists preferences, unless the locale is `C`.
pub fn user_language(offered: &[&str], variable: impl Fn(&str) -> Option<String>) -> String {
    let set = |name: &str| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let preferred = set("LANGUAGE").filter(|_| locale != "C" && locale != "POSIX").unwrap_or_default();
    let known = |name: &str| {
        let code = normalise(name.split(['_', '-', '.', '@']).next()?);
        offered.iter().chain(&LANGUAGES).any(|own| normalise(own) == code).then_some(code)
    };
    let chosen = set(MESSAGES).unwrap_or_default();
    let mut wanted = [chosen.as_str()].into_iter().chain(preferred.split(':')).chain([locale.as_str()]);
    wanted.find_map(known).unwrap_or_else(|| FALLBACK.to_owned())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn the_variables_rank_as_in_gettext() {
        for (environment, offered, expected) in [
            ("", &[][..], "en"),
            ("LANG=hr_HR.UTF-8", &[], "hr"),
            ("LANG=hr_HR LC_MESSAGES=tr_TR", &[], "tr"),
            ("LC_ALL=de_DE LANG=hr_HR", &[], "en"),
            ("LC_ALL= LANG=tr", &[], "tr"),
            ("LANG=tr_TR.UTF-8 LC_ALL= LANGUAGE=hr:en", &[], "hr"),
            ("LANG=en_GB LANGUAGE=de:tr:hr", &[], "tr"),
            ("LANGUAGE=de:tr", &["hr", "tr", "en"], "tr"),
            ("LANGUAGE=de:tr", &["de", "tr"], "de"),
            ("LC_ALL=C LANGUAGE=hr", &[], "en"),
            ("LC_ALL=C TEFTER_MESSAGES=TR", &[], "tr"),
        ] {
            let variables: BTreeMap<_, _> =
                environment.split(' ').filter_map(|pair| pair.split_once('=')).collect();
            let chosen = super::user_language(offered, |name| variables.get(name).map(|&value| value.into()));
            assert_eq!(chosen, expected, "{environment}");
        }
    }
}
