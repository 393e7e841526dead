//! `tefter solve`: who wins a game, for people or as JSON.

mod watch;

use std::io::Write;
use std::time::Duration;

use tefter::solve::described::Progress;

use super::Failure;
use super::games::{GameArgs, say};
use watch::Watch;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: GameArgs<false>,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "SECONDS", default_value = "600", value_parser = super::options::seconds)]
    timeout: Duration,
}

/// Solves the game and prints the answer.
pub(super) fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let watch = Watch::new(args.timeout);
    let answer = args.game.0.solve(Progress(&|unit, done| watch.keep_going(unit, done)));
    let answer = answer.map_err(|refusal| watch.explain(&refusal))?;
    drop(watch);
    let lines =
        if args.json { vec![answer.json.to_string()] } else { answer.lines.iter().map(say).collect() };
    Ok(writeln!(out, "{}", lines.join("\n"))?)
}
