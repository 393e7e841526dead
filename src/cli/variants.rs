//! The arguments that choose a variant of tic-tac-toe, for both `solve` and `play`.

use tefter::games::{Animal, Hypercube, Mnk, Notakto, Quantum, RuleError, Ultimate, Wild};

use super::Failure;
use crate::notebook::Problem;

impl From<RuleError> for Failure {
    fn from(error: RuleError) -> Self {
        Problem::from(error).into()
    }
}

#[derive(clap::Subcommand)]
pub enum Variant {
    /// Tic-tac-toe in which a line loses
    Misere,
    /// Tic-tac-toe in which each player may write either mark
    Wild(WildRules),
    /// Number Scrabble: three of the numbers 1 to 9 that add up to 15
    #[command(alias = "number-scrabble")]
    Scrabble,
    /// Crosses alone on several boards; whoever kills the last board loses
    Notakto(NotaktoRules),
    /// Crosses alone in one row; three side by side win
    Treblecross {
        /// The number of squares, from 3 to 1000000, or to 64 for play
        length: usize,
    },
    /// Harary's game: be the first to form an animal
    Harary {
        /// A picture such as XXX/.X., or a name such as T4
        animal: Animal,
        /// The side of the board, up to 8 [default: solve finds the least that wins, and play uses 5]
        #[arg(long)]
        side: Option<usize>,
    },
    /// The n^d game: N in a line, in a cube of side N in D dimensions
    Cube(CubeRules),
    /// Quantum tic-tac-toe
    Quantum(QuantumRules),
    /// Ultimate tic-tac-toe: nine boards that form a large one
    Ultimate(UltimateRules),
}

#[derive(clap::Args)]
pub struct WildRules {
    /// Whoever completes a line loses
    #[arg(long)]
    pub misere: bool,
}

impl WildRules {
    pub fn game(&self) -> Wild {
        let plain = Mnk::tic_tac_toe();
        Wild::new(&if self.misere { plain.misere() } else { plain })
    }
}

#[derive(clap::Args)]
pub struct NotaktoRules {
    /// The number of boards, up to 7
    #[arg(default_value_t = 1)]
    boards: usize,
}

impl NotaktoRules {
    pub fn game(&self) -> Result<Notakto, RuleError> {
        Notakto::try_new(self.boards)
    }
}

#[derive(clap::Args)]
pub struct CubeRules {
    /// The side of the cube
    pub n: usize,
    /// The number of dimensions
    pub d: usize,
}

impl CubeRules {
    pub fn game(&self) -> Result<Hypercube, RuleError> {
        Hypercube::try_new(self.n, self.d)
    }
}

#[derive(clap::Args)]
pub struct QuantumRules {
    /// If both players get a line, the game is a draw, not a win by half a point for the older line
    #[arg(long)]
    pub whole_wins_only: bool,
}

impl QuantumRules {
    pub fn game(&self) -> Quantum {
        if self.whole_wins_only { Quantum::new().whole_wins_only() } else { Quantum::new() }
    }
}

#[derive(clap::Args)]
pub struct UltimateRules {
    /// A won board takes marks until it is full, instead of closing
    #[arg(long)]
    pub won_boards_stay_open: bool,
}

impl UltimateRules {
    pub fn game(&self) -> Ultimate {
        if self.won_boards_stay_open {
            Ultimate::won_boards_stay_open()
        } else {
            Ultimate::won_boards_close()
        }
    }
}
