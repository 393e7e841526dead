//! A position is a multiset of board classes. The classes are numbered so that a move lowers the number, and
//! the multisets are ranked in colexicographic order, so that a move lowers the rank too.

use std::borrow::Borrow;
use std::fmt;

use super::Meter;
use crate::games::{Board, Game, Mark, Notakto, Value, or_panic};
use crate::solve::{Solver, Unsolved};

/// The class of all dead boards.
const DEAD: usize = 0;

/// The value of every position of a [`Notakto`] game, at one bit each.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Notakto::new(2);
/// let sums = game.sums();
/// assert_eq!(sums.value(game.start()), Value::Loss);
/// assert_eq!((sums.total(), sums.lost()), (1081, 213));
/// ```
#[derive(Clone)]
pub struct NotaktoSums {
    game: Notakto,
    classes: Vec<Board>,
    /// What a class adds to the rank at each place of a sorted multiset.
    weights: Vec<Vec<usize>>,
    won: Vec<u64>,
    total: u64,
    lost: u64,
}

impl Notakto {
    /// Solves every position with this many boards.
    pub fn sums(&self) -> NotaktoSums {
        or_panic(NotaktoSums::new(*self, &|_| true))
    }

    /// Like [`sums`](Self::sums), for as long as `keep_going(positions done)` agrees.
    pub fn sums_while(&self, keep_going: impl Fn(u64) -> bool) -> Result<NotaktoSums, Unsolved> {
        NotaktoSums::new(*self, &keep_going)
    }
}

impl NotaktoSums {
    fn new(game: Notakto, keep_going: &dyn Fn(u64) -> bool) -> Result<Self, Unsolved> {
        let single = Solver::new(&Notakto::new(1)).classes();
        let mut classes: Vec<Board> = single.iter().map(|boards| game.class(&boards[0])).collect();
        classes.sort_by_key(|board| board.free_squares().len());
        let mut weights = vec![Vec::from_iter(0..=classes.len())];
        for place in 1..game.boards() {
            let sums = (0..=classes.len()).map(|class| weights[place - 1][..=class].iter().sum());
            weights.push(sums.collect());
        }
        let count = weights[game.boards() - 1][classes.len()];
        let mut sums = Self { game, classes, weights, won: vec![0; count.div_ceil(64)], total: 0, lost: 0 };
        sums.fill(count, Meter::new(keep_going))?;
        Ok(sums)
    }

    /// Each position that is still unmarked when its turn comes is lost, and marks those that lead to it.
    fn fill(&mut self, count: usize, mut meter: Meter) -> Result<(), Unsolved> {
        let earlier = self.earlier_classes();
        let mut sorted = vec![DEAD; self.game.boards()];
        let mut parent = sorted.clone();
        self.won[0] = 1;
        for rank in 0..count {
            meter.tick()?;
            let live = u64::from(sorted[0] != DEAD);
            self.total += live;
            if !self.is_won(rank) {
                self.lost += live;
                for (place, &class) in sorted.iter().enumerate() {
                    for &before in &earlier[class] {
                        parent.copy_from_slice(&sorted);
                        parent[place] = before;
                        let rank = self.rank(&mut parent);
                        self.won[rank / 64] |= 1 << (rank % 64);
                    }
                }
            }
            let place = sorted.windows(2).take_while(|pair| pair[0] == pair[1]).count();
            sorted[place] += 1;
            sorted[..place].fill(DEAD);
        }
        Ok(())
    }

    /// For each class, those from which one cross leads to it.
    fn earlier_classes(&self) -> Vec<Vec<usize>> {
        let mut earlier = vec![Vec::new(); self.classes.len()];
        for (class, board) in self.classes.iter().enumerate() {
            for square in board.free_squares() {
                earlier[self.class_of(&board.with(square, Mark::X))].push(class);
            }
        }
        earlier.iter_mut().for_each(Vec::dedup);
        earlier
    }

    #[track_caller]
    fn class_of(&self, board: &Board) -> usize {
        let class = self.game.class(board);
        let place = self.classes.iter().position(|&known| known == class);
        or_panic(place.ok_or_else(|| format!("{board} is not a 3 by 3 board with crosses alone")))
    }

    fn rank(&self, classes: &mut [usize]) -> usize {
        classes.sort_unstable();
        classes.iter().zip(&self.weights).map(|(&class, weights)| weights[class]).sum()
    }

    fn is_won(&self, rank: usize) -> bool {
        self.won[rank / 64] >> (rank % 64) & 1 == 1
    }

    /// The value for the player to move. Boards that are left out count as dead.
    ///
    /// # Panics
    /// If there are more boards than the game has, or one is not 3 by 3 with crosses alone.
    #[track_caller]
    pub fn value(&self, boards: impl IntoIterator<Item = impl Borrow<Board>>) -> Value {
        let mut classes: Vec<usize> = boards.into_iter().map(|board| self.class_of(board.borrow())).collect();
        let limit = self.game.boards();
        assert!(classes.len() <= limit, "there are {} boards, and the game has {limit}", classes.len());
        classes.resize(limit, DEAD);
        if self.is_won(self.rank(&mut classes)) { Value::Win } else { Value::Loss }
    }

    /// The boards and squares that win for the player to move.
    ///
    /// # Panics
    /// Where [`value`](Self::value) does.
    #[track_caller]
    pub fn winning_moves(&self, boards: impl IntoIterator<Item = impl Borrow<Board>>) -> Vec<(usize, usize)> {
        let boards: Vec<Board> = boards.into_iter().map(|board| *board.borrow()).collect();
        let wins = |choice: &(usize, usize)| self.value(self.game.after(&boards, choice)).is_loss();
        self.game.moves(&boards).into_iter().filter(wins).collect()
    }

    /// The positions in which every board is live, up to symmetry and the order of the boards.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// How many of the [`total`](Self::total) are lost for the player to move.
    pub fn lost(&self) -> u64 {
        self.lost
    }
}

impl fmt::Debug for NotaktoSums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NotaktoSums")
            .field("total", &self.total)
            .field("lost", &self.lost)
            .finish_non_exhaustive()
    }
}
