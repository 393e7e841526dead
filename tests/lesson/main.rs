//! The lesson library, called as a cell calls it.

#![cfg(feature = "lesson")]

mod boards;
mod claims;
mod grammar;
mod numbers;
mod outputs;
mod plots;
mod stone_figures;
mod stones;
mod strategies;
mod support;
mod tables;
mod texts;
mod variants;
mod widgets;
