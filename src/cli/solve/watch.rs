//! The time limit and the progress of a long solve.
//!
//! Ctrl-C needs no handler: a solve writes nothing before it has its answer, so the signal just ends it.

use std::cell::Cell;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use tefter::solve::Unsolved;

use crate::cli::console;
use crate::notebook::Problem;

/// Work that is done sooner shows no progress.
const QUIET: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

pub struct Watch {
    started: Instant,
    timeout: Duration,
    next_report: Cell<Duration>,
    /// `None` when stderr is a log, which gets a line now and then.
    spinner: Option<ProgressBar>,
}

impl Watch {
    pub fn new(timeout: Duration) -> Self {
        let spinner = std::io::stderr().is_terminal().then(ProgressBar::new_spinner);
        Self { started: Instant::now(), timeout, next_report: Cell::new(QUIET), spinner }
    }

    /// The function for a solver's `_while` method, whose work is counted in `unit`.
    pub fn counting(&self, unit: &str) -> impl Fn(u64) -> bool {
        move |done| {
            let elapsed = self.started.elapsed();
            if elapsed >= self.next_report.get() {
                let message = format!("solving: {} {unit} in {} s", HumanCount(done), elapsed.as_secs());
                match &self.spinner {
                    Some(spinner) => spinner.set_message(message),
                    None => console::say(&message),
                }
                let interval = if self.spinner.is_some() { REDRAW_INTERVAL } else { console::LOG_INTERVAL };
                self.next_report.set(elapsed + interval);
            }
            elapsed < self.timeout
        }
    }

    /// Says why there is no answer.
    pub fn explain(&self, unsolved: Unsolved) -> Problem {
        match unsolved {
            Unsolved::Stopped => {
                Problem::new(format!("no answer within the time limit of {} s", self.timeout.as_secs_f64()))
                    .help("allow more time with --timeout SECONDS")
            }
            other => Problem::new(other.to_string()),
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.spinner.iter().for_each(ProgressBar::finish_and_clear);
    }
}
