//! What a reader can play with in a built page.
//!
//! A widget is static markup with a table in its `data-table` attribute. The table holds every word, and
//! either every answer or what to ask the games' engine, so the scripts in `templates/widgets/` hold no rule.

mod data;
mod explorer;
mod games;
mod graph;
mod grid;
mod offers;
mod play;
mod still;
mod words;

pub use explorer::{RuleExplorer, rule_explorer};
pub use play::Widget;
