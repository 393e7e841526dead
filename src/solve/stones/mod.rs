//! The table of a stone game, its recurrences and its period.

mod cycle;
mod periodicity;
mod reading;
mod recurrence;
mod row;
mod table;
mod window;

pub use periodicity::{Certificate, Periodicity};
pub use recurrence::{Recurrence, Recurrences};
pub use row::Row;
