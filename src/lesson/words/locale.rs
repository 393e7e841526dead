//! How a language writes numbers and orders text. The rules are those of Unicode's CLDR.

use icu_collator::{Collator, CollatorBorrowed};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::LanguageIdentifier;

use crate::lesson::language;

const ROOT: &str = "a language without data of its own gets that of the root locale";

pub(crate) struct Locale {
    language: LanguageIdentifier,
    numbers: DecimalFormatter,
}

impl Locale {
    pub(crate) fn current() -> Self {
        Self::of(&language())
    }

    pub(crate) fn of(code: &str) -> Self {
        let primary = || code.split('-').next().unwrap_or_default().parse();
        let language: LanguageIdentifier =
            code.parse().or_else(|_| primary()).unwrap_or(LanguageIdentifier::UNKNOWN);
        let numbers = DecimalFormatter::try_new((&language).into(), GroupingStrategy::Min2.into());
        Self { language, numbers: numbers.expect(ROOT) }
    }

    /// Rewrites Rust's digits. Four-digit numbers are not grouped, and zero has no sign.
    pub(crate) fn punctuate(&self, digits: &str) -> String {
        let size = digits.trim_start_matches('-');
        let text = match size.parse::<Decimal>() {
            Ok(size) => self.numbers.format_to_string(&size),
            Err(_) if size == "inf" => "∞".to_owned(),
            Err(_) if size == "NaN" => "?".to_owned(),
            Err(_) => size.to_owned(),
        };
        // CLDR groups Croatian digits with points. Schools follow pravopis.hr, which has spaces.
        let text = if self.language.language.as_str() == "hr" { text.replace('.', "\u{a0}") } else { text };
        let is_zero = size.chars().all(|c| c == '0' || c == '.');
        if digits.starts_with('-') && !is_zero { format!("−{text}") } else { text }
    }

    pub(crate) fn has_decimal_comma(&self) -> bool {
        self.punctuate("0.5").contains(',')
    }

    pub(crate) fn alphabet(&self) -> CollatorBorrowed<'static> {
        Collator::try_new((&self.language).into(), Default::default()).expect(ROOT)
    }
}
