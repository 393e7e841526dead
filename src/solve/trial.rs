//! Tries a strategy against every opponent.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::fmt;

use super::{GameCounts, Solver};
use crate::games::{Game, Player, Value};

/// What happens to a player who follows a strategy, against every opponent and with every choice
/// that the strategy leaves open. [`Solver::follow`] makes one.
#[derive(Clone)]
pub struct Trial<G: Game> {
    player: Player,
    counts: GameCounts,
    best: Value,
    faced: Vec<G::Position>,
    loss: Option<Vec<G::Move>>,
    missed_win: Option<Vec<G::Move>>,
}

impl<G: Game> Trial<G> {
    /// How many different games can be played.
    ///
    /// # Panics
    /// This and the other counts panic past `u64::MAX`.
    #[track_caller]
    pub fn games(&self) -> u64 {
        self.counts.total()
    }

    /// How many of them the strategy wins.
    #[track_caller]
    pub fn wins(&self) -> u64 {
        self.counts.won_by(self.player)
    }

    /// How many of them are drawn.
    #[track_caller]
    pub fn draws(&self) -> u64 {
        self.counts.drawn()
    }

    /// How many of them the strategy loses.
    #[track_caller]
    pub fn losses(&self) -> u64 {
        self.counts.won_by(self.player.other())
    }

    /// Whether no opponent and no open choice leads to a loss.
    pub fn never_loses(&self) -> bool {
        self.loss.is_none()
    }

    /// Whether the open choices can be made so that no opponent wins.
    pub fn can_avoid_loss(&self) -> bool {
        !self.best.is_loss()
    }

    /// Every position in which it is the follower's turn, finished games included.
    pub fn faced(&self) -> &[G::Position] {
        &self.faced
    }

    /// The moves of a shortest lost game.
    pub fn example_loss(&self) -> Option<&[G::Move]> {
        self.loss.as_deref()
    }

    /// A shortest line whose last move, made by the strategy, throws away a forced win.
    pub fn example_missed_win(&self) -> Option<&[G::Move]> {
        self.missed_win.as_deref()
    }
}

impl<G: Game> fmt::Debug for Trial<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trial").field("games", &self.counts).field("example_loss", &self.loss).finish()
    }
}

/// The moves that a strategy allows, given the position before the last move and the position now.
type Strategy<'a, G> =
    &'a dyn Fn(Option<&<G as Game>::Position>, &<G as Game>::Position) -> Vec<<G as Game>::Move>;

/// The game that is left when one player keeps to a strategy.
#[derive(Clone)]
struct Bound<'a, G: Game> {
    game: &'a G,
    start: Stage<G::Position>,
    strategy: Strategy<'a, G>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stage<P> {
    before: Option<P>,
    now: P,
    followers_turn: bool,
}

impl<G: Game> Game for Bound<'_, G> {
    type Position = Stage<G::Position>;
    type Move = G::Move;

    fn start(&self) -> Self::Position {
        self.start.clone()
    }

    fn moves(&self, stage: &Self::Position) -> Vec<G::Move> {
        let mut moves = self.game.moves(&stage.now);
        if stage.followers_turn && !moves.is_empty() {
            let allowed = (self.strategy)(stage.before.as_ref(), &stage.now);
            let legal = !allowed.is_empty() && allowed.iter().all(|choice| moves.contains(choice));
            assert!(
                legal,
                "in {:?} the strategy gives {allowed:?}, but must choose from {moves:?}",
                stage.now
            );
            moves.retain(|choice| allowed.contains(choice));
        }
        moves
    }

    fn after(&self, stage: &Self::Position, choice: &G::Move) -> Self::Position {
        let followers_turn = stage.followers_turn == self.moves_again(stage, choice);
        Stage {
            before: followers_turn.then(|| stage.now.clone()),
            now: self.game.after(&stage.now, choice),
            followers_turn,
        }
    }

    fn result(&self, stage: &Self::Position) -> Value {
        self.game.result(&stage.now)
    }

    fn moves_again(&self, stage: &Self::Position, choice: &G::Move) -> bool {
        self.game.moves_again(&stage.now, choice)
    }
}

impl<G: Game> Solver<G> {
    /// Plays every game from `position` in which `player` keeps to the moves that `strategy` lists.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let solver = Solver::new(&Stones::taking([1, 2, 3]));
    /// let trial = solver.follow(Pile::new(27), Player::First, |pile| vec![pile.stones() % 4]);
    /// assert!(trial.never_loses());
    /// ```
    ///
    /// # Panics
    /// If the strategy lists an illegal move, or none in an unfinished game.
    #[track_caller]
    pub fn follow(
        &self,
        position: impl Borrow<G::Position>,
        player: Player,
        strategy: impl Fn(&G::Position) -> Vec<G::Move>,
    ) -> Trial<G> {
        self.follow_recalling(position.borrow(), player, &|_, now| strategy(now))
    }

    #[track_caller]
    pub(super) fn follow_recalling(
        &self,
        position: &G::Position,
        player: Player,
        strategy: Strategy<G>,
    ) -> Trial<G> {
        let start = Stage { before: None, now: position.clone(), followers_turn: player == Player::First };
        let bound = Bound { game: self.game(), start: start.clone(), strategy };
        let for_follower = |stage: &Stage<_>, value: Value| if stage.followers_turn { value } else { -value };
        let solver = Solver::new(&bound);
        let best = for_follower(&start, solver.value(&start));
        let mut trial =
            Trial { player, counts: solver.games(), best, faced: Vec::new(), loss: None, missed_win: None };

        // Breadth first, so that the first example of each kind is a shortest one.
        let (mut seen, mut faced) = (HashSet::from([start.clone()]), HashSet::new());
        let mut layer = vec![(start, Vec::new())];
        while !layer.is_empty() {
            for (stage, line) in std::mem::take(&mut layer) {
                let (moves, value) = (bound.moves(&stage), for_follower(&stage, self.value(&stage.now)));
                if stage.followers_turn && faced.insert(stage.now.clone()) {
                    trial.faced.push(stage.now.clone());
                }
                if moves.is_empty() && value.is_loss() {
                    trial.loss.get_or_insert_with(|| line.clone());
                }
                for choice in moves {
                    let next = bound.after(&stage, &choice);
                    let longer = || [line.as_slice(), std::slice::from_ref(&choice)].concat();
                    if value.is_win() && !for_follower(&next, self.value(&next.now)).is_win() {
                        trial.missed_win.get_or_insert_with(longer);
                    }
                    if seen.insert(next.clone()) {
                        layer.push((next, longer()));
                    }
                }
            }
        }
        trial
    }

    /// Which of these moves from the start are mistakes, numbered from 1.
    ///
    /// # Panics
    /// If a move is illegal.
    #[track_caller]
    pub fn mistakes_in(&self, moves: impl IntoIterator<Item = impl Borrow<G::Move>>) -> Vec<usize> {
        let (mut position, mut numbers) = (self.game().start(), Vec::new());
        for (number, choice) in (1..).zip(moves) {
            if self.mistakes(&position).contains(choice.borrow()) {
                numbers.push(number);
            }
            position = crate::games::or_panic(self.game().play(&position, choice.borrow()));
        }
        numbers
    }
}
