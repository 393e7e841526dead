//! Turns the events of one cell into its outputs. Both engines and the kernel share it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::failure::{Failure, Fault, Place};
use super::stream::{Event, OUTPUT_LIMIT};
use crate::notebook::{Bundle, Output, Record, Stream, tr};

/// The type of the block in which `require!` gives its condition, just before it panics.
const REFUSAL: &str = "application/vnd.tefter.refusal";

/// Finds the author's place for a file and line of generated code.
pub type Locate<'a> = &'a dyn Fn(&str, usize) -> Option<Place>;

/// All that came of one step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub outputs: Vec<Output>,
    pub values: Vec<String>,
    /// Empty if the step succeeded.
    pub failures: Vec<Failure>,
    pub warnings: Vec<Failure>,
}

#[derive(Default)]
pub struct Transcript {
    step: usize,
    /// The line of the last expression, whose output is the cell's result.
    result_line: Option<usize>,
    line: Option<usize>,
    outputs: Vec<Output>,
    /// The bundle that the next block may still join.
    open: Bundle,
    open_has_waited: bool,
    /// Two pipes have no common order, so stderr is kept apart and comes last.
    stderr: String,
    values: Vec<String>,
    /// The last panic, while it is unknown whether it is caught.
    panic: Option<Failure>,
    /// The condition of a `require!` that is about to panic.
    condition: Option<String>,
    /// The line of the failed `?`, and the error's text.
    tried: Option<(usize, String)>,
    fault: Option<Fault>,
    overflowed: bool,
}

impl Transcript {
    pub fn new(step: usize, result_line: Option<usize>) -> Self {
        Self { step, result_line, ..Self::default() }
    }

    /// The statement that is running.
    pub fn place(&self) -> Option<Place> {
        self.line.map(|line| Place::line(self.step, line))
    }

    /// The failure of a cell that printed too much.
    pub fn overflow(&self) -> Option<Failure> {
        let message = || tr("cell-overflow", &[("limit", &(OUTPUT_LIMIT >> 20))]);
        self.overflowed.then(|| {
            Failure::new(Fault::Limit, message()).at(self.place()).help(&tr("cell-overflow-help", &[]))
        })
    }

    /// The failure of a cell whose process ended in the way that `exit` says.
    pub fn crash(&self, exit: &str) -> Failure {
        let failure = Failure::new(Fault::Crash, tr("cell-crashed", &[("exit", &exit)])).at(self.place());
        match &self.panic {
            _ if self.stderr.contains("overflowed its stack") => failure.note(tr("cell-stack", &[])),
            Some(panic) => failure.note(tr("cell-panicked-first", &[("message", &panic.message)])),
            None => self.stderr.lines().last().into_iter().fold(failure, Failure::note),
        }
    }

    pub fn push(&mut self, event: Event, locate: Locate) {
        match event {
            Event::Text(Stream::Stdout, text) => {
                self.close_bundle();
                match self.outputs.last_mut() {
                    Some(Output::Stream { text: earlier, .. }) => earlier.push_str(&text),
                    _ => self.outputs.push(Output::Stream { name: Stream::Stdout, text }),
                }
            }
            Event::Text(Stream::Stderr, text) => {
                self.tried.as_mut().map_or(&mut self.stderr, |(_, error)| error).push_str(&text);
            }
            Event::Content { mime, text } if mime == REFUSAL => self.condition = Some(text),
            Event::Content { mime, text } => self.add_block(mime, text, locate),
            Event::Statement(line) => {
                self.close_bundle();
                self.line = Some(line);
            }
            Event::Value(text) => self.values.push(text),
            Event::Panic { file, line, message } => {
                self.report_caught_panic();
                let failure = Failure::new(Fault::Panic, message).at(locate(&file, line).or(self.place()));
                self.panic = Some(Failure { condition: self.condition.take(), ..failure });
            }
            Event::Panicked => self.fault = Some(Fault::Panic),
            Event::Try(line) => self.tried = Some((line, String::new())),
            Event::Returned => self.fault = Some(Fault::Error),
            Event::Overflow => self.overflowed = true,
            _ => {}
        }
    }

    /// Takes the outputs so far. One that a text fallback could still join waits for the next call.
    pub fn drain(&mut self) -> Vec<Output> {
        if std::mem::replace(&mut self.open_has_waited, !self.open.is_empty()) {
            self.close_bundle();
        }
        let mut outputs = std::mem::take(&mut self.outputs);
        if !self.stderr.is_empty() {
            outputs.push(Output::Stream { name: Stream::Stderr, text: std::mem::take(&mut self.stderr) });
        }
        outputs
    }

