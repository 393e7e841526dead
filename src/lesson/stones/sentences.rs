//! The rules of a stone game and its losing piles, in words.

use crate::games::{Ending, Stones};
use crate::lesson::language::said;
use crate::lesson::show::{Content, displays};
use crate::lesson::{hr, list_or, number, tr};
use crate::say;
use crate::solve::Periodicity;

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
        let (takes, largest) = (list_or(self.takes()), self.largest_take());
        let taking = say!(
            hr: "Igrač na potezu uzima s hrpe {takes} {pebbles}.",
            tr: "Sırası gelen oyuncu kümeden {takes} taş alır.",
            en: "The player to move takes {takes} {stones} from the pile.",
            pebbles = hr::agree(largest, "kamenčić", "kamenčića", "kamenčića"),
            stones = if largest == 1 { "stone" } else { "stones" },
        );
        let ending = match self.ending() {
            Ending::Normal => say!(
                hr: "Tko ne može odigrati potez, gubi.",
                tr: "Hamle yapamayan kaybeder.",
                en: "A player who cannot move loses.",
            ),
            Ending::Misere => say!(
                hr: "Tko ne može odigrati potez, pobjeđuje.",
                tr: "Hamle yapamayan kazanır.",
                en: "A player who cannot move wins.",
            ),
            Ending::MisereStuckLoses => say!(
                hr: "Gubi onaj tko uzme posljednji kamenčić, kao i onaj tko ne može odigrati potez \
                     dok na hrpi još ima kamenčića.",
                tr: "Son taşı alan da, kümede taş varken hamle yapamayan da kaybeder.",
                en: "A player loses by taking the last stone, or by having no move while stones remain.",
            ),
        };
        [vec![taking], self.restrictions(), vec![ending]].concat().join(" ")
    }

    /// A game keeps only its forbidden pairs, so the two named rules are recognised by what they forbid.
    fn restrictions(&self) -> Vec<String> {
        let pairs = self.forbidden_pairs();
        let Some(sum) = pairs.first().map(|(previous, next)| previous + next) else { return Vec::new() };
        let free = Self::taking(self.takes());
        if pairs == free.forbid_repeat().forbidden_pairs() {
            return vec![say!(
                hr: "Ne smije uzeti onoliko kamenčića koliko je protivnik upravo uzeo.",
                tr: "Öbür oyuncunun az önce aldığı kadar taş alamaz.",
                en: "The take may not equal the opponent’s last take.",
            )];
        }
        if pairs == free.forbid_sum(sum).forbidden_pairs() {
            return vec![say!(
                hr: "Zbroj kamenčića uzetih u dvama uzastopnim potezima ne smije biti {sum}.",
                tr: "Art arda iki hamlede alınan taşların toplamı {sum} olamaz.",
                en: "Two takes in a row may not add up to {sum}.",
                sum = number(sum),
            )];
        }
        let sentence = |pairs: &[(u64, u64)]| {
            say!(
                hr: "Ako je protivnik upravo uzeo {previous}, ne smije se uzeti {next}.",
                tr: "Öbür oyuncu az önce {previous} taş aldıysa {next} taş alınamaz.",
                en: "After a take of {previous}, a take of {next} is not allowed.",
                previous = number(pairs[0].0),
                next = list_or(pairs.iter().map(|(_, next)| next)),
            )
        };
        pairs.chunk_by(|a, b| a.0 == b.0).map(sentence).collect()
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
