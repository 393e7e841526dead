//! A stone game's table with arrows over it: what an entry depends on, and the path of one game.

use std::borrow::Borrow;
use std::fmt::{self, Display};

use crate::games::{Game, Pile, Stones};
use crate::lesson::html::{Colour, escape, figure};
use crate::lesson::language::{refuse, said};
use crate::lesson::show::displays_html;
use crate::lesson::{list_and, list_or};

const MOST_ROWS: u64 = 60;
const COLUMN_WIDTH: f64 = 72.0;
/// How far an arrow bows to the side, where a straight one would cross an entry.
const BOW: f64 = 40.0;

/// A picture of a stone game's table with arrows between its entries, made by
/// [`Stones::dependency_diagram`] and [`Stones::trace`].
#[derive(Clone, Debug)]
pub struct TableDiagram {
    /// The SVG text of each cell, with the headers in row 0 and n in column 0.
    cells: Vec<Vec<String>>,
    arrows: Vec<Arrow>,
    row_height: f64,
    /// Half the width of the box around an entry that an arrow touches.
    half_box: f64,
    description: String,
    caption: String,
}

/// A row and a column of [`TableDiagram::cells`].
type Place = (usize, usize);

#[derive(Clone, Debug)]
struct Arrow {
    from: Place,
    to: Place,
    dashed: bool,
}

/// Pictures of moves on the table.
impl Stones {
    /// The entries that a(n,t) is computed from, where t is `last_take`, or those of a(n) for `None`.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let diagram = Stones::taking([1, 2, 3]).forbid_sum(4).dependency_diagram(Some(1));
    /// assert!(diagram.to_string().contains("a(n−2,2)"));
    /// ```
    ///
    /// # Panics
    /// If the game has no such take, or a take of 60 or more.
    #[track_caller]
    pub fn dependency_diagram(&self, last_take: Option<u64>) -> TableDiagram {
        let (recurrences, depth) = (self.recurrences(), self.largest_take());
        check_height(depth);
        let formula = match last_take {
            Some(take) => recurrences.after(take),
            None => recurrences.opening(),
        };
        let stones = |back: u64| if back == 0 { "n".to_owned() } else { format!("n−{back}") };
        let index = |back: u64, last_take: Option<u64>| self.index(&stones(back), last_take);
        let place = |back: u64, last_take| ((1 + depth - back) as usize, self.column_of(last_take));

        let mut cells = vec![self.headers()];
        for back in (0..=depth).rev() {
            cells.push([vec![stones(back)], vec!["·".to_owned(); cells[0].len() - 1]].concat());
        }
        let sources = formula.takes().iter().map(|&take| (take, Some(take)));
        for (back, last_take) in sources.clone().chain([(0, last_take)]) {
            let (row, column) = place(back, last_take);
            cells[row][column] = symbol(&index(back, last_take));
        }
        let from = place(0, last_take);
        let arrows = sources.clone().map(|(back, take)| Arrow { from, to: place(back, take), dashed: false });
        TableDiagram {
            cells,
            arrows: arrows.collect(),
            row_height: 48.0,
            half_box: 27.0,
            description: said!(
                "lesson-arrows-sources",
                target = format!("a({})", index(0, last_take)),
                sources = list_and(sources.map(|(back, take)| format!("a({})", index(back, take))))
            ),
            caption: said!("lesson-arrows-moves"),
        }
    }

    /// A game from `stones` drawn on the table, with solid arrows for the starter's takes and dashed ones
    /// for the other player's.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let path = Stones::taking([1, 2, 3]).forbid_sum(4).trace(13, [3, 2]);
    /// assert!(path.to_string().contains("a(13) = 1 → a(10,3) = 0 → a(8,2) = 1"));
    /// ```
    ///
    /// # Panics
    /// If a take is illegal, or if the takes add up to 60 or more.
    #[track_caller]
    pub fn trace(&self, stones: u64, takes: impl IntoIterator<Item = impl Borrow<u64>>) -> TableDiagram {
        self.traced(stones, &mut takes.into_iter().map(|take| *take.borrow()))
    }

    #[track_caller]
    fn traced(&self, stones: u64, takes: &mut dyn Iterator<Item = u64>) -> TableDiagram {
        let (mut pile, mut piles) = (Pile::new(stones), vec![Pile::new(stones)]);
        for take in takes {
            let legal = self.legal_takes(pile);
            if !legal.contains(&take) {
                refuse!("lesson-arrows-illegal", pile = pile, take = take, legal = list_or(&legal));
            }
            pile = self.after(&pile, &take);
            check_height(stones - pile.stones());
            piles.push(pile);
        }
        let mut cells = vec![self.headers()];
        for row in self.rows(pile.stones()..=stones) {
            let entries = if self.is_restricted() { row.entries() } else { vec![row.opening()] };
            cells.push([row.stones()].iter().chain(&entries).map(u64::to_string).collect());
        }
        let place = |at: Pile| ((at.stones() - pile.stones()) as usize + 1, self.column_of(at.last_take()));
        let arrows = (piles.windows(2).zip([false, true].into_iter().cycle())).map(|(pair, dashed)| Arrow {
            from: place(pair[0]),
            to: place(pair[1]),
            dashed,
        });
        let entry = |at: &Pile| {
            format!("a({}) = {}", self.index(&at.stones().to_string(), at.last_take()), self.a(at))
        };
        TableDiagram {
            cells,
            arrows: arrows.collect(),
            row_height: 38.0,
            half_box: 11.0,
            description: piles.iter().map(entry).collect::<Vec<_>>().join(" → "),
            caption: said!("lesson-arrows-game"),
        }
    }

