//! A game as a page's script sees it. The tables of small games and the engine's answers are both made of these parts.

#[cfg(feature = "engine")]
mod engine;
mod period;
#[cfg(feature = "engine")]
mod scene;

#[cfg(feature = "engine")]
pub use self::engine::Engine;
pub use self::period::{losing_piles, period};
use super::Described;
use crate::games::{Phrase, Player, Value, phrase};

/// Puts a phrase into the page's language.
type Say<'a> = &'a dyn Fn(&Phrase) -> String;

/// A position, and which of the game's two players is to move there.
pub struct Turn<G: Described> {
    pub position: G::Position,
    pub player: Player,
}

impl<G: Described> Turn<G> {
    /// The turn after these moves from the start, as they are typed.
    pub fn opening<'a>(game: &G, moves: impl IntoIterator<Item = &'a str>) -> Result<Self, Phrase> {
        let start = Self { position: game.start(), player: Player::First };
        moves.into_iter().try_fold(start, |turn, text| {
            let legal = game.moves(&turn.position);
            let choice = G::read(&turn.position, &text.trim().to_lowercase()).filter(|it| legal.contains(it));
            let legal = || crate::games::Argument::commas(legal.iter().map(G::write));
            Ok(turn.after(game, &choice.ok_or_else(|| phrase!("widget-illegal", text, legal = legal()))?))
        })
    }

    fn after(&self, game: &G, choice: &G::Move) -> Self {
        let player = if game.moves_again(&self.position, choice) { self.player } else { self.player.other() };
        Self { position: game.after(&self.position, choice), player }
    }
}

/// A value as scripts know it, from -2 to 2.
pub fn signed(value: Value) -> i8 {
    value as i8 - Value::Draw as i8
}
