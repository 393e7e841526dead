//! `tefter export`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use super::options::Running;
use super::{Failure, console};
use crate::disk::write_atomic;
use crate::notebook::{Format, Kind, Notebook, Problem, Run, missing_translations, tr};

#[derive(clap::Args)]
pub struct Args {
    notebook: PathBuf,
    #[arg(long)]
    lang: Option<String>,
    #[arg(long)]
    pupil: bool,
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    Format::of(&args.output).map_err(Failure::usage)?;
    if fs::canonicalize(&args.output)
        .is_ok_and(|output| fs::canonicalize(&args.notebook).ok() == Some(output))
    {
        let problem = Problem::new(tr("export-onto-itself", &[])).in_file(&args.output);
        return Err(Failure::usage(problem.help(tr("export-onto-itself-help", &[]))));
    }
    let (notebook, run) = args.running.run_one(&args.notebook, args.lang.as_deref())?;
    missing_translations(&notebook).iter().for_each(console::warning);
    let edition = notebook.edition(&run, args.pupil);
    let has_lost_code = notebook
        .cells
        .iter()
        .zip(&edition.cells)
        .any(|(own, kept)| own.kind == Kind::Code && kept.kind != Kind::Code);
    if has_lost_code {
        rerun_warning(&args.running, &edition, &run).iter().for_each(console::warning);
    }
    write_atomic(&args.output, edition.into_standalone().file_text(&args.output)?.as_bytes())?;
    Ok(writeln!(out, "{}", args.output.display())?)
}

/// Runs what the pupils get, to learn whether it needs the code that they do not get.
/// That is no error, because an exercise may ask them to write it.
fn rerun_warning(running: &Running, edition: &Notebook, whole: &Run) -> Option<Problem> {
    let problem = match running.run_all(&[(edition, vec![whole.language.as_deref()])]) {
        Err(problems) => Problem::new(tr("export-needs-removed", &[])).note(problems.first()?.to_string()),
        Ok(runs) => {
            let again = runs.first()?.first()?;
            let differs = |&index: &usize| {
                edition.cells[index].kind == Kind::Code && again.cells.get(index) != whole.cells.get(index)
            };
            Problem::new(tr("export-differs", &[])).in_cell(
                edition,
                (0..edition.cells.len()).find(differs)?,
                None,
            )
        }
    };
    Some(problem.help(tr("export-needs-removed-help", &[])))
}
