//! `tefter run`.

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use super::options::Running;
use crate::disk::{Disk, write_atomic};
use crate::notebook::store_run;

#[derive(clap::Args)]
pub struct Args {
    notebook: PathBuf,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    lang: Option<String>,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let (notebook, run) = args.running.run_one(&args.notebook, args.lang.as_deref())?;
    let destination = args.output.as_ref().unwrap_or(&args.notebook);
    write_atomic(destination, store_run(&Disk, &notebook, &run, destination)?.as_bytes())?;
    Ok(writeln!(out, "{}", destination.display())?)
}
