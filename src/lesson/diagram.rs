//! A picture of one board. A square is ten units wide, which keeps every coordinate short.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use super::html::{Colour, escape, figure};
use super::language::{refuse, said};
use super::show::displays_html;
use super::variants::{SPOOKY_SQUARE, spooky_label};
use super::words::unsigned;
use super::{Integer, list_and};

const LONGEST_SIDE: u64 = 64;

/// A picture of a rectangular board with crosses and noughts. It knows no rules, so it can also show a
/// position that no game reaches.
///
/// Squares count from 1, row by row from the top left. Every method returns a new diagram.
///
/// ```
/// use tefter::prelude::*;
///
/// let fork = Diagram::of("X.X/.O./X.O").numbered().highlight([2, 4]);
/// assert_eq!(fork.to_string(), "X.X\n.O.\nX.O");
/// ```
///
/// # Panics
/// A method panics, naming the caller's line, if it is given a square that is not on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    width: usize,
    /// `X`, `O` or `.` for each square.
    marks: Vec<char>,
    labels: BTreeMap<usize, String>,
    highlights: BTreeSet<usize>,
    lines: Vec<(usize, usize)>,
    numbered: bool,
    /// The side of the small boards that heavy lines mark off, if there are any.
    block: Option<usize>,
    /// Whether the labels are the marks of quantum tic-tac-toe, which need more room.
    pub(super) is_spooky: bool,
    pub(super) caption: Option<String>,
}

impl Diagram {
    /// An empty board, at most 64 squares a side.
    #[track_caller]
    pub fn empty(rows: impl Integer, columns: impl Integer) -> Self {
        Self::sized(unsigned(rows), unsigned(columns))
    }

