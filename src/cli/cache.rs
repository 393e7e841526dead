//! `tefter cache`.

use std::io::Write;

use indicatif::HumanBytes;

use super::{Failure, console};
use crate::execute::{Cache, Shelf};
use crate::notebook::Problem;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show where the cache is and what it holds (the default)
    Show,
    /// Remove all that is not in use. The next run compiles the library again
    Clear,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let cache = Cache::locate()?;
    if matches!(args.action, Some(Action::Clear)) && cache.clear() > 0 {
        let problem = Problem::new("a running build or kernel uses part of the cache, so that part stays");
        console::warning(&problem.help("close it and clear the cache again"));
    }
    writeln!(out, "{}", cache.root().display())?;
    for shelf in Shelf::ALL {
        writeln!(out, "{:>12}  {}: {}", HumanBytes(cache.size(shelf)).to_string(), shelf.name, shelf.holds)?;
    }
    Ok(())
}
