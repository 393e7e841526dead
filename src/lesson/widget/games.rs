//! The widgets of the built-in games, which all come from their descriptions.

use super::Widget;
use super::data::packed;
use super::play::listed;
use crate::games::{Harary, Mnk, Notakto, NumberScrabble, Phrase, Stones, Treblecross, Wild};
use crate::lesson::Integer;
use crate::lesson::html::{Colour, escape};
use crate::lesson::words::{grouped, unsigned};
use crate::solve::described::{Described, Host, Picture, Purpose, Refusal, choose};
use crate::words::for_page;

/// A larger pile is given by its number alone.
const MOST_DRAWN: u64 = 100;

impl Widget {
    /// Any game of `tefter play`, by the names that its arguments have there.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// assert!(Widget::named("wild", &[("misere", "true")]).is_playable());
    /// assert!(Widget::named("treblecross", &[("length", "7")]).is_playable());
    /// ```
    ///
    /// # Panics
    /// If there is no such game, or the settings make none.
    #[track_caller]
    pub fn named(game: &str, settings: &[(&str, &str)]) -> Self {
        match choose(game, Purpose::Play, settings).map_err(Refusal::from).and_then(|it| it.open(Page)) {
            Ok(widget) => widget,
            Err(refusal) => panic!("{}", refusal.message.said(&for_page())),
        }
    }
}

struct Page;

impl Host for Page {
    type Output = Widget;

    fn take<G: Described>(self, game: G) -> Widget {
        let words = for_page();
        let widget = match G::SQUARE {
            Some(square) => Widget::grid(&game, |position| game.picture(position).signs(), square),
            None => with_buttons(&game),
        };
        widget
            .lines(game.goals())
            .rules(Phrase::all_said(&game.rules(), &words))
            .called(game.name().said(&words))
    }
}

/// A button for each move, under a pile of stones or a picture in text.
fn with_buttons<G: Described>(game: &G) -> Widget {
    let words = for_page();
    let say = |phrase: &Phrase| phrase.said(&words);
    let text = |picture: &Picture| match *picture {
        Picture::Pile(n) => words.get("widget-pile", &[("n", &n), ("stones", &grouped(n, &words))]),
        _ => picture.text(&say),
    };
    let mut piles = Vec::new();
    let mut describe = |position: &G::Position| {
        let picture = game.picture(position);
        if let Picture::Pile(stones) = picture {
            piles.push(stones);
        }
        text(&picture)
    };
    let mut table = listed(game, &mut describe, &|choice| say(&G::label(choice)));
    let start = game.picture(&game.start());
    let plain = text(&start);
    let still = match start {
        Picture::Pile(stones) if stones <= MOST_DRAWN => {
            table.iter_mut().for_each(|table| table.push(("stones", packed(piles.iter().copied()))));
            format!("{}<p>{}</p>", pile_picture(stones), escape(&plain))
        }
        Picture::Pile(_) | Picture::Words(_) => format!("<p>{}</p>", escape(&plain)),
        _ => format!("<pre>{}</pre>", escape(&plain)),
    };
    Widget::new(table, still, plain)
}

/// Rows of ten. The sentence below it says the same, so a screen reader skips it.
fn pile_picture(stones: u64) -> String {
    let stone = |i| format!("<circle cx=\"{}\" cy=\"{}\" r=\"11\"/>", 14 + i % 10 * 28, 14 + i / 10 * 28);
    let (width, height) = (stones.min(10) * 28, stones.div_ceil(10) * 28);
    format!(
        "<svg aria-hidden=\"true\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         fill=\"{}\" stroke=\"{}\">{}</svg>",
        Colour::Shade,
        Colour::Ink,
        (0..stones).map(stone).collect::<String>(),
    )
}

impl Stones {
    /// This game, to play in the page from a pile of `stones`.
    #[track_caller]
    pub fn widget(&self, stones: impl Integer) -> Widget {
        Page.take(self.starting_with(unsigned(stones)))
    }
}

macro_rules! widgets {
    ($($(#[$doc:meta])+ $game:ty,)+) => {$(
        impl $game {
            $(#[$doc])+
            pub fn widget(&self) -> Widget {
                Page.take(Clone::clone(self))
            }
        }
    )+};
}

widgets! {
    /// This game, to play in the page. Three rows of four squares are small enough, and four rows are not.
    Mnk,
    /// This game, to play in the page.
    Wild,
    /// This game, to play in the page on a row of the nine numbers.
    NumberScrabble,
    /// This game, to play in the page with its boards one below another. One board is small enough.
    Notakto,
    /// This game, to play in the page.
    Treblecross,
    /// This game, to play in the page. Three squares a side are small enough. Show the animal beside it.
    Harary,
}
