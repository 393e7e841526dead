//! The losing piles of every small stone game, to browse in the page.

use std::collections::HashMap;
use std::fmt::{self, Display};

use super::data::{Dictionary, Fields, element, packed, voice};
use super::words;
use crate::games::{Ending, Phrase, Stones};
use crate::lesson::html::{escape, figure};
use crate::lesson::show::displays_html;
use crate::solve::described::Described;
use crate::solve::described::page::{losing_piles, period};
use crate::solve::described::{Json, ToJson, json};
use crate::words::{for_page, page};

/// The page's table has the games up to this take, and the games' engine finds the others.
const LARGEST_TAKE: u64 = 6;
/// The controls reach at least the first of these takes, and for a lesson's own rule up to the second.
const OFFERED_TAKES: [u64; 2] = [20, 40];
const ENDINGS: [Ending; 3] = [Ending::Normal, Ending::Misere, Ending::MisereStuckLoses];
const FIRST_TAKES: [u64; 3] = [1, 3, 4];
/// The work for the period of the lesson's own rule.
const MOST_ROWS: u64 = 10_000_000;

/// The rule explorer, made by [`rule_explorer`].
#[derive(Clone, Debug)]
pub struct RuleExplorer {
    /// The game that shows first, on paper and in Jupyter too.
    first: Stones,
    caption: Option<String>,
}

/// Lets the reader of a built page choose any takes up to 20, a restriction and an ending, and see the period,
/// the preperiod and the losing piles. Takes above 6 need the games' engine, which a build puts beside the pages.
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
        let found = self.first_game();
        let still: String = texts(&found).map(|text| format!("<p>{}</p>", escape(text))).collect();
        let [least, most] = OFFERED_TAKES;
        let offered = Some(self.first.largest_take().next_multiple_of(5)).filter(|&it| it <= most);
        let offered = offered.unwrap_or(least).max(least);
        let mut table = table();
        table.extend([("offered", json!(offered)), ("voice", voice())]);
        match places(&self.first, LARGEST_TAKE) {
            Some(chosen) => table.extend([("first", json!(self.first.takes())), ("chosen", json!(chosen))]),
            None => table.extend([("first", json!(FIRST_TAKES)), ("own", found)]),
        }
        // With the engine, the controls can express more.
        let wider = places(&self.first, offered)
            .map(|chosen| json!({ "first": self.first.takes(), "chosen": chosen }));
        table.push(("wider", wider.to_json()));
        figure(
            &element("explorer", table, &still, &page("explorer-when-built", &[])),
            self.caption.as_deref(),
        )
    }

    fn first_game(&self) -> Json {
        period(&self.first, &|rows| rows <= MOST_ROWS, &|phrase| phrase.said(&for_page()))
    }
}

/// The rules and the losing piles in words.
fn texts(found: &Json) -> impl Iterator<Item = &str> {
    ["rules", "losing"].into_iter().filter_map(|key| found[key].as_str())
}

/// The games of the menu of restrictions: none, no repeat, and each sum from 2.
fn restricted(free: &Stones, largest: u64) -> impl Iterator<Item = Stones> {
    [free.clone(), free.forbid_repeat()].into_iter().chain((2..=2 * largest).map(|sum| free.forbid_sum(sum)))
}

/// The places of a game's restriction and ending in the menus, if controls up to the `largest` take can express it.
fn places(game: &Stones, largest: u64) -> Option<[usize; 2]> {
    let pairs = (game.largest_take() <= largest).then(|| game.forbidden_pairs())?;
    let restriction =
        restricted(&Stones::taking(game.takes()), largest).position(|it| it.forbidden_pairs() == pairs)?;
    Some([restriction, ENDINGS.iter().position(|&ending| ending == game.ending())?])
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
        for game in
            restricted(&free, LARGEST_TAKE).flat_map(|game| ENDINGS.map(|ending| game.with_ending(ending)))
        {
            let (found, rules) = (game.periodicity(), game.rules());
            let pattern =
                known_patterns.entry((found.preperiod(), found.digits())).or_insert_with_key(|key| {
                    let number = |phrase: &Phrase| sentences.number(&phrase.said(&words));
                    let said = Vec::from_iter(losing_piles(&found).iter().map(number));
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
        ("largest", LARGEST_TAKE.to_json()),
        ("sentences", sentences.items().to_json()),
        ("patterns", patterns.to_json()),
        ("games", packed(games)),
        ("words", words::explorer()),
    ]
}

impl Display for RuleExplorer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let found = self.first_game();
        let lines = texts(&found).map(str::to_owned).chain([page("explorer-when-built", &[])]);
        f.write_str(&lines.chain(self.caption.clone()).collect::<Vec<_>>().join("\n"))
    }
}

displays_html!(RuleExplorer);
