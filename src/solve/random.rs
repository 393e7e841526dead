use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Random choices that are the same for the same seed, on every machine and in every version.
///
/// This is the SplitMix64 generator of Steele, Lea and Flood. It is not for secrets.
///
/// ```
/// use tefter::prelude::*;
///
/// let mut random = Random::seeded(7);
/// let stones = random.number(10..=30);
/// assert_eq!(stones, Random::seeded(7).number(10..=30));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    state: u64,
}

impl Random {
    /// A generator whose choices follow from `seed`.
    pub fn seeded(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A number in the range, each as likely as any other.
    ///
    /// # Panics
    /// If the range is empty.
    #[track_caller]
    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        assert!(!range.is_empty(), "there is no number from {} up to {}", range.start(), range.end());
        let Some(size) = (range.end() - range.start()).checked_add(1) else { return self.next_word() };
        // Words below 2^64 mod size would favour the small remainders.
        let uneven = size.wrapping_neg() % size;
        loop {
            let word = self.next_word();
            if word >= uneven {
                return range.start() + word % size;
            }
        }
    }

    /// One of the items, unless there are none.
    pub fn choose<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        let last = items.len().checked_sub(1)?;
        Some(items[self.number(0..=last as u64) as usize].clone())
    }

    /// The items in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.number(0..=last as u64) as usize);
        }
        items
    }

    /// The question for the sheet with this seed. Consecutive seeds go through all the different answers
    /// before one comes again, and an answer that comes again has its next question. Pupils who sit side by
    /// side therefore cannot copy, which independent draws would not ensure.
    ///
    /// The questions must be the same for every seed.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let pile = |seed| Random::deal(seed, 13..=60, |stones| stones % 4);
    /// assert_ne!(pile(1) % 4, pile(2) % 4);
    /// assert_ne!(pile(1), pile(5));
    /// ```
    ///
    /// # Panics
    /// If there are no questions.
    #[track_caller]
    pub fn deal<T, A: Ord>(seed: u64, questions: impl IntoIterator<Item = T>, answer: impl Fn(&T) -> A) -> T {
        let mut by_answer: BTreeMap<A, Vec<T>> = BTreeMap::new();
        for question in questions {
            by_answer.entry(answer(&question)).or_default().push(question);
        }
        assert!(!by_answer.is_empty(), "there are no questions to deal");
        let answers = by_answer.len() as u64;
        let (round, place) = (seed / answers, seed % answers);
        let alike = Self::seeded(answers).shuffled(by_answer.into_values()).swap_remove(place as usize);
        let turn = round % alike.len() as u64;
        Self::seeded(place).shuffled(alike).swap_remove(turn as usize)
    }

    fn next_word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let word = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        word ^ word >> 31
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Random;

    #[test]
    fn consecutive_seeds_are_dealt_every_answer_and_then_every_question() {
        for first in [0, 1, 17, 1 << 32, u64::MAX - 34] {
            let dealt: Vec<u64> =
                (first..=first + 34).map(|seed| Random::deal(seed, 0..35, |n| n % 7)).collect();
            assert_eq!(BTreeSet::from_iter(dealt.clone()), (0..35).collect());
            assert!(dealt.windows(7).all(|row| BTreeSet::from_iter(row.iter().map(|n| n % 7)).len() == 7));
        }
    }
}
