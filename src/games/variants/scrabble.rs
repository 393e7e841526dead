use std::borrow::Borrow;
use std::fmt;

use super::{NINE, numbers, small_board};
use crate::games::{Board, Game, Player, Reason, Value, reason};

/// Number Scrabble: the players take turns to pick numbers from 1 to 9, each number once, and whoever first
/// holds three that add up to 15 wins.
///
/// ```
/// use tefter::prelude::*;
///
/// let hands = NumberScrabble.after(&NumberScrabble.start(), &2);
/// assert_eq!(Solver::new(&NumberScrabble).correct_moves(hands), [5]);
/// assert_eq!(hands.on_magic_square().to_string(), "X../.../...");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberScrabble;

impl NumberScrabble {
    /// The number in each square of a 3 by 3 board whose every line adds up to 15.
    pub const MAGIC_SQUARE: [usize; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];

    /// The square of [`MAGIC_SQUARE`](Self::MAGIC_SQUARE) that holds a number, if it is from 1 to 9.
    pub fn square_of(&self, number: usize) -> Option<usize> {
        Self::MAGIC_SQUARE.iter().position(|&held| held == number).map(|place| place + 1)
    }

    /// Every three of these numbers, which must differ, that add up to 15.
    pub fn triples(&self, numbers: impl IntoIterator<Item = impl Borrow<usize>>) -> Vec<[usize; 3]> {
        let numbers: Vec<usize> = numbers.into_iter().map(|number| *number.borrow()).collect();
        let mut triples = Vec::new();
        for (place, &a) in numbers.iter().enumerate() {
            for (next, &b) in numbers.iter().enumerate().skip(place + 1) {
                triples.extend(numbers[next + 1..].iter().filter(|&c| a + b + c == 15).map(|&c| [a, b, c]));
            }
        }
        triples
    }

    fn is_won(self, hands: Hands) -> bool {
        hands.0.iter().any(|&hand| !self.triples(numbers(hand)).is_empty())
    }
}

/// The numbers that each player of [`NumberScrabble`] has picked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hands([u16; 2]);

impl Hands {
    /// The numbers of the player who moved first, or second, from the least.
    pub fn of(&self, player: Player) -> Vec<usize> {
        numbers(self.0[player as usize]).collect()
    }

    /// The first player's numbers as crosses and the second's as noughts, each in its place on the magic square.
    pub fn on_magic_square(&self) -> Board {
        let squares = |hand| numbers(hand).filter_map(|number| NumberScrabble.square_of(number));
        small_board(self.0.map(|hand| squares(hand).map(|square| 1 << (square - 1)).sum()))
    }

    fn taken(self) -> u16 {
        self.0[0] | self.0[1]
    }
}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {:?}", self.of(Player::First), self.of(Player::Second))
    }
}

impl Game for NumberScrabble {
    type Position = Hands;
    type Move = usize;

    fn start(&self) -> Hands {
        Hands([0; 2])
    }

    fn moves(&self, &hands: &Hands) -> Vec<usize> {
        if self.is_won(hands) { Vec::new() } else { numbers(NINE & !hands.taken()).collect() }
    }

    fn after(&self, hands: &Hands, number: &usize) -> Hands {
        let mut next = *hands;
        next.0[hands.taken().count_ones() as usize % 2] |= 1 << (number - 1);
        next
    }

    fn result(&self, &hands: &Hands) -> Value {
        if self.is_won(hands) { Value::Loss } else { Value::Draw }
    }

    fn reason_against(&self, _: &Hands, number: &usize) -> Reason {
        match number {
            1..=9 => reason!("illegal-picked", "{number} is already taken", number),
            _ => reason!("illegal-number", "the numbers are from 1 to 9"),
        }
    }
}
