//! The value of the empty board alone, for boards too large to survey.
//!
//! In normal play an extra mark never hurts, so O cannot have a winning strategy: X would steal it.
//! The search therefore asks one question, whether X can force a win.

use super::Survey;
use crate::games::{Mnk, Value, bits, or_panic, symmetries};
use crate::solve::Unsolved;

/// The table has 2 to this power entries of 16 bytes.
const TABLE_BITS: u32 = 21;

impl Mnk {
    /// The value of the game for X, found by searching no more positions than the proof needs.
    ///
    /// Beyond about 30 squares, a draw or a narrow win can take longer than anyone will wait.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// assert_eq!(Mnk::new(5, 5, 3).weak_value(), Value::Win);
    /// ```
    ///
    /// # Panics
    /// In misère play on more than [`Survey::MAX_SQUARES`] squares.
    #[track_caller]
    pub fn weak_value(&self) -> Value {
        or_panic(solve(self, &|_| true))
    }

    /// Like [`weak_value`](Self::weak_value), for as long as `keep_going(positions searched)` agrees.
    pub fn weak_value_while(&self, keep_going: impl Fn(u64) -> bool) -> Result<Value, Unsolved> {
        solve(self, &keep_going)
    }
}

fn solve(game: &Mnk, keep_going: &dyn Fn(u64) -> bool) -> Result<Value, Unsolved> {
    if game.is_misere() {
        return Ok(Survey::of(game, keep_going)?.value());
    }
    let squares = game.rows() * game.columns();
    let mut images = vec![[0; 8]; squares];
    let maps: Vec<_> = symmetries(game.rows(), game.columns()).collect();
    for (bit, images) in images.iter_mut().enumerate() {
        *images = std::array::from_fn(|symmetry| 1 << maps[symmetry % maps.len()](bit));
    }
    let table = vec![[0, 0]; 1 << TABLE_BITS];
    let mut search = Search { lines: game.line_words(), images, table, searched: 0, keep_going };
    Ok(if search.x_wins(&[[0; 8]; 2], X)? { Value::Win } else { Value::Draw })
}

const X: usize = 0;
const O: usize = 1;

/// Each player's word under each symmetry, the identity first.
type Images = [[u64; 8]; 2];

struct Search<'a> {
    lines: &'a [u64],
    /// For each square, its bit under each symmetry.
    images: Vec<[u64; 8]>,
    /// X's and O's words of solved boards. X's marks are added to O's word to say that X wins.
    table: Vec<[u64; 2]>,
    searched: u64,
    keep_going: &'a dyn Fn(u64) -> bool,
}

/// What one player can still make of the lines that the other has not touched.
struct Prospects {
    /// Squares that complete a line.
    threats: u64,
    /// Whether some move makes two threats.
    can_fork: bool,
    /// The sum of 2^-(empty squares) over the lines, rounded up, with `ONE` for 1.
    potential: u64,
}

const ONE: u64 = 1 << 32;

impl Search<'_> {
    /// Whether X can force a win from a board with no line, on which `mover` is to move.
    fn x_wins(&mut self, board: &Images, mover: usize) -> Result<bool, Unsolved> {
        self.searched += 1;
        if self.searched.is_multiple_of(1 << 14) && !(self.keep_going)(self.searched) {
            return Err(Unsolved::Stopped);
        }
        let [x, o] = (0..8).map(|image| [board[X][image], board[O][image]]).fold([u64::MAX; 2], Ord::min);
        let hash =
            (x.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32) ^ o).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let slot = (hash >> (64 - TABLE_BITS)) as usize;
        if x != 0 && self.table[slot][X] == x && self.table[slot][O] & !x == o {
            return Ok(self.table[slot][O] != o);
        }

        let (movers_aim, mut weights) = (mover == X, [0; 64]);
        let prospects =
            [X, O].map(|player| self.prospects(board[player][0], board[1 - player][0], &mut weights));
        let (own, other) = (&prospects[mover], &prospects[1 - mover]);
        if own.threats != 0 || (other.threats == 0 && own.can_fork) {
            return Ok(movers_aim);
        }
        if other.threats.count_ones() > 1 {
            return Ok(!movers_aim);
        }
        // Erdős and Selfridge: below this potential O can block every line, whatever else happens.
        if prospects[X].potential < if mover == X { ONE / 2 } else { ONE } {
            return Ok(false);
        }

        // A square on no open line has no weight, and is never better than another move.
        let mut moves = match other.threats {
            0 => (0..self.images.len()).fold(0, |moves, bit| moves | u64::from(weights[bit] > 0) << bit),
            forced => forced,
        };
        let mut wins = !movers_aim;
        while let Some(bit) = bits(moves).max_by_key(|&bit| weights[bit]).filter(|_| wins != movers_aim) {
            moves ^= 1 << bit;
            let mut next = *board;
            next[mover].iter_mut().zip(self.images[bit]).for_each(|(word, image)| *word |= image);
            wins = self.x_wins(&next, 1 - mover)?;
        }
        self.table[slot] = [x, if wins { o | x } else { o }];
        Ok(wins)
    }

    /// Also adds each open line's share of the potential to the weights of its empty squares.
    fn prospects(&self, own: u64, other: u64, weights: &mut [u64; 64]) -> Prospects {
        let mut prospects = Prospects { threats: 0, can_fork: false, potential: 0 };
        // For each square, the squares that a mark there would threaten.
        let mut threatened = [0u64; 64];
        for gaps in self.lines.iter().filter(|&line| line & other == 0).map(|line| line & !own) {
            let empty = gaps.count_ones();
            let share = ONE >> empty.min(32);
            prospects.potential += share;
            prospects.threats |= if empty == 1 { gaps } else { 0 };
            for bit in bits(gaps) {
                weights[bit] += share;
                if empty == 2 {
                    threatened[bit] |= gaps ^ 1 << bit;
                    prospects.can_fork |= !threatened[bit].is_power_of_two();
                }
            }
        }
        prospects
    }
}
