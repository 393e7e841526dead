//! The periodicity plot: who wins each pile size.

use std::fmt::{self, Display};
use std::ops::Range;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Drawn, PEN, WIDTH, picture, text_width};
use crate::lesson::html::{Colour, figure};
use crate::lesson::language::{refuse, said};
use crate::lesson::show::displays_html;
use crate::lesson::words::unsigned;
use crate::lesson::{Integer, list_and, number};

const MOST_POINTS: usize = 600;
const MOST_IN_STRIP: usize = 25;
const LEGEND_HEIGHT: i32 = 28;
const LEGEND_LINE: i32 = 20;
/// Where a strip has its wins, its losses and the first row of the losses' numbers, from its top.
const WINS: i32 = 9;
const LOSSES: i32 = 28;
const NUMBERS: i32 = 43;
const NUMBER_ROW: i32 = 14;
/// The room under the axis.
const SCALE_HEIGHT: i32 = 28;
const BRACKET_HEIGHT: i32 = 26;
const MARGIN: i32 = 14;

/// Wins and losses along n: a dot on the upper line for a win, a cross on the lower one for a loss.
///
/// Each cross has its n under it, in its own colour. The axis below is a plain scale in even steps.
///
/// A long range wraps into strips, which hold whole periods where they can, so that the pattern lines up.
///
/// ```
/// use tefter::prelude::*;
///
/// let plot = WinPlot::new(0, (0..20).map(|n| n % 4 != 0)).periodic(0, 4);
/// assert!(plot.to_html().contains("<svg"));
/// ```
#[derive(Clone, Debug)]
pub struct WinPlot {
    first: u64,
    wins: Vec<bool>,
    /// Preperiod and period.
    cycle: Option<(u64, u64)>,
    caption: Option<String>,
}

impl WinPlot {
    /// Whether the player to move wins at n = `first`, `first + 1`, and so on.
    ///
    /// # Panics
    /// If there are no values or more than 600.
    #[track_caller]
    pub fn new(first: impl Integer, wins: impl IntoIterator<Item = bool>) -> Self {
        let wins: Vec<bool> = wins.into_iter().take(MOST_POINTS + 1).collect();
        if !(1..=MOST_POINTS).contains(&wins.len()) {
            refuse!("lesson-plot-limit", most = MOST_POINTS);
        }
        Self { first: unsigned(first), wins, cycle: None, caption: None }
    }

    /// Marks the preperiod and the first whole period, and shades every other period.
    ///
    /// # Panics
    /// If the plotted values do not repeat with that period from `preperiod` on.
    #[track_caller]
    #[must_use]
    pub fn periodic(&self, preperiod: impl Integer, period: impl Integer) -> Self {
        self.repeating(unsigned(preperiod), unsigned(period))
    }

    #[track_caller]
    fn repeating(&self, preperiod: u64, period: u64) -> Self {
        let tail = &self.wins[self.index(preperiod.into())..];
        let shifted = tail.iter().skip(usize::try_from(period).unwrap_or(usize::MAX));
        if period == 0 || tail.iter().zip(shifted).any(|(a, b)| a != b) {
            refuse!("lesson-plot-false-period", preperiod = preperiod, period = period);
        }
        Self { cycle: Some((preperiod, period)), ..self.clone() }
    }

