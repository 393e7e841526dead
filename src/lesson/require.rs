//! Refusing a parameter that a lesson cannot follow.

use super::show::emit;
use super::{language, set_language};
use crate::words::user_language;

/// Stops the notebook unless the condition holds. The other entries are those of [`say!`](crate::say).
///
/// The message is for whoever set the parameter, so it is in the language of Tefter's other messages,
/// whichever page is being made. It is shown at the settings of the parameters that the condition names.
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
        $crate::lesson::require_that(
            $condition,
            ::std::stringify!($condition),
            $crate::__languages!([] $($entries)+),
            &|| $crate::say!($($entries)+),
        )
    };
}

/// The language codes among the entries of `say!`.
#[doc(hidden)]
#[macro_export]
macro_rules! __languages {
    ([$($codes:ident)*] $code:ident : $text:expr $(, $($rest:tt)*)?) => {
        $crate::__languages!([$($codes)* $code] $($($rest)*)?)
    };
    ($codes:tt $name:ident = $value:expr $(, $($rest:tt)*)?) => { $crate::__languages!($codes $($($rest)*)?) };
    ([$($codes:ident)*] $($other:tt)*) => { &[$(::std::stringify!($codes)),*] };
}

#[doc(hidden)]
#[track_caller]
pub fn require_that(holds: bool, condition: &str, offered: &[&str], message: &dyn Fn() -> String) {
    if holds {
        return;
    }
    // A Jupyter session outlives the panic, and must keep its language.
    let page = language();
    set_language(&user_language(offered, |name| std::env::var(name).ok()));
    let message = message();
    set_language(&page);
    emit("application/vnd.tefter.refusal", condition);
    panic!("{message}");
}
