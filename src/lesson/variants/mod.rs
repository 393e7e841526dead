//! The variants of tic-tac-toe as a cell shows them.

mod phrases;
mod pictures;
