//! What a session and its worker say to each other, as lines of JSON.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::steps::Event;
use crate::steps::Failure;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Execute(String),
    Complete {
        code: String,
        byte: usize,
    },
    /// The answer to an [`Event::Input`].
    Input(String),
    /// Stop the compiler, if it runs.
    StopCompiler,
    /// Kill the runtime. evcxr starts another.
    StopRuntime,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Event(Event),
    /// A line that the worker wrote to stderr: cargo's progress, or its own last words.
    Log(String),
    Executed(Executed),
    Completed(Completions),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Executed {
    /// What a `:command` printed, by MIME type.
    pub content: Vec<(String, String)>,
    /// Each with the text that it points at. Their places are in the submitted code.
    pub errors: Vec<(Failure, Option<String>)>,
    pub variables: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Completions {
    /// The bytes that a match replaces.
    pub bytes: Range<usize>,
    /// Each with its kind.
    pub matches: Vec<(String, String)>,
}

impl Reply {
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
