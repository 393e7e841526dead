//! The variants of tic-tac-toe as a cell shows them.

mod phrases;
mod pictures;
mod spooky;

pub(super) use spooky::{SPOOKY_SQUARE, spooky_diagram, spooky_label};
