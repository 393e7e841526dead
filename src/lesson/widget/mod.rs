//! What a reader can play with in a built page.
//!
//! A widget is static markup with a table in its `data-table` attribute. The table holds every answer and
//! every word, so the scripts in `templates/widgets/` only look things up.

mod data;
mod explorer;
mod games;
mod graph;
mod grid;
mod play;
mod words;

pub use explorer::{RuleExplorer, rule_explorer};
pub use play::Widget;
