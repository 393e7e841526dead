//! From plotters' SVG to a compact picture that scales and follows the page's theme.
//!
//! plotters knows only fixed colours, so each theme colour is drawn as a stand-in and replaced afterwards.

use std::error::Error;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::lesson::html::{Colour, escape};

/// At this width, text of [`FONT`] units is still over 11 pixels high on a 360-pixel phone.
pub(super) const WIDTH: i32 = 400;
const FONT: i32 = 14;
/// A generous width of one character.
const LETTER: i32 = 8;
const PALETTE: [Colour; 7] =
    [Colour::Ink, Colour::Muted, Colour::Rule, Colour::Shade, Colour::Accent, Colour::Win, Colour::Loss];

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Drawn = Result<(), Box<dyn Error>>;

pub(super) fn paint(colour: Colour) -> RGBColor {
    RGBColor(0, 0, PALETTE.iter().position(|&known| known == colour).unwrap_or(0) as u8)
}

/// Text that is centred vertically on its point.
pub(super) fn label(area: &Area, text: &str, at: (i32, i32), anchor: HPos) -> Drawn {
    let style = TextStyle::from(("sans-serif", FONT)).pos(Pos::new(anchor, VPos::Center));
    Ok(area.draw(&Text::new(text.replace(char::is_control, " "), at, style))?)
}

/// Room enough for the longest of `texts`.
pub(super) fn text_width(texts: impl IntoIterator<Item = impl AsRef<str>>) -> i32 {
    LETTER * texts.into_iter().map(|text| text.as_ref().chars().count()).max().unwrap_or(0) as i32
}

/// Runs `draw` on a canvas of `size` and gives the markup, with `description` as its text alternative.
/// A canvas wider than [`WIDTH`] scrolls sideways on a narrow screen, so that its text stays legible.
pub(super) fn picture(size: (i32, i32), description: &str, draw: impl FnOnce(&Area) -> Drawn) -> String {
    let (width, height) = size;
    let mut raw = String::new();
    let area = SVGBackend::with_string(&mut raw, (width as u32, height as u32)).into_drawing_area();
    draw(&area).expect("drawing into a string cannot fail");
    drop(area);
    let (least, most) = (if width > WIDTH { width * 4 / 5 } else { 0 }, width * 5 / 4);
    let svg = format!(
        "<svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\" font-size=\"{FONT}\" \
         style=\"display:block;margin:auto;width:100%;min-width:{least}px;max-width:{most}px\">{}</svg>",
        escape(description),
        compact(&raw),
    );
    if least == 0 { svg } else { format!("<div style=\"overflow-x:auto\" tabindex=\"0\">{svg}</div>") }
}

/// Drops plotters' outer element and default attributes, and lets neighbours share one style.
fn compact(raw: &str) -> String {
    let mut groups: Vec<(String, String)> = Vec::new();
    let mut lines = raw.lines().skip(1);
    while let Some((tag, attributes)) = lines.next().and_then(|line| line.strip_prefix('<')?.split_once(' '))
    {
        let (mut style, mut element) = (String::new(), format!("<{tag}"));
        let pieces: Vec<&str> = attributes.split('"').collect();
        for pair in pieces.chunks_exact(2) {
            match (pair[0].trim_matches([' ', '=']), pair[1].trim_end()) {
                ("font-family" | "font-size", _) | ("opacity" | "stroke-width", "1") | ("stroke", "none") => {
                }
                (name @ ("fill" | "stroke"), value) => style += &format!("{name}:{};", theme(value)),
                (name @ ("stroke-width" | "text-anchor"), value) => style += &format!("{name}:{value};"),
                ("dy", _) => element += " dy=\".35em\"",
                (name, value) => element += &format!(" {name}=\"{value}\""),
            }
        }
        if tag == "text" {
            element += &format!(">{}{}", lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        } else {
            element += "/>";
        }
        match groups.last_mut() {
            Some((shared, elements)) if *shared == style => *elements += &element,
            _ => groups.push((style, element)),
        }
    }
    groups.iter().map(|(style, elements)| format!("<g style=\"{style}\">{elements}</g>")).collect()
}

fn theme(stand_in: &str) -> String {
    let index = stand_in.strip_prefix('#').and_then(|hex| usize::from_str_radix(hex, 16).ok());
    index.and_then(|index| PALETTE.get(index)).map_or_else(|| stand_in.to_owned(), Colour::to_string)
}
