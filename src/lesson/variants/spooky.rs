//! The marks of quantum tic-tac-toe in a diagram, with subscripts that a phone can show.

use crate::games::{Board, Mark};
use crate::lesson::Diagram;
use crate::lesson::html::Colour;

/// The side of a square, in pixels.
pub const SPOOKY_SQUARE: usize = 96;
const SUBSCRIPTS: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// `squares` has the marks in each square, each with the number of its move.
pub fn spooky_diagram(settled: &Board, squares: &[Vec<(Mark, usize)>]) -> Diagram {
    let mut diagram = settled.diagram();
    for (square, marks) in (1..).zip(squares).filter(|(_, marks)| !marks.is_empty()) {
        let name = |&(mark, ply): &(Mark, usize)| match settled.mark(square) {
            Some(_) => ply.to_string(),
            None => format!("{mark}{}", SUBSCRIPTS[ply - 1]).to_lowercase(),
        };
        diagram = diagram.label(square, marks.iter().map(name).collect::<String>());
    }
    diagram.is_spooky = true;
    diagram
}

/// Draws a label such as `x₁o₂x₃` in rows, in the square of ten units that has this corner.
/// A font's own subscripts are half as tall as these.
pub fn spooky_label(label: &str, (left, top): (usize, usize)) -> Option<String> {
    let read = |pair: &[char]| {
        let colour = [('x', Colour::X), ('o', Colour::O)].into_iter().find(|own| own.0 == pair[0])?.1;
        Some((pair[0], colour, 1 + SUBSCRIPTS.iter().position(|own| Some(own) == pair.get(1))?))
    };
    let marks: Vec<_> = Vec::from_iter(label.chars()).chunks(2).map(read).collect::<Option<_>>()?;
    let (across, size) = if marks.len() > 4 { (3, 2.6) } else { (2, 3.6) };
    let middle = (marks.len().div_ceil(across) as f64 - 1.0) / 2.0;
    let mut drawn = String::new();
    for (row, marks) in marks.chunks(across).enumerate() {
        for (column, (letter, colour, ply)) in marks.iter().enumerate() {
            let x = left as f64 + 5.0 + (column as f64 - (marks.len() as f64 - 1.0) / 2.0) * size * 1.2;
            let y = top as f64 + 5.6 + (row as f64 - middle) * size * 1.15;
            drawn += &format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" fill=\"{colour}\">{letter}\
                 <tspan dy=\".2em\" font-size=\"80%\">{ply}</tspan></text>"
            );
        }
    }
    (!marks.is_empty()).then_some(drawn)
}
