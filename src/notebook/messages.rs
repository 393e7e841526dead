//! The tool's messages, in the language of the user's locale.

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

/// English comes first, because it is the fallback.
const CATALOGUES: [(&str, &str); 3] = [
    ("en", include_str!("messages/en.ftl")),
    ("hr", include_str!("messages/hr.ftl")),
    ("tr", include_str!("messages/tr.ftl")),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let chosen = if cfg!(test) { 0 } else { catalogue(|name| std::env::var(name).ok()) };
    let mut bundle = FluentBundle::new_concurrent(CATALOGUES[chosen].0.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    for (_, text) in [CATALOGUES[0], CATALOGUES[chosen]] {
        bundle.add_resource_overriding(
            FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest),
        );
    }
    bundle
});

/// The message `id` of `messages/`, in the language of the user's locale.
pub fn tr(id: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let arguments = arguments.iter().map(|(name, value)| (*name, value.to_string())).collect();
    match BUNDLE.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}

/// Picks a catalogue as gettext does: `LANGUAGE` lists preferences, unless the locale is plain `C`.
fn catalogue(variable: impl Fn(&str) -> Option<String>) -> usize {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| variable(name).filter(|value| !value.is_empty()))
        .unwrap_or_default();
    if locale == "C" || locale == "POSIX" {
        return 0;
    }
    let preferences = variable("LANGUAGE").unwrap_or_default();
    let known = |name: &str| {
        let language = name.split(['_', '-', '.', '@']).next()?;
        CATALOGUES.iter().position(|(code, _)| code.eq_ignore_ascii_case(language))
    };
    preferences.split(':').chain([locale.as_str()]).find_map(known).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the variables that it uses.
    fn signatures(text: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap();
                assert!(!messages.contains_key(id), "{id} is there twice");
            }
            let variables = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
            messages.entry(id).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_language_has_the_same_messages_and_variables() {
        for (language, text) in CATALOGUES {
            assert!(FluentResource::try_new(text.to_owned()).is_ok(), "{language}.ftl is not Fluent");
            let (own, english) = (signatures(text), signatures(CATALOGUES[0].1));
            for id in own.keys().chain(english.keys()) {
                assert_eq!(own.get(id), english.get(id), "{id} in {language}.ftl and en.ftl");
            }
        }
    }

    #[test]
    fn the_locale_picks_the_language() {
        for (environment, expected) in [
            ("", "en"),
            ("LANG=hr_HR.UTF-8", "hr"),
            ("LANG=hr_HR LC_MESSAGES=tr_TR", "tr"),
            ("LC_ALL=de_DE LANG=hr_HR", "en"),
            ("LC_ALL= LANG=tr", "tr"),
            ("LANG=en_GB LANGUAGE=de:tr:hr", "tr"),
            ("LC_ALL=C LANGUAGE=hr", "en"),
        ] {
            let variables: BTreeMap<_, _> =
                environment.split(' ').filter_map(|pair| pair.split_once('=')).collect();
            let chosen = catalogue(|name| variables.get(name).map(|value| (*value).to_owned()));
            assert_eq!(CATALOGUES[chosen].0, expected, "{environment}");
        }
    }
}
