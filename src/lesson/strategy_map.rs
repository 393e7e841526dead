//! A perfect strategy as boards inside boards.

use std::borrow::Borrow;
use std::fmt::{self, Display, Write};

use super::Integer;
use super::html::{Colour, escape, figure};
use super::language::said;
use super::show::displays_html;
use super::words::unsigned;
use crate::games::{Board, Mark, Mnk, Player};
use crate::solve::{Solver, StrategyTree};

/// The longer side of the picture. It is large so that whole coordinates are exact enough.
const SIDE: f64 = 4000.0;
/// A smaller square is a speck on a printed page.
const SMALLEST_SQUARE: f64 = 25.0;
/// The share of its square that an inner board fills.
const INNER: f64 = 0.88;

/// One player's perfect strategy in one picture, made by [`Mnk::strategy_map`].
///
/// The shaded mark is the move to make. Each square that the opponent can answer in holds a smaller board,
/// which shows the next move in the same way, down to the smallest board that can be read.
#[derive(Clone, Debug)]
pub struct StrategyMap {
    plan: StrategyTree<Mnk>,
    owner: Mark,
    depth: u64,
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
        StrategyMap { plan, owner: mark, depth: u64::MAX, caption: None }
    }
}

/// The outlines of all the boards of one size.
#[derive(Default)]
struct Layer {
    square: f64,
    choices: String,
    grids: String,
    crosses: String,
    noughts: String,
}

impl Layer {
    fn add(&mut self, board: Board, choice: Option<usize>, (left, top): (f64, f64)) {
        let side = self.square;
        let (width, height) = (board.columns() as f64 * side, board.rows() as f64 * side);
        for column in 1..board.columns() {
            _ = write!(self.grids, "M{:.0} {top:.0}v{height:.0}", left + column as f64 * side);
        }
        for row in 1..board.rows() {
            _ = write!(self.grids, "M{left:.0} {:.0}h{width:.0}", top + row as f64 * side);
        }
        let point = |square, dx: f64, dy: f64| {
            let (x, y) = corner(board, square, (left, top), side);
            format!("M{:.0} {:.0}", x + dx * side, y + dy * side)
        };
        let (arm, radius, frame) = (side * 0.46, side * 0.26, side * 0.88);
        for square in board.squares(Mark::X) {
            let start = point(square, 0.27, 0.27);
            _ = write!(self.crosses, "{start}l{arm:.0} {arm:.0}m0-{arm:.0}l-{arm:.0} {arm:.0}");
        }
        for square in board.squares(Mark::O) {
            _ = write!(self.noughts, "{}a{radius:.0} {radius:.0} 0 1 0 1 0z", point(square, 0.5, 0.24));
        }
        if let Some(square) = choice {
            _ = write!(self.choices, "{}h{frame:.0}v{frame:.0}h-{frame:.0}z", point(square, 0.06, 0.06));
        }
    }

    fn svg(&self) -> String {
        let (thin, thick) = (self.square.sqrt() * 0.4, self.square * 0.09);
        let shaded = format!(" fill=\"{}\"", Colour::Shade);
        let paths = [
            (&self.choices, Colour::Ink, thin, shaded.as_str()),
            (&self.grids, Colour::Muted, thin, ""),
            (&self.crosses, Colour::X, thick, ""),
            (&self.noughts, Colour::O, thick, ""),
        ];
        (paths.iter().filter(|(path, ..)| !path.is_empty()))
            .map(|(path, colour, width, more)| {
                format!("<path stroke=\"{colour}\" stroke-width=\"{width:.1}\"{more} d=\"{path}\"/>")
            })
            .collect()
    }
}

/// The top left corner of a square, on a board whose own corner is `(left, top)`.
fn corner(board: Board, square: usize, (left, top): (f64, f64), side: f64) -> (f64, f64) {
    let (row, column) = ((square - 1) / board.columns(), (square - 1) % board.columns());
    (left + column as f64 * side, top + row as f64 * side)
}

impl StrategyMap {
    /// Draws at most this many levels of boards inside the outer one.
    #[track_caller]
    #[must_use]
    pub fn depth(&self, levels: impl Integer) -> Self {
        Self { depth: unsigned(levels), ..self.clone() }
    }

    /// Sets the caption.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let board = self.plan.position();
        let (rows, columns) = (board.rows() as f64, board.columns() as f64);
        let outer = SIDE / rows.max(columns);
        let mut layers: Vec<_> =
            std::iter::successors(Some(outer), |side| Some(side * INNER / rows.max(columns)))
                .zip(0..=self.depth)
                .take_while(|&(square, _)| square >= SMALLEST_SQUARE)
                .map(|(square, _)| Layer { square, ..Layer::default() })
                .collect();
        self.draw(&self.plan, (0.0, 0.0), &mut layers);
        let svg = format!(
            "<svg viewBox=\"0 0 {:.0} {:.0}\" style=\"display:block;margin:auto;width:100%;max-width:{}em\" \
             fill=\"none\" role=\"img\" aria-label=\"{}\">{}</svg>",
            columns * outer,
            rows * outer,
            layers.len() * 12,
            escape(&self.to_string()),
            layers.iter().map(Layer::svg).collect::<String>(),
        );
        figure(&svg, self.caption.as_deref())
    }

    fn draw(&self, plan: &StrategyTree<Mnk>, origin: (f64, f64), layers: &mut [Layer]) {
        let Some((layer, inner)) = layers.split_first_mut() else { return };
        let choice = plan.choice().copied();
        let board = choice.map_or(*plan.position(), |square| plan.position().with(square, self.owner));
        layer.add(board, choice, origin);
        let Some(small) = inner.first().map(|layer| layer.square) else { return };
        let margin = |squares: usize| (layer.square - squares as f64 * small) / 2.0;
        for (reply, next) in plan.replies() {
            let (x, y) = corner(board, *reply, origin, layer.square);
            self.draw(next, (x + margin(board.columns()), y + margin(board.rows())), inner);
        }
    }
}

/// The first move and the answer to each reply. This is also the picture's text alternative.
impl Display for StrategyMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (own, other) = (self.owner, self.owner.other());
        let first = self.plan.choice().map(|square| format!("{own}{square}"));
        let answers = (self.plan.replies().iter())
            .filter_map(|(reply, next)| Some(format!("{other}{reply} → {own}{}", next.choice()?)));
        let moves = first.into_iter().chain(answers).collect::<Vec<_>>().join("; ");
        f.write_str(&said!("lesson-strategy-map", mark = own, moves = moves))
    }
}

displays_html!(StrategyMap);
