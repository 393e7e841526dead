//! Refusing a parameter that a lesson cannot follow.

use super::{language, set_language};

/// Stops the notebook unless the condition holds. The other entries are those of [`say!`](crate::say).
///
/// The message is for whoever set the parameter, so it is in the language of the system's locale, as Tefter's
/// other messages are, whichever page is being made.
///
/// ```
/// use tefter::prelude::*;
///
/// let pile = 20;
/// require!(pile > 0, hr: "Hrpa je prazna.", tr: "Küme boş.", en: "The pile is empty.");
/// ```
#[macro_export]
macro_rules! require {
    ($condition:expr, $($entries:tt)+) => {
        $crate::lesson::require_that($condition, &|| $crate::say!($($entries)+))
    };
}

#[doc(hidden)]
#[track_caller]
pub fn require_that(holds: bool, message: &dyn Fn() -> String) {
    if holds {
        return;
    }
    // A Jupyter session outlives the panic, and must keep its language.
    let page = language();
    set_language(&locale_language(|name| std::env::var(name).ok()));
    let message = message();
    set_language(&page);
    panic!("{message}");
}

/// The language that gettext would choose first.
fn locale_language(variable: impl Fn(&str) -> Option<String>) -> String {
    let set = |name: &str| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let preferred = set("LANGUAGE").filter(|_| locale != "C" && locale != "POSIX");
    let code: String = preferred.unwrap_or(locale).chars().take_while(char::is_ascii_alphabetic).collect();
    if (2..=3).contains(&code.len()) { code } else { "en".to_owned() }
}

#[cfg(test)]
mod tests {
    use super::locale_language;

    fn chosen(variables: &[(&str, &str)]) -> String {
        locale_language(|name| {
            variables.iter().find(|(own, _)| *own == name).map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn the_variables_rank_as_in_gettext() {
        assert_eq!(chosen(&[("LANG", "tr_TR.UTF-8")]), "tr");
        assert_eq!(chosen(&[("LANG", "tr_TR.UTF-8"), ("LC_ALL", ""), ("LANGUAGE", "hr:en")]), "hr");
        assert_eq!(chosen(&[("LANG", "tr_TR.UTF-8"), ("LC_ALL", "C"), ("LANGUAGE", "hr")]), "en");
        assert_eq!(chosen(&[]), "en");
    }
}
