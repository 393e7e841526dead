//! A strategy drawn as boards inside boards.

use std::fmt::Write;

use super::{Plan, played};
use crate::games::{Board, Mark};
use crate::lesson::html::{Colour, escape};

/// The longer side of the picture. It is large so that whole coordinates are exact enough.
const SIDE: f64 = 4000.0;
/// A square of this size is 8 pixels wide on a phone, and 2 mm on half the width of a printed page.
const SMALLEST_SQUARE: f64 = 100.0;
/// The share of its square that an inner board fills.
const INNER: f64 = 0.88;

/// The side of a square at each level of boards that can be read, from the outer board in.
pub(super) fn legible_squares(board: &Board) -> Vec<f64> {
    let longer = board.rows().max(board.columns()).max(2) as f64;
    let sides = std::iter::successors(Some(SIDE / longer), |side| Some(side * INNER / longer));
    sides
        .enumerate()
        .take_while(|&(level, side)| level == 0 || side >= SMALLEST_SQUARE)
        .map(|it| it.1)
        .collect()
}

/// A picture of `levels` levels of boards. With `numbers`, a free square of the smallest boards holds the number of
/// the square that answers it.
pub(super) fn svg(plan: &Plan, levels: usize, numbers: bool, description: &str) -> String {
    let board = plan.position();
    let mut layers: Vec<_> = legible_squares(board)
        .into_iter()
        .take(levels)
        .map(|square| Layer { square, ..Layer::default() })
        .collect();
    draw(plan, (0.0, 0.0), &mut layers, numbers);
    format!(
        "<svg viewBox=\"0 0 {:.0} {:.0}\" style=\"display:block;margin:auto;width:100%;max-width:{}em\" \
         fill=\"none\" role=\"img\" aria-label=\"{}\">{}</svg>",
        board.columns() as f64 * layers[0].square,
        board.rows() as f64 * layers[0].square,
        layers.len() * 12,
        escape(description),
        layers.iter().map(Layer::svg).collect::<String>(),
    )
}

fn draw(plan: &Plan, origin: (f64, f64), layers: &mut [Layer], numbers: bool) {
    let Some((layer, inner)) = layers.split_first_mut() else { return };
    let (board, side) = (played(plan), layer.square);
    layer.add(board, plan.choice().copied(), origin);
    for (reply, next) in plan.replies() {
        let (x, y) = corner(board, *reply, origin, side);
        if let Some(small) = inner.first().map(|layer| layer.square) {
            let margin = |squares: usize| (side - squares as f64 * small) / 2.0;
            draw(next, (x + margin(board.columns()), y + margin(board.rows())), inner, numbers);
        } else if let Some(answer) = next.choice().filter(|_| numbers) {
            let (x, y) = (x + side / 2.0, y + side * 0.83);
            _ = write!(layer.numbers, "<text x=\"{x:.0}\" y=\"{y:.0}\">{answer}</text>");
        }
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
    /// The answers that are written as numbers.
    numbers: String,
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
        let paths: String = (paths.iter().filter(|(path, ..)| !path.is_empty()))
            .map(|(path, colour, width, more)| {
                format!("<path stroke=\"{colour}\" stroke-width=\"{width:.1}\"{more} d=\"{path}\"/>")
            })
            .collect();
        if self.numbers.is_empty() {
            return paths;
        }
        let size = self.square * 0.9;
        format!(
            "{paths}<g fill=\"currentColor\" text-anchor=\"middle\" font-size=\"{size:.0}\">{}</g>",
            self.numbers
        )
    }
}

/// The top left corner of a square, on a board whose own corner is `(left, top)`.
fn corner(board: Board, square: usize, (left, top): (f64, f64), side: f64) -> (f64, f64) {
    let (row, column) = ((square - 1) / board.columns(), (square - 1) % board.columns());
    (left + column as f64 * side, top + row as f64 * side)
}
