//! A cross within two squares of another lets the opponent finish three. So a cross takes two squares on
//! each side out of play, and a player with no safe square loses: the octal game 0.007.

use std::borrow::Borrow;

use super::Meter;
use crate::games::{Board, Game, Mark, Treblecross, or_panic};
use crate::solve::Unsolved;

impl Treblecross {
    /// The longest row whose Grundy value can be asked for. The time grows with the square of the length.
    pub const MAX_LENGTH: usize = 1_000_000;

    /// The Grundy values of the runs of 0, 1, …, `longest` safe squares. An empty row is one such run.
    ///
    /// # Panics
    /// Past [`MAX_LENGTH`](Self::MAX_LENGTH).
    #[track_caller]
    pub fn grundy_values(longest: usize) -> Vec<u32> {
        or_panic(grundy_values(longest, &|_| true))
    }

    /// Like [`grundy_values`](Self::grundy_values), for as long as `keep_going(lengths done)` agrees.
    pub fn grundy_values_while(
        longest: usize,
        keep_going: impl Fn(u64) -> bool,
    ) -> Result<Vec<u32>, Unsolved> {
        grundy_values(longest, &keep_going)
    }

    /// The lengths from 3 to `longest` at which the first player loses.
    ///
    /// # Panics
    /// Past [`MAX_LENGTH`](Self::MAX_LENGTH).
    #[track_caller]
    pub fn losing_lengths(longest: usize) -> Vec<usize> {
        let values = Self::grundy_values(longest);
        (3..=longest).filter(|&length| values[length] == 0).collect()
    }

    /// The squares that win for the player to move, found from Grundy values with no search.
    pub fn winning_moves(&self, row: impl Borrow<Board>) -> Vec<usize> {
        let row = row.borrow();
        let values = Self::grundy_values(row.size());
        let wins = |square: &usize| {
            let next = self.after(row, square);
            let x = next.word(Mark::X);
            let safe = next.free_word() & !(x << 1 | x << 2 | x >> 1 | x >> 2);
            let runs = (0..row.size()).filter(|bit| (safe & !(safe << 1)) >> bit & 1 == 1);
            let sum = runs.fold(0, |sum, bit| sum ^ values[(safe >> bit).trailing_ones() as usize]);
            Self::is_over(&next) || (x & (x >> 1 | x >> 2) == 0 && sum == 0)
        };
        self.moves(row).into_iter().filter(wins).collect()
    }
}

fn grundy_values(longest: usize, keep_going: &dyn Fn(u64) -> bool) -> Result<Vec<u32>, Unsolved> {
    if longest > Treblecross::MAX_LENGTH {
        return Err(Unsolved::TooLarge { limit: Treblecross::MAX_LENGTH as u64, unit: "squares" });
    }
    let mut meter = Meter::new(keep_going);
    // Entry i is the value of what is left of i squares beside a cross, which is a run of i - 2.
    let mut beside = vec![0u32; 3];
    // Longer than any exclusive-or of two values, so one entry always stays false.
    let mut reached = vec![false; 2];
    for length in 1..=longest {
        meter.tick()?;
        reached.fill(false);
        for (left, right) in beside[..length.div_ceil(2)].iter().zip(beside[..length].iter().rev()) {
            reached[(left ^ right) as usize] = true;
        }
        let value = reached.iter().take_while(|&&reached| reached).count();
        reached.resize(reached.len().max(2 * (value + 1).next_power_of_two()), false);
        beside.push(value as u32);
    }
    Ok(beside.split_off(2))
}
