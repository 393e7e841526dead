//! Stone games as a cell shows them.

mod sentences;
mod views;
