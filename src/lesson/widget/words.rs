//! The words that a widget's script shows. A script only puts a number or a name in place of `{}`, so no
//! message here has to agree with its `$value`.

use crate::solve::described::{Json, json};
use crate::words::for_page;

const PLAY: &str = "game opponent perfect random human starter me computer sign undo restart hints win draw loss \
    legend board square empty line moves you-moved computer-moved first-moved second-moved you-turn \
    computer-turn first-turn second-turn you-won computer-won first-won second-won by-half drawn stuck \
    strong is-perfect is-strong legend-values unscored blocked no-move pile-size pick-two pick-second \
    you-hand computer-hand first-hand second-hand free-cards shape own-shape no-engine no-choices failed";
const EXPLORER: &str = "explorer own takes restriction none repeat sum ending normal misere stuck-loses no-takes \
    idle period preperiod strip legend no-engine";

/// `name` is the game's own, if it has one.
pub(super) fn play(name: Option<&str>) -> Json {
    let mut words = table("widget", PLAY);
    if let Some(name) = name {
        words["game"] = json!(name);
    }
    words
}

pub(super) fn explorer() -> Json {
    table("explorer", EXPLORER)
}

/// The script finds the message `widget-you-won` as `youWon`.
fn table(prefix: &str, names: &str) -> Json {
    let words = for_page();
    let entry = |name: &str| {
        let (first, second) = name.split_once('-').unwrap_or((name, ""));
        let (initial, rest) = second.split_at(second.len().min(1));
        let key = format!("{first}{}{rest}", initial.to_ascii_uppercase());
        (key, words.get(&format!("{prefix}-{name}"), &[("value", &"{}")]))
    };
    Json::map(names.split(' ').map(entry))
}
