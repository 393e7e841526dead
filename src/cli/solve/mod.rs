//! `tefter solve`: who wins a game, for people or as JSON.

pub(super) mod mnk;
pub(super) mod stones;
mod variants;
mod watch;

use std::io::Write;
use std::time::Duration;

use super::Failure;
use watch::Watch;

/// The arguments of `tefter solve`.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: GameArgs,
    /// Print one JSON object instead of sentences
    #[arg(long, global = true)]
    json: bool,
    /// How long to search before giving up
    #[arg(long, global = true, value_name = "SECONDS", default_value = "600", value_parser = super::options::seconds)]
    timeout: Duration,
}

#[derive(clap::Subcommand)]
enum GameArgs {
    /// Taking stones from a pile: which piles the starter loses, with a proved period
    Stones(stones::Args),
    /// K in a line on M rows and N columns; tic-tac-toe is 3 3 3
    Mnk(mnk::Args),
    #[command(flatten)]
    Variant(super::variants::Variant),
}

/// One result in both of its forms.
struct Answer {
    lines: Vec<String>,
    json: serde_json::Value,
}

/// Solves the game and prints the answer.
pub(super) fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let watch = Watch::new(args.timeout);
    let answer = match &args.game {
        GameArgs::Stones(args) => stones::solve(args, &watch)?,
        GameArgs::Mnk(args) => mnk::solve(args, &watch)?,
        GameArgs::Variant(args) => variants::solve(args, &watch)?,
    };
    drop(watch);
    Ok(writeln!(out, "{}", if args.json { answer.json.to_string() } else { answer.lines.join("\n") })?)
}

/// Reads a size or a take, for clap.
fn positive(text: &str) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("{text:?} is not a whole number above 0"))
}
