//! Number formats: 255 168 and 3,14 in Croatian, 255.168 and 3,14 in Turkish, 255,168 and 3.14 otherwise.

use std::fmt::Display;

use crate::lesson::language::{Locale, misuse};

/// A number of any built-in type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Whole { negative: bool, size: u128 },
    Real(f64),
}

impl Amount {
    pub(crate) fn to_f64(self) -> f64 {
        match self {
            Self::Whole { negative: true, size } => -(size as f64),
            Self::Whole { size, .. } => size as f64,
            Self::Real(real) => real,
        }
    }

    /// Digits as Rust writes them, with nothing lost.
    pub(crate) fn digits(self) -> String {
        match self {
            Self::Whole { negative, size } => format!("{}{size}", if negative { "-" } else { "" }),
            Self::Real(real) => real.to_string(),
        }
    }

    /// For a reader: at most six decimals, or three significant digits of a smaller number.
    pub(crate) fn written(self, locale: Locale) -> String {
        match self {
            Self::Real(real) if real.is_normal() => {
                let places = (2.0 - real.abs().log10().floor()).max(6.0) as usize;
                punctuate(&rounded(real, places), locale)
            }
            _ => punctuate(&self.digits(), locale),
        }
    }
}

/// Any built-in integer or float, or a reference to one.
pub trait Number {
    #[doc(hidden)]
    fn amount(&self) -> Amount;
}

/// Any built-in integer, or a reference to one.
pub trait Integer: Number {
    /// Whether it is negative, and its absolute value.
    #[doc(hidden)]
    fn parts(&self) -> (bool, u128);
}

macro_rules! integers {
    ($($kind:ty),+ => |$n:ident| $parts:expr) => {$(
        impl Integer for $kind {
            fn parts(&self) -> (bool, u128) {
                let $n = *self;
                $parts
            }
        }
        impl Number for $kind {
            fn amount(&self) -> Amount {
                let (negative, size) = self.parts();
                Amount::Whole { negative, size }
            }
        }
    )+};
}
integers!(u8, u16, u32, u64, u128, usize => |n| (false, n as u128));
integers!(i8, i16, i32, i64, i128, isize => |n| (n < 0, (n as i128).unsigned_abs()));

impl Number for Amount {
    fn amount(&self) -> Amount {
        *self
    }
}

impl Number for f64 {
    fn amount(&self) -> Amount {
        Amount::Real(*self)
    }
}

impl Number for f32 {
    fn amount(&self) -> Amount {
        // Widening through the decimal form keeps 0.1 from becoming 0.10000000149.
        Amount::Real(self.to_string().parse().unwrap_or(f64::NAN))
    }
}

impl<T: Number> Number for &T {
    fn amount(&self) -> Amount {
        T::amount(self)
    }
}

impl<T: Integer> Integer for &T {
    fn parts(&self) -> (bool, u128) {
        T::parts(self)
    }
}

/// A count or a position given as any integer type.
#[track_caller]
pub(crate) fn unsigned(n: impl Integer) -> u64 {
    match (n.parts().0, u64::try_from(n.parts().1)) {
        (false, Ok(n)) => n,
        _ => misuse!(
            hr: "ovdje treba broj od 0 do {max}, a ne {n}",
            tr: "burada 0 ile {max} arasında bir sayı gerekir; verilen: {n}",
            en: "this needs a number from 0 to {max}, not {n}",
            n = number(n),
            max = number(u64::MAX),
        ),
    }
}

/// Rewrites Rust's digits. Four-digit numbers are not grouped, and spaces never break a line.
fn punctuate(digits: &str, locale: Locale) -> String {
    let (thousands, point) = match locale {
        Locale::Croatian => ('\u{a0}', ','),
        Locale::Turkish => ('.', ','),
        Locale::English => (',', '.'),
    };
    let size = digits.trim_start_matches('-');
    let is_zero = size.chars().all(|c| c == '0' || c == '.');
    let mut text = String::from(if digits.starts_with('-') && !is_zero { "−" } else { "" });
    let (whole, decimals) = match size {
        "NaN" => return "?".to_owned(),
        "inf" => return text + "∞",
        _ => size.split_once('.').unwrap_or((size, "")),
    };
    for (index, digit) in whole.chars().enumerate() {
        if whole.len() > 4 && index > 0 && (whole.len() - index).is_multiple_of(3) {
            text.push(thousands);
        }
        text.push(digit);
    }
    if !decimals.is_empty() {
        text.push(point);
    }
    text + decimals
}