    /// Sets the caption.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let length = match self.cycle {
            Some((_, period)) if self.wins.len() > MOST_IN_STRIP && period <= MOST_IN_STRIP as u64 => {
                MOST_IN_STRIP - MOST_IN_STRIP % period as usize
            }
            _ => self.wins.len().min(MOST_IN_STRIP),
        };
        let strips: Vec<Range<usize>> = (0..self.wins.len())
            .step_by(length)
            .map(|start| start..self.wins.len().min(start + length))
            .collect();
        let brackets = self.brackets();
        let headroom = |strip: &Range<usize>| {
            BRACKET_HEIGHT
                * brackets.iter().filter(|(span, _)| !overlap(span, strip).is_empty()).count() as i32
        };
        let legend = Legend::new();
        let rows = self.number_rows((WIDTH - 2 * MARGIN) / length as i32);
        let strip_height = axis(rows) + SCALE_HEIGHT;
        let height = legend.height() + strips.iter().map(|strip| headroom(strip) + strip_height).sum::<i32>();
        let svg = picture((WIDTH, height), &self.to_string(), |canvas| {
            legend.draw(canvas)?;
            let mut top = legend.height();
            for strip in &strips {
                let edge = |index: usize| {
                    MARGIN + (index - strip.start) as i32 * (WIDTH - 2 * MARGIN) / length as i32
                };
                for (span, text) in &brackets {
                    let shown = overlap(span, strip);
                    if !shown.is_empty() {
                        let closed = (shown.start == span.start, shown.end == span.end);
                        draw_bracket(canvas, edge(shown.start)..edge(shown.end), top, closed, text)?;
                        top += BRACKET_HEIGHT;
                    }
                }
                self.draw_strip(canvas, strip, top, rows, &edge)?;
                self.draw_scale(canvas, strip, top + axis(rows), &edge)?;
                top += strip_height;
            }
            Ok(())
        });
        figure(&svg, self.caption.as_deref())
    }

    fn n(&self, index: usize) -> u128 {
        u128::from(self.first) + index as u128
    }

    /// The place of `n` among the values, held between their two ends.
    fn index(&self, n: u128) -> usize {
        n.saturating_sub(self.first.into()).min(self.wins.len() as u128) as usize
    }

    /// The places of the preperiod and of the first period that starts in view. One that runs past the last
    /// value ends past it here too, so that its bracket stays open.
    fn brackets(&self) -> Vec<(Range<usize>, String)> {
        let Some((preperiod, period)) = self.cycle else { return Vec::new() };
        let (first, preperiod, period) = (u128::from(self.first), u128::from(preperiod), u128::from(period));
        let start = preperiod + first.saturating_sub(preperiod).next_multiple_of(period);
        let end = |n: u128| self.index(n) + usize::from(n > self.n(self.wins.len()));
        vec![
            (0..end(preperiod), said!("lesson-plot-preperiod", preperiod = number(preperiod))),
            (self.index(start)..end(start + period), said!("lesson-plot-period", period = number(period))),
        ]
    }

    fn is_shaded(&self, index: usize) -> bool {
        self.cycle.is_some_and(|(preperiod, period)| {
            let offset = self.n(index).checked_sub(preperiod.into());
            offset.is_some_and(|offset| (offset / u128::from(period)).is_multiple_of(2))
        })
    }

    /// How many rows hold the numbers of all the losses, in slots of this width: 1, 2, or 0 if two do not. Some
    /// numbers without the others would mislead.
    fn number_rows(&self, slot: i32) -> usize {
        let losses: Vec<usize> = (0..self.wins.len()).filter(|&index| !self.wins[index]).collect();
        let fit = |rows: &usize| {
            losses
                .iter()
                .zip(losses.iter().skip(*rows))
                .all(|(&one, &next)| (next - one) as i32 * slot >= text_width([number(self.n(next))]) + 4)
        };
        let is_short = |last: &&usize| text_width([number(self.n(**last))]) <= 2 * MARGIN + slot;
        losses.last().filter(is_short).and_then(|_| [1, 2].into_iter().find(fit)).unwrap_or(0)
    }

    /// `edge` gives the left edge of a value's slot.
    fn draw_strip(
        &self,
        canvas: &Canvas,
        strip: &Range<usize>,
        top: i32,
        rows: usize,
        edge: &dyn Fn(usize) -> i32,
    ) -> Drawn {
        let places: Vec<usize> = strip.clone().collect();
        for run in places.chunk_by(|&a, &b| self.is_shaded(a) == self.is_shaded(b)) {
            if self.is_shaded(run[0]) {
                let corners = [(edge(run[0]), top), (edge(run[0] + run.len()), top + axis(rows))];
                canvas.pen(Colour::Shade).draw(&Rectangle::new(corners, PEN.filled()))?;
            }
        }
        let point = |index: usize| {
            ((edge(index) + edge(index + 1)) / 2, top + if self.wins[index] { WINS } else { LOSSES })
        };
        canvas
            .pen(Colour::Muted)
            .draw(&PathElement::new(strip.clone().map(point).collect::<Vec<_>>(), PEN))?;
        for wins in [true, false] {
            for index in strip.clone().filter(|&index| self.wins[index] == wins) {
                draw_marker(canvas, point(index), wins)?;
            }
        }
        let losses = strip.clone().filter(|&index| !self.wins[index]);
        for (index, row) in losses.zip((0..rows as i32).cycle()) {
            let at = (point(index).0, top + NUMBERS + row * NUMBER_ROW);
            canvas.label_in(Colour::Loss, &number(self.n(index)), at, HPos::Center)?;
        }
        Ok(())
    }

    /// The axis: a tick for each n, and a number at each multiple of the least round step that leaves them room.
    fn draw_scale(
        &self,
        canvas: &Canvas,
        strip: &Range<usize>,
        y: i32,
        edge: &dyn Fn(usize) -> i32,
    ) -> Drawn {
        let room = text_width([number(self.n(self.wins.len() - 1))]) + 8;
        let slot = edge(strip.start + 1) - edge(strip.start);
        let step = [5, 10].into_iter().find(|step| step * slot >= room).unwrap_or(25) as u128;
        let mut numbered: Vec<usize> =
            strip.clone().filter(|&index| self.n(index).is_multiple_of(step)).collect();
        if numbered.is_empty() {
            numbered.push(strip.start);
        }
        let middle = |index: usize| (edge(index) + edge(index + 1)) / 2;
        let ticks = strip.clone().flat_map(|index| {
            let (x, length) = (middle(index), if numbered.contains(&index) { 6 } else { 3 });
            [(x, y), (x, y + length), (x, y)]
        });
        let line: Vec<_> =
            [(edge(strip.start), y)].into_iter().chain(ticks).chain([(edge(strip.end), y)]).collect();
        canvas.pen(Colour::Muted).draw(&PathElement::new(line, PEN))?;
        for index in numbered {
            let text = number(self.n(index));
            let half = text_width([&text]) / 2;
            canvas.label_in(
                Colour::Muted,
                &text,
                (middle(index).clamp(half, WIDTH - half), y + 15),
                HPos::Center,
            )?;
        }
        Ok(())
    }
}

