//! Many boards in one figure.

use std::fmt::{self, Display};

use super::Diagram;
use super::html::{escape, figure};
use super::show::displays_html;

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
    caption: Option<String>,
}

impl Gallery {
    /// A gallery of diagrams or of a game's boards. A diagram's own caption stands under it.
    pub fn new(boards: impl IntoIterator<Item = impl Into<Diagram>>) -> Self {
        Self { boards: boards.into_iter().map(Into::into).collect(), caption: None }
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
        let (pixels, gap) = if self.len() <= 12 { (32, 16) } else { (17, 13) };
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
