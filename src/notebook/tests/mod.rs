//! Tests that cross the files of this module: each takes text in and looks at what comes out.

mod config;
mod editions;
mod files;
mod forms;
mod inline;
mod parameters;
mod percent;
mod pupils;
mod translations;

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};

use super::{Notebook, Problem};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(138), failure_persistence: None, ..Config::default() }
}

/// A strategy for texts made of these pieces, which reaches deeper into a parser than random letters do.
fn soup(pieces: &'static [&'static str]) -> impl proptest::strategy::Strategy<Value = String> {
    use proptest::prelude::*;
    prop::collection::vec(prop::sample::select(pieces), 0..24).prop_map(|pieces| pieces.concat())
}

fn parse(name: &str, text: &str) -> Result<Notebook, Problem> {
    Notebook::parse(Path::new(name), text, &mut Vec::new())
}

/// A Croatian and Turkish lesson with these cells, in the percent format.
fn lesson(cells: &str) -> Notebook {
    parse("a.rs", &format!("// ---\n// jupyter:\n//   tefter:\n//     languages: [hr, tr]\n// ---\n{cells}"))
        .unwrap()
}

fn sources(notebook: &Notebook) -> Vec<&str> {
    notebook.cells.iter().map(|cell| cell.source.as_str()).collect()
}

#[track_caller]
fn assert_says(problem: &impl ToString, expected: &str) {
    let message = problem.to_string();
    assert!(message.contains(expected), "{expected:?} is not in:\n{message}");
}
