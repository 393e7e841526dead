//! What a table holds.

use std::cmp::Ordering;

use crate::games::{Board, Mark, Pile, Value};
use crate::lesson::language::Locale;
use crate::lesson::words::{Amount, Number};
use crate::say;
use crate::solve::{Fraction, Row, Score};

/// The content of one cell of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// No value.
    Empty,
    /// Yes or no.
    Truth(bool),
    /// A number.
    Number(Amount),
    /// Anything else, as the reader sees it.
    Text(String),
}

impl Datum {
    /// For a reader of the current language, whose locale is passed in to spare a look-up per cell.
    pub(crate) fn written(&self, locale: Locale) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Truth(true) => say!(hr: "da", tr: "evet", en: "yes"),
            Self::Truth(false) => say!(hr: "ne", tr: "hayır", en: "no"),
            Self::Number(amount) => amount.written(locale),
            Self::Text(text) => text.clone(),
        }
    }

    /// Equality under which 2 is 2.0.
    pub(super) fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.digits() == b.digits(),
            _ => self == other,
        }
    }

    /// The value, if it is a whole number that fits the type.
    pub fn whole<T: TryFrom<i128>>(&self) -> Option<T> {
        let Self::Number(Amount::Whole { negative, size }) = *self else { return None };
        let size = if negative { 0i128.checked_sub_unsigned(size)? } else { i128::try_from(size).ok()? };
        T::try_from(size).ok()
    }

    /// The value, if it is a number.
    pub fn real(&self) -> Option<f64> {
        if let Self::Number(amount) = self { Some(amount.to_f64()) } else { None }
    }

    /// The order of two values of one column. NaN follows the other numbers, and empty cells come last.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Number(Amount::Real(a)), Self::Number(Amount::Real(b))) => {
                a.partial_cmp(b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan()))
            }
            (Self::Number(_), Self::Number(_)) => self.whole::<i128>().cmp(&other.whole()),
            (Self::Truth(a), Self::Truth(b)) => a.cmp(b),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            _ => (*self == Self::Empty).cmp(&(*other == Self::Empty)),
        }
    }
}

/// What a cell of a table or a heat map can hold: a number, text, a `bool`, a board, mark, pile, row,
/// value, score or fraction, or an `Option` of one.
#[diagnostic::on_unimplemented(note = "turn the value into text with `.to_string()`")]
pub trait Entry {
    #[doc(hidden)]
    fn datum(&self) -> Datum;
}

/// Implements [`Entry`] for each type by one expression.
macro_rules! entries {
    ($($kind:ty),+ => |$value:ident| $datum:expr) => {$(
        impl Entry for $kind {
            fn datum(&self) -> Datum {
                let $value = self;
                $datum
            }
        }
    )+};
}
entries!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64 => |n| Datum::Number(n.amount()));
entries!(str, String, char, crate::lesson::Verdict => |text| Datum::Text(text.to_string()));
entries!(Board, Mark, Pile, Row, Fraction => |item| Datum::Text(item.to_string()));
entries!(Value, Score => |result| Datum::Text(result.in_words()));
entries!(bool => |truth| Datum::Truth(*truth));

impl<T: Entry + ?Sized> Entry for &T {
    fn datum(&self) -> Datum {
        T::datum(self)
    }
}

impl<T: Entry> Entry for Option<T> {
    fn datum(&self) -> Datum {
        self.as_ref().map_or(Datum::Empty, T::datum)
    }
}

/// One row for [`Table::from_rows`](super::Table::from_rows): a tuple of up to eight [entries](Entry), or
/// an array or `Vec` of them.
pub trait TableRow {
    #[doc(hidden)]
    fn data(&self) -> Vec<Datum>;
}

impl<T: TableRow> TableRow for &T {
    fn data(&self) -> Vec<Datum> {
        T::data(self)
    }
}

impl<T: Entry> TableRow for Vec<T> {
    fn data(&self) -> Vec<Datum> {
        self.iter().map(T::datum).collect()
    }
}

impl<T: Entry, const N: usize> TableRow for [T; N] {
    fn data(&self) -> Vec<Datum> {
        self.iter().map(T::datum).collect()
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Entry, $($rest: Entry),*> TableRow for ($first, $($rest),*) {
            #[allow(non_snake_case, reason = "each value is named after its type")]
            fn data(&self) -> Vec<Datum> {
                let ($first, $($rest),*) = self;
                vec![$first.datum(), $($rest.datum()),*]
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H);
