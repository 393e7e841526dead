//! `tefter play`: any of the games, in the terminal.

mod computer;
mod games;
mod picture;
mod session;

use std::io::Write;

use tefter::games::{
    Game, Harary, Mnk, NumberScrabble, Player, Quantum, QuantumBoard, QuantumMove, Treblecross,
};

pub(super) use games::Playable;

use super::Failure;
use super::solve::{mnk, stones};
use super::variants::Variant;
use crate::notebook::Problem;
use computer::{Computer, Theory};
use session::Session;

const MAX_PILE: u64 = 10_000;
const USUAL_SIDE: usize = 5;
/// The table for more boards would keep the player waiting.
const MAX_TABULATED_BOARDS: usize = 5;

/// The arguments of `tefter play`.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: GameArgs,
    /// Which player the computer is
    #[arg(long, global = true, value_enum, default_value_t = Seats::Second)]
    computer: Seats,
    /// The computer moves at random
    #[arg(long, global = true)]
    random: bool,
    /// The same seed and the same moves give the same game [default: a new one each time]
    #[arg(long, global = true)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Seats {
    First,
    Second,
    Both,
    None,
}

#[derive(clap::Subcommand)]
enum GameArgs {
    /// Taking stones from a pile
    Stones {
        #[command(flatten)]
        rules: stones::Rules,
        /// The number of stones, up to 10000
        #[arg(long, value_name = "N", default_value_t = 13)]
        pile: u64,
    },
    /// K in a line on M rows and N columns; tic-tac-toe is 3 3 3
    Mnk(mnk::Rules),
    #[command(flatten)]
    Variant(Variant),
}

/// Plays one game, with the people's moves from stdin.
pub(super) fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    match &args.game {
        GameArgs::Stones { pile, .. } if *pile > MAX_PILE => {
            let problem =
                Problem::new(format!("a pile to play with can have at most {MAX_PILE} stones, not {pile}"));
            Err(problem.help("`tefter solve stones --pile N` gives the winning takes for any pile").into())
        }
        GameArgs::Stones { rules, pile } => {
            let game = rules.game()?.starting_with(*pile);
            let best = |pile: &_| some(game.winning_takes(pile)).or_else(|| some(game.moves(pile)));
            args.play(&game, &games::stone_rules(&game), &best, out)
        }
        GameArgs::Mnk(rules) => args.play_mnk(&rules.game()?, out),
        GameArgs::Variant(variant) => play_variant(args, variant, out),
    }
}

fn play_variant(args: &Args, variant: &Variant, out: &mut dyn Write) -> Result<(), Failure> {
    match variant {
        Variant::Misere => args.play_mnk(&Mnk::tic_tac_toe().misere(), out),
        Variant::Wild(rules) => {
            let text =
                format!("Write either mark. Whoever completes a line of one mark {}.", fate(rules.misere));
            args.play(&rules.game(), &text, &|_| None, out)
        }
        Variant::Scrabble => {
            let text = "Pick a free number. The first to hold three that add up to 15 wins.";
            args.play(&NumberScrabble, text, &|_| None, out)
        }
        Variant::Notakto(rules) => {
            let game = rules.game()?;
            let sums = (game.boards() <= MAX_TABULATED_BOARDS).then(|| game.sums());
            let text =
                "Both players write X. A line kills its board, and whoever kills the last board loses.";
            args.play(&game, text, &|boards| some(sums.as_ref()?.winning_moves(boards)), out)
        }
        Variant::Treblecross { length } => {
            let game = Treblecross::try_new(*length)?;
            let text = "Both players write X. Whoever makes three side by side wins.";
            args.play(&game, text, &|row| some(game.winning_moves(row)), out)
        }
        Variant::Harary { animal, side } => {
            let shape = animal.board().to_string().replace('/', "\n");
            let text =
                format!("X begins. The first to form this animal, turned or mirrored too, wins:\n{shape}");
            args.play(&Harary::try_new(animal, side.unwrap_or(USUAL_SIDE))?, &text, &|_| None, out)
        }
        Variant::Cube(rules) => {
            let text = format!("X begins. {} in a straight line win, also across the layers.", rules.n);
            args.play(&rules.game()?, &text, &|_| None, out)
        }
        Variant::Quantum(rules) => {
            let both = if rules.whole_wins_only { "it is a draw" } else { "the older wins by half a point" };
            let text = format!(
                "X begins. A move writes a spooky mark (x1) in two squares. When marks close a cycle, the other\n\
                 player chooses the square of the last one, and the marks joined to it become classical (X1).\n\
                 A line of classical marks wins. If both players get a line, {both}."
            );
            args.play(&rules.game(), &text, &|board| quantum_moves(rules.game(), board), out)
        }
        Variant::Ultimate(rules) => {
            let won = if rules.won_boards_stay_open { "stays open until it is full" } else { "closes" };
            let text = format!(
                "X begins. Your square names the board of the next move. A line wins a small board, which\n\
                 {won}. A line of won boards wins the game."
            );
            args.play(&rules.game(), &text, &|_| None, out)
        }
    }
}

impl Args {
    fn play_mnk(&self, game: &Mnk, out: &mut dyn Write) -> Result<(), Failure> {
        let text = format!("X begins. The first to have {} in a line {}.", game.k(), fate(game.is_misere()));
        self.play(game, &text, &|_| None, out)
    }

    fn play<G: Playable>(
        &self,
        game: &G,
        rules: &str,
        theory: Theory<G>,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let seats: &[Player] = match self.computer {
            Seats::First => &[Player::First],
            Seats::Second => &[Player::Second],
            Seats::Both => &[Player::First, Player::Second],
            Seats::None => &[],
        };
        let seed = self
            .seed
            .unwrap_or_else(|| std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos().into()));
        let computer = Computer::new(game, theory, seed, self.random);
        writeln!(out, "{rules}")?;
        Session { game, computer, seats, input: &mut std::io::stdin().lock(), out }.run()
    }
}

fn fate(misere: bool) -> &'static str {
    if misere { "loses" } else { "wins" }
}

fn some<T>(moves: Vec<T>) -> Option<Vec<T>> {
    (!moves.is_empty()).then_some(moves)
}

/// The moves of the best value, once few enough are left to search them all at once.
fn quantum_moves(game: Quantum, board: &QuantumBoard) -> Option<Vec<QuantumMove>> {
    let valued = |choice| {
        let value = game.value_while(game.after(board, &choice), |searched| searched < 100_000).ok()?;
        Some((choice, if game.moves_again(board, &choice) { value } else { -value }))
    };
    let values: Vec<_> = game.moves(board).into_iter().map(valued).collect::<Option<_>>()?;
    let best = values.iter().map(|&(_, value)| value).max()?;
    Some(values.into_iter().filter_map(|(choice, value)| (value == best).then_some(choice)).collect())
}
