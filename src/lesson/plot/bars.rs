//! Bar charts.

use std::fmt::{self, Display};

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{PEN, WIDTH, picture, text_width};
use crate::lesson::html::{Colour, figure};
use crate::lesson::language::{refuse, said};
use crate::lesson::show::displays_html;
use crate::lesson::words::Amount;
use crate::lesson::{Number, number, percent};

const MOST_BARS: usize = 200;
const BAR_PITCH: i32 = 26;
const TITLE_HEIGHT: i32 = 24;

/// Horizontal bars, each with its label and its value written out.
///
/// ```
/// use tefter::prelude::*;
///
/// let bars = Bars::new([("X", 91), ("O", 44)]).axes("winner", "positions");
/// assert!(bars.to_html().contains(">91<"));
/// ```
#[derive(Clone, Debug)]
pub struct Bars {
    bars: Vec<(String, Amount)>,
    as_percent: bool,
    axes: Option<(String, String)>,
    caption: Option<String>,
}

impl Bars {
    /// One bar for each `(label, value)`, from the top down.
    ///
    /// # Panics
    /// If there are no bars or more than 200, or if a value is infinite or not a number.
    #[track_caller]
    pub fn new(bars: impl IntoIterator<Item = (impl Display, impl Number)>) -> Self {
        Self::of(&mut bars.into_iter().map(|(name, value)| (name.to_string(), value.amount())))
    }

    #[track_caller]
    fn of(bars: &mut dyn Iterator<Item = (String, Amount)>) -> Self {
        let bars: Vec<(String, Amount)> = bars.take(MOST_BARS + 1).collect();
        if !(1..=MOST_BARS).contains(&bars.len()) {
            refuse!("lesson-bars-limit", most = MOST_BARS);
        }
        if let Some((name, _)) = bars.iter().find(|(_, value)| !value.to_f64().is_finite()) {
            refuse!("lesson-bars-not-finite", name = name);
        }
        Self { bars, as_percent: false, axes: None, caption: None }
    }

    /// Names what the labels and the values are.
    #[must_use]
    pub fn axes(&self, labels: impl Display, values: impl Display) -> Self {
        Self { axes: Some((labels.to_string(), values.to_string())), ..self.clone() }
    }

    /// Writes the values, which are shares of 1, as percentages.
    #[must_use]
    pub fn as_percent(&self) -> Self {
        Self { as_percent: true, ..self.clone() }
    }

    /// Sets the caption.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    fn written(&self, value: Amount) -> String {
        if self.as_percent { percent(value, 1) } else { number(value) }
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let names = self.bars.iter().map(|(name, _)| name).chain(self.axes.iter().map(|(title, _)| title));
        let values: Vec<f64> = self.bars.iter().map(|(_, value)| value.to_f64()).collect();
        let texts: Vec<String> = self.bars.iter().map(|(_, value)| self.written(*value)).collect();
        let (left, right) = (text_width(names) + 12, text_width(&texts) + 12);
        let width =
            WIDTH.max(left + 120 + right).max(left + text_width(self.axes.iter().map(|(_, title)| title)));
        let top = if self.axes.is_some() { TITLE_HEIGHT } else { 0 };
        let rows = self.bars.len() as i32;
        let (low, high) =
            values.iter().fold((0f64, 0f64), |(low, high), &value| (low.min(value), high.max(value)));

        let svg = picture((width, top + rows * BAR_PITCH + 2), &self.to_string(), |canvas| {
            let mut chart = ChartBuilder::on(canvas.pen(Colour::Accent))
                .margin_left(left)
                .margin_right(right)
                .margin_top(top)
                .build_cartesian_2d(low..if low == high { 1.0 } else { high }, f64::from(rows)..0.0)?;
            let placed = || (0..rows).map(f64::from).zip(&values);
            let fill = PEN.filled();
            chart.draw_series(
                placed().map(|(y, &x)| Rectangle::new([(0.0, y + 0.15), (x, y + 0.85)], fill)),
            )?;
            canvas.pen(Colour::Ink);
            chart.draw_series([PathElement::new([(0.0, 0.0), (0.0, f64::from(rows))], PEN)])?;
            let ends: Vec<(i32, i32)> =
                placed().map(|(y, x)| chart.backend_coord(&(x.max(0.0), y + 0.5))).collect();
            for ((name, _), (_, y)) in self.bars.iter().zip(&ends) {
                canvas.label(name, (left - 7, *y), HPos::Right)?;
            }
            for (text, (x, y)) in texts.iter().zip(&ends) {
                canvas.label(text, (x + 6, *y), HPos::Left)?;
            }
            if let Some((labels, values)) = &self.axes {
                canvas.label(labels, (left - 7, 10), HPos::Right)?;
                canvas.label(values, (left + 6, 10), HPos::Left)?;
            }
            Ok(())
        });
        figure(&svg, self.caption.as_deref())
    }
}

/// The chart in words, which is also its text alternative.
impl Display for Bars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&said!("lesson-bars"))?;
        if let Some((labels, values)) = &self.axes {
            write!(f, " ({labels}: {values})")?;
        }
        let bars: Vec<String> =
            self.bars.iter().map(|(name, value)| format!("{name}: {}", self.written(*value))).collect();
        write!(f, ". {}.", bars.join("; "))
    }
}

displays_html!(Bars);
