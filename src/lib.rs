//! Games, their solver, and what a notebook cell needs to teach them.

#![warn(missing_docs)]

pub mod games;
#[cfg(feature = "lesson")]
pub mod lesson;
pub mod solve;

#[cfg(feature = "lesson")]
pub use {plotters, polars};

/// Everything a lesson needs: `use tefter::prelude::*;`.
pub mod prelude {}
