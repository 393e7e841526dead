//! Finds where a sliding [`Window`] first repeats, in memory that does not grow with the period.

use super::window::Window;
use crate::solve::Unsolved;

/// The most windows that are kept as places to start from, if they are small and if they are large.
const BOOKMARKS: [usize; 2] = [1024, 64];
/// The rows between two questions to the caller.
const BATCH: u64 = 1 << 14;

/// Counts the rows that a proof computes, and asks the caller whether to go on.
pub(super) struct Meter<'a> {
    rows: u64,
    keep_going: &'a dyn Fn(u64) -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(keep_going: &'a dyn Fn(u64) -> bool) -> Self {
        Self { rows: 0, keep_going }
    }

    fn count(&mut self, rows: u64) -> Result<(), Unsolved> {
        let before = self.rows;
        self.rows += rows;
        if before / BATCH == self.rows / BATCH || (self.keep_going)(self.rows) {
            Ok(())
        } else {
            Err(Unsolved::Stopped)
        }
    }
}

/// The least preperiod and period of a whole table.
#[derive(Clone)]
pub(super) struct Cycle {
    pub preperiod: u64,
    pub period: u64,
    /// Windows at n = 0, `stride`, 2 `stride`, ..., as far as the search went.
    bookmarks: Vec<Window>,
    stride: u64,
}

impl Cycle {
    /// Brent's method: a parked window waits for the moving one, and is moved up after twice as long each time.
    pub fn find(start: Window, meter: &mut Meter) -> Result<Self, Unsolved> {
        let mut cycle = Self { preperiod: 0, period: 0, bookmarks: vec![start.clone()], stride: 16 };
        let (mut parked, mut moving) = (start.clone(), start);
        loop {
            let rows = cycle.stride.min(BATCH);
            let found = moving.seek(&parked, rows);
            meter.count(rows)?;
            if found {
                break;
            }
            cycle.bookmark(&moving);
            if moving.first().is_power_of_two() {
                parked = moving.clone();
            }
        }
        cycle.period = moving.first() - parked.first();
        // Once a window comes back, so does every later one: bisect for the first that does.
        let mut known = parked.first();
        while cycle.preperiod < known {
            let middle = cycle.preperiod + (known - cycle.preperiod) / 2;
            let here = cycle.walk_to(middle, meter)?;
            if here.matches(&cycle.walk_to(middle + cycle.period, meter)?) {
                known = middle;
            } else {
                cycle.preperiod = middle + 1;
            }
        }
        Ok(cycle)
    }

    fn bookmark(&mut self, window: &Window) {
        if !window.first().is_multiple_of(self.stride) {
            return;
        }
        if self.bookmarks.len() == BOOKMARKS[usize::from(window.weight() > 4096)] {
            self.stride *= 2;
            self.bookmarks.retain(|kept| kept.first().is_multiple_of(self.stride));
        }
        self.bookmarks.push(window.clone());
    }

    fn bookmark_before(&self, stones: u64) -> Window {
        self.bookmarks[(stones / self.stride).min(self.bookmarks.len() as u64 - 1) as usize].clone()
    }

    fn walk_to(&self, stones: u64, meter: &mut Meter) -> Result<Window, Unsolved> {
        let mut window = self.bookmark_before(stones);
        while window.first() < stones {
            let rows = (stones - window.first()).min(BATCH);
            window.advance(rows);
            meter.count(rows)?;
        }
        Ok(window)
    }

    /// A window with the entries of the one that begins at any n.
    pub fn window_like(&self, stones: u64) -> Window {
        let stones =
            stones.checked_sub(self.preperiod).map_or(stones, |past| self.preperiod + past % self.period);
        let mut window = self.bookmark_before(stones);
        window.advance(stones - window.first());
        window
    }

    /// The least preperiod and period of the opening column, whose period divides the table's.
    pub fn of_opening(&self, meter: &mut Meter) -> Result<(u64, u64), Unsolved> {
        if self.bookmarks[0].has_one_column() {
            return Ok((self.preperiod, self.period));
        }
        let mut period = self.period;
        for prime in prime_factors(self.period) {
            if self.opening_repeats(period / prime, period, meter)? {
                period /= prime;
            }
        }
        let (mut here, mut later) = (self.walk_to(0, meter)?, self.walk_to(period, meter)?);
        let mut preperiod = 0;
        while here.first() < self.preperiod {
            if here.opening() != later.opening() {
                preperiod = here.first() + 1;
            }
            step_both(&mut here, &mut later, meter)?;
        }
        Ok((preperiod, period))
    }

    /// Whether the opening column, known to repeat after `known` rows, repeats after `shift` rows too.
    fn opening_repeats(&self, shift: u64, known: u64, meter: &mut Meter) -> Result<bool, Unsolved> {
        let mut here = self.walk_to(self.preperiod, meter)?;
        let mut later = self.walk_to(self.preperiod + shift, meter)?;
        for _ in 0..known {
            if here.opening() != later.opening() {
                return Ok(false);
            }
            step_both(&mut here, &mut later, meter)?;
        }
        Ok(true)
    }
}

fn step_both(one: &mut Window, other: &mut Window, meter: &mut Meter) -> Result<(), Unsolved> {
    one.advance(1);
    other.advance(1);
    meter.count(2)
}

/// With repeats: 12 gives 2, 2, 3.
fn prime_factors(mut number: u64) -> Vec<u64> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor <= number / divisor {
        if number.is_multiple_of(divisor) {
            factors.push(divisor);
            number /= divisor;
        } else {
            divisor += 1;
        }
    }
    factors.extend((number > 1).then_some(number));
    factors
}
