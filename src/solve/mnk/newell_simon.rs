//! The list of rules for tic-tac-toe from Newell and Simon's *Human Problem Solving* (1972).

use std::borrow::Borrow;

use crate::games::{Board, Game, Mark, Mnk, Player};
use crate::solve::{Solver, Trial};

const CENTRE: usize = 5;
const CORNERS: [usize; 4] = [1, 3, 7, 9];
const SIDES: [usize; 4] = [2, 4, 6, 8];

/// One of the eight rules of [`NewellSimon`], in their order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rule {
    /// Complete a line.
    Win = 1,
    /// Stop the opponent from completing a line.
    Block,
    /// Make two threats at once.
    Fork,
    /// Stop the opponent's fork, as a [`ForkDefence`] says.
    BlockFork,
    /// Take the centre.
    Centre,
    /// Take the corner opposite the opponent's.
    OppositeCorner,
    /// Take a corner.
    Corner,
    /// Take the middle of a side.
    Side,
}

impl Rule {
    /// The rules, from the first.
    pub const ALL: [Self; 8] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::BlockFork,
        Self::Centre,
        Self::OppositeCorner,
        Self::Corner,
        Self::Side,
    ];

    /// Its place in the list, from 1 to 8.
    pub fn number(self) -> usize {
        self as usize
    }
}

/// A reading of rule 4, which names two ways to stop a fork and does not say how to choose.
///
/// To *force* is to make a threat whose only answer gives the opponent no fork. To *block* is to take a square
/// in which the opponent could fork. Unless a reading says otherwise, the rule applies only if there is such a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ForkDefence {
    /// Force, and block only if that is impossible.
    ForceElseBlock,
    /// The same, but force even when no fork looms.
    ForceAlwaysElseBlock,
    /// Force, or else go on to rule 5.
    ForceOnly,
    /// Block a lone forking square. If there are several, force, or else block.
    SingleBlockElseForce,
    /// Force or block, as the player likes.
    Either,
    /// Block.
    BlockFirst,
    /// Make any threat, even one whose answer is a fork, or else block.
    ForceUnguarded,
}

impl ForkDefence {
    /// Every reading.
    pub const ALL: &[Self] = &[
        Self::ForceElseBlock,
        Self::ForceAlwaysElseBlock,
        Self::ForceOnly,
        Self::SingleBlockElseForce,
        Self::Either,
        Self::BlockFirst,
        Self::ForceUnguarded,
    ];
}

/// The first rule that applies to a board, and the squares that it leaves to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    rule: Rule,
    squares: Vec<usize>,
}

impl Advice {
    /// The rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Its squares in order: at least one.
    pub fn squares(&self) -> &[usize] {
        &self.squares
    }
}

/// A player of tic-tac-toe who uses the first of eight [`Rule`]s that applies.
///
/// The rules can be read in several ways. [`new`](Self::new) gives a reading that never loses, and each
/// other reading is a method that returns a new player.
///
/// ```
/// use tefter::prelude::*;
///
/// let player = NewellSimon::new();
/// let advice = player.advice(Mnk::tic_tac_toe().position("X1 O5 X9")).unwrap();
/// assert_eq!((advice.rule(), advice.squares()), (Rule::BlockFork, &[2, 4, 6, 8][..]));
/// assert!(player.trial(Mark::O).never_loses());
/// assert_eq!(player.fork_defence(ForkDefence::BlockFirst).trial(Mark::O).losses(), 48);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewellSimon {
    game: Mnk,
    defence: ForkDefence,
    corner_opening: bool,
    last_corner_only: bool,
    adjacent_only: bool,
}

impl Default for NewellSimon {
    fn default() -> Self {
        Self::new()
    }
}

impl NewellSimon {
    /// The player who reads rule 4 as [`ForkDefence::ForceElseBlock`] and opens in the centre.
    pub fn new() -> Self {
        Self {
            game: Mnk::tic_tac_toe(),
            defence: ForkDefence::ForceElseBlock,
            corner_opening: false,
            last_corner_only: false,
            adjacent_only: false,
        }
    }

    /// Reads rule 4 in this way.
    pub fn fork_defence(&self, defence: ForkDefence) -> Self {
        Self { defence, ..self.clone() }
    }

    /// Lets rule 5 choose a corner too on the empty board.
    pub fn corner_opening(&self) -> Self {
        Self { corner_opening: true, ..self.clone() }
    }

    /// Lets rule 6 answer only the opponent's last move, and not its earlier corners.
    pub fn last_corner_only(&self) -> Self {
        Self { last_corner_only: true, ..self.clone() }
    }

