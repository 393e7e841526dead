//! A drawing back end for plotters that writes compact SVG in the colours of the page's theme.

use std::fmt::{self, Display};

use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};

use crate::lesson::html::{Colour, escape};

/// The refusal of whatever has no element here, which plotters would go on to draw as pixels.
#[derive(Debug)]
pub(super) struct Pixels;

impl Display for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a plot draws no single pixels")
    }
}

impl std::error::Error for Pixels {}

type Drawn = Result<(), DrawingErrorKind<Pixels>>;

/// A plotters style can hold only a fixed colour, so all is drawn in that of `pen`. The style gives the width,
/// the opacity and whether a shape is filled. `Display` gives the elements, with no `<svg>` around them.
pub(super) struct Svg {
    pub(super) pen: Colour,
    size: (u32, u32),
    /// Each CSS style, with the neighbouring elements that share it.
    groups: Vec<(String, String)>,
}

impl Svg {
    pub(super) fn new(size: (u32, u32)) -> Self {
        Self { pen: Colour::Ink, size, groups: Vec::new() }
    }

    fn add(&mut self, style: String, element: String) -> Drawn {
        match self.groups.last_mut() {
            Some((shared, elements)) if *shared == style => *elements += &element,
            _ => self.groups.push((style, element)),
        }
        Ok(())
    }

    fn stroke(&self, style: &impl BackendStyle) -> String {
        match style.stroke_width() {
            1 => format!("stroke:{};", self.pen),
            width => format!("stroke:{};stroke-width:{width};", self.pen),
        }
    }

    fn paint(&self, style: &impl BackendStyle, fill: bool) -> String {
        if fill { format!("fill:{};", self.pen) } else { format!("fill:none;{}", self.stroke(style)) }
    }
}

fn opacity(alpha: f64) -> String {
    if alpha < 1.0 { format!(" opacity=\"{alpha}\"") } else { String::new() }
}

impl DrawingBackend for Svg {
    type ErrorType = Pixels;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, _: BackendCoord, _: plotters_backend::BackendColor) -> Drawn {
        Err(DrawingErrorKind::DrawingError(Pixels))
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        (x1, y1): BackendCoord,
        (x2, y2): BackendCoord,
        style: &S,
    ) -> Drawn {
        let opacity = opacity(style.color().alpha);
        self.add(self.stroke(style), format!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"{opacity}/>"#))
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        end: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        let (width, height, opacity) = (end.0 - x, end.1 - y, opacity(style.color().alpha));
        let element = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"{opacity}/>"#);
        self.add(self.paint(style, fill), element)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let points: Vec<String> = path.into_iter().map(|(x, y)| format!("{x},{y}")).collect();
        let element = format!(r#"<polyline points="{}"{}/>"#, points.join(" "), opacity(style.color().alpha));
        self.add(self.paint(style, false), element)
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        let element = format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"{}/>"#, opacity(style.color().alpha));
        self.add(self.paint(style, fill), element)
    }

    /// The font and its size are those of the `<svg>`.
    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, (x, y): BackendCoord) -> Drawn {
        let anchor = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let drop = match style.anchor().v_pos {
            VPos::Top => ".76em",
            VPos::Center => ".35em",
            VPos::Bottom => "0",
        };
        let element = format!(r#"<text x="{x}" y="{y}" dy="{drop}">{}</text>"#, escape(text));
        self.add(format!("text-anchor:{anchor};fill:{};", self.pen), element)
    }
}

impl Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.groups.iter().try_for_each(|(style, elements)| write!(f, "<g style=\"{style}\">{elements}</g>"))
    }
}
