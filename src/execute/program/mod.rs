//! The `program` engine: the whole notebook as one program, made by one call of rustc.

mod source;
mod subset;

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::cache::{self, Entry, Shelf};
use super::failure::{Failure, Place, primary_span, rustc_errors, span_field, speaks_of_generated_code};
use super::generated::Generated;
use super::library::CRATES;
use super::step::{Step, names_library};
use super::stream::{self, Event};
use super::tools::{SUPPORT, Tools};
use super::transcript::{Outcome, Transcript};
use super::{Brief, Progress, timed_out};
use crate::notebook::{Problem, Stream};
use crate::os;
pub use subset::{Outside, check};

const SOURCE_FILE: &str = "notebook.rs";

/// Errors that evcxr would report too: unknown names, wrong types and arguments, and misused variables.
/// Any other may come from putting the cells together, so evcxr has the last word on it.
const AUTHORS_ERRORS: [&str; 15] = [
    "E0061", "E0063", "E0277", "E0308", "E0369", "E0384", "E0412", "E0423", "E0425", "E0432", "E0433",
    "E0507", "E0596", "E0599", "E0609",
];

/// Why there are no outputs.
pub enum Stop {
    /// No cell has run, and evcxr should take over.
    Outside(Outside),
    /// The author's code does not compile.
    Errors(Vec<Failure>),
    Tool(Problem),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Tool(problem)
    }
}

/// A compiled notebook.
pub struct Program<'a> {
    tools: &'a Tools,
    steps: &'a [Step],
    code: Generated,
    file: PathBuf,
    _folder: Entry,
}

impl<'a> Program<'a> {
    /// Compiles steps that have passed [`check`]. Given the `notebook`, rustc reuses its last work on it.
    pub fn compile(
        tools: &'a Tools,
        steps: &'a [Step],
        notebook: Option<&Path>,
        progress: &dyn Progress,
    ) -> Result<Self, Stop> {
        let with_library = steps.iter().any(|step| names_library(&step.syntax));
        let mut rustc = tools.toolchain.rustc();
        rustc.arg("--extern").arg(format!("{SUPPORT}={}", tools.compile_support()?.display()));
        if with_library {
            let library = tools.compile_library(progress)?;
            rustc.arg(format!("-Ldependency={}", library.dependencies.display()));
            for (name, file) in CRATES.iter().zip(&library.files) {
                rustc.arg("--extern").arg(format!("{name}={file}"));
            }
        }
        let folder = tools.cache.working_folder()?;
        let code = source::generate(steps, with_library);
        // A killed build's linker may still be writing its own folder, so each build has a new one.
        let programs = folder.path.join("programs");
        let _ = std::fs::remove_dir_all(&programs);
        let place = programs.join(std::process::id().to_string());
        cache::write(&place.join(SOURCE_FILE), &code.text)?;
        let file = place.join("notebook").with_extension(std::env::consts::EXE_EXTENSION);
        // Only the author's own loops gain from optimising, and a lesson leaves its loops to the library.
        rustc.args([SOURCE_FILE, "--crate-name=ctx", "--error-format=json", "-Cstrip=symbols"]);
        let output = match notebook {
            Some(notebook) => compile_again(tools, notebook, &code.text, &mut rustc, &file)?,
            None => {
                rustc.arg("-o").arg(&file).current_dir(&place).output().map_err(cache::unusable(&file))?
            }
        };
        let program = Self { tools, steps, code, file, _folder: folder };
        if output.status.success() { Ok(program) } else { Err(program.blame(&rustc_errors(&output.stderr))) }
    }

    fn place(&self, (step, offset): (usize, usize), length: usize) -> Place {
        Place::of(step, &self.steps[step].source, offset, length)
    }

    /// Sorts rustc's errors. Only those of the first failing step count, as on evcxr.
    fn blame(&self, errors: &[Value]) -> Stop {
        let mut failures: Vec<(bool, Failure)> = Vec::new();
        for error in errors {
            let place = primary_span(error, SOURCE_FILE).and_then(|span| {
                let bytes = span_field(span, "byte_start")..span_field(span, "byte_end");
                let origin = bytes.clone().find_map(|byte| self.code.origin(byte))?;
                Some(self.place(origin, self.code.text.get(bytes)?.chars().count()))
            });
            let failure = Failure::from_rustc(error).at(place);
            let code = error["code"]["code"].as_str();
            let rests_on_inference = code != Some("E0308")
                && ["{integer}", "{float}"].iter().any(|open| failure.message.contains(open));
            let is_authors = failure.place.is_some()
                && code.is_none_or(|code| AUTHORS_ERRORS.contains(&code))
                && !rests_on_inference
                && !speaks_of_generated_code(&failure.message);
            if !failures
                .iter()
                .any(|(_, seen)| seen.place == failure.place && seen.message == failure.message)
            {
                failures.push((is_authors, failure));
            }
        }
        let step_of = |failure: &Failure| failure.place.as_ref().map(|place| place.step);
        let first = failures.iter().filter_map(|(_, failure)| step_of(failure)).min();
        failures.retain(|(_, failure)| step_of(failure) == first);
        if !failures.is_empty() && failures.iter().all(|(is_authors, _)| *is_authors) {
            return Stop::Errors(failures.into_iter().map(|(_, failure)| failure).collect());
        }
        let failure = failures.iter().find(|(is_authors, _)| !is_authors).map(|(_, failure)| failure);
        let why = failure.filter(|failure| !speaks_of_generated_code(&failure.message));
        let why = why.map(|failure| format!(" ({})", failure.message)).unwrap_or_default();
        Stop::Outside(Outside {
            step: first.unwrap_or_default(),
            line: failure.and_then(|failure| failure.place.as_ref()).map(|place| place.line),
            reason: format!("as one program it does not compile{why}"),
        })
    }

