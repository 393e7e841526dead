//! Play from any position of a game that the first to fill a goal wins.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Meter;
use super::race::Race;
use crate::games::{Board, Value, bits};
use crate::solve::{Random, Unsolved};

/// Once no win this short is left to find, chains of threats are searched to any length.
const SHORT_WIN: u32 = 3;

/// Runs a [`Race`] for each player in turn, with ever more moves allowed.
pub(crate) struct Duel {
    goals: Vec<u64>,
}

impl Duel {
    pub fn new(goals: &[u64]) -> Self {
        Self { goals: goals.to_vec() }
    }

    /// The value of an unfinished board for the player to move.
    pub fn value_while(&self, board: &Board, keep_going: &dyn Fn(u64) -> bool) -> Result<Value, Unsolved> {
        let ([own, other], meter) = (words(board), &mut Meter::new(keep_going));
        for left in 1..=most_moves(board) {
            if self.race(board, meter).attack(own, other, left, u64::MAX)? {
                return Ok(Value::Win);
            }
            if !self.race(board, meter).defend(other, own, left)? {
                return Ok(Value::Loss);
            }
        }
        Ok(Value::Draw)
    }

    /// A square that keeps the value of an unfinished board. If the search is stopped, it is the most
    /// promising one that is not known to lose.
    pub fn best_while(
        &self,
        board: &Board,
        random: &mut Random,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Option<usize> {
        let ([own, other], meter) = (words(board), &mut Meter::new(keep_going));
        let race = self.race(board, meter);
        let [mine, theirs] = [(own, other), (other, own)].map(|(x, o)| race.outlook(x, o, u64::BITS));
        let mut urgent = [mine.threats, theirs.threats].into_iter().filter(|&threats| threats != 0);
        if let Some(threats) = urgent.next() {
            return bits(threats).next().map(|bit| bit + 1);
        }
        let mut order = random.shuffled(bits(board.free_word()));
        order.sort_by_key(|&bit| Reverse(u64::from(mine.weights[bit]) + u64::from(theirs.weights[bit])));
        let mut squares: Vec<u64> = order.into_iter().map(|bit| 1 << bit).collect();
        let winning = self.narrow(board, &mut squares, meter).ok().flatten();
        winning.or(squares.first().copied()).map(|square| square.trailing_zeros() as usize + 1)
    }

    /// Finds a winning square, and meanwhile drops the first of the `squares` for as long as it loses.
    /// The last to go is left, because it holds out longest.
    fn narrow(
        &self,
        board: &Board,
        squares: &mut Vec<u64>,
        meter: &mut Meter,
    ) -> Result<Option<u64>, Unsolved> {
        let [own, other] = words(board);
        for left in 2..=most_moves(board) {
            let mut race = self.race(board, meter);
            for &square in squares.iter() {
                if !race.defend(own | square, other, left - 1)? {
                    return Ok(Some(square));
                }
            }
            if left == SHORT_WIN
                && let Some(square) = race.chain(own, other, &mut HashSet::new())?
            {
                return Ok(Some(square));
            }
            let mut race = self.race(board, meter);
            while let [square, _, ..] = squares[..]
                && (race.attack(other, own | square, left, u64::MAX)?
                    || left >= SHORT_WIN && race.chain(other, own | square, &mut HashSet::new())?.is_some())
            {
                squares.remove(0);
            }
        }
        Ok(None)
    }

    fn race<'a, 'b>(&'a self, board: &Board, meter: &'a mut Meter<'b>) -> Race<'a, 'b> {
        Race { goals: &self.goals, squares: board.free_word(), known: HashMap::new(), meter }
    }
}

impl Race<'_, '_> {
    /// A square from which X, to move, wins by threats alone, each of which leaves O one answer.
    fn chain(&mut self, x: u64, o: u64, failed: &mut HashSet<(u64, u64)>) -> Result<Option<u64>, Unsolved> {
        self.meter.tick()?;
        let (own, against) = (self.threats(x, o), self.threats(o, x));
        if own != 0 {
            return Ok(Some(1 << own.trailing_zeros()));
        }
        if against.count_ones() > 1 || !failed.insert((x, o)) {
            return Ok(None);
        }
        let threatening = self.gaps(x, o).filter(|gap| gap.count_ones() == 2).fold(0, |all, gap| all | gap);
        for square in bits(threatening & if against == 0 { u64::MAX } else { against }).map(|bit| 1 << bit) {
            let made = self.threats(x | square, o);
            if made.count_ones() > 1 || self.chain(x | square, o | made, failed)?.is_some() {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }
}

/// The squares of the player to move, and of the other.
fn words(board: &Board) -> [u64; 2] {
    [board.turn(), board.turn().other()].map(|mark| board.word(mark))
}

fn most_moves(board: &Board) -> u32 {
    board.free_word().count_ones().div_ceil(2)
}
