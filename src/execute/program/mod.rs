//! The `program` engine: the whole notebook as one program, made by one call of rustc.

mod source;
mod subset;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::cache::{self, Entry, Shelf};
use super::library::Use;
use super::tools::{SUPPORT, Tools, Voice};
use super::{Brief, Progress, pipes, timed_out};
use crate::notebook::{Notebook, Problem, tr};
use crate::os;
use crate::steps::{
    self, Event, Failure, Generated, Outcome, Place, Reading, Step, Unsure, primary_span, rustc_errors,
    span_field, speaks_of_generated_code,
};
pub use source::generate;
pub use subset::check;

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
    Outside(Unsure),
    /// The author's code does not compile.
    Errors(Vec<Failure>),
    Tool(Problem),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Tool(problem)
    }
}

/// How much of the library the steps use.
pub fn uses(steps: &[Step]) -> Use {
    steps.iter().map(|step| Use::of(&step.syntax.words, |_| false)).max().unwrap_or_default()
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
    /// Compiles steps that have passed [`check`]. Given the `notebook`, the program is kept for other values of
    /// its parameters, and after an edit rustc reuses its last work on it.
    pub fn compile(
        tools: &'a Tools,
        steps: &'a [Step],
        notebook: Option<&Path>,
        progress: &dyn Progress,
    ) -> Result<Self, Stop> {
        let (support, library) = (tools.compile_support()?, tools.compile_library(uses(steps), progress)?);
        let code = generate(steps);
        let folder = match notebook {
            Some(_) => {
                let key = cache::key([&tools.identity, &cache::stamp(&support), &library.stamp, &code.text]);
                tools.cache.entry(Shelf::PROGRAMS, &key)?
            }
            None => tools.cache.working_folder()?,
        };
        let _lock = folder.lock(&Brief)?;
        if let Some(file) = notebook.and_then(|_| folder.sealed()?.pop()) {
            return Ok(Self { tools, steps, code, file: file.into(), _folder: folder });
        }
        // A killed build's linker may still be writing its own folder, so each build has a new one.
        let programs = folder.path.join("programs");
        let _ = std::fs::remove_dir_all(&programs);
        let place = programs.join(std::process::id().to_string());
        cache::write(&place.join(SOURCE_FILE), &code.text)?;
        let file = place.join("notebook").with_extension(std::env::consts::EXE_EXTENSION);
        let mut rustc = tools.toolchain.rustc();
        rustc.arg(format!("--extern={SUPPORT}={}", support.display())).args(library.flags());
        // Only the author's own loops gain from optimising, and a lesson leaves its loops to the library.
        rustc.args([SOURCE_FILE, "--crate-name=ctx", "--error-format=json", "-Cstrip=symbols"]);
        let output = match notebook {
            Some(notebook) => compile_again(tools, notebook, &code.text, &mut rustc, &file)?,
            None => {
                rustc.arg("-o").arg(&file).current_dir(&place).output().map_err(cache::unusable(&file))?
            }
        };
        if output.status.success() && notebook.is_some() {
            folder.seal(std::slice::from_ref(&file), &[file.to_string_lossy().into_owned()])?;
        }
        tools.cache.tidy(Shelf::PROGRAMS);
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
        Stop::Outside(Unsure {
            step: first.unwrap_or_default(),
            line: failure.and_then(|failure| failure.place.as_ref()).map(|place| place.line),
            reason: tr("unsure-compile", &[("name", &why)]),
        })
    }

    /// Runs the program with the parameters of `notebook`. There is an outcome for each step up to the first
    /// that fails.
    pub fn run(&self, notebook: &Notebook, voice: Voice, timeout: Duration) -> Result<Vec<Outcome>, Stop> {
        let mut command = Command::new(&self.file);
        command.args(voice.language.map(str::to_ascii_lowercase)).current_dir(notebook.folder());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        self.tools.prepare(&mut command, &voice.variables());
        os::die_with_parent(&mut command);
        let mut child = command.spawn().map_err(|error| Problem::io("run", &self.file, &error))?;
        let events = pipes::listen(&mut child);
        if let Some((mut pipe, input)) = child.stdin.take().zip(Some(steps::input(notebook))) {
            // The program may end, or never end, before it reads its parameters.
            std::thread::spawn(move || pipe.write_all(input.as_bytes()));
        }

        let locate = |file: &str, line| {
            let place = self.place(self.code.origin_of_line(line).filter(|_| file == SOURCE_FILE)?, 0);
            Some(Place::line(place.step, place.line))
        };
        let mut reading = Reading::new(self.steps);
        let (mut started, mut stopped) = (Instant::now(), Ok(None));
        while matches!(stopped, Ok(None)) {
            stopped = match events.recv_timeout(timeout.saturating_sub(started.elapsed())) {
                Ok(_) | Err(RecvTimeoutError::Timeout) if started.elapsed() >= timeout => {
                    Ok(Some(timed_out(timeout).at(reading.place())))
                }
                Ok((stream, event)) => {
                    started = if event == Event::End { Instant::now() } else { started };
                    reading.push(stream, event, &locate)
                }
                Err(_) => break,
            };
        }
        if !matches!(stopped, Ok(None)) {
            let _ = child.kill();
        }
        let exit = child.wait().map_or_else(|error| error.to_string(), os::describe_exit);
        Ok(reading.finish(stopped.map_err(Stop::Outside)?.as_ref(), &exit))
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
