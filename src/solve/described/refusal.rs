use crate::games::{Phrase, RuleError, phrase};
use crate::solve::Unsolved;

/// Why there is no game, or no answer.
#[derive(Debug)]
pub struct Refusal {
    pub message: Phrase,
    /// Whether the host ended the search, and so can say why.
    pub was_stopped: bool,
    pub note: Option<Box<Phrase>>,
    /// A way out.
    pub help: Option<Phrase>,
}

impl Refusal {
    pub(super) fn note(self, note: Phrase) -> Self {
        Self { note: Some(Box::new(note)), ..self }
    }

    pub(super) fn help(self, help: Phrase) -> Self {
        Self { help: Some(help), ..self }
    }
}

impl From<Phrase> for Refusal {
    fn from(message: Phrase) -> Self {
        Self { message, was_stopped: false, note: None, help: None }
    }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        error.phrase().into()
    }
}

impl From<Unsolved> for Refusal {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::Stopped => Self { was_stopped: true, ..phrase!("unsolved-stopped").into() },
            Unsolved::NoThreads => phrase!("unsolved-stopped").into(),
            Unsolved::TooLarge { limit, unit } => phrase!("unsolved-too-large", limit, unit).into(),
            Unsolved::Endless => phrase!("unsolved-endless").into(),
            Unsolved::NotNormalPlay => phrase!("unsolved-misere").into(),
        }
    }
}
