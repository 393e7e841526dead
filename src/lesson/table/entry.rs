//! What a table holds, and its passage to and from polars columns.

use polars::prelude::{AnyValue, Column};

use crate::games::{Board, Mark, Pile, Value};
use crate::lesson::language::Locale;
use crate::lesson::words::{Amount, Number};
use crate::say;
use crate::solve::{Fraction, Row, Score};

/// The content of one cell of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Empty,
    Truth(bool),
    Number(Amount),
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

    pub(super) fn whole<T: TryFrom<i128>>(&self) -> Option<T> {
        let Self::Number(Amount::Whole { negative, size }) = *self else { return None };
        let size = i128::try_from(size).ok()?;
        T::try_from(if negative { -size } else { size }).ok()
    }

    pub(super) fn read(column: &Column, row: usize) -> Self {
        match column.get(row).unwrap_or(AnyValue::Null) {
            AnyValue::Null => Self::Empty,
            AnyValue::Boolean(truth) => Self::Truth(truth),
            AnyValue::Float32(real) => real.datum(),
            AnyValue::Float64(real) => real.datum(),
            value if value.is_integer() => value.extract::<i128>().datum(),
            value => Self::Text(value.str_value().into_owned()),
        }
    }
}

/// A polars column of the first type that holds all of `data` exactly, or else of text.
pub(super) fn column(name: &str, data: &[Datum]) -> Column {
    fn all<T>(data: &[Datum], convert: impl Fn(&Datum) -> Option<T>) -> Option<Vec<Option<T>>> {
        data.iter()
            .map(|datum| if *datum == Datum::Empty { Some(None) } else { convert(datum).map(Some) })
            .collect()
    }
    let real = |datum: &Datum| match *datum {
        Datum::Number(Amount::Whole { size, .. }) if size > 1 << f64::MANTISSA_DIGITS => None,
        Datum::Number(amount) => Some(amount.to_f64()),
        _ => None,
    };
    let truth = |datum: &Datum| if let Datum::Truth(truth) = *datum { Some(truth) } else { None };
    let name = name.into();
    if let Some(values) = all(data, Datum::whole::<i64>) {
        Column::new(name, values)
    } else if let Some(values) = all(data, Datum::whole::<u64>) {
        Column::new(name, values)
    } else if let Some(values) = all(data, real) {
        Column::new(name, values)
    } else if let Some(values) = all(data, truth) {
        Column::new(name, values)
    } else {
        let locale = Locale::current();
        Column::new(name, all(data, |datum| Some(datum.written(locale))).unwrap_or_default())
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
