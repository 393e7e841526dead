//! The table of a game that is drawn as a grid. Here a picture is its squares in one line, and a move's name
//! is the number of its square.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::data::{Fields, packed};
use super::graph::{Graph, Step};
use crate::games::symmetries;
use crate::lesson::Diagram;
use crate::lesson::language::refuse;
use crate::solve::described::ToJson;

const EMPTY: char = '.';

/// The rows of a picture as the caller draws it, without spaces.
pub(super) fn rows(picture: &str) -> Vec<String> {
    picture.split(['/', '\n']).map(squares).filter(|row| !row.is_empty()).collect()
}

/// The squares of a picture as the caller draws it.
pub(super) fn squares(picture: &str) -> String {
    picture.chars().filter(|&sign| sign != '/' && !sign.is_whitespace()).collect()
}

/// A diagram draws crosses and noughts, so any other sign becomes a label.
#[track_caller]
pub(super) fn diagram(rows: &[String]) -> Diagram {
    let is_label = |sign: char| !['X', 'O', EMPTY].contains(&sign);
    let marks = Diagram::of(&rows.join("/").replace(|sign| sign != '/' && is_label(sign), ".")).numbered();
    let labels = (1..).zip(rows.iter().flat_map(|row| row.chars())).filter(|&(_, sign)| is_label(sign));
    labels.fold(marks, |diagram, (square, sign): (usize, char)| diagram.label(square, sign))
}

/// The shortest form that describes the game exactly.
#[track_caller]
pub(super) fn table(graph: &Graph, rows: usize, columns: usize) -> Fields {
    let boards: Vec<Vec<char>> = graph.pictures.iter().map(|picture| picture.chars().collect()).collect();
    check(graph, &boards, rows * columns);
    let mut fields = Filling::of(graph, &boards).map_or_else(|| graph.listed(), |it| it.table(rows, columns));
    fields.push(("columns", columns.to_json()));
    fields
}

/// A reader chooses a move by its square and the sign that it leaves there, so those must tell moves apart.
#[track_caller]
fn check(graph: &Graph, boards: &[Vec<char>], size: usize) {
    if let Some(odd) = boards.iter().position(|board| board.len() != size) {
        refuse!("widget-odd-picture", picture = graph.pictures[odd], size = size);
    }
    for steps in &graph.steps {
        for (index, step) in steps.iter().enumerate() {
            let square = step.name as usize;
            if !(1..=size).contains(&square) {
                refuse!("widget-no-square", size = size, square = square);
            }
            let sign = |step: &Step| boards[step.to][square - 1];
            if steps[..index].iter().any(|other| other.name == step.name && sign(other) == sign(step)) {
                refuse!("widget-same-sign", square = square);
            }
        }
    }
}

/// A game in which each move fills one empty square needs no list of moves: a move is legal exactly when the
/// board after it is in the table. A board's key has its squares as digits, the first square lowest.
struct Filling {
    /// The digits. The empty square is 0.
    signs: Vec<char>,
    start: u64,
    /// For each board but the first, the rank of the moves that lead to it.
    ranks: HashMap<u64, u64>,
}

impl Filling {
    /// `None` unless a script that reads the table this way would find the very moves and scores of `graph`.
    fn of(graph: &Graph, boards: &[Vec<char>]) -> Option<Self> {
        let mut used = BTreeSet::new();
        used.extend(boards.iter().flatten().copied().filter(|&sign| sign != EMPTY));
        let signs: Vec<char> = [EMPTY].into_iter().chain(used).collect();
        let base = signs.len() as u64;
        // A script counts exactly up to 2^53.
        base.checked_pow(boards[0].len().try_into().ok()?).filter(|&keys| keys <= 1 << 53)?;
        let digit = |sign: &char| signs.iter().position(|other| other == sign).unwrap_or(0) as u64;
        let key = |board: &Vec<char>| board.iter().rev().fold(0, |key, sign| key * base + digit(sign));
        let keys: Vec<u64> = boards.iter().map(key).collect();

        let mut ranks = HashMap::new();
        for step in graph.steps.iter().flatten() {
            let rank = graph.rank(step.score);
            if step.moves_again || *ranks.entry(keys[step.to]).or_insert(rank) != rank {
                return None;
            }
        }
        for (node, steps) in graph.steps.iter().enumerate() {
            // The score of the last move tells a script that the game is over, but no move leads to the start.
            if steps.is_empty() && node > 0 {
                continue;
            }
            let mut read = Vec::new();
            for square in (0..boards[node].len()).filter(|&square| boards[node][square] == EMPTY) {
                let filled = (1..base).map(|digit| keys[node] + digit * base.pow(square as u32));
                read.extend(filled.filter(|key| ranks.contains_key(key)).map(|key| (square as u64 + 1, key)));
            }
            if read.len() != steps.len() || !steps.iter().all(|it| read.contains(&(it.name, keys[it.to]))) {
                return None;
            }
        }
        Some(Self { signs, start: keys[0], ranks })
    }

    /// `boards` has the least key of each class under `symmetries`, as the gap from the one before, and its rank.
    fn table(&self, rows: usize, columns: usize) -> Fields {
        let base = self.signs.len() as u64;
        let image = |mut key: u64, weights: &[u64]| -> u64 {
            let moved = weights.iter().map(|weight| {
                let digit = key % base;
                key /= base;
                digit * weight
            });
            moved.sum()
        };
        // A symmetry is written as the worth of a digit in each square. Only those that the game has are kept.
        let kept: Vec<Vec<u64>> = symmetries(rows, columns)
            .map(|to| (0..rows * columns).map(|square| base.pow(to(square) as u32)).collect::<Vec<_>>())
            .filter(|it| self.ranks.iter().all(|(&key, rank)| self.ranks.get(&image(key, it)) == Some(rank)))
            .collect();
        let classes: BTreeMap<u64, u64> = (self.ranks.iter().map(|(&key, &rank)| (key, rank)))
            .filter(|&(key, _)| kept.iter().all(|weights| key <= image(key, weights)))
            .collect();
        let mut previous = 0;
        let gaps =
            classes.into_iter().flat_map(|(key, rank)| [key - std::mem::replace(&mut previous, key), rank]);
        vec![
            ("signs", self.signs.iter().map(char::to_string).collect()),
            ("start", self.start.to_json()),
            ("symmetries", kept.to_json()),
            ("boards", packed(gaps)),
        ]
    }
}
