//! Counts of reachable boards, and of their symmetry classes.

use std::ops::Add;

use crate::games::{Mnk, bits, symmetries};

/// What one player's marks amount to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    None,
    /// Lines that all pass through one square, so that the last move can have made them.
    Fresh,
    /// Lines that no single move makes: the game would have ended earlier.
    Stale,
}

impl Lines {
    /// The verdict on every set of squares, indexed by its word.
    pub fn of_every_word(game: &Mnk) -> Vec<Self> {
        let all = (1u32 << (game.rows() * game.columns())) - 1;
        let mut common = vec![u32::MAX; all as usize + 1];
        for &line in game.line_words() {
            let (line, mut rest) = (line as u32, all & !(line as u32));
            loop {
                common[(line | rest) as usize] &= line;
                if rest == 0 {
                    break;
                }
                rest = (rest - 1) & all & !line;
            }
        }
        let verdict = |common| match common {
            u32::MAX => Self::None,
            0 => Self::Stale,
            _ => Self::Fresh,
        };
        common.into_iter().map(verdict).collect()
    }
}

/// Reachable boards, and those among them that end a game.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub all: u64,
    /// Indexed by the mark that made the line.
    pub with_line: [u64; 2],
    pub drawn: u64,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let with_line = [0, 1].map(|mark| self.with_line[mark] + other.with_line[mark]);
        Self { all: self.all + other.all, with_line, drawn: self.drawn + other.drawn }
    }
}

impl Tally {
    /// Boards of one ply: `open` with no line, and `ended` with a line that the last move made.
    pub fn of_ply(ply: usize, squares: usize, open: u64, ended: u64) -> Self {
        let with_line = if ply.is_multiple_of(2) { [0, ended] } else { [ended, 0] };
        Self { all: open + ended, with_line, drawn: if ply == squares { open } else { 0 } }
    }

    /// The same counts up to symmetry, by Burnside's lemma: the mean number of boards that a symmetry fixes.
    pub fn classes(self, game: &Mnk, lines: &[Lines]) -> Self {
        let squares = game.rows() * game.columns();
        let (mut sum, mut group) = (Self::default(), 0);
        for image in symmetries(game.rows(), game.columns()) {
            // No symmetry of a rectangle needs more than four steps to come round.
            let orbit = |bit| std::iter::successors(Some(bit), |&bit| Some(image(bit))).take(4);
            let mut orbits: Vec<u64> =
                (0..squares).map(|bit| orbit(bit).fold(0, |word, bit| word | 1 << bit)).collect();
            orbits.sort_unstable();
            orbits.dedup();
            sum = sum
                + if orbits.len() == squares { self } else { Self::filling(&orbits, [0, 0], squares, lines) };
            group += 1;
        }
        Self {
            all: sum.all / group,
            with_line: sum.with_line.map(|sum| sum / group),
            drawn: sum.drawn / group,
        }
    }

    /// The reachable boards that add whole orbits of squares to `marks`.
    fn filling(orbits: &[u64], marks @ [x, o]: [u64; 2], squares: usize, lines: &[Lines]) -> Self {
        if let Some((orbit, rest)) = orbits.split_first() {
            let choices = [marks, [x | orbit, o], [x, o | orbit]];
            return choices
                .into_iter()
                .fold(Self::default(), |sum, marks| sum + Self::filling(rest, marks, squares, lines));
        }
        let ply = bits(x | o).count();
        let (mover, last) = (lines[marks[ply % 2] as usize], lines[marks[1 - ply % 2] as usize]);
        if bits(o).count() != ply / 2 || mover != Lines::None {
            return Self::default();
        }
        Self::of_ply(ply, squares, (last == Lines::None).into(), (last == Lines::Fresh).into())
    }
}
