//! Messages and progress on stderr.

use std::io::{IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::execute::{Progress, Status};
use crate::notebook::{Problem, tr};

/// How often a log, which cannot redraw a bar, gets a line of progress.
pub const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub fn error(problem: &Problem) {
    say(&format!("{}: {problem}", tr("label-error", &[])));
}

pub fn warning(problem: &Problem) {
    say(&format!("{}: {problem}", tr("label-warning", &[])));
}

/// Unlike `eprintln!`, this survives a closed stderr.
pub fn say(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// A bar on a terminal, and a line now and then elsewhere. Quick work shows nothing.
#[derive(Default)]
pub struct Console(Mutex<State>);

#[derive(Default)]
struct State {
    bar: Option<ProgressBar>,
    last_line: Option<Instant>,
    /// Each language's run would repeat these.
    warned: Vec<Problem>,
}

impl Console {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for Console {
    fn report(&self, status: Status) {
        let mut state = self.state();
        let Some((message, done, total)) = status.describe() else { return };
        if std::io::stderr().is_terminal() {
            let bar = state.bar.get_or_insert_with(ProgressBar::new_spinner);
            let template = if total == 0 {
                "{spinner} {wide_msg}"
            } else {
                "[{bar:24}] {pos}/{len} {elapsed} {wide_msg}"
            };
            bar.set_style(
                ProgressStyle::with_template(template)
                    .map_or(ProgressStyle::default_bar(), |style| style.progress_chars("=> ")),
            );
            bar.enable_steady_tick(Duration::from_millis(200));
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message(message);
        } else if state.last_line.is_none_or(|last| last.elapsed() >= LOG_INTERVAL) {
            state.last_line = Some(Instant::now());
            say(&if total == 0 { message } else { format!("[{done}/{total}] {message}") });
        }
    }

    fn warn(&self, problem: &Problem) {
        let mut state = self.state();
        if !state.warned.contains(problem) {
            state.warned.push(problem.clone());
            match &state.bar {
                Some(bar) => bar.suspend(|| warning(problem)),
                None => warning(problem),
            }
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.state().bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
