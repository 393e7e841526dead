//! Arguments, progress and messages. Results go to stdout, and everything else to stderr.

mod build;
mod cache;
mod console;
mod export;
mod kernel;
mod new;
mod options;
mod play;
mod publish;
mod run;
mod serve;
mod solve;
mod variants;
mod workshop;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::notebook::Problem;

/// Runs Rust notebooks and builds reports from them, with a game solver and a course on top.
///
/// Running a notebook runs its code, as in Jupyter: run only notebooks that you trust.
#[derive(Parser)]
#[command(name = "tefter", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run notebooks and write their pages
    Build(build::BuildArgs),
    /// Check claims, translations and links, and write nothing
    Check(build::CheckArgs),
    /// Build on every save, and reload the page in the browser
    Serve(serve::Args),
    /// Run a notebook and store its outputs in it
    Run(run::Args),
    /// Write a notebook in one language, with its inline values filled in
    Export(export::Args),
    /// Make your own copy of the course, or of one lesson
    New(new::Args),
    /// Install or remove the Jupyter kernel
    #[command(subcommand)]
    Kernel(kernel::Action),
    /// Find who wins a game
    Solve(solve::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Show or clear the cache
    Cache(cache::Args),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Why a command did not do its work.
#[derive(Debug)]
enum Failure {
    /// The arguments are wrong: exit status 2.
    Usage(Vec<Problem>),
    /// A notebook, a claim or a limit failed: exit status 1.
    Problems(Vec<Problem>),
    /// The result could not be printed.
    Output(io::Error),
}

impl Failure {
    fn usage(problem: Problem) -> Self {
        Self::Usage(vec![problem])
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problems(vec![problem])
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Self {
        Self::Problems(problems)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    tefter::words::speak(&tefter::words::user_language(&[], |name| std::env::var(name).ok()));
    std::panic::set_hook(Box::new(|panic| {
        console::error(
            &Problem::new("tefter has met a bug of its own; your files are as they were")
                .note(panic.to_string()),
        );
    }));
    let out = &mut io::stdout();
    let result = match Arguments::parse().command {
        Command::Build(args) => build::build(&args, out),
        Command::Check(args) => build::check(&args, out),
        Command::Run(args) => run::run(&args, out),
        Command::Export(args) => export::run(&args, out),
        Command::New(args) => new::run(&args, out),
        Command::Serve(args) => serve::run(&args, out),
        Command::Kernel(action) => kernel::run(&action, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Play(args) => play::run(&args, out),
        Command::Cache(args) => cache::run(&args, out),
        Command::Completions { shell } => completions(shell, out),
    };
    let (status, problems) = match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (1, vec![Problem::new(format!("cannot print the result: {error}"))]),
        Err(Failure::Problems(problems)) => (1, problems),
        Err(Failure::Usage(problems)) => (2, problems),
    };
    problems.iter().for_each(console::error);
    ExitCode::from(status)
}

fn completions(shell: clap_complete::Shell, out: &mut dyn Write) -> Result<(), Failure> {
    // The generator panics if its writer fails, which a vector never does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tefter", &mut script);
    Ok(out.write_all(&script)?)
}