    /// What stands below the a of an entry. The previous take is left out where it does not matter.
    fn index(&self, stones: &str, last_take: Option<u64>) -> String {
        match last_take {
            Some(take) if self.is_restricted() => format!("{stones},{take}"),
            _ => stones.to_owned(),
        }
    }

    /// The previous take of each column of entries.
    fn columns(&self) -> impl Iterator<Item = Option<u64>> {
        self.takes().iter().filter(|_| self.is_restricted()).copied().map(Some).chain([None])
    }

    fn column_of(&self, last_take: Option<u64>) -> usize {
        1 + self.columns().take_while(|&column| column.is_some() && column != last_take).count()
    }

    fn headers(&self) -> Vec<String> {
        ["n".to_owned()]
            .into_iter()
            .chain(self.columns().map(|take| symbol(&self.index("n", take))))
            .collect()
    }
}

#[track_caller]
fn check_height(rows_above: u64) {
    if rows_above >= MOST_ROWS {
        refuse!("lesson-arrows-limit", most = MOST_ROWS);
    }
}

/// `hypot` may round differently on each platform, and a square root may not.
fn distance(a: (f64, f64), b: (f64, f64)) -> f64 {
    let (dx, dy) = (a.0 - b.0, a.1 - b.1);
    (dx * dx + dy * dy).sqrt()
}

fn symbol(index: &str) -> String {
    format!("a<tspan dy=\"4\" font-size=\"12\">{index}</tspan>")
}

impl TableDiagram {
    /// Sets the caption.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: caption.to_string(), ..self.clone() }
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let width = self.cells[0].len() as f64 * COLUMN_WIDTH;
        let height = self.cells.len() as f64 * self.row_height;
        let mut texts = String::new();
        for (row, cells) in self.cells.iter().enumerate() {
            for (column, text) in cells.iter().enumerate() {
                let (x, y) = self.centre((row, column));
                texts += &format!("<text x=\"{x}\" y=\"{}\">{text}</text>", y + 5.0);
            }
        }
        let mut touched: Vec<Place> = self.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]).collect();
        touched.sort_unstable();
        touched.dedup();
        let boxes: String = touched.into_iter().map(|place| self.frame(place)).collect();
        let arrows: String = self.arrows.iter().map(|arrow| self.arrow(arrow)).collect();
        let svg = format!(
            "<div style=\"overflow-x:auto\" tabindex=\"0\">\
             <svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{label}\" font-size=\"16\" \
             style=\"display:block;margin:auto;width:100%;min-width:{least}px;max-width:{most}px\">\
             <path d=\"M0 {rule}H{width}M{COLUMN_WIDTH} 0V{height}\" style=\"stroke:{muted}\"/>\
             <g style=\"fill:{shade};stroke:{ink}\">{boxes}</g>\
             <g style=\"fill:{ink};text-anchor:middle\">{texts}</g>\
             <g style=\"fill:none;stroke:{accent};stroke-width:2\">{arrows}</g></svg></div>",
            label = escape(&self.description),
            least = width * 0.75,
            most = width * 1.125,
            rule = self.row_height,
            muted = Colour::Muted,
            shade = Colour::Shade,
            ink = Colour::Ink,
            accent = Colour::Accent,
        );
        figure(&svg, Some(&self.caption))
    }

    fn centre(&self, (row, column): Place) -> (f64, f64) {
        ((column as f64 + 0.5) * COLUMN_WIDTH, (row as f64 + 0.5) * self.row_height)
    }

    fn frame(&self, place: Place) -> String {
        let ((x, y), half) = (self.centre(place), self.half_box);
        format!(
            "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"24\" rx=\"6\"/>",
            x - half,
            y - 12.0,
            2.0 * half
        )
    }

    /// A curve from the edge of one box to the edge of the other, with an open head.
    fn arrow(&self, arrow: &Arrow) -> String {
        let (from, to) = (self.centre(arrow.from), self.centre(arrow.to));
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let (rows, columns) = (arrow.from.0 - arrow.to.0, arrow.from.1.abs_diff(arrow.to.1));
        let crosses = (1..rows).any(|row| (row * columns).is_multiple_of(rows));
        let bow = if crosses { BOW / distance(from, to) } else { 0.0 };
        let bend = (from.0 + dx / 2.0 - dy * bow, from.1 + dy / 2.0 + dx * bow);
        let edge = |(x, y): (f64, f64)| {
            let (dx, dy) = (bend.0 - x, bend.1 - y);
            let share = ((self.half_box + 2.0) / dx.abs()).min(13.0 / dy.abs());
            (x + dx * share, y + dy * share)
        };
        let ((x0, y0), (x1, y1), (x2, y2)) = (edge(from), bend, edge(to));
        let length = distance((x1, y1), (x2, y2));
        let (back_x, back_y) = ((x1 - x2) / length, (y1 - y2) / length);
        let barb = |side: f64| {
            format!("{:.1} {:.1}", x2 + 7.0 * back_x - side * back_y, y2 + 7.0 * back_y + side * back_x)
        };
        format!(
            "<path d=\"M{x0:.1} {y0:.1}Q{x1:.1} {y1:.1} {x2:.1} {y2:.1}\"{}/><path d=\"M{}L{x2:.1} {y2:.1} {}\"/>",
            if arrow.dashed { " stroke-dasharray=\"5 4\"" } else { "" },
            barb(4.0),
            barb(-4.0),
        )
    }
}

/// The arrows in words, which is also the picture's text alternative.
impl Display for TableDiagram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.description)
    }
}

displays_html!(TableDiagram);
