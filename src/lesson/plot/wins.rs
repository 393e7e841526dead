//! The periodicity plot: who wins each pile size.

use std::fmt::{self, Display};
use std::ops::Range;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{Area, Drawn, WIDTH, label, paint, picture, text_width};
use crate::lesson::html::{Colour, figure};
use crate::lesson::language::misuse;
use crate::lesson::show::displays_html;
use crate::lesson::words::unsigned;
use crate::lesson::{Integer, list_and, number};
use crate::say;

const MOST_POINTS: usize = 600;
const MOST_IN_STRIP: usize = 25;
const LEGEND_HEIGHT: i32 = 28;
const STRIP_HEIGHT: i32 = 78;
const BRACKET_HEIGHT: i32 = 26;
const MARGIN: i32 = 14;

/// Wins and losses along n: a dot on the upper line for a win, a cross on the lower one for a loss.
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
            misuse!(
                hr: "graf prikazuje od 1 do {MOST_POINTS} vrijednosti; odaberite drugi raspon",
                tr: "grafik 1 ile {MOST_POINTS} arasında değer gösterir; başka bir aralık seçin",
                en: "the plot shows from 1 to {MOST_POINTS} values; choose another range",
            );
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
        let (preperiod, period) = (unsigned(preperiod), unsigned(period));
        let tail = &self.wins[self.index(preperiod.into())..];
        let shifted = tail.iter().skip(usize::try_from(period).unwrap_or(usize::MAX));
        if period == 0 || tail.iter().zip(shifted).any(|(a, b)| a != b) {
            misuse!(
                hr: "vrijednosti se od n = {preperiod} ne ponavljaju s periodom {period}",
                tr: "değerler n = {preperiod} ve sonrasında {period} periyoduyla yinelenmiyor",
                en: "the values do not repeat with period {period} from n = {preperiod} on",
            );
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
        let height = LEGEND_HEIGHT + strips.iter().map(|strip| headroom(strip) + STRIP_HEIGHT).sum::<i32>();
        let svg = picture((WIDTH, height), &self.to_string(), |area| {
            draw_legend(area)?;
            let mut top = LEGEND_HEIGHT;
            for strip in &strips {
                let edge = |index: usize| {
                    MARGIN + (index - strip.start) as i32 * (WIDTH - 2 * MARGIN) / length as i32
                };
                for (span, text) in &brackets {
                    let shown = overlap(span, strip);
                    if !shown.is_empty() {
                        let closed = (shown.start == span.start, shown.end == span.end);
                        draw_bracket(area, edge(shown.start)..edge(shown.end), top, closed, text)?;
                        top += BRACKET_HEIGHT;
                    }
                }
                self.draw_strip(area, strip, top, &edge)?;
                top += STRIP_HEIGHT;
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
            (
                0..end(preperiod),
                say!(hr: "pretperiod {n}", tr: "ön periyot {n}", en: "preperiod {n}", n = number(preperiod)),
            ),
            (
                self.index(start)..end(start + period),
                say!(hr: "period {n}", tr: "periyot {n}", en: "period {n}", n = number(period)),
            ),
        ]
    }

    fn is_shaded(&self, index: usize) -> bool {
        self.cycle.is_some_and(|(preperiod, period)| {
            let offset = self.n(index).checked_sub(preperiod.into());
            offset.is_some_and(|offset| (offset / u128::from(period)).is_multiple_of(2))
        })
    }

    /// `edge` gives the left edge of a value's slot.
    fn draw_strip(&self, area: &Area, strip: &Range<usize>, top: i32, edge: &dyn Fn(usize) -> i32) -> Drawn {
        let places: Vec<usize> = strip.clone().collect();
        for run in places.chunk_by(|&a, &b| self.is_shaded(a) == self.is_shaded(b)) {
            if self.is_shaded(run[0]) {
                let corners = [(edge(run[0]), top), (edge(run[0] + run.len()), top + 50)];
                area.draw(&Rectangle::new(corners, paint(Colour::Shade).filled()))?;
            }
        }
        let point = |index: usize| {
            ((edge(index) + edge(index + 1)) / 2, top + if self.wins[index] { 11 } else { 39 })
        };
        area.draw(&PathElement::new(strip.clone().map(point).collect::<Vec<_>>(), paint(Colour::Muted)))?;
        area.draw(&PathElement::new(
            [(edge(strip.start), top + 50), (edge(strip.end), top + 50)],
            paint(Colour::Muted),
        ))?;
        for wins in [true, false] {
            for index in strip.clone().filter(|&index| self.wins[index] == wins) {
                draw_marker(area, point(index), wins)?;
            }
        }
        // The losing n are what a reader looks for, so they get their labels first.
        let losses = strip.clone().filter(|&index| !self.wins[index]);
        let round = strip.clone().filter(|&index| self.n(index).is_multiple_of(5));
        let mut taken: Vec<Range<i32>> = Vec::new();
        for index in losses.chain([strip.start]).chain(round) {
            let text = number(self.n(index));
            let half = text_width([&text]) / 2 + 3;
            let x = point(index).0.clamp(half, WIDTH - half);
            if taken.iter().all(|other| other.end <= x - half || x + half <= other.start) {
                label(area, &text, (x, top + 61), HPos::Center)?;
                taken.push(x - half..x + half);
            }
        }
        Ok(())
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}

fn draw_marker(area: &Area, at: (i32, i32), wins: bool) -> Drawn {
    if wins {
        Ok(area.draw(&Circle::new(at, 5, paint(Colour::Win).filled()))?)
    } else {
        Ok(area.draw(&Cross::new(at, 5, paint(Colour::Loss).stroke_width(3)))?)
    }
}

fn draw_legend(area: &Area) -> Drawn {
    let mut x = MARGIN + 5;
    for (wins, text) in [
        (true, say!(hr: "tko počinje, pobjeđuje", tr: "başlayan kazanır", en: "the starter wins")),
        (false, say!(hr: "tko počinje, gubi", tr: "başlayan kaybeder", en: "the starter loses")),
    ] {
        draw_marker(area, (x, 11), wins)?;
        label(area, &text, (x + 11, 11), HPos::Left)?;
        x += text_width([text]) + 28;
    }
    Ok(())
}

/// An end that is not `closed` has no tick: the span goes on in another strip.
fn draw_bracket(area: &Area, span: Range<i32>, top: i32, closed: (bool, bool), text: &str) -> Drawn {
    let y = top + BRACKET_HEIGHT - 7;
    let tick = |closed| if closed { y + 6 } else { y };
    let path = [(span.start, tick(closed.0)), (span.start, y), (span.end, y), (span.end, tick(closed.1))];
    area.draw(&PathElement::new(path, paint(Colour::Accent).stroke_width(2)))?;
    let half = (text_width([text]) / 2).min(WIDTH / 2);
    label(area, text, (((span.start + span.end) / 2).clamp(half, WIDTH - half), y - 11), HPos::Center)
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
        f.write_str(&say!(
            hr: "Pobjede i porazi za n od {first} do {last}. Tko počinje, gubi za ove n: {losses}.",
            tr: "{first} ≤ n ≤ {last} için kazanç ve kayıplar. \
                 Başlayanın kaybettiği n değerleri: {losses}.",
            en: "Wins and losses for n from {first} to {last}. The starter loses at these n: {losses}.",
            first = number(self.first),
            last = number(self.n(self.wins.len() - 1)),
        ))?;
        let Some((preperiod, period)) = self.cycle else { return Ok(()) };
        f.write_str(&say!(
            hr: " Period je {period}, a pretperiod {preperiod}.",
            tr: " Periyot {period}, ön periyot {preperiod}.",
            en: " The period is {period} and the preperiod {preperiod}.",
            period = number(period),
            preperiod = number(preperiod),
        ))
    }
}

displays_html!(WinPlot);
