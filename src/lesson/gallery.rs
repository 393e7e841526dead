//! Many boards in one figure.

use std::fmt::{self, Display};

use super::html::{escape, figure};
use super::language::refuse;
use super::show::displays_html;
use super::words::unsigned;
use super::{Diagram, Integer};

const MOST_BLANK: u64 = 100;
/// A centimetre, in pixels.
const SQUARE_TO_DRAW_IN: usize = 38;

/// Boards side by side, wrapping to the width of the page. The more there are, the smaller each is.
///
/// ```
/// use tefter::prelude::*;
///
/// let openings = ["X../.../...", ".X./.../...", ".../.X./..."].map(Diagram::of);
/// assert_eq!(Gallery::new(openings).caption("Three openings").len(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Gallery {
    boards: Vec<Diagram>,
    to_draw_on: bool,
    caption: Option<String>,
}

impl Gallery {
    /// A gallery of diagrams or of a game's boards. A diagram's own caption stands under it.
    pub fn new(boards: impl IntoIterator<Item = impl Into<Diagram>>) -> Self {
        Self { boards: boards.into_iter().map(Into::into).collect(), to_draw_on: false, caption: None }
    }

    /// `count` empty boards for a pupil to draw on. Their squares are a centimetre wide, up to seven columns.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// assert_eq!(Gallery::blank(2, 2, 3).to_string(), ".../...\n.../...");
    /// ```
    ///
    /// # Panics
    /// If there are more than 100, or if [`Diagram::empty`] refuses the size.
    #[track_caller]
    pub fn blank(count: impl Integer, rows: impl Integer, columns: impl Integer) -> Self {
        let count = unsigned(count);
        if count > MOST_BLANK {
            refuse!("lesson-gallery-limit", most = MOST_BLANK, wanted = count);
        }
        Self { boards: vec![Diagram::empty(rows, columns); count as usize], to_draw_on: true, caption: None }
    }

    /// Sets the caption of the whole gallery.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// The number of boards.
    pub fn len(&self) -> usize {
        self.boards.len()
    }

    /// Whether there are no boards.
    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let (pixels, gap) = match self.len() {
            _ if self.to_draw_on => (SQUARE_TO_DRAW_IN, 24),
            ..=12 => (32, 16),
            _ => (17, 13),
        };
        let boards: String = (self.boards.iter())
            .map(|board| match &board.caption {
                Some(caption) => format!(
                    "<div>{}<small style=\"display:block;max-width:9em;margin:auto\">{}</small></div>",
                    board.svg(pixels),
                    escape(caption),
                ),
                None => board.svg(pixels),
            })
            .collect();
        let style =
            "display:flex;flex-wrap:wrap;justify-content:center;align-items:flex-start;text-align:center";
        figure(&format!("<div style=\"{style};gap:{gap}px\">{boards}</div>"), self.caption.as_deref())
    }
}

impl From<&Diagram> for Diagram {
    fn from(diagram: &Diagram) -> Self {
        diagram.clone()
    }
}

/// One board on each line.
impl Display for Gallery {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let boards = self.boards.iter().map(|board| board.to_string().replace('\n', "/"));
        f.write_str(&self.caption.iter().cloned().chain(boards).collect::<Vec<_>>().join("\n"))
    }
}

displays_html!(Gallery);
