//! The widgets of the stone games and the m,n,k games.

use super::Widget;
use super::data::packed;
use super::play::listed;
use crate::games::{Mnk, Pile, Stones};
use crate::lesson::html::{Colour, escape};
use crate::lesson::words::unsigned;
use crate::lesson::{Integer, hr, number};
use crate::say;

/// A larger pile is given by its number alone.
const MOST_DRAWN: u64 = 100;

impl Stones {
    /// This game, to play in the page from a pile of `stones`.
    #[track_caller]
    pub fn widget(&self, stones: impl Integer) -> Widget {
        let stones = unsigned(stones);
        let mut piles = Vec::new();
        let mut describe = |pile: &Pile| {
            piles.push(pile.stones());
            pile_in_words(pile.stones())
        };
        let mut table = listed(&self.starting_with(stones), &mut describe, &|&take| take_in_words(take));
        let mut still = String::new();
        if stones <= MOST_DRAWN {
            table.iter_mut().for_each(|table| table.push(("stones", packed(piles.iter().copied()))));
            still = pile_picture(stones);
        }
        let plain = pile_in_words(stones);
        Widget::new(table, format!("{still}<p>{}</p>", escape(&plain)), plain).rules(self.in_words())
    }
}

fn pile_in_words(stones: u64) -> String {
    if stones == 0 {
        return say!(hr: "Hrpa je prazna.", tr: "Kümede taş kalmadı.", en: "The pile is empty.");
    }
    say!(
        hr: hr::count(stones, "Na hrpi je {} kamenčić.", "Na hrpi su {} kamenčića.", "Na hrpi je {} kamenčića."),
        tr: format!("Kümede {} var.", take_in_words(stones)),
        en: format!("The pile has {}.", take_in_words(stones)),
    )
}

fn take_in_words(stones: u64) -> String {
    say!(
        hr: hr::count(stones, "kamenčić", "kamenčića", "kamenčića"),
        tr: "{n} taş",
        en: if stones == 1 { "1 stone".to_owned() } else { format!("{n} stones") },
        n = number(stones),
    )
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

impl Mnk {
    /// This game, to play in the page. Three rows of four squares are small enough, and four rows are not.
    pub fn widget(&self) -> Widget {
        let k = self.k();
        let rules = say!(
            hr: "Igrači naizmjence upisuju X i O. Tko prvi složi {marks} zaredom u redu, stupcu \
                 ili na dijagonali, {fate}.",
            tr: "Oyuncular sırayla X ve O koyar. Yatay, dikey ya da çapraz olarak art arda {k} kareye \
                 kendi işaretini ilk koyan {fate}.",
            en: "The players write X and O in turn. The first to have {k} in a row, a column or a diagonal {fate}.",
            marks = hr::count(k, "svoj znak", "svoja znaka", "svojih znakova"),
            fate = if self.is_misere() {
                say!(hr: "gubi", tr: "kaybeder", en: "loses")
            } else {
                say!(hr: "pobjeđuje", tr: "kazanır", en: "wins")
            },
        );
        Widget::grid(self, |board| *board, |square| *square).lines(self.lines()).rules(rules)
    }
}
