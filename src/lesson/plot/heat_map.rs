//! A grid of labelled cells, shaded by value.

use std::fmt::{self, Display};

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{PEN, picture, text_width};
use crate::lesson::Entry;
use crate::lesson::html::{Colour, figure};
use crate::lesson::language::{refuse, said};
use crate::lesson::show::displays_html;
use crate::lesson::table::Datum;
use crate::lesson::words::Locale;

const MOST_LINES: usize = 100;
const ROW_HEIGHT: i32 = 26;

/// A grid with a value written in each cell. A larger number has a stronger shade.
///
/// Shades go by rank, so that one huge value does not wash out the rest. Text has no shade, and `None`
/// leaves a cell out.
///
/// ```
/// use tefter::prelude::*;
///
/// let sums = HeatMap::new(1..=4, 1..=4, |a, b| (a < b).then_some(a + b)).axes("a", "b");
/// assert!(sums.to_html().contains(">7<"));
/// ```
#[derive(Clone, Debug)]
pub struct HeatMap {
    rows: Vec<String>,
    columns: Vec<String>,
    /// Row by row.
    cells: Vec<Datum>,
    axes: Option<(String, String)>,
    caption: Option<String>,
}

impl HeatMap {
    /// Calls `value(row, column)` for every cell.
    ///
    /// # Panics
    /// If there are no rows or no columns, or more than 100 of either.
    #[track_caller]
    pub fn new<R: Display + Clone, C: Display + Clone, V: Entry>(
        rows: impl IntoIterator<Item = R>,
        columns: impl IntoIterator<Item = C>,
        mut value: impl FnMut(R, C) -> V,
    ) -> Self {
        let rows: Vec<R> = rows.into_iter().take(MOST_LINES + 1).collect();
        let columns: Vec<C> = columns.into_iter().take(MOST_LINES + 1).collect();
        if [rows.len(), columns.len()].iter().any(|count| !(1..=MOST_LINES).contains(count)) {
            refuse!("lesson-map-limit", most = MOST_LINES);
        }
        let places = rows.iter().flat_map(|row| columns.iter().map(move |column| (row, column)));
        Self {
            cells: places.map(|(row, column)| value(row.clone(), column.clone()).datum()).collect(),
            rows: rows.iter().map(R::to_string).collect(),
            columns: columns.iter().map(C::to_string).collect(),
            axes: None,
            caption: None,
        }
    }

    /// Names what the rows and the columns are.
    #[must_use]
    pub fn axes(&self, rows: impl Display, columns: impl Display) -> Self {
        Self { axes: Some((rows.to_string(), columns.to_string())), ..self.clone() }
    }

    /// Sets the caption.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    fn texts(&self) -> Vec<String> {
        let locale = Locale::current();
        self.cells.iter().map(|cell| cell.written(&locale)).collect()
    }

    /// The opacity of each number's shade. The strongest leaves the text on it legible.
    fn shades(&self) -> Vec<Option<f64>> {
        let mut ranked: Vec<f64> = self.cells.iter().filter_map(Datum::real).collect();
        ranked.sort_by(f64::total_cmp);
        ranked.dedup();
        let shade = |value: f64| {
            let rank = ranked.partition_point(|&other| other < value) as f64;
            (5.0 + 50.0 * rank / (ranked.len().max(2) - 1) as f64).round() / 100.0
        };
        self.cells.iter().map(|cell| cell.real().map(shade)).collect()
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let texts = self.texts();
        let left = text_width(self.rows.iter().chain(self.axes.iter().map(|(title, _)| title))) + 14;
        let top = ROW_HEIGHT * if self.axes.is_some() { 2 } else { 1 };
        let (across, down) = (self.columns.len() as i32, self.rows.len() as i32);
        let title = text_width(self.axes.iter().map(|(_, title)| title));
        let pitch = (text_width(texts.iter().chain(&self.columns)) + 10).max(30).max(title / across + 1);
        let corner =
            |index: usize| (left + index as i32 % across * pitch, top + index as i32 / across * ROW_HEIGHT);
        let square = |index: usize| {
            let (x, y) = corner(index);
            [(x + 1, y + 1), (x + pitch - 1, y + ROW_HEIGHT - 1)]
        };
        let middle = ROW_HEIGHT / 2;

        let svg = picture((left + across * pitch, top + down * ROW_HEIGHT), &self.to_string(), |canvas| {
            for (index, shade) in self.shades().into_iter().enumerate() {
                match shade {
                    Some(shade) => canvas
                        .pen(Colour::Accent)
                        .draw(&Rectangle::new(square(index), PEN.mix(shade).filled()))?,
                    None if texts[index].is_empty() => {}
                    None => canvas.pen(Colour::Rule).draw(&Rectangle::new(square(index), PEN))?,
                }
            }
            for (index, text) in texts.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
                let (x, y) = corner(index);
                canvas.label(text, (x + pitch / 2, y + middle), HPos::Center)?;
            }
            for (index, name) in self.columns.iter().enumerate() {
                canvas.label(name, (corner(index).0 + pitch / 2, top - middle), HPos::Center)?;
            }
            for (name, row) in self.rows.iter().zip(0..) {
                canvas.label(name, (left - 6, top + row * ROW_HEIGHT + middle), HPos::Right)?;
            }
            if let Some((rows, columns)) = &self.axes {
                canvas.label(rows, (left - 6, top - middle), HPos::Right)?;
                canvas.label(columns, (left + across * pitch / 2, middle), HPos::Center)?;
            }
            Ok(())
        });
        figure(&svg, self.caption.as_deref())
    }
}

/// The map in words, row by row, which is also its text alternative.
impl Display for HeatMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&said!("lesson-map"))?;
        if let Some((rows, columns)) = &self.axes {
            write!(f, " ({rows} × {columns})")?;
        }
        write!(f, ". {}", said!("lesson-map-columns", names = self.columns.join("; ")))?;
        for (name, texts) in self.rows.iter().zip(self.texts().chunks(self.columns.len())) {
            let texts: Vec<&str> =
                texts.iter().map(|text| if text.is_empty() { "–" } else { text }).collect();
            write!(f, " {}", said!("lesson-map-row", name = name, values = texts.join("; ")))?;
        }
        Ok(())
    }
}

displays_html!(HeatMap);
