//! A notebook with its steps: puts their outcomes back with the cells, and words their failures.

use super::step::{self, Step};
use super::{Failure, Outcome, Syntax, Unsure, error_output};
use crate::notebook::{CellRun, Notebook, Output, Problem, Record, Run, tr};

pub struct Script<'a> {
    pub notebook: &'a Notebook,
    pub steps: Vec<Step>,
}

impl<'a> Script<'a> {
    /// The steps that run in any of `languages`.
    pub fn new(notebook: &'a Notebook, languages: &[Option<&str>]) -> Result<Self, Problem> {
        Ok(Self { notebook, steps: step::steps(notebook, languages)? })
    }

    /// The steps of every language that the notebook declares.
    pub fn whole(notebook: &'a Notebook) -> Result<Self, Problem> {
        let languages: Vec<_> = notebook.languages().into_iter().map(Some).collect();
        Self::new(notebook, if languages.is_empty() { &[None] } else { &languages })
    }

    /// The same steps with the parameters as the author wrote them, each open to a value given at the start.
    pub fn opened(&self) -> Vec<Step> {
        // A cell that does not parse has nothing to set, and its own error comes from the compiler.
        let parameters = self.notebook.as_written().parameters().unwrap_or_default();
        let counts =
            |index: &usize| parameters[index + 1..].iter().all(|own| own.name != parameters[*index].name);
        let open = (0..parameters.len()).filter(counts).map(|index| &parameters[index]);
        let open: Vec<_> = open.filter(|parameter| parameter.is_settable()).collect();
        let reopen = |step: &Step| {
            let mut step = step.clone();
            if let Some(source) = self.notebook.overridden.get(&step.cell) {
                (step.source, step.syntax) = (source.clone(), Syntax::of(source));
            }
            let own = open.iter().filter(|parameter| parameter.cell == step.cell);
            step.parameters = own.map(|parameter| (parameter.name.clone(), parameter.span.clone())).collect();
            step
        };
        self.steps.iter().map(reopen).collect()
    }

    /// Of the outcomes of all steps, those that run in `language`, unless one has failed.
    pub fn keep(&self, language: Option<&str>, outcomes: Vec<Outcome>) -> Result<Vec<Outcome>, Vec<Problem>> {
        outcomes
            .iter()
            .enumerate()
            .try_for_each(|(index, outcome)| self.succeeded(index, &outcome.failures))?;
        let own = self.steps.iter().zip(outcomes).filter(|(step, _)| step.runs_in(language));
        Ok(own.map(|(_, outcome)| outcome).collect())
    }

    pub fn succeeded(&self, step: usize, failures: &[Failure]) -> Result<(), Vec<Problem>> {
        if failures.is_empty() { Ok(()) } else { Err(self.describe(step, failures)) }
    }

    /// Describes the failures of the step that was `running`. They may lie in a function of an earlier one.
    pub fn describe(&self, running: usize, failures: &[Failure]) -> Vec<Problem> {
        let describe = |failure: &Failure| {
            if let Some(problem) = self.refusal(failure) {
                return problem;
            }
            let place = failure.place.as_ref().and_then(|place| self.steps.get(place.step));
            let (step, caller) = (place.unwrap_or(&self.steps[running]), self.steps[running].cell);
            let problem = step.describe(self.notebook, failure);
            if step.cell < caller {
                problem.note(tr("while-running", &[("number", &(caller + 1))]))
            } else {
                problem
            }
        };
        failures.iter().map(describe).collect()
    }

    /// A failed `require!`, placed where the user set the parameters that it names, or else any parameters.
    fn refusal(&self, failure: &Failure) -> Option<Problem> {
        let named = Syntax::of(failure.condition.as_ref()?).words.all;
        let mut blamed: Vec<_> = self.notebook.changed.iter().collect();
        if blamed.iter().any(|(name, _)| named.contains(*name)) {
            blamed.retain(|(name, _)| named.contains(*name));
        }
        let ((_, first), others) = blamed.split_first()?;
        let also = others.iter().map(|(name, changed)| format!("{name} = {}", changed.items.join(", ")));
        let problem = first.place.clone().saying(failure.message.clone());
        Some(also.fold(problem, |problem, setting| problem.note(tr("also-set", &[("setting", &setting)]))))
    }

    /// The message `id`, which takes the `reason`, in the cell that one program cannot be trusted with.
    pub fn explain(&self, id: &str, Unsure { step, line, reason }: &Unsure) -> Problem {
        let problem = Problem::new(tr(id, &[("reason", reason)]));
        match self.steps.get(*step) {
            Some(step) => problem.in_cell(self.notebook, step.cell, line.map(|line| step.line_in_cell(line))),
            None => problem.in_file(&self.notebook.path),
        }
    }

    /// Puts the outcomes of the steps with their cells.
    pub fn assemble(&self, language: Option<&str>, outcomes: Vec<Outcome>) -> Run {
        let mut cells = vec![CellRun::default(); self.notebook.cells.len()];
        let steps = self.steps.iter().enumerate().filter(|(_, step)| step.runs_in(language));
        let mut count = 0;
        for ((index, step), Outcome { mut outputs, values, failures, .. }) in steps.zip(outcomes) {
            count += u64::from(step.is_code());
            outputs.retain(|output| step.is_code() || Record::of(output).is_some());
            for output in &mut outputs {
                if let Output::ExecuteResult { execution_count, .. } = output {
                    *execution_count = Some(count);
                }
                if let Output::DisplayData { data, .. } | Output::ExecuteResult { data, .. } = output
                    && let Some(line) = data.get_mut(Record::MIME).and_then(|record| record.get_mut("line"))
                    && let Some(own) = line.as_u64().and_then(|line| usize::try_from(line).ok())
                {
                    *line = step.line_in_cell(own).into();
                }
            }
            outputs.extend(error_output(&failures, |failure| failure.in_source(index, &step.source)));
            cells[step.cell] = CellRun { outputs, values };
        }
        Run { language: language.map(str::to_owned), cells }
    }
}
