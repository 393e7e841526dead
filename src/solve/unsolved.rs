use std::error::Error;
use std::fmt;

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsolved {
    /// The caller's function asked for the search to stop.
    Stopped,
    /// The game is past a limit of this method.
    #[non_exhaustive]
    TooLarge {
        /// The most that the method takes.
        limit: u64,
        /// What the limit counts, in the plural.
        unit: &'static str,
    },
    /// A position can come round again, so the game need not end.
    Endless,
    /// Grundy values were asked of a game in misère play.
    NotNormalPlay,
    /// The system refused to start threads. The searches of this crate then work on the caller's thread.
    NoThreads,
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped => f.write_str("the search was stopped before it had an answer"),
            Self::TooLarge { limit, unit } => write!(f, "the game is too large: the limit is {limit} {unit}"),
            Self::Endless => {
                f.write_str("a position can come round again, and the solver needs a game that ends")
            }
            Self::NoThreads => f.write_str("the system refused to start a thread"),
            Self::NotNormalPlay => f.write_str("Grundy values describe normal play, and this game is misère"),
        }
    }
}

impl Error for Unsolved {}
