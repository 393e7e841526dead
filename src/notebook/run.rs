//! The result of running a notebook once, in one language.

use serde::{Deserialize, Serialize};

use super::Output;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// `None` for a notebook that declares no language.
    pub language: Option<String>,
    /// One entry for each cell of the notebook, in order.
    pub cells: Vec<CellRun>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CellRun {
    /// What a code cell showed. For Markdown, the records that its inline values made.
    pub outputs: Vec<Output>,
    /// The text of a Markdown cell's inline values, in the order of `inline::find`. Empty if not computed.
    pub values: Vec<String>,
}
