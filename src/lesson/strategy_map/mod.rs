//! A perfect strategy as boards inside boards.

mod picture;
mod walk;

use std::borrow::Borrow;
use std::fmt::{self, Display};

use super::Integer;
use super::html::{escape, figure, scripted};
use super::language::said;
use super::show::displays_html;
use super::words::unsigned;
use crate::games::{Board, Mark, Mnk, Player};
use crate::solve::{Solver, StrategyTree};

type Plan = StrategyTree<Mnk>;

/// One player's perfect strategy, made by [`Mnk::strategy_map`].
///
/// The shaded mark is the move to make. Each square that the opponent can answer in holds a smaller board, which
/// shows the next move in the same way. In a built page a tap or Enter opens that board, to the end of the game.
/// Paper and Jupyter show the whole map, in parts if it would be too fine to read as one picture.
#[derive(Clone, Debug)]
pub struct StrategyMap {
    game: Mnk,
    plan: Plan,
    owner: Mark,
    depth: Option<u64>,
    caption: Option<String>,
}

impl Mnk {
    /// The map of [`Solver::strategy_tree`] for `mark`, from `board` on.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let game = Mnk::tic_tac_toe();
    /// let map = game.strategy_map(game.start(), Mark::O);
    /// assert!(map.to_string().contains("X1 → O5"));
    /// ```
    ///
    /// # Panics
    /// If the strategy has more than a million positions.
    #[track_caller]
    pub fn strategy_map(&self, board: impl Borrow<Board>, mark: Mark) -> StrategyMap {
        let board = board.borrow();
        let player = if board.turn() == mark { Player::First } else { Player::Second };
        let plan = Solver::new(self).strategy_tree(board, player);
        StrategyMap { game: self.clone(), plan, owner: mark, depth: None, caption: None }
    }
}

/// The board after the owner's move.
fn played(plan: &Plan) -> Board {
    let board = plan.position();
    plan.choice().map_or(*board, |&square| board.with(square, board.turn()))
}

/// How many levels of boards it takes to show every move of the owner.
fn levels(plan: &Plan) -> usize {
    let answered = plan.replies().iter().filter(|(_, next)| next.choice().is_some());
    1 + answered.map(|(_, next)| levels(next)).max().unwrap_or(0)
}

impl StrategyMap {
    /// Makes it one still picture, with at most this many levels of boards inside the outer one.
    #[track_caller]
    #[must_use]
    pub fn depth(&self, levels: impl Integer) -> Self {
        Self { depth: Some(unsigned(levels)), ..self.clone() }
    }

    /// Sets the caption.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let body = match self.depth {
            Some(depth) => self.picture(
                &self.plan,
                usize::try_from(depth.saturating_add(1)).unwrap_or(usize::MAX),
                false,
            ),
            None => {
                let still = format!("<div class=\"map-still\">{}</div>", self.whole());
                walk::table(self).map(|table| scripted("map", &table, &still)).unwrap_or(still)
            }
        };
        figure(&body, self.caption.as_deref())
    }

    /// One picture if that can be read. Otherwise the first replies, and a picture for each.
    fn whole(&self) -> String {
        let (needed, legible) = (levels(&self.plan), picture::legible_squares(self.plan.position()).len());
        let note = |text: String| format!("<p><small>{}</small></p>", escape(&text));
        let numbers =
            || note(said!("lesson-strategy-numbers", mark = self.owner, other = self.owner.other()));
        match needed.saturating_sub(legible) {
            0 => self.picture(&self.plan, legible, false),
            1 => self.picture(&self.plan, legible, true) + &numbers(),
            2 => {
                let part = |(reply, next): &(usize, Plan)| {
                    format!(
                        "<div style=\"flex:0 1 20em;break-inside:avoid\">{}<small>{}</small></div>",
                        self.picture(next, legible, true),
                        self.answer(*reply, next),
                    )
                };
                format!(
                    "{}{}<div class=\"map-parts\" style=\"display:flex;flex-wrap:wrap;justify-content:center;\
                     gap:1.5em;text-align:center\">{}</div>",
                    self.picture(&self.plan, 2, false),
                    numbers(),
                    self.plan.replies().iter().map(part).collect::<String>(),
                )
            }
            _ => self.picture(&self.plan, legible, false) + &note(said!("lesson-strategy-cut")),
        }
    }

    fn picture(&self, plan: &Plan, levels: usize, numbers: bool) -> String {
        picture::svg(plan, levels, numbers, &self.description(plan))
    }

    /// "X1 → O5", or "X1" if that ends the game.
    fn answer(&self, reply: usize, next: &Plan) -> String {
        let own = next.choice().map(|square| format!(" → {}{square}", self.owner));
        format!("{}{reply}{}", self.owner.other(), own.unwrap_or_default())
    }

    fn description(&self, plan: &Plan) -> String {
        let first = plan.choice().map(|square| format!("{}{square}", self.owner));
        let answered = plan.replies().iter().filter(|(_, next)| next.choice().is_some());
        let moves: Vec<_> =
            first.into_iter().chain(answered.map(|(reply, next)| self.answer(*reply, next))).collect();
        said!("lesson-strategy-map", mark = self.owner, moves = moves.join("; "))
    }
}

/// The first move and the answer to each reply. This is also the picture's text alternative.
impl Display for StrategyMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.description(&self.plan))
    }
}

displays_html!(StrategyMap);
