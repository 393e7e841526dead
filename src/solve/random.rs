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

    fn next_word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let word = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        word ^ word >> 31
    }
}
