//! What a table holds.

use std::cmp::Ordering;

use icu_collator::CollatorBorrowed;

use crate::games::{Board, Mark, Pile, Value};
use crate::lesson::Verdict;
use crate::lesson::language::said;
use crate::lesson::words::{Amount, Locale, Number};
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
    /// An author's text, which sorts by the reader's alphabet.
    Text(String),
    /// One of the library's things as the reader sees it, and a key that sorts it alike in every language.
    Term(String, String),
}

impl Datum {
    /// For a reader of the current language, whose locale is passed in to spare a look-up per cell.
    pub(crate) fn written(&self, locale: &Locale) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Truth(true) => said!("lesson-table-yes"),
            Self::Truth(false) => said!("lesson-table-no"),
            Self::Number(amount) => amount.written(locale),
            Self::Text(text) | Self::Term(text, _) => text.clone(),
        }
    }

    /// Equality under which 2 is 2.0.
    pub(super) fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.digits() == b.digits(),
            (Self::Text(a) | Self::Term(a, _), Self::Text(b) | Self::Term(b, _)) => a == b,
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
    pub(super) fn order(&self, other: &Self, alphabet: &CollatorBorrowed) -> Ordering {
        match (self, other) {
            (Self::Number(Amount::Real(a)), Self::Number(Amount::Real(b))) => {
                a.partial_cmp(b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan()))
            }
            (Self::Number(_), Self::Number(_)) => self.whole::<i128>().cmp(&other.whole()),
            (Self::Truth(a), Self::Truth(b)) => a.cmp(b),
            (Self::Text(a), Self::Text(b)) => alphabet.compare(a, b).then_with(|| a.cmp(b)),
            (Self::Term(_, a), Self::Term(_, b)) => a.cmp(b),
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
entries!(str, String, char => |text| Datum::Text(text.to_string()));
entries!(Board, Mark, Pile, Row, Fraction => |item| Datum::Term(item.to_string(), item.to_string()));
entries!(Value => |value| Datum::Term(value.in_words(), rank(*value).into()));
entries!(Score => |score| {
    Datum::Term(score.in_words(), format!("{}{:020}", rank(score.value()), score.distance()))
});
entries!(Verdict => |verdict| Datum::Term(verdict.to_string(), match verdict {
    Verdict::Fails => "0",
    Verdict::Depends => "1",
    Verdict::Holds => "2",
}.into()));
entries!(Datum => |datum| datum.clone());
entries!(bool => |truth| Datum::Truth(*truth));

/// Draws, then wins, then losses: the order of their names in both Croatian and Turkish.
fn rank(value: Value) -> char {
    match value {
        Value::Draw => '0',
        Value::Win => '1',
        Value::HalfWin => '2',
        Value::HalfLoss => '3',
        Value::Loss => '4',
    }
}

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