    pub fn finish(mut self) -> Outcome {
        let failure = match (self.fault, self.tried.take()) {
            (Some(Fault::Panic), _) => self
                .panic
                .take()
                .or(Some(Failure::new(Fault::Panic, tr("cell-own-hook", &[])).at(self.place()))),
            (Some(fault), Some((line, error))) => {
                Some(Failure::new(fault, error.trim_end()).at(Some(Place::line(self.step, line))))
            }
            (Some(fault), None) => {
                Some(Failure::new(fault, self.stderr.lines().last().unwrap_or_default()).at(self.place()))
            }
            (None, _) => None,
        };
        self.report_caught_panic();
        if failure.is_none() && self.line == self.result_line && !self.open.is_empty() {
            let data = std::mem::take(&mut self.open);
            self.outputs.push(Output::ExecuteResult { data, execution_count: None, metadata: Map::new() });
        }
        self.close_bundle();
        let outputs = self.drain();
        Outcome {
            outputs,
            values: self.values,
            failures: failure.into_iter().collect(),
            warnings: Vec::new(),
        }
    }

    /// Blocks that one statement prints in a row are one output if they can be forms of one thing: a
    /// picture or page, its plain text, and data for programs.
    fn add_block(&mut self, mime: String, text: String, locate: Locate) {
        let is_rich = |mime: &str| mime != "text/plain" && !mime.starts_with("application/vnd.");
        let is_record = mime == Record::MIME;
        if is_record
            || self.open.contains_key(&mime)
            || is_rich(&mime) && self.open.keys().any(|open| is_rich(open))
        {
            self.close_bundle();
        }
        let mut content = Value::String(text);
        if mime.ends_with("json")
            && let Some(Ok(json)) = content.as_str().map(serde_json::from_str)
        {
            content = json;
        }
        if is_record && let Some(record) = content.as_object_mut() {
            let made_at = record
                .shift_remove("at")
                .and_then(|at| locate(at["file"].as_str()?, usize::try_from(at["line"].as_u64()?).ok()?));
            let line = made_at.filter(|place| place.step == self.step).map(|place| place.line).or(self.line);
            record.insert("line".into(), line.into());
        }
        self.open.insert(mime, content);
        self.open_has_waited = false;
    }

    fn close_bundle(&mut self) {
        if !self.open.is_empty() {
            self.outputs
                .push(Output::DisplayData { data: std::mem::take(&mut self.open), metadata: Map::new() });
        }
    }

    fn report_caught_panic(&mut self) {
        if let Some(panic) = self.panic.take() {
            self.stderr += &format!("panicked: {}\n", panic.message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(events: Vec<Event>) -> Vec<String> {
        let mut transcript = Transcript::new(0, Some(2));
        events.into_iter().for_each(|event| transcript.push(event, &|_, _| None));
        let describe = |output: &Output| {
            let types = output.data().map(|data| data.keys().cloned().collect::<Vec<_>>().join("+"));
            format!(
                "{} {}",
                serde_json::to_value(output).unwrap()["output_type"].as_str().unwrap(),
                types.unwrap_or_default()
            )
        };
        transcript.finish().outputs.iter().map(describe).collect()
    }

    fn block(mime: &str) -> Event {
        Event::Content { mime: mime.into(), text: "x".into() }
    }

    #[test]
    fn plain_text_is_a_fallback_only_within_one_statement() {
        let events = vec![
            Event::Statement(1),
            block("text/html"),
            block("text/plain"),
            block("text/html"),
            block("image/svg+xml"),
            Event::Statement(2),
            block("text/plain"),
        ];
        let expected = [
            "display_data text/html+text/plain",
            "display_data text/html",
            "display_data image/svg+xml",
            "execute_result text/plain",
        ];
        assert_eq!(kinds(events), expected);
    }

    #[test]
    fn stderr_comes_last_however_the_pipes_interleave() {
        let (out, err) = (Event::Text(Stream::Stdout, "o".into()), Event::Text(Stream::Stderr, "e".into()));
        assert_eq!(
            kinds(vec![out.clone(), err.clone(), out, block("text/html"), err]),
            ["stream ", "display_data text/html", "stream "]
        );
    }
}
