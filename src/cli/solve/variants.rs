//! Every answer has `value`, for the first player, and `computed`, which is false for a cited or unknown value.

use indicatif::HumanCount;
use serde_json::json;
use tefter::games::{
    Animal, Board, Game, Harary, Hypercube, Mnk, NumberScrabble, Player, Treblecross, Value,
};
use tefter::solve::{Solver, TreeSearch, Unsolved};

use super::{Answer, Watch};
use crate::cli::play::Playable;
use crate::cli::variants::{CubeRules, NotaktoRules, UltimateRules, Variant};
use crate::notebook::Problem;

pub(super) fn solve(variant: &Variant, watch: &Watch) -> Result<Answer, Problem> {
    match variant {
        Variant::Misere => Ok(openings(&Mnk::tic_tac_toe().misere())),
        Variant::Wild(rules) => Ok(openings(&rules.game())),
        Variant::Scrabble => Ok(scrabble()),
        Variant::Notakto(rules) => notakto(rules, watch),
        Variant::Treblecross { length } => treblecross(*length, watch),
        Variant::Harary { animal, side: Some(side) } => harary(&Harary::try_new(animal, *side)?, watch),
        Variant::Harary { animal, side: None } => least_board(animal, watch),
        Variant::Cube(rules) => cube(rules, watch),
        Variant::Quantum(rules) => {
            let game = rules.game();
            let value = game.value_while(game.start(), watch.counting("positions"));
            Ok(Answer::computed(value.map_err(|unsolved| watch.explain(unsolved))?))
        }
        Variant::Ultimate(rules) => ultimate(rules, watch),
    }
}

impl Answer {
    fn computed(value: Value) -> Self {
        let result = match value {
            Value::Win => "the first player wins",
            Value::HalfWin => "the first player wins by half a point",
            Value::Draw => "the game is a draw",
            Value::HalfLoss => "the second player wins by half a point",
            Value::Loss => "the second player wins",
        };
        let json = json!({ "value": value.to_string(), "computed": true });
        Self { lines: vec![format!("With perfect play {result}.")], json }
    }

    fn cited_win(manner: &str, source: &str) -> Self {
        let line = format!("Cited, not computed here: the first player wins{manner} ({source}).");
        Self { lines: vec![line], json: json!({ "value": "win", "computed": false, "source": source }) }
    }

    fn unknown(why: String) -> Self {
        Self { lines: vec![why], json: json!({ "value": null, "computed": false }) }
    }

    fn race(moves_to_win: Option<usize>) -> Self {
        let answer = Self::computed(if moves_to_win.is_some() { Value::Win } else { Value::Draw });
        let line =
            moves_to_win.map(|moves| format!("The fewest moves of that player that force it: {moves}."));
        answer.and(line, "moves_to_win", json!(moves_to_win))
    }

    fn and(mut self, lines: impl IntoIterator<Item = String>, key: &str, value: serde_json::Value) -> Self {
        self.lines.extend(lines);
        self.json[key] = value;
        self
    }

    fn with_openings<G: Playable>(self, openings: &[(G::Move, Value)]) -> Self {
        let line = |(value, verb)| {
            let found = openings.iter().filter(|opening| opening.1 == value);
            let names: Vec<String> = found.map(|(choice, _)| G::name(choice)).collect();
            (!names.is_empty()).then(|| format!("Openings that {verb}: {}.", names.join(", ")))
        };
        let lines = [(Value::Win, "win"), (Value::Draw, "draw"), (Value::Loss, "lose")].map(line);
        let each = openings
            .iter()
            .map(|(choice, value)| json!({ "move": G::name(choice), "value": value.to_string() }));
        self.and(lines.into_iter().flatten(), "openings", each.collect())
    }

    /// For a game with no draws.
    fn with_winning_openings<G: Playable>(self, game: &G, winning: &[G::Move]) -> Self {
        let valued = |choice| {
            let value = if winning.contains(&choice) { Value::Win } else { Value::Loss };
            (choice, value)
        };
        self.with_openings::<G>(&Vec::from_iter(game.moves(&game.start()).into_iter().map(valued)))
    }
}

fn openings<G: Playable>(game: &G) -> Answer {
    let solver = Solver::new(game);
    let scores = solver.analyse(game.start()).into_iter();
    let openings: Vec<_> = scores.map(|(choice, score)| (choice, score.value())).collect();
    let positions = solver.positions().len() as u64;
    let line = format!("Positions: {}.", HumanCount(positions));
    Answer::computed(solver.value(game.start())).with_openings::<G>(&openings).and(
        [line],
        "positions",
        json!(positions),
    )
}

fn scrabble() -> Answer {
    let matching = NumberScrabble.matching_positions().len() as u64;
    let line =
        format!("Positions at which the magic square turns it into tic-tac-toe: {}.", HumanCount(matching));
    openings(&NumberScrabble).and([line], "positions_matching_tic_tac_toe", json!(matching))
}

