//! Problems as a teacher is told them: no Rust, no flag, and no file that they have not opened.

use serde::Serialize;

use crate::notebook::{Problem, Record, Run, tr};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Told {
    pub message: String,
    notes: Vec<String>,
    advice: Option<String>,
    parameter: Option<String>,
}

impl Told {
    /// The message alone, since the advice is for an author.
    pub fn briefly(problem: &Problem) -> Self {
        let parameter = problem.parameter().map(str::to_owned);
        Self { message: problem.message().to_owned(), parameter, ..Self::default() }
    }

    /// A problem with what the teacher has typed or opened, of which every word is for them.
    pub fn wholly(problem: &Problem) -> Self {
        let place = [
            problem.file().and_then(|file| file.file_name()).map(|name| name.to_string_lossy().into_owned()),
            problem.cell().map(|index| tr("place-cell", &[("number", &(index + 1))])),
            problem.line().map(|line| tr("place-line", &[("number", &line)])),
        ];
        let place = place.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let mut told = Self::briefly(problem);
        told.notes.extend(problem.notes().iter().cloned());
        told.notes.extend((!place.is_empty()).then(|| tr("browser-place", &[("place", &place)])));
        Self { advice: problem.advice().map(str::to_owned), ..told }
    }

    pub fn all(problem: Problem) -> Vec<Self> {
        vec![Self::wholly(&problem)]
    }

    pub fn each(problems: Vec<Problem>) -> Vec<Self> {
        problems.iter().map(Self::wholly).collect()
    }

    /// Why a run did not finish. The lesson's own refusals name a parameter; any other failure speaks Rust.
    pub fn of_failure(problems: Vec<Problem>) -> Vec<Self> {
        let refusal = problems.iter().find(|problem| problem.parameter().is_some());
        vec![refusal.map_or_else(|| Self::about_rules(tr("browser-failed", &[])), Self::briefly)]
    }

    /// The statements that a run has shown to be false.
    pub fn of_records(run: &Run) -> Vec<Self> {
        let records = run.cells.iter().flat_map(|cell| &cell.outputs).filter_map(Record::of);
        let mut notes: Vec<_> =
            records.filter(|record| !record.is_right()).map(|record| record.statement().to_owned()).collect();
        notes.dedup();
        let message = tr("browser-false", &[("count", &notes.len())]);
        Vec::from_iter((!notes.is_empty()).then(|| Self { notes, ..Self::about_rules(message) }))
    }

    pub fn note(mut self, note: String) -> Self {
        self.notes.push(note);
        self
    }

    fn about_rules(message: String) -> Self {
        Self { message, advice: Some(tr("browser-other-rules", &[])), ..Self::default() }
    }
}
