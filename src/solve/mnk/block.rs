//! Solves boards 64 at a time.
//!
//! The squares are cut into a high and a low [`Half`]. The boards with given counts of marks in each half
//! form a block: a matrix of bits with a row for each high filling and a column for each low one.
//!
//! ```text
//!                  low fillings
//!                +--------------+     A move in the high half leads to a row of one block of the next ply,
//!   high         | 0110100 ...  |     with the columns in the same order, so whole rows are ORed.
//!   fillings     | 1101001 ...  |     A move in the low half does that to columns of another block,
//!                +--------------+     which are turned into words by transposing 64 rows at a time.
//! ```

use super::half::{Counts, Half};
use super::tally::{Lines, Tally};
use crate::games::{Mark, Value};
use crate::solve::threads::Threads;

/// Two bits for each of 64 boards, seen by the player who moved last: that player wins, and does not lose.
type Pair = [u64; 2];

fn or(into: &mut Pair, other: Pair) {
    *into = [into[0] | other[0], into[1] | other[1]];
}

#[derive(Clone, Default)]
pub(super) struct Block {
    /// The length of a row.
    width: usize,
    pairs: Vec<Pair>,
}

impl Block {
    /// The value for the player to move.
    pub fn value(&self, row: usize, column: usize) -> Value {
        match self.row(row)[column / 64].map(|word| word >> (column % 64) & 1 == 1) {
            [true, _] => Value::Loss,
            [false, true] => Value::Draw,
            [false, false] => Value::Win,
        }
    }

    fn row(&self, row: usize) -> &[Pair] {
        &self.pairs[row * self.width..][..self.width]
    }
}

/// The boards of a game and the lines on them.
#[derive(Clone)]
pub(super) struct Layout {
    pub high: Half,
    pub low: Half,
    pub lines: Vec<Lines>,
    pub misere: bool,
}

impl Layout {
    /// Where the block with these counts in the high half lies among those of its ply.
    pub fn place(&self, [x, o]: Counts) -> usize {
        x * (self.high.squares() + 1) + o
    }

    /// Solves every block of a ply from those of the next.
    pub fn solve_ply(&self, ply: usize, next: &[Block], threads: Threads) -> (Vec<Block>, Tally) {
        let side = self.high.squares() + 1;
        let solve = |place: usize| {
            let high = [place / side, place % side];
            let low = [ply.div_ceil(2).checked_sub(high[0])?, (ply / 2).checked_sub(high[1])?];
            let (rows, columns) = (self.high.group(high), self.low.group(low));
            if rows.is_empty() || columns.is_empty() {
                return None;
            }
            let mut moved = high;
            moved[ply % 2] += 1;
            let after = [moved, high].map(|high| next.get(self.place(high)));
            Some(Task::new(self, ply, rows, columns, after).solve(threads))
        };
        let solved = threads.map((0..side * side).collect(), |place| solve(place).unwrap_or_default());
        let (blocks, tallies): (_, Vec<Tally>) = solved.into_iter().unzip();
        (blocks, tallies.into_iter().fold(Tally::default(), |sum, tally| sum + tally))
    }
}

/// What is needed to solve one block.
struct Task<'a> {
    layout: &'a Layout,
    ply: usize,
    mover: Mark,
    rows: &'a [[u16; 2]],
    width: usize,
    /// The blocks after a move in the high half and in the low half, wherever there is such a move.
    after: [Option<&'a Block>; 2],
    /// For each column in turn, the columns that its moves lead to.
    low_moves: Vec<u16>,
    moves_per_column: usize,
    /// By mark and its word in the high half: the columns in which it has no line, and a fresh one.
    lines: [Vec<Vec<Pair>>; 2],
}

