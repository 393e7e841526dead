//! Tables, plots and formulas of a stone game.

use std::ops::RangeInclusive;

use crate::games::Stones;
use crate::lesson::language::said;
use crate::lesson::show::{Content, displays};
use crate::lesson::{Table, WinPlot, number};
use crate::solve::{Periodicity, Recurrence, Recurrences, Row};

/// How many piles a plot shows unless it is given a range.
const PLOTTED: RangeInclusive<u64> = 25..=200;

/// What a lesson shows of a stone game.
impl Stones {
    /// The table of wins (1) and losses (0), with the columns `n`, `a(n,t)` for each take t, and `a(n)`.
    /// If the previous take does not matter, it has only `n` and `a(n)`.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let table = Stones::taking([1, 2, 3]).forbid_sum(4).table(1..=15);
    /// assert_eq!(table.only("a(n)", 0).integers("n"), [5, 10, 15]);
    /// ```
    #[track_caller]
    pub fn table(&self, stones: RangeInclusive<u64>) -> Table {
        self.add_columns(&Table::new(), 'a', &self.rows(stones)).caption(said!("lesson-stones-table"))
    }

    /// Like [`table`](Self::table), for the Grundy values `g(n,t)` and `g(n)`. Panics in misère play.
    #[track_caller]
    pub fn grundy_table(&self, stones: RangeInclusive<u64>) -> Table {
        self.add_columns(&Table::new(), 'g', &self.grundy_rows(stones)).caption(said!("lesson-stones-grundy"))
    }

    /// The periodicity plot, over the preperiod and at least two periods, or the first 200 piles.
    #[track_caller]
    pub fn plot(&self) -> WinPlot {
        let pattern = self.periodicity();
        let (preperiod, period) = (pattern.preperiod(), pattern.period());
        let periods = (PLOTTED.start().saturating_sub(preperiod) / period).max(2);
        plot(&pattern, 0..=(preperiod + periods * period).min(*PLOTTED.end()) - 1)
    }

    /// The periodicity plot of these piles, of which there may be 600.
    #[track_caller]
    pub fn plot_of(&self, stones: RangeInclusive<u64>) -> WinPlot {
        plot(&self.periodicity(), stones)
    }

    fn add_columns(&self, table: &Table, symbol: char, rows: &[Row]) -> Table {
        self.add_entries(&table.column("n", rows.iter().map(Row::stones)), symbol, rows)
    }

    pub(super) fn add_entries(&self, table: &Table, symbol: char, rows: &[Row]) -> Table {
        let mut table = table.clone();
        if self.is_restricted() {
            for &take in self.takes() {
                table =
                    table.column(format!("{symbol}_{{n,{take}}}"), rows.iter().map(|row| row.after(take)));
            }
        }
        table.column(format!("{symbol}_{{n}}"), rows.iter().map(Row::opening))
    }
}

#[track_caller]
fn plot(pattern: &Periodicity, stones: RangeInclusive<u64>) -> WinPlot {
    let wins = pattern.rows(stones.clone()).into_iter().map(|row| row.opening() != 0);
    WinPlot::new(stones.start(), wins)
        .periodic(pattern.preperiod(), pattern.period())
        .caption(said!("lesson-stones-plot"))
}

impl Periodicity {
    /// The two equal blocks of rows, one under the other and the second highlighted.
    pub fn certificate_table(&self) -> Table {
        let certificate = self.certificate();
        let (first, second) = (certificate.first(), certificate.second());
        let blocks =
            [1, 2].into_iter().flat_map(|block| std::iter::repeat_n(block, certificate.rows().len()));
        let table = Table::new().column("block", blocks).header("block", said!("lesson-stones-block"));
        let rows = [certificate.rows(), &self.rows(second.clone())].concat();
        let span = |rows: &RangeInclusive<u64>| match (number(rows.start()), number(rows.end())) {
            (start, end) if start == end => format!("n = {start}"),
            (start, end) => format!("{start} ≤ n ≤ {end}"),
        };
        self.game().add_columns(&table, 'a', &rows).highlight("block", [2]).caption(said!(
            "lesson-stones-certificate",
            one = span(&first),
            other = span(&second),
            period = number(second.start() - first.start())
        ))
    }
}

displays!(Recurrence, Recurrences => |formulas| Content::Latex(formulas.latex()));
