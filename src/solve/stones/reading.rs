//! Answers that are read off a [`Window`], whether it came down the table itself or through its period.

use std::ops::RangeInclusive;

use super::Row;
use super::row::check_last_take;
use super::window::Window;
use crate::games::{Game, Pile, Stones};

/// The most rows that are returned as a list.
const MAX_LISTED: u64 = 10_000_000;

/// `window_like` gives the window for a row.
#[track_caller]
pub(super) fn winning_takes(game: &Stones, pile: Pile, window_like: &dyn Fn(u64) -> Window) -> Vec<u64> {
    check_last_take(game.takes(), pile.last_take());
    let lowest = pile.stones().saturating_sub(game.largest_take());
    let rows = rows_from(window_like(lowest), lowest..=pile.stones());
    let wins = |take: &u64| rows[(pile.stones() - take - lowest) as usize].after(*take) == 0;
    game.moves(&pile).into_iter().filter(wins).collect()
}

/// Reads rows off a window that is like the one at the start of the range.
#[track_caller]
pub(super) fn rows_from(mut window: Window, stones: RangeInclusive<u64>) -> Vec<Row> {
    check_length(&stones);
    let rows = stones.map(|stones| {
        let row = window.row(stones);
        window.advance(1);
        row
    });
    rows.collect()
}

#[track_caller]
pub(super) fn check_length(stones: &RangeInclusive<u64>) {
    let length = stones.end().saturating_sub(*stones.start());
    assert!(length < MAX_LISTED, "a table can have at most {MAX_LISTED} rows; ask for a shorter range");
}
