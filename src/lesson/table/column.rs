//! One column of a table: values of a single kind.

use std::any::Any;
use std::sync::Arc;

use super::Datum;
use crate::lesson::words::{Amount, Locale};

/// What all the values of a column are, apart from the empty ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Whole numbers that fit an `i64`.
    Signed,
    /// Whole numbers that fit a `u64`.
    Unsigned,
    /// Any other numbers.
    Real,
    /// Yes or no.
    Truth,
    /// Everything else.
    Text,
}

/// The column of another library that a column was read from, and the rows of it that are left, in order.
pub type Origin = (Arc<dyn Any + Send + Sync>, Vec<usize>);

/// Clones share their values, as each method of a table returns a new table.
#[derive(Clone, Debug)]
pub struct Column {
    /// What code calls the column.
    pub name: String,
    /// What its values are.
    pub kind: Kind,
    /// One for each row.
    pub data: Arc<[Datum]>,
    /// Lets the column go back with the type that it came with.
    pub origin: Option<Origin>,
}

impl Column {
    /// A column of the first kind that holds all of `data` exactly, or else of text.
    pub(super) fn new(name: String, mut data: Vec<Datum>) -> Self {
        let all = |fits: fn(&Datum) -> bool| data.iter().all(|datum| *datum == Datum::Empty || fits(datum));
        let is_real = |datum: &Datum| match *datum {
            Datum::Number(Amount::Whole { size, .. }) => size <= 1 << f64::MANTISSA_DIGITS,
            _ => matches!(datum, Datum::Number(_)),
        };
        let kind = if all(|datum| datum.whole::<i64>().is_some()) {
            Kind::Signed
        } else if all(|datum| datum.whole::<u64>().is_some()) {
            Kind::Unsigned
        } else if all(is_real) {
            Kind::Real
        } else if all(|datum| matches!(datum, Datum::Truth(_))) {
            Kind::Truth
        } else {
            Kind::Text
        };
        let locale = Locale::current();
        for datum in &mut data {
            match (kind, &*datum) {
                (Kind::Real, Datum::Number(amount)) => *datum = Datum::Number(Amount::Real(amount.to_f64())),
                (Kind::Text, &Datum::Number(Amount::Whole { negative, size })) => {
                    let key =
                        if negative { format!("-{:039}", u128::MAX - size) } else { format!("{size:039}") };
                    *datum = Datum::Term(datum.written(&locale), key);
                }
                (Kind::Text, Datum::Number(_) | Datum::Truth(_)) => {
                    *datum = Datum::Text(datum.written(&locale))
                }
                _ => {}
            }
        }
        Self { name, kind, data: data.into(), origin: None }
    }

    pub(super) fn is_numeric(&self) -> bool {
        !matches!(self.kind, Kind::Truth | Kind::Text)
    }

    /// Only `rows`, in that order.
    pub(super) fn take(&self, rows: &[usize]) -> Self {
        let origin = (self.origin.as_ref())
            .map(|(column, left)| (Arc::clone(column), rows.iter().map(|&row| left[row]).collect()));
        let data = rows.iter().map(|&row| self.data[row].clone()).collect();
        Self { name: self.name.clone(), kind: self.kind, data, origin }
    }
}
