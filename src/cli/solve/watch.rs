//! The time limit and the progress of a long solve.
//!
//! Ctrl-C needs no handler: a solve writes nothing before it has its answer, so the signal just ends it.

use std::cell::Cell;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tefter::games::Argument::Count;
use tefter::games::Phrase;
use tefter::solve::described::Refusal;
use tefter::words::tr;

use crate::cli::console;
use crate::cli::games::{problem, say};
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

    /// Shows how much is done, counted in `unit`, and says whether there is time for more.
    pub fn keep_going(&self, unit: &str, done: u64) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_report.get() {
            let arguments =
                vec![("done", Count(done)), ("unit", unit.into()), ("seconds", elapsed.as_secs().into())];
            let message = say(&Phrase { id: "solve-progress", arguments });
            match &self.spinner {
                Some(spinner) => spinner.set_message(message),
                None => console::say(&message),
            }
            let interval = if self.spinner.is_some() { REDRAW_INTERVAL } else { console::LOG_INTERVAL };
            self.next_report.set(elapsed + interval);
        }
        elapsed < self.timeout
    }

    /// Says why there is no answer.
    pub fn explain(&self, refusal: &Refusal) -> Problem {
        if !refusal.was_stopped {
            return problem(refusal);
        }
        let message = tr("unsolved-in-time", &[("seconds", &self.timeout.as_secs_f64())]);
        problem(refusal).saying(message).help(tr("unsolved-in-time-help", &[]))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.spinner.iter().for_each(ProgressBar::finish_and_clear);
    }
}