/// How far under the top of a strip its axis is, with this many rows of numbers above it.
fn axis(rows: usize) -> i32 {
    NUMBERS - 5 + rows as i32 * NUMBER_ROW
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}

pub(super) fn draw_marker(canvas: &Canvas, at: (i32, i32), wins: bool) -> Drawn {
    if wins {
        Ok(canvas.pen(Colour::Win).draw(&Circle::new(at, 5, PEN.filled()))?)
    } else {
        Ok(canvas.pen(Colour::Loss).draw(&Cross::new(at, 5, PEN.stroke_width(3)))?)
    }
}

/// The texts for a win and a loss, each with the place of its marker.
struct Legend([(String, (i32, i32)); 2]);

impl Legend {
    /// The second goes under the first if a language's words are too long for one line.
    fn new() -> Self {
        let (wins, loses) = (said!("lesson-plot-wins"), said!("lesson-plot-loses"));
        let (x, y) = (MARGIN + 5, 11);
        let beside = x + text_width([&wins]) + 28;
        let second =
            if beside + 11 + text_width([&loses]) <= WIDTH { (beside, y) } else { (x, y + LEGEND_LINE) };
        Self([(wins, (x, y)), (loses, second)])
    }

    fn height(&self) -> i32 {
        let [(_, first), (_, second)] = &self.0;
        LEGEND_HEIGHT + second.1 - first.1
    }

    fn draw(&self, canvas: &Canvas) -> Drawn {
        for (&(ref text, (x, y)), wins) in self.0.iter().zip([true, false]) {
            draw_marker(canvas, (x, y), wins)?;
            canvas.label(text, (x + 11, y), HPos::Left)?;
        }
        Ok(())
    }
}

/// An end that is not `closed` has no tick: the span goes on in another strip.
fn draw_bracket(canvas: &Canvas, span: Range<i32>, top: i32, closed: (bool, bool), text: &str) -> Drawn {
    let y = top + BRACKET_HEIGHT - 7;
    let tick = |closed| if closed { y + 6 } else { y };
    let path = [(span.start, tick(closed.0)), (span.start, y), (span.end, y), (span.end, tick(closed.1))];
    canvas.pen(Colour::Accent).draw(&PathElement::new(path, PEN.stroke_width(2)))?;
    let half = (text_width([text]) / 2).min(WIDTH / 2);
    canvas.label(text, (((span.start + span.end) / 2).clamp(half, WIDTH - half), y - 11), HPos::Center)
}

/// The plot in words, which is also its text alternative.
impl Display for WinPlot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut losses: Vec<String> = (0..self.wins.len())
            .filter(|&index| !self.wins[index])
            .map(|index| number(self.n(index)))
            .collect();
        let losses = if losses.len() > 20 {
            losses.truncate(20);
            losses.join(", ") + ", …"
        } else {
            list_and(losses)
        };
        f.write_str(&said!(
            "lesson-plot-losses",
            first = number(self.first),
            last = number(self.n(self.wins.len() - 1)),
            losses = losses
        ))?;
        let Some((preperiod, period)) = self.cycle else { return Ok(()) };
        write!(f, " {}", said!("lesson-plot-cycle", period = number(period), preperiod = number(preperiod)))
    }
}

displays_html!(WinPlot);
