use std::borrow::Borrow;
use std::fmt;

use super::{LINES, NINE, mark_after, moved, numbers, small_board};
use crate::games::{Board, Game, Mark, Reason, Value, or_panic, reason, symmetries};

/// Allan Goff's quantum tic-tac-toe.
///
/// A move writes one *spooky* mark, with the move's number, in two squares at once. When such marks close a
/// cycle, the other player chooses the square of the last one and then moves. That *collapse* pushes every mark
/// joined to the cycle into one square, where it is *classical*. Only classical marks make lines.
///
/// A collapse can give both players a line. The line whose last mark is older then earns a point and the other
/// half a point, which is a [`Value::HalfWin`].
///
/// ```
/// use tefter::prelude::*;
/// use QuantumMove::{Collapse, Pair};
///
/// let board = Quantum::new().board([Pair(1, 2), Pair(2, 5), Pair(1, 5), Collapse(5)]);
/// assert_eq!(board.classical().to_string(), "XO./.X./...");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quantum {
    pub(crate) whole_wins_only: bool,
}

/// A move of [`Quantum`] tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QuantumMove {
    /// Write a spooky mark in two squares, the lower number first.
    Pair(usize, usize),
    /// Send the mark that closed a cycle to this one of its squares.
    Collapse(usize),
    /// Write a classical mark in the only square that is left.
    Last(usize),
}

/// A position of [`Quantum`] tic-tac-toe.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct QuantumBoard {
    /// The squares of each move's mark: two if it is spooky, one if classical, none if it is still to come.
    marks: [u16; 9],
    must_collapse: bool,
}

impl Quantum {
    /// The game with half points.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same game, but a draw if both players have a line.
    pub fn whole_wins_only(&self) -> Self {
        Self { whole_wins_only: true }
    }

    /// The position after these moves from the start.
    ///
    /// # Panics
    /// If a move is illegal. [`Game::play`] returns that as an error.
    #[track_caller]
    pub fn board(&self, moves: impl IntoIterator<Item = impl Borrow<QuantumMove>>) -> QuantumBoard {
        or_panic(moves.into_iter().try_fold(self.start(), |board, choice| self.play(&board, choice.borrow())))
    }
}

impl QuantumBoard {
    /// The classical marks alone.
    pub fn classical(&self) -> Board {
        small_board(self.classical_words())
    }

    /// The marks in a square, spooky or classical, each with the number of its move.
    pub fn marks_in(&self, square: usize) -> Vec<(Mark, usize)> {
        let here = (0..9).filter(|&index| numbers(self.marks[index]).any(|held| held == square));
        here.map(|index| (mark_after(index), index + 1)).collect()
    }

    /// Whether the last mark closed a cycle, so that the next move is a [`QuantumMove::Collapse`].
    pub fn must_collapse(&self) -> bool {
        self.must_collapse
    }

    /// How many marks have been written.
    pub(crate) fn ply(&self) -> usize {
        self.marks.iter().take_while(|&&squares| squares != 0).count()
    }

    fn classical_words(&self) -> [u16; 2] {
        let mut words = [0; 2];
        for (index, &squares) in self.marks.iter().enumerate() {
            words[index % 2] |= if squares.is_power_of_two() { squares } else { 0 };
        }
        words
    }

    /// For X and for O, the move that completed the oldest line.
    fn first_lines(&self) -> [Option<usize>; 2] {
        self.classical_words().map(|word| {
            let complete = LINES.iter().filter(|&line| line & !word == 0);
            complete.filter_map(|line| self.marks.iter().rposition(|squares| squares & line != 0)).min()
        })
    }

