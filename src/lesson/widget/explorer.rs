//! The losing piles of every small stone game, to browse in the page.

use std::collections::HashMap;
use std::fmt::{self, Display};

use serde_json::{Value as Json, json};

use super::data::{Dictionary, Fields, element, packed};
use super::words;
use crate::games::{Ending, Stones};
use crate::lesson::html::{escape, figure};
use crate::lesson::show::displays_html;
use crate::solve::Periodicity;
use crate::solve::described::Described;
use crate::words::{for_page, page};

const LARGEST_TAKE: u64 = 6;
const ENDINGS: [Ending; 3] = [Ending::Normal, Ending::Misere, Ending::MisereStuckLoses];
const FIRST_TAKES: [u64; 3] = [1, 3, 4];
/// The work for the period of the lesson's own rule.
const MOST_ROWS: u64 = 10_000_000;
/// A preperiod and period that are longer together get no picture.
const MOST_DRAWN: u64 = 150;

/// The rule explorer, made by [`rule_explorer`].
#[derive(Clone, Debug)]
pub struct RuleExplorer {
    /// The game that shows first, on paper and in Jupyter too.
    first: Stones,
    caption: Option<String>,
}

/// Lets the reader of a built page choose any takes up to 6, a restriction and an ending, and see the period,
/// the preperiod and the losing piles.
///
/// ```
/// use tefter::prelude::*;
///
/// show!(rule_explorer());
/// show!(rule_explorer().starting_with(&Stones::taking([2, 5, 7]).forbid_repeat().misere()));
/// ```
pub fn rule_explorer() -> RuleExplorer {
    RuleExplorer { first: Stones::taking(FIRST_TAKES), caption: None }
}

impl RuleExplorer {
    /// The same explorer, opening on this game. A rule that the controls cannot express shows in their place,
    /// until the reader asks for them.
    pub fn starting_with(&self, game: &Stones) -> Self {
        Self { first: game.clone(), ..self.clone() }
    }

    /// The same explorer with a caption.
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// The markup that a cell shows.
    pub fn to_html(&self) -> String {
        let (texts, found) = self.first_game();
        let still = texts.iter().map(|text| format!("<p>{}</p>", escape(text))).collect::<String>();
        let mut table = table();
        match places(&self.first) {
            Some(chosen) => table.extend([("first", json!(self.first.takes())), ("chosen", json!(chosen))]),
            None => table.extend([("first", json!(FIRST_TAKES)), ("own", own(texts, found))]),
        }
        figure(
            &element("explorer", table, &still, &page("explorer-when-built", &[])),
            self.caption.as_deref(),
        )
    }

    /// The rules and the losing piles in words, and the period if it is within reach.
    fn first_game(&self) -> ([String; 2], Option<Periodicity>) {
        let found = self.first.periodicity_while(|rows| rows <= MOST_ROWS).ok();
        let losing = found.as_ref().map_or_else(|| page("explorer-too-long", &[]), Periodicity::in_words);
        ([self.first.in_words(), losing], found)
    }
}

/// The games of the menu of restrictions: none, no repeat, and each sum from 2.
fn restricted(free: &Stones) -> impl Iterator<Item = Stones> {
    [free.clone(), free.forbid_repeat()]
        .into_iter()
        .chain((2..=2 * LARGEST_TAKE).map(|sum| free.forbid_sum(sum)))
}

/// The places of a game's restriction and ending in the menus, if the controls can express it.
fn places(game: &Stones) -> Option<[usize; 2]> {
    let pairs = (game.largest_take() <= LARGEST_TAKE).then(|| game.forbidden_pairs())?;
    let restriction =
        restricted(&Stones::taking(game.takes())).position(|it| it.forbidden_pairs() == pairs)?;
    Some([restriction, ENDINGS.iter().position(|&ending| ending == game.ending())?])
}

fn own([rules, losing]: [String; 2], found: Option<Periodicity>) -> Json {
    let mut own = json!({ "rules": rules, "losing": losing });
    if let Some(found) = found {
        own["numbers"] = json!([found.preperiod(), found.period()]);
        if found.preperiod() + found.period() <= MOST_DRAWN {
            own["wins"] = wins(&found).into();
        }
    }
    own
}

/// a(n) to the end of the first period.
fn wins(found: &Periodicity) -> String {
    let rows = found.rows(0..=found.preperiod() + found.period() - 1);
    rows.iter().map(|row| if row.opening() == 0 { '0' } else { '1' }).collect()
}

/// `games` goes through the sets of takes (take t is bit t - 1), then the restrictions, then the endings.
/// A game is its place in `patterns`, whether anything is forbidden, and the number of its rules followed by
/// their places in `sentences`. A pattern is `[preperiod, wins, places in sentences]`.
fn table() -> Fields {
    let (words, mut sentences) = (for_page(), Dictionary::default());
    let (mut patterns, mut games) = (Vec::new(), Vec::new());
    // Thousands of games share a few hundred texts, and each is put in words once.
    let (mut known_patterns, mut known_rules) = (HashMap::new(), HashMap::new());
    for set in 1..1 << LARGEST_TAKE {
        let free = Stones::taking((1..=LARGEST_TAKE).filter(|take| set >> (take - 1) & 1 == 1));
        for game in restricted(&free).flat_map(|game| ENDINGS.map(|ending| game.with_ending(ending))) {
            let (found, rules) = (game.periodicity(), game.rules());
            let pattern = known_patterns.entry((found.preperiod(), wins(&found))).or_insert_with_key(|key| {
                let text = found.in_words();
                let said =
                    Vec::from_iter(text.split_inclusive(". ").map(|it| sentences.number(it.trim_end())));
                patterns.push(json!([key.0, key.1, said]));
                patterns.len() as u64 - 1
            });
            games.extend([*pattern, game.is_restricted().into(), rules.len() as u64]);
            for rule in rules {
                games.push(
                    *known_rules.entry(rule).or_insert_with_key(|it| sentences.number(&it.said(&words))),
                );
            }
        }
    }
    vec![
        ("largest", LARGEST_TAKE.into()),
        ("sentences", sentences.items().into()),
        ("patterns", patterns.into()),
        ("games", packed(games)),
        ("words", words::explorer()),
    ]
}

impl Display for RuleExplorer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = self.first_game().0.into_iter().chain([page("explorer-when-built", &[])]);
        f.write_str(&lines.chain(self.caption.clone()).collect::<Vec<_>>().join("\n"))
    }
}

displays_html!(RuleExplorer);