impl<'a> Task<'a> {
    fn new(
        layout: &'a Layout,
        ply: usize,
        rows: &'a [[u16; 2]],
        columns: &[[u16; 2]],
        after: [Option<&'a Block>; 2],
    ) -> Self {
        let mover = if ply.is_multiple_of(2) { Mark::X } else { Mark::O };
        let successors = columns.iter().flat_map(|&column| layout.low.successors(column, mover));
        let low_moves: Vec<u16> = successors.map(|column| column as u16).collect();
        let lines = [0, 1].map(|mark| {
            let mut by_word = vec![Vec::new(); 1 << layout.high.squares()];
            for word in rows.iter().map(|row| usize::from(row[mark])) {
                if by_word[word].is_empty() {
                    let lines = &layout.lines[word << layout.low.squares()..];
                    let shift_in = |[none, fresh]: Pair, column: &[u16; 2]| {
                        let found = lines[usize::from(column[mark])];
                        [
                            none << 1 | u64::from(found == Lines::None),
                            fresh << 1 | u64::from(found == Lines::Fresh),
                        ]
                    };
                    by_word[word] =
                        columns.chunks(64).map(|chunk| chunk.iter().rev().fold([0, 0], shift_in)).collect();
                }
            }
            by_word
        });
        let (width, moves_per_column) = (columns.len().div_ceil(64), low_moves.len() / columns.len());
        Self { layout, ply, mover, rows, width, after, low_moves, moves_per_column, lines }
    }

    fn solve(&self, threads: Threads) -> (Block, Tally) {
        let mut pairs = vec![[0, 0]; self.rows.len() * self.width];
        let strips: Vec<_> = pairs.chunks_mut(64 * self.width).enumerate().collect();
        let tallies = threads.map(strips, |(number, strip)| {
            self.add_low_moves(64 * number, strip);
            let rows = strip.chunks_mut(self.width).zip(&self.rows[64 * number..]);
            rows.fold(Tally::default(), |sum, (row, &filling)| {
                self.add_high_moves(filling, row);
                sum + self.finish(filling, row)
            })
        });
        let tally = tallies.into_iter().fold(Tally::default(), |sum, tally| sum + tally);
        (Block { width: self.width, pairs }, tally)
    }

    /// Fills up to 64 rows with the best that the mover gets by a move in the low half.
    fn add_low_moves(&self, first_row: usize, strip: &mut [Pair]) {
        let Some(after) = self.after[1].filter(|_| self.moves_per_column > 0) else { return };
        let mut columns = vec![[[0, 0]; 64]; after.width];
        for row in 0..strip.len() / self.width {
            for (tile, &pair) in columns.iter_mut().zip(after.row(first_row + row)) {
                tile[row] = pair;
            }
        }
        columns.iter_mut().for_each(transpose);
        let columns = columns.as_flattened();
        for (place, moves) in self.low_moves.chunks(64 * self.moves_per_column).enumerate() {
            let mut tile = [[0, 0]; 64];
            for (best, moves) in tile.iter_mut().zip(moves.chunks(self.moves_per_column)) {
                moves.iter().for_each(|&column| or(best, columns[usize::from(column)]));
            }
            transpose(&mut tile);
            for (row, pair) in strip.chunks_mut(self.width).zip(tile) {
                row[place] = pair;
            }
        }
    }

    fn add_high_moves(&self, filling: [u16; 2], row: &mut [Pair]) {
        let Some(after) = self.after[0] else { return };
        for next in self.layout.high.successors(filling, self.mover) {
            row.iter_mut().zip(after.row(next)).for_each(|(best, &pair)| or(best, pair));
        }
    }

    /// Turns the mover's best into the last player's view, overrules it where the game is over, and counts.
    fn finish(&self, filling: [u16; 2], row: &mut [Pair]) -> Tally {
        let squares = self.layout.high.squares() + self.layout.low.squares();
        let lines = |mark: Mark| &self.lines[mark as usize][usize::from(filling[mark as usize])];
        let (mut open, mut ended) = (0, 0);
        for ((pair, &[mover_none, _]), &[none, fresh]) in
            row.iter_mut().zip(lines(self.mover)).zip(lines(self.mover.other()))
        {
            let played_on = if self.ply == squares { [0, u64::MAX] } else { [!pair[1], !pair[0]] };
            *pair = played_on.map(|word| if self.layout.misere { word & none } else { word | !none });
            open += u64::from((mover_none & none).count_ones());
            ended += u64::from((mover_none & fresh).count_ones());
        }
        Tally::of_ply(self.ply, squares, open, ended)
    }
}

/// Transposes two 64 by 64 matrices of bits, by swapping ever smaller squares across the diagonal.
fn transpose(tile: &mut [Pair; 64]) {
    let mut mask = u64::MAX;
    for step in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << step;
        for band in tile.chunks_exact_mut(2 * step) {
            let (upper, lower) = band.split_at_mut(step);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = [0, 1].map(|plane| (upper[plane] >> step ^ lower[plane]) & mask);
                *upper = [0, 1].map(|plane| upper[plane] ^ swapped[plane] << step);
                *lower = [0, 1].map(|plane| lower[plane] ^ swapped[plane]);
            }
        }
    }
}
