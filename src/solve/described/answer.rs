//! What a solve finds, in sentences and as JSON.

use super::{Described, Refusal};
use crate::games::Argument::{self, Count};
use crate::games::{Phrase, Value, phrase};
use crate::solve::Solver;
use crate::solve::described::{Json, json};

/// One result in both of its forms. The JSON is the same in every language.
pub struct Answer {
    pub lines: Vec<Phrase>,
    pub json: Json,
}

/// Hears what is being counted and how much is done, and says whether to go on.
#[derive(Clone, Copy)]
pub struct Progress<'a>(pub &'a dyn Fn(&'static str, u64) -> bool);

impl Progress<'_> {
    /// The function for a solver's `_while` method. The message `solve-progress` knows each `unit`.
    pub(super) fn counting(self, unit: &'static str) -> impl Fn(u64) -> bool {
        move |done| self.0(unit, done)
    }
}

/// The answers of the variants have `value`, for the first player, and `computed`, which is false for a cited
/// or unknown value.
impl Answer {
    pub(super) fn computed(value: Value) -> Self {
        let json = json!({ "value": value.to_string(), "computed": true });
        Self { lines: vec![phrase!("solve-verdict", value)], json }
    }

    pub(super) fn cited_win(line: Phrase, source: &str) -> Self {
        Self { lines: vec![line], json: json!({ "value": "win", "computed": false, "source": source }) }
    }

    pub(super) fn unknown(why: Phrase) -> Self {
        Self { lines: vec![why], json: json!({ "value": Json::Null, "computed": false }) }
    }

    /// For a game that the second player cannot win.
    pub(super) fn race(moves_to_win: Option<usize>) -> Self {
        let answer = Self::computed(if moves_to_win.is_some() { Value::Win } else { Value::Draw });
        let line = moves_to_win.map(|moves| phrase!("solve-fewest-moves", moves));
        answer.and(line, "moves_to_win", json!(moves_to_win))
    }

    /// The whole answer for a game that is small enough for the general solver.
    pub(super) fn by_solver<G: Described>(game: &G, progress: Progress) -> Result<Self, Refusal> {
        let solver = Solver::new(game);
        let value = solver.score_while(game.start(), progress.counting("positions"))?.value();
        let scores = solver.analyse(game.start()).into_iter();
        let openings: Vec<_> = scores.map(|(choice, score)| (G::write(&choice), score.value())).collect();
        let positions = solver.positions().len() as u64;
        let line = phrase!("solve-positions", positions = Count(positions));
        Ok(Self::computed(value).with_openings(&openings).and([line], "positions", json!(positions)))
    }

    pub(super) fn and(mut self, lines: impl IntoIterator<Item = Phrase>, key: &str, value: Json) -> Self {
        self.lines.extend(lines);
        self.json[key] = value;
        self
    }

    /// For a game with no draws.
    pub(super) fn with_winning_openings<G: Described>(self, game: &G, winning: &[G::Move]) -> Self {
        let valued =
            |choice| (G::write(&choice), if winning.contains(&choice) { Value::Win } else { Value::Loss });
        self.with_openings(&Vec::from_iter(game.moves(&game.start()).into_iter().map(valued)))
    }

    fn with_openings(self, openings: &[(String, Value)]) -> Self {
        let each = openings.iter().map(|(name, value)| json!({ "move": name, "value": value.to_string() }));
        self.and(opening_lines(openings), "openings", each.collect())
    }
}

/// The first moves that win, that draw and that lose.
pub(super) fn opening_lines(openings: &[(impl ToString, Value)]) -> Vec<Phrase> {
    let line = |value: Value| {
        let found = openings.iter().filter(|opening| opening.1.cmp(&Value::Draw) == value.cmp(&Value::Draw));
        let names: Vec<String> = found.map(|opening| opening.0.to_string()).collect();
        (!names.is_empty()).then(|| phrase!("solve-openings", value, moves = Argument::commas(names)))
    };
    [Value::Win, Value::Draw, Value::Loss].into_iter().filter_map(line).collect()
}
