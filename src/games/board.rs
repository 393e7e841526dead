use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Reason, RuleError, or_panic, reason};

/// What a player writes in a square. X moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// A cross.
    X,
    /// A nought.
    O,
}

impl Mark {
    /// The other mark.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::X { "X" } else { "O" })
    }
}

/// A rectangle of squares with marks in some of them. It knows no rules.
///
/// Squares are numbered from 1 along the rows, and square `s` is bit `s - 1` of each mark's word:
///
/// ```text
/// 1 2 3
/// 4 5 6
/// 7 8 9
/// ```
///
/// A board prints and parses row by row:
///
/// ```
/// use tefter::prelude::*;
///
/// let board: Board = "X../.O./...".parse()?;
/// assert_eq!(board.with(9, Mark::X).to_string(), "X../.O./..X");
/// # Ok::<(), tefter::games::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    rows: u8,
    columns: u8,
    marks: [u64; 2],
}

impl Board {
    /// The most squares that a board can have.
    pub const MAX_SQUARES: usize = 64;

    /// A board with no marks.
    ///
    /// # Panics
    /// If it has no squares, or more than [`MAX_SQUARES`](Self::MAX_SQUARES).
    #[track_caller]
    pub fn empty(rows: usize, columns: usize) -> Self {
        or_panic(Self::try_empty(rows, columns))
    }

    pub(crate) fn try_empty(rows: usize, columns: usize) -> Result<Self, RuleError> {
        let limit = Self::MAX_SQUARES;
        if !(1..=limit).contains(&rows.saturating_mul(columns)) {
            return Err(RuleError::new(reason!(
                "unfit-board",
                "a board needs from 1 to {limit} squares, not {rows} by {columns}",
                limit,
                rows,
                columns
            )));
        }
        Ok(Self { rows: rows as u8, columns: columns as u8, marks: [0; 2] })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// The number of squares.
    pub fn size(&self) -> usize {
        self.rows() * self.columns()
    }

    /// The mark in a square. An empty square has none, and so has a number that is not on the board.
    pub fn mark(&self, square: usize) -> Option<Mark> {
        let bit = self.bit(square)?;
        [Mark::X, Mark::O].into_iter().find(|&mark| self.word(mark) & bit != 0)
    }

    /// This board with `mark` in `square`, whatever was there.
    ///
    /// # Panics
    /// If the board has no such square.
    #[track_caller]
    pub fn with(&self, square: usize, mark: Mark) -> Self {
        let Some(bit) = self.bit(square) else {
            panic!("the squares are numbered from 1 to {}, so there is no square {square}", self.size());
        };
        let mut marks = self.marks.map(|word| word & !bit);
        marks[mark as usize] |= bit;
        Self { marks, ..*self }
    }

    /// The squares that hold `mark`, in order.
    pub fn squares(&self, mark: Mark) -> Vec<usize> {
        bits(self.word(mark)).map(|bit| bit + 1).collect()
    }

    /// The empty squares, in order.
    pub fn free_squares(&self) -> Vec<usize> {
        bits(self.free_word()).map(|bit| bit + 1).collect()
    }

    /// How many squares hold `mark`.
    pub fn count(&self, mark: Mark) -> usize {
        self.word(mark).count_ones() as usize
    }

    /// How many moves have been made: the number of marks.
    pub fn ply(&self) -> usize {
        self.count(Mark::X) + self.count(Mark::O)
    }

    /// Who moves next if X began and the players alternate.
    pub fn turn(&self) -> Mark {
        if self.ply().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// This board with every X made an O and every O an X.
    pub fn swapped(&self) -> Self {
        Self { marks: [self.marks[1], self.marks[0]], ..*self }
    }

    /// This board under each rotation and reflection of its shape, itself first: 8 images of a square
    /// and 4 of any other rectangle, some of which may be equal.
    pub fn images(&self) -> Vec<Self> {
        self.each_image().collect()
    }

    /// One fixed choice among the [`images`](Self::images): the same for all boards of a symmetry class.
    pub fn canonical(&self) -> Self {
        self.each_image().fold(*self, Self::min)
    }

    fn each_image(&self) -> impl Iterator<Item = Self> {
        symmetries(self.rows(), self.columns()).map(|image| {
            let marks = self.marks.map(|word| bits(word).fold(0, |moved, bit| moved | 1 << image(bit)));
            Self { marks, ..*self }
        })
    }

    fn bit(&self, square: usize) -> Option<u64> {
        (1..=self.size()).contains(&square).then(|| 1 << (square - 1))
    }

    /// Why a square that is not free cannot be marked.
    pub(crate) fn not_free(&self, square: usize) -> Reason {
        match self.mark(square) {
            Some(mark) => reason!("illegal-taken", "square {square} already holds an {mark}", square, mark),
            None => {
                reason!("illegal-square", "the squares are numbered from 1 to {last}", last = self.size())
            }
        }
    }

    pub(crate) fn word(&self, mark: Mark) -> u64 {
        self.marks[mark as usize]
    }

    pub(crate) fn free_word(&self) -> u64 {
        (u64::MAX >> (64 - self.size())) & !(self.marks[0] | self.marks[1])
    }
}

/// The places of the set bits, from the lowest.
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The symmetries of a rectangle as maps of bit places, the identity first.
pub(crate) fn symmetries(rows: usize, columns: usize) -> impl Iterator<Item = impl Fn(usize) -> usize> {
    (0..if rows == columns { 8 } else { 4 }).map(move |symmetry| {
        move |bit| {
            let (row, column) = (bit / columns, bit % columns);
            let column = if symmetry & 1 == 0 { column } else { columns - 1 - column };
            let row = if symmetry & 2 == 0 { row } else { rows - 1 - row };
            if symmetry & 4 == 0 { row * columns + column } else { column * columns + row }
        }
    })
}

impl FromStr for Board {
    type Err = RuleError;

    /// Reads rows of `X`, `O` and `.` in either case, parted by `/` or line ends. Spaces are ignored.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        let rows: Vec<Vec<char>> = text
            .split(['/', '\n', '\r'])
            .map(|row| row.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>())
            .filter(|row| !row.is_empty())
            .collect();
        let columns = rows.first().map_or(0, Vec::len);
        if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
            let (number, length) = (odd + 1, rows[odd].len());
            return Err(RuleError::new(reason!(
                "unfit-row",
                "row {number} has {length} squares, but row 1 has {columns}",
                number,
                length,
                columns
            )));
        }
        let mut board = Self::try_empty(rows.len(), columns)?;
        for (square, &sign) in (1..).zip(rows.iter().flatten()) {
            match sign {
                'X' | 'x' => board = board.with(square, Mark::X),
                'O' | 'o' => board = board.with(square, Mark::O),
                '.' => {}
                _ => {
                    let sign = format!("{sign:?}");
                    return Err(RuleError::new(reason!(
                        "unfit-sign",
                        "square {square} is {sign}; write X, O or a dot",
                        square,
                        sign
                    )));
                }
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for bit in 0..self.size() {
            if bit > 0 && bit % self.columns() == 0 {
                f.write_char('/')?;
            }
            match self.mark(bit + 1) {
                Some(mark) => write!(f, "{mark}")?,
                None => f.write_char('.')?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
