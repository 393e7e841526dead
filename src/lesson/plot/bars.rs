//! Bar charts.

use std::fmt::{self, Display};

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{WIDTH, label, paint, picture, text_width};
use crate::lesson::html::{Colour, figure};
use crate::lesson::language::misuse;
use crate::lesson::show::displays_html;
use crate::lesson::words::Amount;
use crate::lesson::{Number, number, percent};
use crate::say;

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
        let bars: Vec<(String, Amount)> = bars
            .into_iter()
            .take(MOST_BARS + 1)
            .map(|(name, value)| (name.to_string(), value.amount()))
            .collect();
        if !(1..=MOST_BARS).contains(&bars.len()) {
            misuse!(
                hr: "dijagram prikazuje od 1 do {MOST_BARS} stupaca",
                tr: "grafik 1 ile {MOST_BARS} arasında çubuk gösterir",
                en: "the chart shows from 1 to {MOST_BARS} bars",
            );
        }
        if let Some((name, _)) = bars.iter().find(|(_, value)| !value.to_f64().is_finite()) {
            misuse!(
                hr: "vrijednost za „{name}” nije konačan broj",
                tr: "“{name}” için verilen değer sonlu bir sayı değil",
                en: "the value for “{name}” is not a finite number",
            );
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

        let svg = picture((width, top + rows * BAR_PITCH + 2), &self.to_string(), |area| {
            let mut chart = ChartBuilder::on(area)
                .margin_left(left)
                .margin_right(right)
                .margin_top(top)
                .build_cartesian_2d(low..if low == high { 1.0 } else { high }, f64::from(rows)..0.0)?;
            let placed = || (0..rows).map(f64::from).zip(&values);
            let fill = paint(Colour::Accent).filled();
            chart.draw_series(
                placed().map(|(y, &x)| Rectangle::new([(0.0, y + 0.15), (x, y + 0.85)], fill)),
            )?;
            chart
                .draw_series([PathElement::new([(0.0, 0.0), (0.0, f64::from(rows))], paint(Colour::Ink))])?;
            let ends: Vec<(i32, i32)> =
                placed().map(|(y, x)| chart.backend_coord(&(x.max(0.0), y + 0.5))).collect();
            for ((name, _), (_, y)) in self.bars.iter().zip(&ends) {
                label(area, name, (left - 7, *y), HPos::Right)?;
            }
            for (text, (x, y)) in texts.iter().zip(&ends) {
                label(area, text, (x + 6, *y), HPos::Left)?;
            }
            if let Some((labels, values)) = &self.axes {
                label(area, labels, (left - 7, 10), HPos::Right)?;
                label(area, values, (left + 6, 10), HPos::Left)?;
            }
            Ok(())
        });
        figure(&svg, self.caption.as_deref())
    }
}

/// The chart in words, which is also its text alternative.
impl Display for Bars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&say!(hr: "Stupčasti dijagram", tr: "Çubuk grafiği", en: "Bar chart"))?;
        if let Some((labels, values)) = &self.axes {
            write!(f, " ({labels}: {values})")?;
        }
        let bars: Vec<String> =
            self.bars.iter().map(|(name, value)| format!("{name}: {}", self.written(*value))).collect();
        write!(f, ". {}.", bars.join("; "))
    }
}

displays_html!(Bars);
