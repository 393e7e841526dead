//! Follows a notebook that runs as one program, and sorts what it prints by step.

use super::stream::{Event, Parser};
use super::{Failure, Locate, Outcome, Place, Script, Step, Transcript};
use crate::notebook::{Notebook, Problem, Run, Stream, tr};

/// Why one program may not mean what the cells would mean on evcxr.
#[derive(Debug)]
pub struct Unsure {
    pub step: usize,
    pub line: Option<usize>,
    pub reason: String,
}

pub struct Reading {
    transcripts: Vec<Transcript>,
    /// How many steps have ended on each stream.
    on_stdout: usize,
    on_stderr: usize,
}

impl Reading {
    pub fn new(steps: &[Step]) -> Self {
        let start = |(index, step): (usize, &Step)| Transcript::new(index, step.syntax.result_line());
        Self { transcripts: steps.iter().enumerate().map(start).collect(), on_stdout: 0, on_stderr: 0 }
    }

    /// Takes the next event of a stream. Returns the failure of a step that has printed too much.
    pub fn push(&mut self, stream: Stream, event: Event, locate: Locate) -> Result<Option<Failure>, Unsure> {
        let ended = if stream == Stream::Stdout { &mut self.on_stdout } else { &mut self.on_stderr };
        match (event, self.transcripts.get_mut(*ended)) {
            (Event::Unsure { step, message, name }, _) => {
                return Err(Unsure { step, line: None, reason: tr(&message, &[("name", &name)]) });
            }
            (Event::End, _) => *ended += 1,
            (event, Some(transcript)) => {
                transcript.push(event, locate);
                return Ok(transcript.overflow());
            }
            (_, None) => {}
        }
        Ok(None)
    }

    /// The statement that is running.
    pub fn place(&self) -> Option<Place> {
        self.transcripts.get(self.on_stdout)?.place()
    }

    /// An outcome for each step up to the first that fails. The host has `stopped` the program, or else it
    /// has ended in the way that `exit` says.
    pub fn finish(self, stopped: Option<&Failure>, exit: &str) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for (index, transcript) in self.transcripts.into_iter().enumerate() {
            let cut_short = match stopped {
                _ if index < self.on_stdout => transcript.overflow(),
                Some(failure) => Some(failure.clone()),
                None => Some(transcript.crash(exit)),
            };
            let mut outcome = transcript.finish();
            outcome.failures.extend(cut_short);
            let failed = !outcome.failures.is_empty();
            outcomes.push(outcome);
            if failed {
                break;
            }
        }
        outcomes
    }
}

/// The run of a notebook that printed this for its [`Invocation`](super::Invocation).
pub fn read(
    notebook: &Notebook,
    language: Option<&str>,
    stdout: &[u8],
    stderr: &[u8],
) -> Result<Run, Vec<Problem>> {
    let script = Script::whole(notebook).map_err(|problem| vec![problem])?;
    let mut reading = Reading::new(&script.steps);
    for (stream, bytes) in [(Stream::Stdout, stdout), (Stream::Stderr, stderr)] {
        let mut parser = Parser::new(stream);
        let fed = parser.feed(bytes);
        for event in fed.into_iter().chain(parser.finish()) {
            reading
                .push(stream, event, &|_, _| None)
                .map_err(|unsure| vec![script.explain("unsure-browser", &unsure)])?;
        }
    }
    Ok(script.assemble(language, script.keep(language, reading.finish(None, "WebAssembly"))?))
}
