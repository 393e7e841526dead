use std::ops::Range;

use serde_json::json;
use tefter::games::{Ending, RuleError, Stones};
use tefter::solve::Periodicity;

use super::{Answer, Watch, positive};
use crate::notebook::Problem;

/// Longer lists of losing piles are left out of the JSON.
const MAX_LISTED: usize = 10_000;
/// Longer lists are cut short in a sentence.
const MAX_SHOWN: usize = 30;

/// The arguments that choose a stone game.
#[derive(clap::Args)]
pub struct Rules {
    /// How many stones a move may take, such as 1,2,3 or 1-10
    #[arg(long, value_name = "LIST", required = true, num_args = 1.., value_parser = takes)]
    take: Vec<Takes>,
    /// Forbid the opponent's last take (repeat), or a take that adds up to N with it (sum=N)
    #[arg(long, value_name = "repeat|sum=N", value_parser = forbidden)]
    forbid: Vec<Forbid>,
    /// A player who has no legal move wins
    #[arg(long)]
    misere: bool,
    /// With --misere: a player who has no legal move loses if stones remain
    #[arg(long, requires = "misere")]
    stuck_loses: bool,
}

/// The first and last take of each run in a list.
#[derive(Clone)]
struct Takes(Vec<(u64, u64)>);

fn takes(text: &str) -> Result<Takes, String> {
    let run = |item: &str| {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        let run = positive(first).ok().zip(positive(last).ok()).filter(|(first, last)| first <= last);
        run.ok_or_else(|| {
            format!("{item:?} is not a take; write whole numbers above 0, such as 1,2,3 or 1-10")
        })
    };
    let list = text.trim().trim_start_matches(['[', '{']).trim_end_matches([']', '}']);
    let items =
        list.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty());
    items.map(run).collect::<Result<_, _>>().map(Takes)
}

#[derive(Clone)]
enum Forbid {
    Repeat,
    Sum(u64),
}

fn forbidden(text: &str) -> Result<Forbid, String> {
    let rule = text.trim().to_ascii_lowercase();
    match rule.split_once('=') {
        None if rule == "repeat" => Ok(Forbid::Repeat),
        Some((name, sum)) if name.trim() == "sum" => positive(sum).map(Forbid::Sum),
        _ => Err("expected repeat, or a sum such as sum=4".into()),
    }
}

impl Rules {
    pub fn game(&self) -> Result<Stones, RuleError> {
        let takes = self.take.iter().flat_map(|list| &list.0).flat_map(|&(first, last)| first..=last);
        let game = self.forbid.iter().fold(Stones::try_taking(takes)?, |game, rule| match rule {
            Forbid::Repeat => game.forbid_repeat(),
            Forbid::Sum(sum) => game.forbid_sum(*sum),
        });
        Ok(game.with_ending(match (self.misere, self.stuck_loses) {
            (false, _) => Ending::Normal,
            (true, false) => Ending::Misere,
            (true, true) => Ending::MisereStuckLoses,
        }))
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    /// Give the preperiod and period of the Grundy values (normal play only)
    #[arg(long, conflicts_with = "misere")]
    grundy: bool,
    /// Also give the winning first takes from a pile of N stones
    #[arg(long, value_name = "N")]
    pile: Option<u64>,
}

pub(super) fn solve(args: &Args, watch: &Watch) -> Result<Answer, Problem> {
    let game = args.rules.game().map_err(|error| Problem::new(error.to_string()))?;
    let keep_going = watch.counting("rows");
    let proof = if args.grundy {
        game.grundy_periodicity_while(keep_going)
    } else {
        game.periodicity_while(keep_going)
    };
    let pattern = proof.map_err(|unsolved| watch.explain(unsolved))?;
    let (preperiod, period) = (pattern.preperiod(), pattern.period());
    let subject = if args.grundy { "The Grundy values" } else { "Wins and losses" };
    let mut lines = vec![format!("{subject} repeat with period {period} from n = {preperiod} stones on.")];
    let mut json = json!({ "preperiod": preperiod, "period": period });

    let lists = losing(&pattern, 0..preperiod).zip(losing(&pattern, preperiod..preperiod + period));
    if let Some((before, repeating)) = lists {
        let mut residues: Vec<u64> = repeating.iter().map(|stones| stones % period).collect();
        residues.sort_unstable();
        lines.push(match residues.as_slice() {
            [] => "From there on the starter always wins.".to_owned(),
            _ if period == 1 => "From there on the starter always loses.".to_owned(),
            _ => format!(
                "From there on the starter loses exactly when n mod {period} is {}.",
                listed(&residues, "or")
            ),
        });
        lines.extend((preperiod > 0).then(|| match before.as_slice() {
            [] => "Below that the starter always wins.".to_owned(),
            _ => format!("Below that the starter loses at n = {}.", listed(&before, "and")),
        }));
        json["losing_before"] = json!(before);
        json["losing_residues"] = json!(residues);
    } else {
        lines.push("The losing piles are too many to list; ask about one with --pile N.".to_owned());
    }
    lines.push(proof_in_words(&pattern));

    if let Some(stones) = args.pile {
        let (wins, takes) = (pattern.wins(stones), pattern.winning_takes(stones));
        lines.push(match (wins, takes.is_empty()) {
            (false, _) => format!("At n = {stones} the starter loses."),
            (true, true) => format!("At n = {stones} the starter has no move, and so wins."),
            (true, false) => format!("At n = {stones} the starter wins by taking {}.", listed(&takes, "or")),
        });
        json["pile"] =
            json!({ "stones": stones, "value": if wins { "win" } else { "loss" }, "winning_takes": takes });
    }
    Ok(Answer { lines, json })
}

fn losing(pattern: &Periodicity, stones: Range<u64>) -> Option<Vec<u64>> {
    let piles: Vec<u64> = pattern.losing_in(stones).take(MAX_LISTED + 1).collect();
    (piles.len() <= MAX_LISTED).then_some(piles)
}

fn proof_in_words(pattern: &Periodicity) -> String {
    let certificate = pattern.certificate();
    let [(a, b), (c, d)] = [certificate.first(), certificate.second()].map(|rows| rows.into_inner());
    if a == b {
        return format!("Proof: row {a} of the table comes again as row {c}, and each row decides the next.");
    }
    let height = b - a + 1;
    format!(
        "Proof: rows {a} to {b} of the table come again as rows {c} to {d}, and any {height} rows decide the next."
    )
}

fn listed(numbers: &[u64], conjunction: &str) -> String {
    let mut words: Vec<String> = numbers.iter().take(MAX_SHOWN).map(u64::to_string).collect();
    if numbers.len() > MAX_SHOWN {
        words.push(format!("{} more (see --json)", numbers.len() - MAX_SHOWN));
    }
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}
