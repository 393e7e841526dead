use indicatif::HumanCount;
use serde_json::json;
use tefter::games::{Game, Mark, Mnk, RuleError, Value};
use tefter::solve::Unsolved;

use super::{Answer, Watch, positive};
use crate::notebook::Problem;

/// The arguments that choose an m,n,k game.
#[derive(clap::Args)]
pub struct Rules {
    /// The number of rows
    #[arg(value_parser = positive)]
    m: u64,
    /// The number of columns
    #[arg(value_parser = positive)]
    n: u64,
    /// How many marks in a line end the game
    #[arg(value_parser = positive)]
    k: u64,
    /// Whoever completes a line loses
    #[arg(long)]
    misere: bool,
}

impl Rules {
    pub fn game(&self) -> Result<Mnk, RuleError> {
        let [m, n, k] = [self.m, self.n, self.k].map(|size| usize::try_from(size).unwrap_or(usize::MAX));
        Mnk::try_new(m, n, k).map(|game| if self.misere { game.misere() } else { game })
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    /// Find only who wins, which works on boards of more than 20 squares
    #[arg(long)]
    weak: bool,
}

pub(super) fn solve(args: &Args, watch: &Watch) -> Result<Answer, Problem> {
    let game = args.rules.game().map_err(|error| Problem::new(error.to_string()))?;
    let explain = |unsolved| match unsolved {
        Unsolved::TooLarge { limit, .. } => {
            let squares = game.start().size();
            let problem = Problem::new(format!(
                "the board has {squares} squares, and a full solve takes at most {limit}"
            ));
            problem.help(if game.is_misere() {
                "choose a smaller board: misère play needs the full solve, even with --weak"
            } else {
                "add --weak to find only who wins"
            })
        }
        other => watch.explain(other),
    };
    if args.weak {
        let value = game.weak_value_while(watch.counting("positions")).map_err(explain)?;
        return Ok(Answer { lines: vec![verdict(value)], json: json!({ "value": value.to_string() }) });
    }
    let survey = game.survey_while(watch.counting("positions")).map_err(explain)?;
    let [x, o, draw] = [Some(Mark::X), Some(Mark::O), None].map(|winner| survey.final_classes(winner));
    let openings = survey.analyse(game.start());
    let mut lines = vec![verdict(survey.value())];
    for (value, verb) in [(Value::Win, "win"), (Value::Draw, "draw"), (Value::Loss, "lose")] {
        let squares: Vec<_> = openings
            .iter()
            .filter(|(_, found)| *found == value)
            .map(|(square, _)| square.to_string())
            .collect();
        if !squares.is_empty() {
            lines.push(format!("Openings that {verb}: {}.", squares.join(", ")));
        }
    }
    lines.push(format!(
        "Positions: {}, or {} up to symmetry.",
        HumanCount(survey.positions()),
        HumanCount(survey.classes())
    ));
    lines.push(format!(
        "Final positions up to symmetry: {} won by X, {} won by O, {} drawn.",
        HumanCount(x),
        HumanCount(o),
        HumanCount(draw)
    ));
    let json = json!({
        "value": survey.value().to_string(),
        "positions": survey.positions(),
        "classes": survey.classes(),
        "terminal_classes": { "x": x, "o": o, "draw": draw },
    });
    Ok(Answer { lines, json })
}

fn verdict(value: Value) -> String {
    let result = match value {
        Value::Draw => "the game is a draw",
        _ if value.is_win() => "X, who moves first, wins",
        _ => "O, who moves second, wins",
    };
    format!("With perfect play {result}.")
}
