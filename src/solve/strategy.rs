//! A perfect strategy written out in full, as the nested maps of tic-tac-toe show it.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::fmt;

use super::Solver;
use super::graph::{Edge, Graph};
use crate::games::{Game, Player, Value};

const MAX_NODES: u64 = 1_000_000;
/// A tree is built, cloned and dropped by recursion.
const MAX_DEPTH: u64 = 200;

/// A position with one player's perfect plan from there: one move on each of that player's turns,
/// and an answer to every move of the opponent. [`Solver::strategy_tree`] makes one.
#[derive(Clone)]
pub struct StrategyTree<G: Game> {
    position: G::Position,
    own_turn: bool,
    value: Value,
    branches: Vec<(G::Move, StrategyTree<G>)>,
}

impl<G: Game> StrategyTree<G> {
    /// The position.
    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// What the plan is sure to bring its owner from here.
    pub fn value(&self) -> Value {
        self.value
    }

    /// The owner's move, if it is the owner's turn in an unfinished game.
    pub fn choice(&self) -> Option<&G::Move> {
        self.branches.first().filter(|_| self.own_turn).map(|(choice, _)| choice)
    }

    /// The opponent's next moves, after the owner's [`choice`](Self::choice) if there is one, each with the
    /// plan from there. There are none if the game ends first.
    pub fn replies(&self) -> &[(G::Move, Self)] {
        match self.branches.first() {
            Some((_, next)) if self.own_turn => next.replies(),
            _ => &self.branches,
        }
    }

    /// The moves of both players in every game that the plan allows, with the result for its owner.
    pub fn games(&self) -> Vec<(Vec<G::Move>, Value)> {
        if self.branches.is_empty() {
            return vec![(Vec::new(), self.value)];
        }
        let mut games = Vec::new();
        for (choice, next) in &self.branches {
            for (mut moves, value) in next.games() {
                moves.insert(0, choice.clone());
                games.push((moves, value));
            }
        }
        games
    }

    /// The moves of the [`games`](Self::games) that end in a draw.
    pub fn drawn_games(&self) -> Vec<Vec<G::Move>> {
        self.games().into_iter().filter(|(_, value)| *value == Value::Draw).map(|(moves, _)| moves).collect()
    }
}

impl<G: Game> fmt::Debug for StrategyTree<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StrategyTree")
            .field("position", &self.position)
            .field("value", &self.value)
            .field("choice", &self.choice())
            .finish_non_exhaustive()
    }
}

/// The size of the best plan from one node. The owner prefers the least, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    games_not_won: u64,
    nodes: u64,
    depth: u64,
}

/// For each node, the size on the opponent's turn and on the owner's.
type Sizes = [[Size; 2]];

fn size_after(sizes: &Sizes, edge: Edge, own_turn: bool) -> Size {
    sizes[edge.to as usize][usize::from(own_turn == edge.same_player)]
}

fn preference(graph: &Graph, sizes: &Sizes, edge: Edge) -> impl Ord + use<> {
    (Reverse(graph.move_score(edge).value()), size_after(sizes, edge, true))
}

fn sizes(graph: &Graph, root: u32) -> Vec<[Size; 2]> {
    graph.fold(root, |node, known: &Sizes| {
        let (value, edges) = (graph.score(node).value(), graph.edges(node));
        let Some(&chosen) = edges.iter().min_by_key(|&&edge| preference(graph, known, edge)) else {
            return [-value, value].map(|value| Size {
                games_not_won: (!value.is_win()).into(),
                nodes: 1,
                depth: 0,
            });
        };
        [(edges, false), (&[chosen], true)].map(|(edges, own_turn)| {
            let below = edges.iter().map(|&edge| size_after(known, edge, own_turn));
            below.fold(Size { nodes: 1, ..Size::default() }, |sum, size| Size {
                games_not_won: sum.games_not_won.saturating_add(size.games_not_won),
                nodes: sum.nodes.saturating_add(size.nodes),
                depth: sum.depth.max(size.depth + 1),
            })
        })
    })
}

impl<G: Game> Solver<G> {
    /// A perfect plan for `player` from this position.
    ///
    /// Among correct moves it takes the one that leaves the opponent the fewest ways not to lose,
    /// then the one with the smallest tree, then the first.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let game = Mnk::tic_tac_toe();
    /// let plan = Solver::new(&game).strategy_tree(game.start(), Player::First);
    /// assert_eq!(plan.choice(), Some(&1));
    /// assert_eq!(plan.drawn_games().len(), 2);
    /// ```
    ///
    /// # Panics
    /// If the tree would have more than a million positions, or a game of more than 200 moves.
    #[track_caller]
    pub fn strategy_tree(&self, position: impl Borrow<G::Position>, player: Player) -> StrategyTree<G> {
        let own_turn = player == Player::First;
        let (graph, root) = self.solved(position.borrow());
        let sizes = sizes(&graph, root);
        let size = sizes[root as usize][usize::from(own_turn)];
        assert!(
            size.nodes <= MAX_NODES && size.depth <= MAX_DEPTH,
            "the strategy is too large to write out: the limits are {MAX_NODES} positions and {MAX_DEPTH} moves"
        );
        self.grow(position.borrow().clone(), own_turn, &graph, &sizes)
    }

    fn grow(&self, position: G::Position, own_turn: bool, graph: &Graph, sizes: &Sizes) -> StrategyTree<G> {
        let mut edges = self.edges(&position);
        if own_turn {
            edges = edges
                .into_iter()
                .min_by_key(|&(_, edge)| preference(graph, sizes, edge))
                .into_iter()
                .collect();
        }
        let branches = edges.into_iter().map(|(choice, edge)| {
            let next =
                self.grow(self.game().after(&position, &choice), own_turn == edge.same_player, graph, sizes);
            (choice, next)
        });
        let (branches, value) = (branches.collect(), self.value(&position));
        StrategyTree { position, own_turn, value: if own_turn { value } else { -value }, branches }
    }
}
