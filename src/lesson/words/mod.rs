//! Numbers and grammar for sentences. Everything here gives plain text.

pub mod hr;
mod list;
mod number;
pub mod tr;

pub use list::{list_and, list_or};
pub(crate) use number::{Amount, localise, unsigned};
pub use number::{Integer, Number, decimal, fraction, number, percent};
