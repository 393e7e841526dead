//! What a lesson or its reader can change about a built-in game.

use std::fmt::Display;

use super::Widget;
use super::games::{self, Page, open};
use super::play::Body;
use crate::games::Animal;
use crate::lesson::language::refuse;
use crate::solve::described::{Described, Host, Recipe, Refusal, Typed};
use crate::solve::described::{Json, json};
use crate::words::for_page;

/// A longer menu is no use to a reader.
const MOST_VALUES: usize = 200;
/// A table holds this setting, so it needs no engine.
const PILE: &str = "pile";

/// A setting, with the texts that the reader can choose for it.
pub(super) type Offer = (String, Vec<String>);

impl Widget {
    /// Lets the reader choose one setting of a built-in game. The settings are those of `tefter play`, and the
    /// game's own value is always among the choices. A menu of animals also lets the reader draw one.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// Treblecross::new(5).widget().offer("length", 3..=15);
    /// Mnk::new(4, 4, 3).widget().offer("k", [3, 4]).offer("misere", [false, true]);
    /// ```
    ///
    /// # Panics
    /// If the game has no such setting, a value makes no game, there are more than 200 values, or the widget
    /// starts [`after`](Self::after) some moves.
    #[track_caller]
    pub fn offer(&self, setting: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        let values = Vec::from_iter(values.into_iter().take(MOST_VALUES + 1).map(|it| it.to_string()));
        if values.len() > MOST_VALUES {
            refuse!("widget-too-many", most = MOST_VALUES);
        } else if !self.body.opening.is_empty() {
            refuse!("widget-offer-after");
        }
        let mut widget = self.clone();
        if let Some((game, _)) = self.body.stones.as_ref().filter(|_| setting == PILE) {
            match values.iter().map(|text| u64::typed(text)).collect::<Result<Vec<_>, _>>() {
                Ok(piles) => widget.body = game.body(piles),
                Err(message) => games::refuse(&message.into()),
            }
            return widget;
        }
        let (game, own) = self.recipe();
        let mut texts = Vec::new();
        for value in &values {
            let others = own.iter().filter(|(name, _)| *name != setting).map(|(name, text)| (*name, &**text));
            let found = match open(game, &Vec::from_iter(others.chain([(setting, &**value)])), Asker) {
                Ok(found) => found,
                Err(refusal) => games::refuse(&refusal),
            };
            // The game's own spelling, so that one animal is not in the menu twice.
            let text =
                found.and_then(|(_, found)| value_of(&found, setting)).unwrap_or_else(|| value.clone());
            texts.extend((!texts.contains(&text)).then_some(text));
        }
        widget.offers.retain(|(name, _)| name != setting);
        widget.offers.push((setting.to_owned(), texts));
        widget
    }

    /// A built-in game that starts after these moves, written as for `tefter play`.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// assert!(Mnk::tic_tac_toe().widget().after([1, 5, 9]).to_string().contains("X..\n.O.\n..X"));
    /// ```
    ///
    /// # Panics
    /// If a move is illegal, or the widget has an [`offer`](Self::offer).
    #[track_caller]
    pub fn after(&self, moves: impl IntoIterator<Item = impl Display>) -> Self {
        if !self.offers.is_empty() {
            refuse!("widget-offer-after");
        }
        let ((game, settings), mut opening) = (self.recipe(), self.body.opening.clone());
        opening.extend(moves.into_iter().map(|it| it.to_string()));
        let settings = Vec::from_iter(settings.iter().map(|(name, text)| (*name, &**text)));
        match open(game, &settings, Page(&opening)).and_then(|body| body.map_err(Refusal::from)) {
            Ok(body) => Self { body, ..self.clone() },
            Err(refusal) => games::refuse(&refusal),
        }
    }

    #[track_caller]
    fn recipe(&self) -> &Recipe {
        let Some(recipe) = &self.body.recipe else { refuse!("widget-not-listed") };
        recipe
    }

    /// What the script tells the engine, if the game needs it: `PlayListed` of `templates/widgets/play-offers.js`.
    pub(super) fn for_engine(&self) -> Option<Json> {
        let Body { table, recipe, opening, stones, .. } = &self.body;
        let (game, settings) = recipe.as_ref().filter(|_| table.is_none() || !self.offers.is_empty())?;
        let piles =
            stones.iter().map(|(_, piles)| (PILE.to_owned(), piles.iter().map(u64::to_string).collect()));
        let words = for_page();
        let describe = |(name, mut values): Offer| {
            let own = value_of(settings, &name);
            values.extend(own.clone().filter(|own| !values.contains(own)));
            if values.iter().all(|text| text.parse::<u64>().is_ok()) {
                values.sort_by_key(|text| text.parse::<u64>().ok());
            }
            let ids = [format!("setting-{game}-{name}"), format!("setting-{name}")];
            let label = ids.iter().find_map(|id| words.find(id, &[])).unwrap_or_else(|| name.clone());
            let kind = match name.as_str() {
                "animal" => "shape",
                _ if values.iter().all(|text| text.parse::<bool>().is_ok()) => "switch",
                _ => "menu",
            };
            let named = |text: &String| {
                let is_drawn =
                    kind == "shape" && text.parse::<Animal>().is_ok_and(|it| it.board().to_string() == *text);
                if is_drawn { words.get("widget-lesson-shape", &[]) } else { text.clone() }
            };
            let names = Vec::from_iter(values.iter().map(named));
            json!({ "name": name, "label": label, "kind": kind, "values": values, "names": names })
        };
        let offers: Json = piles.chain(self.offers.clone()).map(describe).collect();
        Some(json!({ "game": game, "settings": settings, "opening": opening, "offers": offers }))
    }
}

fn value_of(settings: &[(&str, String)], setting: &str) -> Option<String> {
    settings.iter().find(|(name, _)| *name == setting).map(|(_, text)| text.clone())
}

/// Asks a game for its recipe.
struct Asker;

impl Host for Asker {
    type Output = Option<Recipe>;

    fn take<G: Described>(self, game: G) -> Option<Recipe> {
        game.recipe()
    }
}
