//! Lists of positions and counts of games.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use super::Solver;
use super::graph::{Edge, Graph};
use super::solver::{MAX_CLASSES, TOO_MANY};
use crate::games::{Game, Player, Value, or_panic};

/// How many different games can be played, by winner and by length.
///
/// # Panics
/// A method panics if its count does not fit a `u64`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct GameCounts {
    /// Keyed by the number of moves and the first player's result. `u64::MAX` stands for too many.
    games: BTreeMap<(u64, Value), u64>,
}

impl GameCounts {
    /// All the games.
    #[track_caller]
    pub fn total(&self) -> u64 {
        self.count(|_, _| true)
    }

    /// The games that this player wins.
    #[track_caller]
    pub fn won_by(&self, player: Player) -> u64 {
        self.count(|_, value| if player == Player::First { value.is_win() } else { value.is_loss() })
    }

    /// The games that nobody wins.
    #[track_caller]
    pub fn drawn(&self) -> u64 {
        self.count(|_, value| value == Value::Draw)
    }

    /// The games that end after exactly this many moves.
    #[track_caller]
    pub fn lasting(&self, moves: u64) -> u64 {
        self.count(|length, _| length == moves)
    }

    /// The games that someone wins after exactly this many moves.
    #[track_caller]
    pub fn won_after(&self, moves: u64) -> u64 {
        self.count(|length, value| length == moves && value != Value::Draw)
    }

    #[track_caller]
    fn count(&self, wanted: impl Fn(u64, Value) -> bool) -> u64 {
        or_panic(self.sum(wanted).ok_or("there are too many games to count: more than 18 billion billion"))
    }

    fn sum(&self, wanted: impl Fn(u64, Value) -> bool) -> Option<u64> {
        let counts = self.games.iter().filter(|((length, value), _)| wanted(*length, *value));
        Some(counts.fold(0, |sum, (_, games)| games.saturating_add(sum))).filter(|&sum| sum < u64::MAX)
    }

    /// Counts the paths from `root` along the chosen edges, one move at a time.
    fn of(graph: &Graph, root: u32, chosen: fn(&Graph, u32) -> Vec<Edge>) -> Self {
        let add = |sum: &mut u64, ways| *sum = sum.saturating_add(ways);
        let (mut counts, mut length) = (Self::default(), 0);
        let mut paths = BTreeMap::from([((root, Player::First), 1)]);
        while !paths.is_empty() {
            for ((node, mover), ways) in std::mem::take(&mut paths) {
                if graph.edges(node).is_empty() {
                    let value = graph.score(node).value();
                    let value = if mover == Player::First { value } else { -value };
                    add(counts.games.entry((length, value)).or_default(), ways);
                }
                for edge in chosen(graph, node) {
                    let next = if edge.same_player { mover } else { mover.other() };
                    add(paths.entry((edge.to, next)).or_default(), ways);
                }
            }
            length += 1;
        }
        counts
    }
}

impl fmt::Debug for GameCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(total) = self.sum(|_, _| true) else { return f.write_str("too many games to count") };
        f.debug_struct("GameCounts")
            .field("total", &total)
            .field("won_by_first", &self.won_by(Player::First))
            .field("won_by_second", &self.won_by(Player::Second))
            .field("drawn", &self.drawn())
            .finish()
    }
}

/// Lists and counts, all from [`Game::start`]. A class is listed as its [`Game::canonical`] position.
impl<G: Game> Solver<G> {
    /// Every position that a game can reach, the earliest first.
    #[track_caller]
    pub fn positions(&self) -> Vec<G::Position> {
        self.reachable(&|position| position)
    }

    /// The [`positions`](Self::positions) up to symmetry.
    #[track_caller]
    pub fn classes(&self) -> Vec<G::Position> {
        self.reachable(&|position| self.game().canonical(&position))
    }

    /// The positions in which a game ends.
    #[track_caller]
    pub fn final_positions(&self) -> Vec<G::Position> {
        self.positions().into_iter().filter(|position| self.game().moves(position).is_empty()).collect()
    }

    /// The [`final_positions`](Self::final_positions) up to symmetry.
    #[track_caller]
    pub fn final_classes(&self) -> Vec<G::Position> {
        self.classes().into_iter().filter(|class| self.game().moves(class).is_empty()).collect()
    }

    /// The positions after exactly this many moves.
    #[track_caller]
    pub fn positions_after(&self, moves: usize) -> Vec<G::Position> {
        self.layer(moves, &|position| position)
    }

    /// The positions after exactly this many moves, up to symmetry.
    #[track_caller]
    pub fn classes_after(&self, moves: usize) -> Vec<G::Position> {
        self.layer(moves, &|position| self.game().canonical(&position))
    }

    /// Counts every sequence of moves from the start to an end: 255,168 in tic-tac-toe.
    #[track_caller]
    pub fn games(&self) -> GameCounts {
        self.count_games(|graph, node| graph.edges(node).to_vec())
    }

    /// Counts the games in which neither player makes a mistake.
    #[track_caller]
    pub fn perfect_games(&self) -> GameCounts {
        self.count_games(Graph::correct_edges)
    }

    /// Counts the games when moves that lead to symmetric positions count as one: 26,830 in tic-tac-toe.
    #[track_caller]
    pub fn games_over_classes(&self) -> GameCounts {
        self.count_games(|graph, node| {
            let mut edges = graph.edges(node).to_vec();
            edges.sort_unstable();
            edges.dedup();
            edges
        })
    }

    #[track_caller]
    fn count_games(&self, chosen: fn(&Graph, u32) -> Vec<Edge>) -> GameCounts {
        let (graph, root) = self.solved(&self.game().start());
        GameCounts::of(&graph, root, chosen)
    }

    #[track_caller]
    fn reachable(&self, name: &dyn Fn(G::Position) -> G::Position) -> Vec<G::Position> {
        let mut all = vec![name(self.game().start())];
        let (mut seen, mut done) = (HashSet::from([all[0].clone()]), 0);
        while done < all.len() {
            let next = self.unseen_after(&all[done..], name, &mut seen);
            done = all.len();
            all.extend(next);
        }
        all
    }

    #[track_caller]
    fn layer(&self, moves: usize, name: &dyn Fn(G::Position) -> G::Position) -> Vec<G::Position> {
        let (mut layer, mut made) = (vec![name(self.game().start())], 0);
        while made < moves && !layer.is_empty() {
            layer = self.unseen_after(&layer, name, &mut HashSet::new());
            made += 1;
        }
        layer
    }

    #[track_caller]
    fn unseen_after(
        &self,
        layer: &[G::Position],
        name: &dyn Fn(G::Position) -> G::Position,
        seen: &mut HashSet<G::Position>,
    ) -> Vec<G::Position> {
        let mut next = Vec::new();
        for position in layer {
            for choice in self.game().moves(position) {
                let child = name(self.game().after(position, &choice));
                if seen.insert(child.clone()) {
                    next.push(child);
                }
            }
            assert!(seen.len() <= MAX_CLASSES, "{TOO_MANY}");
        }
        next
    }
}
