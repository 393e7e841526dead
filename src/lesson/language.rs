//! The language of a run, and texts written once per language.

use crate::words::{LANGUAGE, normalise, page_language};

/// A message of the catalogue in the language of the page: `said!("id", name = value)`.
macro_rules! said {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::page($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use said;

/// Stops the cell with a message, given as to [`said!`].
/// Every function between this and the cell must be `#[track_caller]`, and none may be a closure.
macro_rules! refuse {
    ($($message:tt)+) => { panic!("{}", $crate::lesson::language::said!($($message)+)) };
}
pub(crate) use refuse;

/// The code of the current language: `TEFTER_LANG` in lower case, or `"hr"` if it is unset.
pub fn language() -> String {
    page_language()
}

/// Switches the language for the cells that follow. It is meant for Jupyter: `tefter build` sets the
/// language itself.
///
/// This sets an environment variable, so call it while no other thread of yours is running.
///
/// # Panics
/// If `code` is not a language code such as `"tr"` or `"pt-BR"`.
#[track_caller]
pub fn set_language(code: &str) {
    let normal = normalise(code);
    if normal.is_empty() || !normal.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        refuse!("lesson-language-code", code = format!("{code:?}"));
    }
    // SAFETY: the standard library locks the environment against other Rust code, and this library
    // starts no thread that reads it from C. A static would not do: evcxr resets those in every cell.
    unsafe { std::env::set_var(LANGUAGE, normal) }
}

/// Which of the `offered` codes [`say!`](crate::say) uses.
#[doc(hidden)]
pub fn choose_language(offered: &[&'static str]) -> &'static str {
    let current = language();
    let primary = current.split('-').next().unwrap_or_default();
    [current.as_str(), primary, "en"]
        .into_iter()
        .find_map(|wanted| offered.iter().find(|code| normalise(code) == wanted))
        .or(offered.first())
        .map_or("", |code| code)
}

/// A text written once per language. It gives the `String` for the current [`language`].
///
/// A quoted text may name variables in braces, as in `format!`, and `name = value` adds more of them.
/// Anything else with `Display` may stand in place of a quoted text. If the current language is not
/// listed, `en` is used, or else the first one. Write `pt_BR:` for a code with a region.
///
/// ```
/// use tefter::prelude::*;
///
/// let n = 6;
/// set_language("tr");
/// assert_eq!(say!(hr: "Uzmi {n}.", tr: "{n} taş al."), "6 taş al.");
/// assert_eq!(say!(hr: "Ostaje {k}.", tr: "{k} kalır.", k = n - 1), "5 kalır.");
/// set_language("hr");
/// assert_eq!(say!(hr: hr::count(n, "igra", "igre", "igara"), tr: "{n} oyun"), "6 igara");
/// ```
#[macro_export]
macro_rules! say {
    ($($entries:tt)+) => { $crate::__say!([] [] $($entries)+) };
}

/// Sorts the entries of `say!` into texts and named values, one at a time.
#[doc(hidden)]
#[macro_export]
macro_rules! __say {
    ([$($texts:tt)*] $values:tt $code:ident : $text:literal $(, $($rest:tt)*)?) => {
        $crate::__say!([$($texts)* ($code, ::std::format!($text))] $values $($($rest)*)?)
    };
    ([$($texts:tt)*] $values:tt $code:ident : $text:expr $(, $($rest:tt)*)?) => {
        $crate::__say!([$($texts)* ($code, ::std::format!("{}", $text))] $values $($($rest)*)?)
    };
    ($texts:tt [$($values:tt)*] $name:ident = $value:expr $(, $($rest:tt)*)?) => {
        $crate::__say!($texts [$($values)* ($name, $value)] $($($rest)*)?)
    };
    ([$(($code:ident, $text:expr))+] [$(($name:ident, $value:expr))*]) => {{
        $(let $name = &$value;)*
        let said: ::std::string::String = match $crate::lesson::choose_language(&[$(::std::stringify!($code)),+]) {
            $(::std::stringify!($code) => $text,)+
            _ => ::std::string::String::new(),
        };
        said
    }};
    ($($other:tt)*) => {
        ::std::compile_error!("write say!(hr: \"…\", tr: \"…\"), with a comma between the languages")
    };
}