    /// The squares that chains of spooky marks join to this one.
    fn entangled_with(&self, square: u16) -> u16 {
        let mut reached = square;
        loop {
            let touching = self.marks.iter().filter(|&squares| squares & reached != 0);
            let wider = touching.fold(reached, |all, squares| all | squares);
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    fn collapse(&mut self, square: u16) {
        self.marks[self.ply() - 1] = square;
        self.must_collapse = false;
        let mut taken = square;
        while let Some(pushed) = self.marks.iter_mut().find(|m| !m.is_power_of_two() && **m & taken != 0) {
            *pushed &= !taken;
            taken |= *pushed;
        }
    }
}

impl Game for Quantum {
    type Position = QuantumBoard;
    type Move = QuantumMove;

    fn start(&self) -> QuantumBoard {
        QuantumBoard { marks: [0; 9], must_collapse: false }
    }

    fn moves(&self, board: &QuantumBoard) -> Vec<QuantumMove> {
        if board.must_collapse {
            return numbers(board.marks[board.ply() - 1]).map(QuantumMove::Collapse).collect();
        }
        let [x, o] = board.classical_words();
        let free = if super::has_line(x) || super::has_line(o) { 0 } else { NINE & !(x | o) };
        if free.is_power_of_two() {
            return numbers(free).map(QuantumMove::Last).collect();
        }
        let mut pairs = Vec::with_capacity((free.count_ones().pow(2) / 2) as usize);
        for low in numbers(free) {
            pairs.extend(numbers(free >> low << low).map(|high| QuantumMove::Pair(low, high)));
        }
        pairs
    }

    fn after(&self, board: &QuantumBoard, choice: &QuantumMove) -> QuantumBoard {
        let (mut next, bit) = (*board, |square: usize| 1 << (square - 1));
        match *choice {
            QuantumMove::Pair(a, b) => {
                next.must_collapse = board.entangled_with(bit(a)) & bit(b) != 0;
                next.marks[board.ply()] = bit(a) | bit(b);
            }
            QuantumMove::Collapse(square) => next.collapse(bit(square)),
            QuantumMove::Last(square) => next.marks[board.ply()] = bit(square),
        }
        next
    }

    fn result(&self, board: &QuantumBoard) -> Value {
        let for_x = match board.first_lines() {
            [Some(_), None] => Value::Win,
            [None, Some(_)] => Value::Loss,
            [Some(x), Some(o)] if !self.whole_wins_only && x < o => Value::HalfWin,
            [Some(_), Some(_)] if !self.whole_wins_only => Value::HalfLoss,
            _ => Value::Draw,
        };
        if mark_after(board.ply()) == Mark::X { for_x } else { -for_x }
    }

    fn moves_again(&self, _: &QuantumBoard, choice: &QuantumMove) -> bool {
        matches!(choice, QuantumMove::Collapse(_))
    }

    fn canonical(&self, board: &QuantumBoard) -> QuantumBoard {
        let images = symmetries(3, 3).map(|image| board.marks.map(|squares| moved(squares, &image)));
        QuantumBoard { marks: images.fold(board.marks, Ord::min), ..*board }
    }

    fn reason_against(&self, board: &QuantumBoard, choice: &QuantumMove) -> Reason {
        let classical = board.classical();
        match *choice {
            _ if board.must_collapse => {
                reason!(
                    "illegal-cycle",
                    "the last mark closed a cycle, so choose one of its two squares for it"
                )
            }
            _ if classical.ply() == 8 => {
                reason!("illegal-last", "only one square is left, and it takes a classical mark")
            }
            QuantumMove::Collapse(_) | QuantumMove::Last(_) => {
                reason!("illegal-single", "there is no cycle, so a mark needs two squares")
            }
            QuantumMove::Pair(a, b) => {
                match [a, b].into_iter().find(|s| !classical.free_squares().contains(s)) {
                    Some(square) => classical.not_free(square),
                    None if a == b => reason!("illegal-same", "the two squares must differ"),
                    None => reason!("illegal-order", "the lower square comes first"),
                }
            }
        }
    }
}

/// Each mark with its squares, as in `X1:1-2 O2:5`.
impl fmt::Debug for QuantumBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |index: usize| {
            let squares: Vec<String> = numbers(self.marks[index]).map(|square| square.to_string()).collect();
            format!("{}{}:{}", mark_after(index), index + 1, squares.join("-"))
        };
        write!(f, "[{}]", (0..self.ply()).map(mark).collect::<Vec<_>>().join(" "))
    }
}
