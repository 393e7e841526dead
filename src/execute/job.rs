//! Runs one notebook in each of its languages: chooses the engine, and uses the result cache.

use std::time::Duration;

use super::evcxr::{Client, Session, startup_cells};
use super::failure::{Failure, error_output};
use super::program::{self, Outside, Program, Stop};
use super::results::{Slot, are_self_contained};
use super::step::{self, Step, syntax_errors};
use super::tools::Tools;
use super::transcript::{Outcome, Transcript};
use super::{Engine, Options, Progress, Status, timed_out};
use crate::notebook::{CellRun, Notebook, Output, Problem, Record, Run, tr};

/// Runs a notebook once for each of `languages`. Warnings go to `progress`.
pub fn run_notebook(
    tools: &Tools,
    notebook: &Notebook,
    languages: &[Option<&str>],
    options: &Options,
    progress: &dyn Progress,
) -> Result<Vec<Run>, Vec<Problem>> {
    let kernel = notebook.metadata.get("kernelspec").and_then(|kernel| kernel["language"].as_str());
    if let Some(language) = kernel.filter(|language| !language.eq_ignore_ascii_case("rust")) {
        let problem = Problem::new(tr("not-rust", &[("language", &language)])).in_file(&notebook.path);
        return Err(vec![problem.help(tr("not-rust-help", &[]))]);
    }
    let steps = step::steps(notebook, languages).map_err(|problem| vec![problem])?;
    let has_startup = !startup_cells(&notebook.folder()).map_err(|problem| vec![problem])?.is_empty();
    let repeatable = !has_startup && are_self_contained(&steps);
    let job = Job { tools, notebook, steps, options, progress, has_startup, repeatable };

    let engine =
        if options.engine == Engine::Auto && !notebook.is_lesson() { Engine::Evcxr } else { options.engine };
    let slots: Vec<_> =
        languages.iter().map(|language| Slot::new(tools, engine, &job.steps, *language)).collect();
    let mut known: Vec<_> =
        slots.iter().map(|slot| (repeatable && options.use_cache).then(|| slot.load()).flatten()).collect();
    let missing: Vec<_> =
        languages.iter().zip(&known).filter(|(_, known)| known.is_none()).map(|(own, _)| *own).collect();
    let mut computed = job.compute(engine, &missing)?.into_iter();
    for (slot, known) in slots.iter().zip(&mut known).filter(|(_, known)| known.is_none()) {
        let outcomes = known.insert(computed.next().unwrap_or_default());
        // Places of expected failures count steps of every language, so they are not stored.
        if repeatable
            && outcomes.iter().all(|outcome| outcome.warnings.is_empty() && outcome.failures.is_empty())
        {
            slot.store(tools, outcomes);
        }
    }
    Ok(languages
        .iter()
        .zip(known)
        .map(|(language, outcomes)| job.assemble(*language, outcomes.unwrap_or_default()))
        .collect())
}

struct Job<'a> {
    tools: &'a Tools,
    notebook: &'a Notebook,
    steps: Vec<Step>,
    options: &'a Options,
    progress: &'a dyn Progress,
    has_startup: bool,
    repeatable: bool,
}

/// For each language, the outcomes of the steps that run in it.
type Computed = Result<Vec<Vec<Outcome>>, Vec<Problem>>;

