use std::error::Error;
use std::fmt::{self, Debug, Display};

use super::{Phrase, Reason};

/// A move that the rules refuse. The message says why and lists the legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    choice: String,
    reason: String,
    legal: Vec<String>,
}

impl IllegalMove {
    pub(super) fn new<M: Debug>(choice: &M, reason: String, legal: &[M]) -> Self {
        let name = |choice: &M| format!("{choice:?}");
        Self { choice: name(choice), reason, legal: legal.iter().map(name).collect() }
    }

    /// The rule that the move breaks.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a legal move: {}", self.choice, self.reason)?;
        if !self.legal.is_empty() {
            write!(f, "; the legal moves are {}", self.legal.join(", "))?;
        }
        Ok(())
    }
}

impl Error for IllegalMove {}

/// Rules or a board that make no game, or that are past a limit. The message says which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError(Reason);

impl RuleError {
    pub(crate) fn new(reason: Reason) -> Self {
        Self(reason)
    }

    /// The message for the catalogue.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        self.0.phrase
    }
}

impl Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.english)
    }
}

impl Error for RuleError {}

/// Unwraps for the short forms that cells use: the panic shows the message alone, at the cell's line.
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
