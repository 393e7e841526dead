use std::fmt;
use std::ops::{Add, Mul, Sub};

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul, CheckedSub};

use crate::games::or_panic;

/// An exact fraction that is not negative, in lowest terms, with up to 38 digits above and below the line.
///
/// ```
/// use tefter::prelude::*;
///
/// assert_eq!((Fraction::new(1, 4) + Fraction::new(1, 12)).to_string(), "1/3");
/// ```
///
/// # Panics
/// Arithmetic panics if the result is negative or needs more digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(Ratio<u128>);

impl Fraction {
    /// `numerator` divided by `denominator`.
    ///
    /// # Panics
    /// If the denominator is 0.
    #[track_caller]
    pub fn new(numerator: u64, denominator: u64) -> Self {
        assert!(denominator != 0, "a fraction cannot have the denominator 0");
        Self(Ratio::new(numerator.into(), denominator.into()))
    }

    /// The number above the line.
    pub fn numerator(self) -> u128 {
        *self.0.numer()
    }

    /// The number below the line.
    pub fn denominator(self) -> u128 {
        *self.0.denom()
    }

    /// The fraction as a decimal number, for plots and percentages.
    pub fn to_f64(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }

    /// The fraction as LaTeX, without dollar signs.
    pub fn latex(self) -> String {
        match self.denominator() {
            1 => self.numerator().to_string(),
            denominator => format!("\\frac{{{}}}{{{denominator}}}", self.numerator()),
        }
    }

    pub(super) fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(&other.0).map(Self)
    }

    pub(super) fn checked_mul(self, other: Self) -> Option<Self> {
        self.0.checked_mul(&other.0).map(Self)
    }
}

const OUT_OF_RANGE: &str = "a fraction cannot be negative or have more than 38 digits";

impl Add for Fraction {
    type Output = Self;

    #[track_caller]
    fn add(self, other: Self) -> Self {
        or_panic(self.checked_add(other).ok_or(OUT_OF_RANGE))
    }
}

impl Sub for Fraction {
    type Output = Self;

    #[track_caller]
    fn sub(self, other: Self) -> Self {
        or_panic(self.0.checked_sub(&other.0).map(Self).ok_or(OUT_OF_RANGE))
    }
}

impl Mul for Fraction {
    type Output = Self;

    #[track_caller]
    fn mul(self, other: Self) -> Self {
        or_panic(self.checked_mul(other).ok_or(OUT_OF_RANGE))
    }
}

impl From<u64> for Fraction {
    fn from(whole: u64) -> Self {
        Self::new(whole, 1)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