impl Job<'_> {
    fn compute(&self, engine: Engine, languages: &[Option<&str>]) -> Computed {
        if languages.is_empty() || self.steps.is_empty() {
            return Ok(Vec::new());
        }
        for (index, step) in self.steps.iter().enumerate().filter(|(_, step)| !step.may_fail) {
            self.succeeded(index, &syntax_errors(&self.tools.toolchain, index, &step.source, &step.syntax))?;
        }
        if engine != Engine::Evcxr {
            match self.on_program(languages) {
                Ok(computed) => return computed,
                Err(Stop::Tool(problem)) => return Err(vec![problem]),
                Err(Stop::Errors(failures)) => return Err(self.describe(0, &failures)),
                Err(Stop::Outside(Outside { step, line, reason })) => {
                    let step = &self.steps[step];
                    let line = line.map(|line| step.line_in_cell(line));
                    let problem = |message| Problem::new(message).in_cell(self.notebook, step.cell, line);
                    if engine == Engine::Program {
                        let problem = problem(format!("the program engine cannot run this cell: {reason}"));
                        return Err(vec![problem.help("use --engine auto or --engine evcxr")]);
                    }
                    self.progress.warn(&problem(format!(
                        "running on evcxr, which is slower, because of this cell: {reason}"
                    )));
                }
            }
        }
        languages.iter().map(|language| self.on_evcxr(*language)).collect()
    }

    fn on_program(&self, languages: &[Option<&str>]) -> Result<Computed, Stop> {
        if self.has_startup {
            let reason = "evcxr's start-up configuration runs before it".into();
            return Err(Stop::Outside(Outside { step: 0, line: None, reason }));
        }
        program::check(&self.steps).map_err(Stop::Outside)?;
        let reusing = self.options.use_cache.then_some(&*self.notebook.path);
        let program = Program::compile(self.tools, &self.steps, reusing, self.progress)?;
        let run =
            |language: &Option<&str>| program.run(&self.notebook.folder(), *language, self.options.timeout);
        // Runs that touch files must not overlap.
        let runs = if self.repeatable {
            super::in_parallel(languages, run)
        } else {
            languages.iter().map(run).collect()
        };
        let keep = |(language, outcomes): (&Option<&str>, Vec<Outcome>)| {
            outcomes
                .iter()
                .enumerate()
                .try_for_each(|(index, outcome)| self.succeeded(index, &outcome.failures))?;
            let own = self.steps.iter().zip(outcomes).filter(|(step, _)| step.runs_in(*language));
            Ok(own.map(|(_, outcome)| outcome).collect())
        };
        Ok(languages.iter().zip(runs.into_iter().collect::<Result<Vec<_>, _>>()?).map(keep).collect())
    }

    fn on_evcxr(&self, language: Option<&str>) -> Result<Vec<Outcome>, Vec<Problem>> {
        let mut session =
            Session::new(self.tools, &self.notebook.folder(), language).map_err(|problem| vec![problem])?;
        let mut outcomes = Vec::new();
        for (index, step) in self.steps.iter().enumerate().filter(|(_, step)| step.runs_in(language)) {
            self.progress.report(Status::Running { notebook: self.notebook, language, cell: step.cell });
            let outcome = session.execute(index, &step.source, self);
            self.describe(index, &outcome.warnings).iter().for_each(|warning| self.progress.warn(warning));
            if !(step.may_fail && outcome.failures.iter().all(|failure| failure.fault.can_be_expected())) {
                self.succeeded(index, &outcome.failures)?;
            }
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }

    fn succeeded(&self, step: usize, failures: &[Failure]) -> Result<(), Vec<Problem>> {
        if failures.is_empty() { Ok(()) } else { Err(self.describe(step, failures)) }
    }

    /// Describes the failures of the step that was `running`. They may lie in a function of an earlier one.
    fn describe(&self, running: usize, failures: &[Failure]) -> Vec<Problem> {
        let describe = |failure: &Failure| {
            let place = failure.place.as_ref().and_then(|place| self.steps.get(place.step));
            let (step, caller) = (place.unwrap_or(&self.steps[running]), self.steps[running].cell);
            let problem = step.describe(self.notebook, failure);
            if step.cell < caller {
                problem.note(format!("while cell {} was running", caller + 1))
            } else {
                problem
            }
        };
        failures.iter().map(describe).collect()
    }

    /// Puts the outcomes of the steps with their cells.
    fn assemble(&self, language: Option<&str>, outcomes: Vec<Outcome>) -> Run {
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

impl Progress for Job<'_> {
    fn report(&self, status: Status) {
        self.progress.report(status);
    }
}

impl Client for Job<'_> {
    fn watch(&self, transcript: &mut Transcript, running: Duration) -> Option<Failure> {
        transcript
            .overflow()
            .or_else(|| (running > self.options.timeout).then(|| timed_out(self.options.timeout)))
    }
}
