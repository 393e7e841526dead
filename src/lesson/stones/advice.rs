//! Tables that tell a player what to take: in every pile at once, and in a lost one.

use crate::games::{Pile, Stones};
use crate::lesson::language::said;
use crate::lesson::{Table, number};
use crate::solve::{Opponent, Periodicity, Solver};

impl Periodicity {
    /// One period of the table, with its rows named `5k`, `5k+1` and so on.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let table = Stones::taking([1, 2, 3]).periodicity().general_table();
    /// assert_eq!(table.only("a(n)", 0).texts("n"), ["4k"]);
    /// ```
    ///
    /// # Panics
    /// If the period is over ten million.
    #[track_caller]
    pub fn general_table(&self) -> Table {
        let (start, period) = (self.table_preperiod(), self.table_period());
        let first = start.next_multiple_of(period);
        let rows = self.rows(first..=first + period - 1);
        let multiple = if period == 1 { "k".to_owned() } else { format!("{period}k") };
        let names =
            (0..period).map(|rest| if rest == 0 { multiple.clone() } else { format!("{multiple}+{rest}") });
        self.game()
            .add_entries(&Table::new().column("n", names), 'a', &rows)
            .caption(said!("lesson-stones-general", start = number(start)))
    }
}

impl Stones {
    /// The starter's exact chance of winning after each first take, as [`Solver::win_chances`] gives it.
    /// The columns are `n` and each take, such as `2`.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let table = Stones::taking([1, 2, 3]).chance_table([4, 8], Opponent::Random);
    /// assert_eq!(table.texts("1"), ["2/3", "8/9"]);
    /// ```
    ///
    /// # Panics
    /// If a chance is too long for a [`Fraction`](crate::solve::Fraction).
    #[track_caller]
    pub fn chance_table(&self, piles: impl IntoIterator<Item = u64>, opponent: Opponent) -> Table {
        self.chances_by_take(Vec::from_iter(piles), opponent)
    }

    #[track_caller]
    fn chances_by_take(&self, piles: Vec<u64>, opponent: Opponent) -> Table {
        let solver = Solver::new(self);
        let mut rows = Vec::new();
        for &stones in &piles {
            rows.push(solver.win_chances(Pile::new(stones), opponent));
        }
        let mut table = Table::new().column("n", piles);
        for (place, take) in self.takes().iter().enumerate() {
            // Only the pile's size limits a first take, so each row lists the smallest takes.
            let chances = rows.iter().map(|row| row.get(place).map(|(_, chance)| chance));
            let header = said!("lesson-stones-we-take", n = take);
            table = table.column(take, chances).header(take, header);
        }
        table.caption(said!("lesson-stones-chances"))
    }
}
