use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Sub};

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: u128,
    denominator: u128,
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Fraction {
    /// `numerator` divided by `denominator`.
    ///
    /// # Panics
    /// If the denominator is 0.
    #[track_caller]
    pub fn new(numerator: u64, denominator: u64) -> Self {
        assert!(denominator != 0, "a fraction cannot have the denominator 0");
        Self::reduced(numerator.into(), denominator.into())
    }

    fn reduced(numerator: u128, denominator: u128) -> Self {
        let common = gcd(numerator, denominator);
        Self { numerator: numerator / common, denominator: denominator / common }
    }

    /// The number above the line.
    pub fn numerator(self) -> u128 {
        self.numerator
    }

    /// The number below the line.
    pub fn denominator(self) -> u128 {
        self.denominator
    }

    /// The fraction as a decimal number, for plots and percentages.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The fraction as LaTeX, without dollar signs.
    pub fn latex(self) -> String {
        match self.denominator {
            1 => self.numerator.to_string(),
            denominator => format!("\\frac{{{}}}{{{denominator}}}", self.numerator),
        }
    }

    pub(super) fn checked_add(self, other: Self) -> Option<Self> {
        self.over_common_denominator(other, u128::checked_add)
    }

    pub(super) fn checked_mul(self, other: Self) -> Option<Self> {
        let left = Self::reduced(self.numerator, other.denominator);
        let right = Self::reduced(other.numerator, self.denominator);
        let numerator = left.numerator.checked_mul(right.numerator)?;
        Some(Self::reduced(numerator, left.denominator.checked_mul(right.denominator)?))
    }

    fn over_common_denominator(self, other: Self, combine: fn(u128, u128) -> Option<u128>) -> Option<Self> {
        let common =
            (self.denominator / gcd(self.denominator, other.denominator)).checked_mul(other.denominator)?;
        let widened = |fraction: Self| fraction.numerator.checked_mul(common / fraction.denominator);
        Some(Self::reduced(combine(widened(self)?, widened(other)?)?, common))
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
        or_panic(self.over_common_denominator(other, u128::checked_sub).ok_or(OUT_OF_RANGE))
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

impl Ord for Fraction {
    /// Compares whole parts and then the reciprocals of what is left, because cross products can overflow.
    fn cmp(&self, other: &Self) -> Ordering {
        let whole = |fraction: &Self| fraction.numerator / fraction.denominator;
        let rest = |fraction: &Self| fraction.numerator % fraction.denominator;
        let flipped = |fraction: &Self| Self { numerator: fraction.denominator, denominator: rest(fraction) };
        whole(self).cmp(&whole(other)).then_with(|| match (rest(self), rest(other)) {
            (left @ 0, right) | (left, right @ 0) => left.cmp(&right),
            _ => flipped(other).cmp(&flipped(self)),
        })
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
