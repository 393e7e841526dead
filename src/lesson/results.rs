//! The solver's answers in the reader's language. Their own `Display` is English.

use super::show::{Content, displays};
use super::words::Amount;
use super::{Number, number};
use crate::games::Value;
use crate::say;
use crate::solve::{Fraction, Score};

impl Value {
    /// This value as a noun of the current language: "pobjeda", "beraberlik".
    pub fn in_words(self) -> String {
        match self {
            Self::Loss => say!(hr: "poraz", tr: "yenilgi", en: self),
            Self::HalfLoss => say!(hr: "poraz za pola boda", tr: "yarım puanla yenilgi", en: self),
            Self::Draw => say!(hr: "neriješeno", tr: "beraberlik", en: self),
            Self::HalfWin => say!(hr: "pobjeda za pola boda", tr: "yarım puanla galibiyet", en: self),
            Self::Win => say!(hr: "pobjeda", tr: "galibiyet", en: self),
        }
    }
}

impl Score {
    /// The value and the distance to the end in the current language: "pobjeda nakon 3 poteza".
    pub fn in_words(self) -> String {
        say!(
            hr: "{value} nakon {n} poteza",
            tr: "{n} hamlede {value}",
            en: self,
            value = self.value().in_words(),
            n = number(self.distance()),
        )
    }
}

impl Number for Fraction {
    fn amount(&self) -> Amount {
        Amount::Real(self.to_f64())
    }
}

displays!(Value, Score => |result| Content::Markdown(result.in_words()));
displays!(Fraction => |fraction| Content::Latex(fraction.latex()));
