//! The losing piles of every small stone game, to browse in the page.

use std::fmt::{self, Display};

use super::data::{Dictionary, array, element, object, packed, texts};
use super::words;
use crate::games::{Ending, Stones};
use crate::lesson::html::{escape, figure, json_string};
use crate::lesson::show::displays_html;
use crate::solve::Periodicity;

const LARGEST_TAKE: u64 = 6;
const ENDINGS: [Ending; 3] = [Ending::Normal, Ending::Misere, Ending::MisereStuckLoses];
/// The game that shows first, on paper and in Jupyter too.
const FIRST_TAKES: [u64; 3] = [1, 3, 4];

/// The rule explorer, made by [`rule_explorer`].
#[derive(Clone, Debug)]
pub struct RuleExplorer {
    caption: Option<String>,
}

/// Lets the reader of a built page choose any takes up to 6, a restriction and an ending, and see the period,
/// the preperiod and the losing piles.
///
/// ```
/// use tefter::prelude::*;
///
/// show!(rule_explorer());
/// ```
pub fn rule_explorer() -> RuleExplorer {
    RuleExplorer { caption: None }
}

impl RuleExplorer {
    /// The same explorer with a caption.
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()) }
    }

    /// The markup that a cell shows.
    pub fn to_html(&self) -> String {
        let still = first_game().map(|text| format!("<p>{}</p>", escape(&text))).concat();
        let body = element("explorer", &table(), &still, &words::explorable_when_built());
        figure(&body, self.caption.as_deref())
    }
}

fn first_game() -> [String; 2] {
    let game = Stones::taking(FIRST_TAKES);
    [game.in_words(), game.periodicity().in_words()]
}

/// `games` goes through the sets of takes (take t is bit t - 1), then the restrictions (none, no repeat, each
/// sum from 2), then the endings. A game is its place in `patterns`, whether anything is forbidden, and the
/// number of its rules followed by their places in `sentences`.
fn table() -> String {
    let (mut sentences, mut patterns, mut games) = (Dictionary::default(), Dictionary::default(), Vec::new());
    for set in 1..1 << LARGEST_TAKE {
        let free = Stones::taking((1..=LARGEST_TAKE).filter(|take| set >> (take - 1) & 1 == 1));
        let sums = (2..=2 * LARGEST_TAKE).map(|sum| free.forbid_sum(sum));
        for restricted in [free.clone(), free.forbid_repeat()].into_iter().chain(sums) {
            for game in ENDINGS.map(|ending| restricted.with_ending(ending)) {
                let found = patterns.number(&pattern(&game.periodicity(), &mut sentences));
                let rules = numbered(&game.in_words(), &mut sentences);
                games.extend(
                    [found, game.is_restricted().into(), rules.len() as u64].into_iter().chain(rules),
                );
            }
        }
    }
    object([
        ("largest", LARGEST_TAKE.to_string()),
        ("first", array(FIRST_TAKES)),
        ("sentences", texts(sentences.items())),
        ("patterns", array(patterns.items())),
        ("games", packed(games)),
        ("words", words::explorer()),
    ])
}

/// `[preperiod, a(n) to the end of the first period, places in sentences]`.
fn pattern(found: &Periodicity, sentences: &mut Dictionary) -> String {
    let rows = found.rows(0..=found.preperiod() + found.period() - 1);
    let wins: String = rows.iter().map(|row| row.opening().to_string()).collect();
    format!(
        "[{},{},{}]",
        found.preperiod(),
        json_string(&wins),
        array(numbered(&found.in_words(), sentences))
    )
}

fn numbered(text: &str, sentences: &mut Dictionary) -> Vec<u64> {
    text.split_inclusive(". ").map(|sentence| sentences.number(sentence.trim_end())).collect()
}

impl Display for RuleExplorer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines =
            first_game().into_iter().chain([words::explorable_when_built()]).chain(self.caption.clone());
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

displays_html!(RuleExplorer);
