//! Exact chances of winning against opponents who choose at random.

use std::borrow::Borrow;

use super::graph::{Edge, Graph};
use super::{Fraction, Score, Solver};
use crate::games::{Game, or_panic};

/// How an opponent plays. Each chooses with equal chances among the moves that it considers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Considers every legal move.
    Random,
    /// Wins at once if it can, else stops you from winning at once if it can, else plays at random.
    Blocker,
    /// Makes its next move at random, and no mistake after that.
    RandomOnce,
    /// Makes no mistake.
    Perfect,
}

/// Your chance of winning from one node, when it is your move and when it is the opponent's.
/// `None` is a fraction too long to hold.
#[derive(Clone, Copy, Default)]
struct Chances {
    yours: Option<Fraction>,
    theirs: Option<Fraction>,
}

const TOO_LONG: &str = "the exact chance needs more than 38 digits; try a shorter game";

impl<G: Game> Solver<G> {
    /// The chance that the player to move wins against this opponent.
    ///
    /// That player never makes a mistake, not even as a gamble, and among the correct moves chooses
    /// the one with the best chance.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let game = Mnk::tic_tac_toe();
    /// let chance = Solver::new(&game).win_chance(game.start(), Opponent::Random);
    /// assert_eq!(chance, Fraction::new(191, 192));
    /// ```
    ///
    /// # Panics
    /// This and the other chances panic if the answer does not fit a [`Fraction`].
    #[track_caller]
    pub fn win_chance(&self, position: impl Borrow<G::Position>, opponent: Opponent) -> Fraction {
        let (graph, node) = self.solved(position.borrow());
        or_panic(chances(&graph, node, opponent)[node as usize].yours.ok_or(TOO_LONG))
    }

    /// Every legal move with the chance that the player who makes it goes on to win against this opponent.
    #[track_caller]
    pub fn win_chances(
        &self,
        position: impl Borrow<G::Position>,
        opponent: Opponent,
    ) -> Vec<(G::Move, Fraction)> {
        let edges = self.edges(position.borrow());
        let (graph, node) = self.solved(position.borrow());
        let chances = chances(&graph, node, opponent);
        let moves = edges.into_iter().map(|(choice, edge)| Some((choice, after(&chances, edge, true)?)));
        or_panic(moves.collect::<Option<_>>().ok_or(TOO_LONG))
    }

    /// The chance that the player who makes this move goes on to win against this opponent.
    ///
    /// # Panics
    /// If the move is illegal.
    #[track_caller]
    pub fn win_chance_after(
        &self,
        position: impl Borrow<G::Position>,
        choice: G::Move,
        opponent: Opponent,
    ) -> Fraction {
        let (graph, to) = self.solved(&or_panic(self.game().play(position.borrow(), &choice)));
        let edge = Edge { to, same_player: self.game().moves_again(position.borrow(), &choice) };
        or_panic(after(&chances(&graph, to, opponent), edge, true).ok_or(TOO_LONG))
    }

    /// The moves among which this opponent chooses next, if it is to move here.
    #[cfg(feature = "cells")]
    #[track_caller]
    pub(crate) fn considered_moves(&self, position: &G::Position, opponent: Opponent) -> Vec<G::Move> {
        let moves = self.edges(position);
        let (graph, node) = self.solved(position);
        let considered = match opponent {
            Opponent::Random | Opponent::RandomOnce => graph.edges(node).to_vec(),
            Opponent::Blocker => blocker_edges(&graph, node),
            Opponent::Perfect => graph.correct_edges(node),
        };
        let is_considered =
            |edge: Edge| considered.iter().any(|it| (it.to, it.same_player) == (edge.to, edge.same_player));
        moves.into_iter().filter_map(|(choice, edge)| is_considered(edge).then_some(choice)).collect()
    }
}

/// Your chance after a move that you made, or that the opponent made.
fn after(chances: &[Chances], edge: Edge, your_move: bool) -> Option<Fraction> {
    let next = chances[edge.to as usize];
    if your_move == edge.same_player { next.yours } else { next.theirs }
}

fn chances(graph: &Graph, root: u32, opponent: Opponent) -> Vec<Chances> {
    let certain = |wins: bool| Some(Fraction::from(u64::from(wins)));
    graph.fold(root, |node, known: &[Chances]| {
        let (value, edges) = (graph.score(node).value(), graph.edges(node));
        if edges.is_empty() || opponent == Opponent::Perfect {
            return Chances { yours: certain(value.is_win()), theirs: certain(value.is_loss()) };
        }
        let mut correct = graph.correct_edges(node).into_iter();
        let best =
            correct.try_fold(Fraction::from(0), |best, edge| Some(best.max(after(known, edge, true)?)));
        let considered =
            if opponent == Opponent::Blocker { blocker_edges(graph, node) } else { edges.to_vec() };
        let sum = considered.iter().try_fold(Fraction::from(0), |sum, &edge| {
            sum.checked_add(match opponent {
                Opponent::RandomOnce => certain(graph.move_score(edge).value().is_loss())?,
                _ => after(known, edge, false)?,
            })
        });
        Chances {
            yours: if value.is_win() { certain(true) } else { best },
            theirs: sum.and_then(|sum| sum.checked_mul(Fraction::new(1, considered.len() as u64))),
        }
    })
}

fn blocker_edges(graph: &Graph, node: u32) -> Vec<Edge> {
    let those = |wanted: fn(Score) -> bool| {
        let edges: Vec<_> =
            graph.edges(node).iter().copied().filter(|&edge| wanted(graph.move_score(edge))).collect();
        (!edges.is_empty()).then_some(edges)
    };
    those(|score| score.value().is_win() && score.distance() == 1)
        .or_else(|| those(|score| !score.value().is_loss() || score.distance() > 2))
        .unwrap_or_else(|| graph.edges(node).to_vec())
}
