//! Notebook files, and the types that the rest of the tool shares.

pub mod inline;
mod model;
mod output;
mod problem;
mod record;
mod run;

pub use model::{Cell, Kind, Notebook};
pub use output::{Bundle, Output, Stream};
pub use problem::{Problem, tr};
pub use record::{Record, Verdict};
pub use run::{CellRun, Run};
