//! The solver's answers in the reader's language. Their own `Display` is English.

use super::language::said;
use super::show::{Content, displays};
use super::words::Amount;
use super::{Number, number};
use crate::games::Value;
use crate::solve::{Fraction, Score};

impl Value {
    /// This value as a noun of the current language: "pobjeda", "beraberlik".
    pub fn in_words(self) -> String {
        match self {
            Self::Loss => said!("lesson-outcome-loss"),
            Self::HalfLoss => said!("lesson-outcome-half-loss"),
            Self::Draw => said!("lesson-outcome-draw"),
            Self::HalfWin => said!("lesson-outcome-half-win"),
            Self::Win => said!("lesson-outcome-win"),
        }
    }
}

impl Score {
    /// The value and the distance to the end in the current language: "pobjeda nakon 3 poteza".
    pub fn in_words(self) -> String {
        said!(
            "lesson-outcome-after",
            outcome = self.value().in_words(),
            n = self.distance(),
            count = number(self.distance())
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
