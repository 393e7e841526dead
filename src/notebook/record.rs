//! Claims and audits, as the lesson library reports them in a cell's output.

use serde::{Deserialize, Serialize};

use super::Output;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Holds,
    Fails,
    Depends,
}

/// One checked statement. Its texts are plain text in the language of the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Record {
    /// Something that the lesson says.
    Claim {
        statement: String,
        holds: bool,
        #[serde(default)]
        evidence: String,
        /// The line of the cell that made the record.
        #[serde(default)]
        line: Option<usize>,
    },
    /// Something that an article says.
    Audit {
        id: String,
        statement: String,
        /// What the computation found.
        verdict: Verdict,
        /// What the notebook tells its reader.
        reported: Verdict,
        /// Whether it is the course's own guess, which no source makes.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        guess: bool,
        #[serde(default)]
        evidence: String,
        #[serde(default)]
        line: Option<usize>,
    },
}

impl Record {
    pub const MIME: &str = "application/vnd.tefter.record.v1+json";

    pub fn statement(&self) -> &str {
        match self {
            Self::Claim { statement, .. } | Self::Audit { statement, .. } => statement,
        }
    }

    /// Whether the lesson tells its reader what the computation found.
    pub fn is_right(&self) -> bool {
        match self {
            Self::Claim { holds, .. } => *holds,
            Self::Audit { verdict, reported, .. } => verdict == reported,
        }
    }

    /// The record that an output carries, if any.
    pub fn of(output: &Output) -> Option<Self> {
        Self::deserialize(output.data()?.get(Self::MIME)?).ok()
    }
}