/// Halves round away from zero, as at school; `format!` alone would round them to even.
fn fixed(real: f64, places: usize) -> String {
    let scale = 10f64.powi(places as i32);
    let scaled = real * scale;
    format!("{:.places$}", if scaled.abs() < 1e15 { scaled.round() / scale } else { real })
}

/// Like [`fixed`], without trailing zeros.
fn rounded(real: f64, places: usize) -> String {
    let digits = fixed(real, places);
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.').to_owned() } else { digits }
}

/// The text of `item`, in the locale's format if it is a bare integer.
pub(crate) fn localise(item: impl Display, locale: Locale) -> String {
    let text = item.to_string();
    let size = text.strip_prefix('-').unwrap_or(&text);
    let is_integer = !size.is_empty() && !size.starts_with('0') && size.bytes().all(|b| b.is_ascii_digit());
    if is_integer { punctuate(&text, locale) } else { text }
}

/// A number in the current language's format. A float gets at most six decimals.
///
/// ```
/// use tefter::prelude::*;
///
/// set_language("tr");
/// assert_eq!(number(255_168), "255.168");
/// assert_eq!(decimal(2.0 / 3.0, 2), "0,67");
/// assert_eq!(percent(5, 8), "%62,5");
/// assert_eq!(fraction(2, 6), "1/3");
/// ```
pub fn number(value: impl Number) -> String {
    value.amount().written(Locale::current())
}

/// A number with exactly `places` decimals (at most 100).
#[track_caller]
pub fn decimal(value: impl Number, places: impl Integer) -> String {
    punctuate(&fixed(value.amount().to_f64(), unsigned(places).min(100) as usize), Locale::current())
}

/// `part` of `whole` as a percentage; for a ready share write `percent(0.625, 1)`.
///
/// It has at most one decimal, unless that would round it to 0 or 100 when it is neither.
///
/// # Panics
/// If `whole` is zero.
#[track_caller]
pub fn percent(part: impl Number, whole: impl Number) -> String {
    refuse_zero(&whole);
    let share = 100.0 * part.amount().to_f64() / whole.amount().to_f64();
    let digits = (1..=12)
        .map(|places| rounded(share, places))
        .find(|digits| !matches!(digits.as_str(), "0" | "-0" | "100"))
        .unwrap_or_else(|| rounded(share, 0));
    let locale = Locale::current();
    let text = punctuate(&digits, locale);
    match (locale, text.strip_prefix('−')) {
        (Locale::Croatian, _) => format!("{text}\u{a0}%"),
        (Locale::Turkish, Some(size)) => format!("−%{size}"),
        (Locale::Turkish, None) => format!("%{text}"),
        (Locale::English, _) => format!("{text}%"),
    }
}

/// A fraction in lowest terms: `1/3`, or `2` if it is whole.
///
/// # Panics
/// If `denominator` is zero.
#[track_caller]
pub fn fraction(numerator: impl Integer, denominator: impl Integer) -> String {
    refuse_zero(&denominator);
    let ((top_negative, top), (bottom_negative, bottom)) = (numerator.parts(), denominator.parts());
    let (mut divisor, mut rest) = (top, bottom);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    let top = Amount::Whole { negative: top_negative != bottom_negative, size: top / divisor };
    let top = top.written(Locale::current());
    if bottom == divisor { top } else { format!("{top}/{}", number(bottom / divisor)) }
}

#[track_caller]
fn refuse_zero(divisor: &impl Number) {
    if divisor.amount().to_f64() == 0.0 {
        misuse!(hr: "nulom se ne može dijeliti", tr: "sıfıra bölünemez", en: "cannot divide by zero");
    }
}
