//! Every position of a game with the solver's score for every move.

use std::collections::{BTreeSet, HashMap};

use super::data::{Dictionary, Fields, packed};
use crate::games::{Game, Value};
use crate::solve::described::page::signed;
use crate::solve::described::{ToJson, json};
use crate::solve::{Score, Solver};

pub(super) struct Step {
    /// The number that the caller gave to this move.
    pub name: u64,
    pub to: usize,
    pub moves_again: bool,
    pub score: Score,
}

/// The first positions are the starts.
pub(super) struct Graph {
    pub pictures: Vec<String>,
    pub steps: Vec<Vec<Step>>,
    /// From the worst to the best, so that a script compares moves by their place in this list.
    scores: Vec<Score>,
    /// Of each start.
    values: Vec<Value>,
}

impl Graph {
    /// `None` if the positions have more than `most_moves` moves between them. `draw` is called once for
    /// each position, in their order.
    #[track_caller]
    pub(super) fn of<G: Game>(
        game: &G,
        starts: &[G::Position],
        most_moves: usize,
        draw: &mut dyn FnMut(&G::Position) -> String,
        name: &mut dyn FnMut(&G::Move) -> u64,
    ) -> Option<Self> {
        let mut positions = starts.to_vec();
        let mut numbers = HashMap::<_, _>::from_iter(starts.iter().cloned().zip(0..));
        let (mut targets, mut moves) = (Vec::new(), 0);
        while let Some(position) = positions.get(targets.len()).cloned() {
            let choices = game.moves(&position);
            moves += choices.len();
            if moves > most_moves {
                return None;
            }
            let target = |choice| {
                *numbers.entry(game.after(&position, choice)).or_insert_with_key(|next| {
                    positions.push(next.clone());
                    positions.len() - 1
                })
            };
            targets.push(choices.iter().map(target).collect::<Vec<_>>());
        }

        let solver = Solver::new(game);
        let values = starts.iter().map(|start| solver.value(start)).collect();
        let steps = positions.iter().zip(targets).map(|(position, targets)| {
            let step = |((choice, score), to)| Step {
                name: name(&choice),
                to,
                moves_again: game.moves_again(position, &choice),
                score,
            };
            solver.analyse(position).into_iter().zip(targets).map(step).collect()
        });
        Some(Self::new(positions.iter().map(draw).collect(), steps.collect(), values))
    }

    fn new(pictures: Vec<String>, steps: Vec<Vec<Step>>, values: Vec<Value>) -> Self {
        let mut scores = BTreeSet::new();
        scores.extend(steps.iter().flatten().map(|step| step.score));
        Self { pictures, steps, scores: scores.into_iter().collect(), values }
    }

    /// The place of a move's score in the table's `scores`.
    pub(super) fn rank(&self, score: Score) -> u64 {
        self.scores.partition_point(|&other| other < score) as u64
    }

    /// `scores` as `[value, distance, words]`, the `value` of the first start, and the `values` of all.
    pub(super) fn scores(&self) -> Fields {
        let entry = |score: &Score| json!([signed(score.value()), score.distance(), score.in_words()]);
        vec![
            ("scores", self.scores.iter().map(entry).collect()),
            ("value", signed(self.values[0]).to_json()),
            ("values", self.values.iter().copied().map(signed).collect()),
        ]
    }

    /// The form that fits any game. For each position, `graph` has its place in `pictures` and the number of
    /// its moves, and for each move: twice its name (plus 1 if the player moves again), its rank, its target.
    pub(super) fn listed(&self) -> Fields {
        let (mut pictures, mut numbers) = (Dictionary::default(), Vec::new());
        for (picture, steps) in self.pictures.iter().zip(&self.steps) {
            numbers.extend([pictures.number(picture), steps.len() as u64]);
            for step in steps {
                let name = 2 * step.name + u64::from(step.moves_again);
                numbers.extend([name, self.rank(step.score), step.to as u64]);
            }
        }
        vec![("pictures", pictures.items().to_json()), ("graph", packed(numbers))]
    }
}