fn notakto(rules: &NotaktoRules, watch: &Watch) -> Result<Answer, Problem> {
    let game = rules.game()?;
    let sums = game.sums_while(watch.counting("positions")).map_err(|unsolved| watch.explain(unsolved))?;
    let line = format!(
        "Positions with every board live, up to symmetry: {}, of which the player to move loses {}.",
        HumanCount(sums.total()),
        HumanCount(sums.lost())
    );
    Ok(Answer::computed(sums.value(game.start()))
        .with_winning_openings(&game, &sums.winning_moves(game.start()))
        .and([line], "live_classes", json!({ "total": sums.total(), "lost": sums.lost() })))
}

fn treblecross(length: usize, watch: &Watch) -> Result<Answer, Problem> {
    if length < 3 {
        return Err(Problem::new(format!("three crosses need a row of at least 3 squares, not {length}")));
    }
    let values = Treblecross::grundy_values_while(length, watch.counting("lengths"))
        .map_err(|unsolved| watch.explain(unsolved))?;
    let grundy = values[length];
    let mut answer = Answer::computed(if grundy == 0 { Value::Loss } else { Value::Win });
    if let Ok(game) = Treblecross::try_new(length) {
        answer = answer.with_winning_openings(&game, &game.winning_moves(game.start()));
    }
    let losing: Vec<usize> = (3..=length).filter(|&shorter| values[shorter] == 0).collect();
    let names: Vec<String> = losing.iter().map(usize::to_string).collect();
    let line = format!("Lengths up to {length} that the first player loses: {}.", names.join(", "));
    let answer = answer.and([format!("Grundy value: {grundy}.")], "grundy", json!(grundy));
    Ok(answer.and((!losing.is_empty()).then_some(line), "losing_lengths", json!(losing)))
}

fn harary(game: &Harary, watch: &Watch) -> Result<Answer, Problem> {
    let moves = game.moves_to_win_while(watch.counting("positions"));
    Ok(Answer::race(moves.map_err(|unsolved| watch.explain(unsolved))?))
}

fn least_board(animal: &Animal, watch: &Watch) -> Result<Answer, Problem> {
    let paired = animal.is_stopped_by_bricks();
    let least = animal.least_win_while(watch.counting("positions")).map_err(|unsolved| {
        watch.explain(unsolved).note("boards past 5 by 5 can take very long; --side solves a single board")
    })?;
    let answer = match least {
        Some((_, moves)) => Answer::race(Some(moves)),
        None if paired => Answer::race(None),
        None => Answer::unknown(format!(
            "Every board up to side {} is a draw. Larger ones are past the limit.",
            Harary::MAX_SIDE
        )),
    };
    let side = least.map(|(side, _)| side);
    let board =
        side.map(|side| format!("That is on {side} by {side} squares. Every smaller board is a draw."));
    let proof = "That holds on every board: pair the squares like bricks in a wall, and the animal always covers a pair.";
    Ok(answer.and(board, "side", json!(side)).and(
        paired.then(|| proof.to_owned()),
        "stopped_by_bricks",
        json!(paired),
    ))
}

fn cube(rules: &CubeRules, watch: &Watch) -> Result<Answer, Problem> {
    let CubeRules { n, d } = *rules;
    let answer = match rules.game() {
        Ok(_) if (n, d) == (4, 3) => Answer::cited_win("", "Patashnik 1980"),
        Ok(game) => {
            let moves = game.moves_to_win_while(watch.counting("positions"));
            Answer::race(moves.map_err(|unsolved| watch.explain(unsolved))?)
        }
        Err(error) if n < 2 || d == 0 => return Err(error.into()),
        Err(_) => Answer::unknown(format!("Not solved here: the limit is {} cells.", Board::MAX_SQUARES)),
    };
    let lines = Hypercube::count_lines(n, d).and_then(|lines| u64::try_from(lines).ok());
    let lines = lines.ok_or_else(|| {
        Problem::new(format!("{n}^{d} has too many lines to count: the limit is {}", HumanCount(u64::MAX)))
            .note("the number is ((n + 2)^d - n^d) / 2")
    })?;
    Ok(answer.and([format!("Lines: {}.", HumanCount(lines))], "lines", json!(lines)))
}

fn ultimate(rules: &UltimateRules, watch: &Watch) -> Result<Answer, Problem> {
    const GAMES: u64 = 10;
    let (game, keep_going) = (rules.game(), watch.counting("games"));
    let (mut search, mut wins) = (TreeSearch::new(200, 1), 0);
    for (done, side) in (0..GAMES).zip([Player::First, Player::Second].into_iter().cycle()) {
        if !keep_going(done) {
            return Err(watch.explain(Unsolved::Stopped));
        }
        wins += u64::from(search.against_random(&game, side).is_win());
    }
    let answer = if rules.won_boards_stay_open {
        Answer::cited_win(" within 43 moves", "arXiv 2006.02353")
    } else {
        Answer::unknown("Not solved here, and we know of no solution when won boards close.".to_owned())
    };
    let line = format!("Computed here: a tree search won {wins} of {GAMES} games against random moves.");
    Ok(answer.and([line], "search_against_random", json!({ "games": GAMES, "wins": wins })))
}
