//! How soon the first player can fill one of a game's goals, whatever the second does.
//!
//! The second player of such a game never has a forced win: the first could steal the strategy.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Meter;
use crate::games::{Animal, Board, Game, Goals, Harary, Hypercube, Mark, bits, or_panic};
use crate::solve::Unsolved;

/// The table is emptied at this size, which is about 200 MB.
const MAX_REMEMBERED: usize = 7_000_000;
/// The potential of a goal that is filled. Each missing square halves it.
const FILLED: u128 = 1 << 64;

impl Harary {
    /// The fewest moves of X that force a win, or `None` if the game is a draw.
    /// Past 5 by 5 squares this can take very long.
    pub fn moves_to_win(&self) -> Option<usize> {
        or_panic(self.moves_to_win_while(|_| true))
    }

    /// Like [`moves_to_win`](Self::moves_to_win), for as long as `keep_going(positions searched)` agrees.
    pub fn moves_to_win_while(&self, keep_going: impl Fn(u64) -> bool) -> Result<Option<usize>, Unsolved> {
        self.race(&mut Meter::new(&keep_going))
    }

    fn race(&self, meter: &mut Meter) -> Result<Option<usize>, Unsolved> {
        if self.is_stopped_by(&self.bricks()) { Ok(None) } else { moves_to_win(self, &self.goals, meter) }
    }
}

impl Hypercube {
    /// The fewest moves of X that force a win, or `None` if the game is a draw.
    /// For 4 by 4 by 4 this takes too long.
    pub fn moves_to_win(&self) -> Option<usize> {
        or_panic(self.moves_to_win_while(|_| true))
    }

    /// Like [`moves_to_win`](Self::moves_to_win), for as long as `keep_going(positions searched)` agrees.
    pub fn moves_to_win_while(&self, keep_going: impl Fn(u64) -> bool) -> Result<Option<usize>, Unsolved> {
        moves_to_win(self, &self.goals, &mut Meter::new(&keep_going))
    }
}

impl Animal {
    /// Harary's b and m: the least side of a board on which X wins, and the fewest moves that it takes there.
    /// It is `None` if X wins on no board up to [`Harary::MAX_SIDE`].
    /// An animal that needs more than 5 by 5 squares can take very long.
    pub fn least_win(&self) -> Option<(usize, usize)> {
        or_panic(self.least_win_while(|_| true))
    }

    /// Like [`least_win`](Self::least_win), for as long as `keep_going(positions searched)` agrees.
    pub fn least_win_while(
        &self,
        keep_going: impl Fn(u64) -> bool,
    ) -> Result<Option<(usize, usize)>, Unsolved> {
        let mut meter = Meter::new(&keep_going);
        for side in 1..=Harary::MAX_SIDE {
            if let Some(moves) = Harary::new(self, side).race(&mut meter)? {
                return Ok(Some((side, moves)));
            }
        }
        Ok(None)
    }
}

fn moves_to_win(
    game: &impl Game<Position = Board, Move = usize>,
    goals: &Goals,
    meter: &mut Meter,
) -> Result<Option<usize>, Unsolved> {
    let start = game.start();
    let opening = |square| game.canonical(&game.after(&start, square)).word(Mark::X);
    let openings = game.moves(&start).iter().map(opening).fold(0, |all, square| all | square);
    for allowed in 1..=start.size().div_ceil(2) {
        let mut race =
            Race { goals: goals.words(), squares: start.free_word(), known: HashMap::new(), meter };
        if race.attack(0, 0, allowed as u32, openings)? {
            return Ok(Some(allowed));
        }
    }
    Ok(None)
}

/// One search with one allowance of moves, so a position implies how many are left.
pub(super) struct Race<'a, 'b> {
    pub goals: &'a [u64],
    pub squares: u64,
    pub known: HashMap<(u64, u64), bool>,
    pub meter: &'a mut Meter<'b>,
}

/// What the goals look like to one player.
pub(super) struct Outlook {
    /// The squares that fill a goal at once.
    pub threats: u64,
    /// The sum of Erdős and Selfridge over the goals in reach. If it is below [`FILLED`] on the opponent's
    /// turn, the opponent can block them all.
    potential: u128,
    /// Each square's part of the potential, roughly, to try strong moves first.
    pub weights: [u32; 64],
}

impl Race<'_, '_> {
    /// Whether X, to move, wins within `left` moves, the first of them among `choices`.
    pub fn attack(&mut self, x: u64, o: u64, left: u32, choices: u64) -> Result<bool, Unsolved> {
        if let Some(&wins) = self.known.get(&(x, o)) {
            return Ok(wins);
        }
        self.meter.tick()?;
        let outlook = self.outlook(x, o, left);
        if outlook.threats != 0 || 2 * outlook.potential < FILLED {
            return Ok(outlook.threats != 0);
        }
        let mut wins = false;
        for square in self.candidates(&outlook, self.threats(o, x), choices & !(x | o)) {
            if !self.defend(x | square, o, left - 1)? {
                wins = true;
                break;
            }
        }
        if self.known.len() >= MAX_REMEMBERED {
            self.known.clear();
        }
        self.known.insert((x, o), wins);
        Ok(wins)
    }

    /// Whether O, to move, keeps X from winning within `left` more moves.
    pub fn defend(&mut self, x: u64, o: u64, left: u32) -> Result<bool, Unsolved> {
        let outlook = self.outlook(x, o, left);
        if outlook.potential < FILLED || self.threats(o, x) != 0 {
            return Ok(true);
        }
        for square in self.candidates(&outlook, outlook.threats, !(x | o)) {
            if !self.attack(x, o | square, left, u64::MAX)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The moves worth trying for a player who faces these threats.
    fn candidates(&self, outlook: &Outlook, threats: u64, free: u64) -> Vec<u64> {
        let squares = match threats.count_ones() {
            0 => free & self.squares,
            1 => threats,
            _ => 0,
        };
        let mut candidates: Vec<u64> = bits(squares).map(|bit| 1 << bit).collect();
        candidates.sort_by_key(|square| Reverse(outlook.weights[square.trailing_zeros() as usize]));
        candidates
    }

    pub fn gaps(&self, own: u64, other: u64) -> impl Iterator<Item = u64> {
        self.goals.iter().filter(move |&goal| goal & other == 0).map(move |goal| goal & !own)
    }

    pub fn threats(&self, own: u64, other: u64) -> u64 {
        self.gaps(own, other).filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap)
    }

    pub fn outlook(&self, own: u64, other: u64, left: u32) -> Outlook {
        let mut outlook = Outlook { threats: 0, potential: 0, weights: [0; 64] };
        for gap in self.gaps(own, other).filter(|gap| gap.count_ones() <= left) {
            let missing = gap.count_ones();
            outlook.threats |= if missing == 1 { gap } else { 0 };
            outlook.potential += FILLED >> missing;
            bits(gap).for_each(|bit| outlook.weights[bit] += 1 << 16u32.saturating_sub(missing));
        }
        outlook
    }
}
