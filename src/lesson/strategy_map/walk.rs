//! The table from which `templates/widgets/map.js` follows a strategy, move by move.

use std::collections::HashMap;

use super::{Plan, StrategyMap, played};
use crate::games::{Board, Mark, Value};
use crate::lesson::language::said;
use crate::solve::described::{Json, json};

/// This many steps take about 100 KB.
const MOST_STEPS: usize = 2000;

struct Steps<'a> {
    map: &'a StrategyMap,
    /// A plan depends on its position alone, so games that meet share their steps from there.
    places: HashMap<Board, usize>,
    steps: Vec<Json>,
}

/// The table, unless it is too long for a page.
pub(super) fn table(map: &StrategyMap) -> Option<Json> {
    let mut steps = Steps { map, places: HashMap::new(), steps: Vec::new() };
    steps.add(&map.plan)?;
    let other = map.owner.other();
    Some(json!({
        "columns": map.game.columns(),
        "own": map.owner.to_string(),
        "other": other.to_string(),
        "steps": steps.steps,
        "words": json!({
            "map": said!("lesson-strategy-name", mark = map.owner),
            "turn": said!("lesson-strategy-turn", mark = map.owner, other = other),
            "endings": [
                said!("lesson-strategy-won", mark = Mark::X),
                said!("lesson-strategy-won", mark = Mark::O),
                said!("lesson-strategy-drawn"),
            ],
            "back": said!("lesson-strategy-back"),
            "restart": said!("lesson-strategy-restart"),
            "square": said!("lesson-square", square = "{}"),
        }),
    }))
}

impl Steps<'_> {
    /// Adds the plan's steps, and gives the place of its first. A step is the marks after the owner's move, that
    /// move or 0, and each reply with the place of its step. A last step also has its ending and the completed lines.
    fn add(&mut self, plan: &Plan) -> Option<usize> {
        if let Some(&place) = self.places.get(plan.position()) {
            return Some(place);
        }
        let place = Some(self.steps.len()).filter(|&place| place < MOST_STEPS)?;
        self.places.insert(*plan.position(), place);
        self.steps.push(Json::Null);
        let mut replies = Vec::new();
        for (reply, next) in plan.replies() {
            replies.push([*reply, self.add(next)?]);
        }
        let (board, choice) = (played(plan), plan.choice().unwrap_or(&0));
        let marks = board.to_string().replace('/', "");
        self.steps[place] = if replies.is_empty() {
            let ending = match plan.value() {
                Value::Draw => 2,
                value => usize::from(value.is_win() == (self.map.owner == Mark::O)),
            };
            json!([marks, choice, replies, ending, self.map.game.completed_lines(board).concat()])
        } else {
            json!([marks, choice, replies])
        };
        Some(place)
    }
}