    /// Lets rules 1 and 2 see only two marks side by side, and not two with a gap between them.
    pub fn adjacent_only(&self) -> Self {
        Self { adjacent_only: true, ..self.clone() }
    }

    /// What the player to move should do, unless the game is over.
    /// A board does not show the last move, so rule 6 here answers any corner of the opponent's.
    ///
    /// # Panics
    /// If the board is not 3 by 3.
    #[track_caller]
    pub fn advice(&self, board: impl Borrow<Board>) -> Option<Advice> {
        let board = board.borrow();
        assert!((board.rows(), board.columns()) == (3, 3), "Newell and Simon's rules need a board of 3 by 3");
        self.advise(board, &board.squares(board.turn().other()))
    }

    /// Plays this mark against every opponent, with every choice that the rules leave open.
    pub fn trial(&self, mark: Mark) -> Trial<Mnk> {
        let player = if mark == Mark::X { Player::First } else { Player::Second };
        Solver::new(&self.game).follow_recalling(&self.game.start(), player, &|before, board| {
            let mut answered = board.squares(mark.other());
            if let Some(before) = before.filter(|_| self.last_corner_only) {
                answered.retain(|&square| before.mark(square).is_none());
            }
            self.advise(board, &answered).map_or_else(Vec::new, |advice| advice.squares)
        })
    }

    /// `answered` are the opponent's squares that rule 6 looks at.
    fn advise(&self, board: &Board, answered: &[usize]) -> Option<Advice> {
        if self.game.is_over(board) {
            return None;
        }
        let own = board.turn();
        Rule::ALL.into_iter().find_map(|rule| {
            let wanted = match rule {
                Rule::Win => self.seen_threats(board, own),
                Rule::Block => self.seen_threats(board, own.other()),
                Rule::Fork => self.forks(board, own),
                Rule::BlockFork => self.defences(board),
                Rule::Centre if self.corner_opening && board.ply() == 0 => [&CORNERS[..], &[CENTRE]].concat(),
                Rule::Centre => vec![CENTRE],
                Rule::OppositeCorner => {
                    CORNERS.into_iter().filter(|corner| answered.contains(&(10 - corner))).collect()
                }
                Rule::Corner => CORNERS.to_vec(),
                Rule::Side => SIDES.to_vec(),
            };
            let squares: Vec<_> =
                board.free_squares().into_iter().filter(|square| wanted.contains(square)).collect();
            (!squares.is_empty()).then_some(Advice { rule, squares })
        })
    }

    fn seen_threats(&self, board: &Board, mark: Mark) -> Vec<usize> {
        if !self.adjacent_only {
            return self.game.threats(board, mark);
        }
        let holds = |square| board.mark(square) == Some(mark);
        let lines = self.game.lines().into_iter().filter(|line| holds(line[1]));
        let ends = lines.flat_map(|line| [(line[0], line[2]), (line[2], line[0])]);
        ends.filter(|&(held, _)| holds(held)).map(|(_, other)| other).collect()
    }

    /// The squares that would leave `mark` with a line. These are its threats, unless it has a line already.
    /// Only a player who overlooks gaps in rules 1 and 2 gets as far as asking about such a board.
    fn ways_to_win(&self, board: &Board, mark: Mark) -> Vec<usize> {
        if self.game.has_line(board.word(mark)) {
            board.free_squares()
        } else {
            self.game.threats(board, mark)
        }
    }

    fn forks(&self, board: &Board, mark: Mark) -> Vec<usize> {
        let forks = |&square: &usize| self.ways_to_win(&board.with(square, mark), mark).len() >= 2;
        board.free_squares().into_iter().filter(forks).collect()
    }

    fn defences(&self, board: &Board) -> Vec<usize> {
        let (own, opponent) = (board.turn(), board.turn().other());
        let blocks = self.forks(board, opponent);
        let mut forcing = board.free_squares();
        forcing.retain(|&square| {
            let next = board.with(square, own);
            let (answers, forks) = (self.ways_to_win(&next, own), self.forks(&next, opponent));
            let forks = |answer: &usize| forks.contains(answer);
            !answers.is_empty() && (self.defence == ForkDefence::ForceUnguarded || !answers.iter().any(forks))
        });
        match self.defence {
            ForkDefence::ForceAlwaysElseBlock if !forcing.is_empty() => forcing,
            _ if blocks.is_empty() => blocks,
            ForkDefence::ForceOnly => forcing,
            ForkDefence::Either => [forcing, blocks].concat(),
            ForkDefence::BlockFirst => blocks,
            ForkDefence::SingleBlockElseForce if blocks.len() == 1 => blocks,
            _ if forcing.is_empty() => blocks,
            _ => forcing,
        }
    }
}