    /// Runs the program. There is an outcome for each step up to the first that fails.
    pub fn run(
        &self,
        folder: &Path,
        language: Option<&str>,
        timeout: Duration,
    ) -> Result<Vec<Outcome>, Stop> {
        let mut command = Command::new(&self.file);
        command.args(language.map(str::to_ascii_lowercase)).current_dir(folder);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        self.tools.prepare(&mut command, language);
        os::die_with_parent(&mut command);
        let mut child = command.spawn().map_err(|error| Problem::io("run", &self.file, &error))?;
        let events = stream::listen(&mut child);

        let locate = |file: &str, line| {
            Some(self.place(self.code.origin_of_line(line).filter(|_| file == SOURCE_FILE)?, 0))
        };
        let locate = |file: &str, line| locate(file, line).map(|place| Place::line(place.step, place.line));
        let start = |(index, step): (usize, &Step)| Transcript::new(index, step.syntax.result_line());
        let mut transcripts: Vec<_> = self.steps.iter().enumerate().map(start).collect();
        // How many steps have ended on each stream.
        let (mut on_stdout, mut on_stderr) = (0, 0);
        let mut started = Instant::now();
        let mut stopped = None;
        while stopped.is_none() {
            let (stream, event) = match events.recv_timeout(timeout.saturating_sub(started.elapsed())) {
                Ok(_) | Err(RecvTimeoutError::Timeout) if started.elapsed() >= timeout => {
                    stopped =
                        Some(timed_out(timeout).at(transcripts.get(on_stdout).and_then(Transcript::place)));
                    break;
                }
                Ok(next) => next,
                Err(_) => break,
            };
            let ended = if stream == Stream::Stdout { &mut on_stdout } else { &mut on_stderr };
            match (event, transcripts.get_mut(*ended)) {
                (Event::Unsure { step, reason }, _) => {
                    let _ = child.wait();
                    return Err(Stop::Outside(Outside { step, line: None, reason }));
                }
                (Event::End, _) => (*ended, started) = (*ended + 1, Instant::now()),
                (event, Some(transcript)) => {
                    transcript.push(event, &locate);
                    stopped = transcript.overflow();
                }
                (_, None) => {}
            }
        }
        if stopped.is_some() {
            let _ = child.kill();
        }
        let exit = child.wait().map_or_else(|error| error.to_string(), os::describe_exit);

        let mut outcomes = Vec::new();
        for (index, transcript) in transcripts.into_iter().enumerate() {
            let cut_short = match &stopped {
                _ if index < on_stdout => transcript.overflow(),
                Some(failure) => Some(failure.clone()),
                None => Some(transcript.crash(&exit)),
            };
            let mut outcome = transcript.finish();
            outcome.failures.extend(cut_short);
            let failed = !outcome.failures.is_empty();
            outcomes.push(outcome);
            if failed {
                break;
            }
        }
        Ok(outcomes)
    }
}

/// Makes `program` with rustc run incrementally, in a folder that belongs to the notebook, so that the generic
/// code that an edit leaves as it was is not compiled again.
fn compile_again(
    tools: &Tools,
    notebook: &Path,
    source: &str,
    rustc: &mut Command,
    program: &Path,
) -> Result<Output, Problem> {
    let path = std::path::absolute(notebook).unwrap_or_default();
    let entry =
        tools.cache.entry(Shelf::INCREMENTAL, &cache::key([&*path.to_string_lossy(), &tools.identity]))?;
    let _lock = entry.lock(&Brief)?;
    // rustc reuses nothing when its output's path changes. So the name stays until a build is killed, whose
    // linker may still be writing under it.
    let name = match entry.sealed().and_then(|mut names| names.pop()) {
        Some(name) => name,
        None => {
            entry.reset()?;
            format!("notebook-{}{}", std::process::id(), std::env::consts::EXE_SUFFIX)
        }
    };
    entry.unseal()?;
    cache::write(&entry.path.join(SOURCE_FILE), source)?;
    rustc.args(["-Cincremental=work", "-o", &name]).current_dir(&entry.path);
    let output = rustc.output().map_err(cache::unusable(&entry.path))?;
    if output.status.success() {
        std::fs::rename(entry.path.join(&name), program).map_err(cache::unusable(program))?;
    }
    if output.status.code().is_some() {
        entry.seal(&cache::files(&entry.path.join("work")), &[name])?;
    }
    tools.cache.tidy(Shelf::INCREMENTAL);
    Ok(output)
}
