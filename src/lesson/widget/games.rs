//! The widgets of the built-in games, which all come from their descriptions.

use super::data::{Fields, packed};
use super::play::{Body, gridded, listed};
use super::{Widget, still};
use crate::games::{
    Game, Harary, Hypercube, Mnk, Notakto, NumberScrabble, Phrase, Pile, Quantum, Stones, Treblecross,
    Ultimate, Value, Wild,
};
use crate::lesson::Integer;
use crate::lesson::words::unsigned;
use crate::solve::described::page::Turn;
use crate::solve::described::{Described, Host, Picture, Purpose, Refusal, choose};
use crate::solve::described::{Json, ToJson, json};
use crate::words::for_page;

/// No table is tried for a board with more squares, or for a longer row.
const LARGEST_TABULATED: [usize; 2] = [12, 16];
/// A stone game can be played from any pile up to this one.
const LARGEST_OFFERED: u64 = 30;

impl Widget {
    /// Any game of `tefter play`, by the names that its arguments have there.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// assert!(Widget::named("wild", &[("misere", "true")]).is_playable());
    /// assert!(Widget::named("cube", &[("n", "4"), ("d", "3")]).is_playable());
    /// ```
    ///
    /// # Panics
    /// If there is no such game, or the settings make none.
    #[track_caller]
    pub fn named(game: &str, settings: &[(&str, &str)]) -> Self {
        // A closure would hide the caller from the panic.
        match open(game, settings, Page(&[])).and_then(|body| Ok(body?)) {
            Ok(body) => Self::of(body),
            Err(refusal) => refuse(&refusal),
        }
    }
}

pub(super) fn open<H: Host>(game: &str, settings: &[(&str, &str)], host: H) -> Result<H::Output, Refusal> {
    choose(game, Purpose::Play, settings)?.open(host)
}

#[track_caller]
pub(super) fn refuse(refusal: &Refusal) -> ! {
    panic!("{}", refusal.message.said(&for_page()))
}

/// Makes the widget of a game after these moves.
pub(super) struct Page<'a>(pub &'a [String]);

impl Host for Page<'_> {
    type Output = Result<Body, Phrase>;

    fn take<G: Described>(self, game: G) -> Self::Output {
        if let Some(stones) =
            (&game as &dyn std::any::Any).downcast_ref::<Stones>().filter(|_| self.0.is_empty())
        {
            return Ok(stones.body(1..=LARGEST_OFFERED));
        }
        let first = Turn::opening(&game, self.0.iter().map(String::as_str))?;
        Ok(Body { opening: self.0.to_vec(), ..body(&game, &first, table(&game, &first.position)) })
    }
}

fn start<G: Described>(game: &G) -> Turn<G> {
    Turn { position: game.start(), player: crate::games::Player::First }
}

fn body<G: Described>(game: &G, first: &Turn<G>, table: Option<Fields>) -> Body {
    let (words, picture) = (for_page(), game.picture(&first.position));
    let say = |phrase: Phrase| phrase.said(&words);
    let endings = [Value::Loss, Value::Draw, Value::Win].map(|result| say(game.why_over(result)));
    let more: Fields = vec![
        ("seat", (first.player as usize).to_json()),
        ("endings", endings.to_vec().to_json()),
        ("figure", game.figure().map(|figure| figure.signs()).to_json()),
        ("cards", matches!(picture, Picture::Cards { .. }).to_json()),
    ];
    let figure = game.figure().map(|figure| format!("<p>{}</p>", still::markup(&figure)));
    let goals = if table.is_some() { game.goals() } else { Vec::new() };
    Body {
        name: Some(say(game.name())),
        rules: Some(Phrase::all_said(&game.rules(), &words)),
        goals: goals.into_iter().map(|goal| (say(G::filled(&goal)), goal)).collect(),
        recipe: game.recipe(),
        ..Body::new(
            table.map(|table| [table, more].concat()),
            figure.unwrap_or_default() + &still::markup(&picture),
            still::plain(&picture),
        )
    }
}

/// The table of a game that is small enough for one, and whose picture a table can hold.
fn table<G: Described>(game: &G, first: &G::Position) -> Option<Fields> {
    let picture = game.picture(first);
    match (&picture, G::SQUARE) {
        (Picture::Pile(_) | Picture::Words(_), _) => with_buttons(game, std::slice::from_ref(first)),
        (Picture::Board(_) | Picture::Cards { .. } | Picture::Boards(..), Some(square)) => {
            let signs = picture.signs();
            let largest = LARGEST_TABULATED[usize::from(!signs.contains('/'))];
            let is_tried = signs.replace('/', "").len() <= largest || game.recipe().is_none();
            is_tried.then(|| gridded(game, first, &|position| game.picture(position).signs(), &square))?
        }
        _ => None,
    }
}

/// A button for each move, under a pile of stones or a sentence.
fn with_buttons<G: Described>(game: &G, starts: &[G::Position]) -> Option<Fields> {
    let (words, mut piles) = (for_page(), Vec::new());
    let mut describe = |position: &G::Position| {
        let picture = game.picture(position);
        if let Picture::Pile(stones) = picture {
            piles.push(stones);
        }
        still::plain(&picture)
    };
    let mut table = listed(game, starts, &mut describe, &|choice| G::label(choice).said(&words))?;
    if piles.first().is_some_and(|&stones| stones <= still::MOST_DRAWN) {
        table.push(("stones", packed(piles)));
    }
    Some(table)
}

impl Stones {
    /// This game, to play in the page from a pile of `stones`. The reader can choose any other pile up to 30.
    #[track_caller]
    pub fn widget(&self, stones: impl Integer) -> Widget {
        Widget::of(self.starting_with(unsigned(stones)).body(1..=LARGEST_OFFERED))
    }

    /// In a table, `piles` has the pile of each of the first positions.
    pub(super) fn body(&self, others: impl IntoIterator<Item = u64>) -> Body {
        let own = self.start().stones();
        let others = std::collections::BTreeSet::from_iter(others.into_iter().filter(|&other| other != own));
        let with = |piles: &[u64]| {
            let starts = Vec::from_iter(piles.iter().copied().map(Pile::new));
            let menu: Vec<(_, Json)> = vec![("piles", json!(piles))];
            body(self, &start(self), with_buttons(self, &starts).map(|table| [table, menu].concat()))
        };
        let piles = Vec::from_iter([own].into_iter().chain(others));
        let mut body = with(&piles);
        if body.table.is_none() && body.recipe.is_none() {
            body = with(&[own]);
        }
        Body { stones: Some((self.clone(), piles)), ..body }
    }
}

macro_rules! widgets {
    ($($(#[$doc:meta])+ $game:ty,)+) => {$(
        impl $game {
            $(#[$doc])+
            pub fn widget(&self) -> Widget {
                Widget::of(body(self, &start(self), table(self, &self.start())))
            }
        }
    )+};
}

widgets! {
    /// This game, to play in the page.
    Mnk,
    /// This game, to play in the page. On a board other than 3 by 3 it must be small enough for a table.
    Wild,
    /// This game, to play in the page with nine cards.
    NumberScrabble,
    /// This game, to play in the page.
    Notakto,
    /// This game, to play in the page.
    Treblecross,
    /// This game, to play in the page under a picture of the animal.
    Harary,
    /// This game, to play in the page with its layers side by side.
    Hypercube,
    /// This game, to play in the page.
    Quantum,
    /// This game, to play in the page.
    Ultimate,
}
