//! The rules of a stone game and its losing piles, in words.

use crate::games::{Phrase, Stones};
use crate::lesson::language::said;
use crate::lesson::show::{Content, displays};
use crate::lesson::{hr, list_or, number, tr};
use crate::solve::Periodicity;
use crate::solve::described::Described;
use crate::words::for_page;

/// A sentence gives a longer list of numbers by its length alone.
const MOST_LISTED: usize = 24;

impl Stones {
    /// The rules in the current language. A game shows them when it is a cell's last expression.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// set_language("tr");
    /// assert!(Stones::taking([1, 3, 4]).in_words().contains("1, 3 ya da 4 taş alır"));
    /// ```
    pub fn in_words(&self) -> String {
        Phrase::all_said(&self.rules(), &for_page())
    }
}

impl Periodicity {
    /// The piles that the starter loses, in the current language. A periodicity shows this when it is a
    /// cell's last expression.
    pub fn in_words(&self) -> String {
        let pattern = self.pattern_in_words();
        if self.preperiod() == 0 {
            return said!("lesson-periodic-all", pattern = pattern);
        }
        let early = match self.losing_before() {
            piles if piles.is_empty() => said!("lesson-periodic-wins"),
            piles if piles.len() > MOST_LISTED => {
                said!("lesson-periodic-many-piles", n = piles.len(), count = number(piles.len()))
            }
            piles => said!("lesson-periodic-piles", n = piles.len(), piles = list_or(&piles)),
        };
        said!("lesson-periodic-from", start = number(self.preperiod()), pattern = pattern, early = early)
    }

    /// What happens to the starter from the preperiod on, as the predicate of a sentence.
    fn pattern_in_words(&self) -> String {
        let (residues, period) = (self.losing_residues(), self.period());
        let id = match residues.as_slice() {
            [] => "lesson-periodic-wins",
            all if all.len() as u64 == period => "lesson-periodic-loses",
            [0] => "lesson-periodic-multiples",
            many if many.len() > MOST_LISTED => "lesson-periodic-many-remainders",
            _ => "lesson-periodic-remainders",
        };
        said!(
            id,
            period = number(period),
            with = hr::with(period),
            dative = tr::dative(period),
            n = residues.len(),
            count = number(residues.len()),
            remainders = list_or(residues.iter().take(MOST_LISTED)),
        )
    }
}

displays!(Stones, Periodicity => |subject| Content::Markdown(subject.in_words()));
