//! Stone games as a cell shows them.

mod advice;
mod arrows;
mod sentences;
mod views;

pub use arrows::TableDiagram;