    #[track_caller]
    fn sized(height: u64, width: u64) -> Self {
        if [width, height].iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
            refuse!("lesson-diagram-limit", most = LONGEST_SIDE, rows = height, columns = width);
        }
        Self {
            width: width as usize,
            marks: vec!['.'; (width * height) as usize],
            labels: BTreeMap::new(),
            highlights: BTreeSet::new(),
            lines: Vec::new(),
            numbered: false,
            block: None,
            is_spooky: false,
            caption: None,
        }
    }

    /// A board from its rows: `X`, `O`, and `.` for an empty square, with `/` or a new line between rows.
    /// Letter case and spaces do not matter.
    #[track_caller]
    pub fn of(rows: &str) -> Self {
        let marks = |row: &str| row.to_ascii_uppercase().chars().filter(|c| !c.is_whitespace()).collect();
        let grid: Vec<Vec<char>> =
            rows.split(['/', '\n', '\r']).map(marks).filter(|row: &Vec<_>| !row.is_empty()).collect();
        let width = grid.first().map_or(0, Vec::len);
        if width == 0
            || grid.iter().any(|row| row.len() != width || row.iter().any(|&mark| !"XO.".contains(mark)))
        {
            refuse!("lesson-diagram-unreadable", text = format!("{rows:?}"));
        }
        Self { marks: grid.concat(), ..Self::empty(grid.len(), width) }
    }

    /// Writes its number in each empty square.
    #[must_use]
    pub fn numbered(&self) -> Self {
        Self { numbered: true, ..self.clone() }
    }

    pub(super) fn in_blocks_of(&self, side: usize) -> Self {
        Self { block: Some(side), ..self.clone() }
    }

    /// Shades and frames these squares.
    #[track_caller]
    #[must_use]
    pub fn highlight(&self, squares: impl IntoIterator<Item = impl Integer>) -> Self {
        let mut diagram = self.clone();
        for square in squares {
            diagram.highlights.insert(self.index(unsigned(square)));
        }
        diagram
    }

    /// Writes a short text in a square: in its middle, or in its corner if it has a mark.
    #[track_caller]
    #[must_use]
    pub fn label(&self, square: impl Integer, text: impl Display) -> Self {
        let mut diagram = self.clone();
        diagram.labels.insert(self.index(unsigned(square)), text.to_string());
        diagram
    }

    /// Draws a line, as a pale band, over the squares from `from` to `to`.
    #[track_caller]
    #[must_use]
    pub fn line(&self, from: impl Integer, to: impl Integer) -> Self {
        let mut diagram = self.clone();
        diagram.lines.push((self.index(unsigned(from)), self.index(unsigned(to))));
        diagram
    }

    /// Sets the caption. In a [`Gallery`](super::Gallery) it stands under this board.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        figure(&format!("<div style=\"text-align:center\">{}</div>", self.svg(48)), self.caption.as_deref())
    }

    #[track_caller]
    fn index(&self, square: u64) -> usize {
        let last = self.marks.len() as u64;
        if !(1..=last).contains(&square) {
            refuse!("lesson-diagram-no-square", square = square, last = last);
        }
        square as usize - 1
    }

    /// Its rows and columns.
    pub(super) fn shape(&self) -> (usize, usize) {
        (self.marks.len() / self.width, self.width)
    }

    /// The top left corner of a square.
    fn corner(&self, index: usize) -> (usize, usize) {
        (index % self.width * 10, index / self.width * 10)
    }

    fn squares_with(&self, mark: char) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(move |&index| self.marks[index] == mark)
    }

    /// The picture alone, with squares of `pixels` unless the board would then be too wide for a phone.
    pub(crate) fn svg(&self, pixels: usize) -> String {
        let (width, height) = (self.width * 10, self.marks.len() / self.width * 10);
        let at_each =
            |squares: &mut dyn Iterator<Item = usize>, (dx, dy): (f32, f32), shape: &str| -> String {
                squares
                    .map(|index| self.corner(index))
                    .map(|(x, y)| format!("M{} {}{shape}", x as f32 + dx, y as f32 + dy))
                    .collect()
            };
        let grid = |squares: usize| -> String {
            let step = 10 * squares;
            let columns = (step..width).step_by(step).map(|x| format!("M{x} 0V{height}"));
            columns.chain((step..height).step_by(step).map(|y| format!("M0 {y}H{width}"))).collect()
        };
        // A lone row or column would have no outline from its inner lines.
        let frame = if width.min(height) == 10 { format!("M0 0H{width}V{height}H0z") } else { String::new() };
        let lines = self.lines.iter().map(|&(from, to)| {
            let ((x1, y1), (x2, y2)) = (self.corner(from), self.corner(to));
            format!("M{} {}L{} {}", x1 + 5, y1 + 5, x2 + 5, y2 + 5)
        });
        let shaded = format!(" stroke-width=\".4\" fill=\"{}\"", Colour::Shade);
        // A line is a pale band under the marks: a thin stroke would hide one arm of each cross on a diagonal.
        let band = " stroke-width=\"8\" stroke-linecap=\"round\" opacity=\".2\"";
        let paths = [
            (
                at_each(&mut self.highlights.iter().copied(), (1.0, 1.0), "h8v8h-8z"),
                Colour::Ink,
                shaded.as_str(),
            ),
            (grid(1) + &frame, Colour::Muted, " stroke-width=\".4\""),
            (self.block.map(grid).unwrap_or_default(), Colour::Ink, ""),
            (lines.collect(), Colour::Ink, band),
            (at_each(&mut self.squares_with('X'), (3.0, 3.0), "l4 4m0-4l-4 4"), Colour::X, ""),
            (at_each(&mut self.squares_with('O'), (5.0, 2.6), "a2.4 2.4 0 1 0 .01 0"), Colour::O, ""),
        ];
        let paths: String = (paths.iter().filter(|(path, ..)| !path.is_empty()))
            .map(|(path, colour, more)| format!("<path stroke=\"{colour}\"{more} d=\"{path}\"/>"))
            .collect();
        format!(
            "<svg viewBox=\"0 0 {width} {height}\" width=\"{}\" fill=\"none\" role=\"img\" \
             aria-label=\"{}\">{paths}{}</svg>",
            (self.width * if self.is_spooky { SPOOKY_SQUARE } else { pixels }).min(300),
            escape(&self.description()),
            self.texts(),
        )
    }

    fn texts(&self) -> String {
        let mut texts = String::new();
        for (index, mark) in self.marks.iter().enumerate() {
            let number = (self.numbered && *mark == '.').then(|| (index + 1).to_string());
            let Some(text) = self.labels.get(&index).cloned().or(number) else { continue };
            let (x, y) = self.corner(index);
            if let Some(marks) = spooky_label(&text, (x, y)).filter(|_| self.is_spooky) {
                texts += &marks;
                continue;
            }
            let fitting = (14.0 / text.chars().count().max(1) as f64).min(4.5);
            let (place, size) = if *mark == '.' {
                (format!("x=\"{}\" y=\"{}\" dy=\".35em\"", x + 5, y + 5), fitting)
            } else {
                (format!("x=\"{}.7\" y=\"{}.5\" text-anchor=\"end\"", x + 9, y + 9), fitting.min(3.0))
            };
            texts += &format!("<text {place} font-size=\"{size:.1}\">{}</text>", escape(&text));
        }
        if texts.is_empty() {
            texts
        } else {
            format!("<g fill=\"currentColor\" text-anchor=\"middle\">{texts}</g>")
        }
    }

    /// The text alternative: "3×3; X: 1, 5 i 9; O: 2 i 3; crta 1–9".
    fn description(&self) -> String {
        let listed = |indices: Vec<usize>| {
            (!indices.is_empty()).then(|| list_and(indices.iter().map(|index| index + 1)))
        };
        let size = format!("{}×{}", self.marks.len() / self.width, self.width);
        let mut parts = vec![said!("lesson-diagram", size = size)];
        parts.extend(
            ['X', 'O']
                .into_iter()
                .filter_map(|mark| Some(format!("{mark}: {}", listed(self.squares_with(mark).collect())?))),
        );
        parts.extend(
            self.lines.iter().map(|(from, to)| said!("lesson-diagram-line", from = from + 1, to = to + 1)),
        );
        let highlighted = listed(self.highlights.iter().copied().collect());
        parts.extend(highlighted.map(|squares| said!("lesson-diagram-highlighted", squares = squares)));
        parts.extend(
            self.labels
                .iter()
                .map(|(index, text)| said!("lesson-diagram-label", square = index + 1, text = text)),
        );
        parts.extend(self.numbered.then(|| said!("lesson-diagram-numbered")));
        parts.join("; ")
    }
}

/// The rows, one on each line, as [`Diagram::of`] reads them.
impl Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.marks.chunks(self.width).map(String::from_iter).collect::<Vec<_>>().join("\n"))
    }
}

displays_html!(Diagram);
