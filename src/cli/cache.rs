//! `tefter cache`.

use std::io::Write;

use indicatif::HumanBytes;

use super::{Failure, console};
use crate::execute::{Cache, Shelf};
use crate::notebook::{Problem, tr};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    Show,
    Clear,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let cache = Cache::locate()?;
    if matches!(args.action, Some(Action::Clear)) && cache.clear() > 0 {
        let problem = Problem::new(tr("cache-in-use", &[]));
        console::warning(&problem.help(tr("cache-in-use-help", &[])));
    }
    writeln!(out, "{}", cache.root().display())?;
    for shelf in Shelf::ALL {
        writeln!(
            out,
            "{:>12}  {}: {}",
            HumanBytes(cache.size(shelf)).to_string(),
            shelf.name,
            shelf.holds()
        )?;
    }
    Ok(())
}
