//! Games, their solver, and what a notebook cell needs to teach them.

#![warn(missing_docs)]

pub mod games;
#[cfg(feature = "lesson")]
pub mod lesson;
pub mod solve;

#[cfg(feature = "lesson")]
pub use {plotters, polars};

/// Everything a lesson needs: `use tefter::prelude::*;`.
pub mod prelude {
    pub use crate::games::{Board, Ending, Game, Mark, Mnk, Pile, Player, Stones, Value};
    #[cfg(feature = "lesson")]
    pub use crate::lesson::{
        Bars, Diagram, Gallery, HeatMap, ShowFrame, Table, Verdict,
        Verdict::{Depends, Fails, Holds},
        WinPlot, audit, claim, claim_eq, decimal, fraction, hr, language, list_and, list_or, maths, number,
        percent, prose, set_language, tr,
    };
    pub use crate::solve::{Fraction, Opponent, Periodicity, Random, Recurrences, Row, Score, Solver};
    #[cfg(feature = "lesson")]
    pub use crate::{say, show};
}
