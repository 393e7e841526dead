//! What a game has to say, in no language yet. Whoever shows it looks it up in the catalogue.

use std::fmt;

/// The name of a message in `words/`, with its variables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    /// The name of the message.
    pub id: &'static str,
    /// Each variable with its value.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// The value of a variable of a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// The same in every language. A whole number can choose a plural form.
    Text(String),
    /// A number with its digits grouped as in the text of a lesson: 5478, but 26,830.
    Grouped(u64),
    /// The same, but four digits are grouped too: 5,478.
    Count(u64),
    /// Another message.
    Phrase(Phrase),
    /// "1, 2 or 3".
    Or(Vec<Self>),
    /// "1, 2 and 3".
    And(Vec<Self>),
}

impl Argument {
    /// "1, 2, 3".
    pub fn commas(items: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::Text(items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
    }
}

impl<T: fmt::Display> From<T> for Argument {
    fn from(value: T) -> Self {
        Self::Text(value.to_string())
    }
}

/// Why the rules refuse something: as a [`Phrase`], and in English for a program that has no catalogue.
#[derive(Clone, PartialEq, Eq)]
pub struct Reason {
    pub(crate) english: String,
    /// The same for the catalogue.
    pub phrase: Phrase,
}

impl fmt::Debug for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.english, f)
    }
}

/// `phrase!("id", limit, size = board.size())`, with variables as in `format!`.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::games::Phrase {
            id: $id,
            arguments: vec![$((
                stringify!($name),
                $crate::games::Argument::from($crate::games::phrase!(@value $name $($value)?)),
            )),*],
        }
    };
}

/// Like `phrase!`, with the English text after the name: `reason!("id", "at most {limit}", limit)`.
macro_rules! reason {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        $crate::games::Reason { english: format!($english), phrase: $crate::games::phrase!($id $(, $name)*) }
    }};
}

pub(crate) use {phrase, reason};
