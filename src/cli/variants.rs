//! The arguments that choose a variant of tic-tac-toe, for both `solve` and `play`.

use tefter::games::{Hypercube, Mnk, Notakto, Quantum, RuleError, Ultimate, Wild};

use super::Failure;
use crate::notebook::Problem;

impl From<RuleError> for Problem {
    fn from(error: RuleError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<RuleError> for Failure {
    fn from(error: RuleError) -> Self {
        Problem::from(error).into()
    }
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
