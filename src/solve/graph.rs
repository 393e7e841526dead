//! The shape of a game with its positions left out.
//!
//! Nothing here is generic, so it runs optimised even for a game that is defined in a cell.

use super::Score;
use crate::games::Value;

/// A move to the node `to`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edge {
    pub to: u32,
    pub same_player: bool,
}

/// One node for each symmetry class met so far, and one edge for each of its legal moves.
///
/// A node is added after all that it leads to, so counting upwards visits the endings first.
#[derive(Clone, Default)]
pub(super) struct Graph {
    scores: Vec<Score>,
    /// Where each node's edges end in `edges`. They begin where the previous node's end.
    ends: Vec<usize>,
    edges: Vec<Edge>,
}

impl Graph {
    /// Adds a node and scores it. `result` is asked only if the node has no edges.
    pub fn add(&mut self, edges: &[Edge], result: &dyn Fn() -> Value) -> u32 {
        let best = edges.iter().map(|&edge| self.move_score(edge)).max();
        self.scores.push(best.unwrap_or_else(|| Score::finished(result())));
        self.edges.extend_from_slice(edges);
        self.ends.push(self.edges.len());
        self.scores.len() as u32 - 1
    }

    /// The score for the player to move.
    pub fn score(&self, node: u32) -> Score {
        self.scores[node as usize]
    }

    /// The score for the player who makes this move.
    pub fn move_score(&self, edge: Edge) -> Score {
        self.score(edge.to).one_move_earlier(edge.same_player)
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn edges(&self, node: u32) -> &[Edge] {
        let node = node as usize;
        &self.edges[node.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[node]]
    }

    /// The moves that keep the node's value.
    pub fn correct_edges(&self, node: u32) -> Vec<Edge> {
        let correct = |edge: &Edge| self.move_score(*edge).value() == self.score(node).value();
        self.edges(node).iter().copied().filter(correct).collect()
    }

    /// Calls `rule(node, results so far)` for each node that `root` leads to, endings first.
    /// The results are indexed by node, and those of other nodes are the default.
    pub fn fold<T: Default>(&self, root: u32, mut rule: impl FnMut(u32, &[T]) -> T) -> Vec<T> {
        let mut needed = vec![false; root as usize + 1];
        needed[root as usize] = true;
        for node in (0..=root).rev() {
            if needed[node as usize] {
                self.edges(node).iter().for_each(|edge| needed[edge.to as usize] = true);
            }
        }
        let mut results = Vec::with_capacity(needed.len());
        for (node, needed) in (0..).zip(needed) {
            results.push(if needed { rule(node, &results) } else { T::default() });
        }
        results
    }
}
