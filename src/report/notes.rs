//! Warnings and findings, gathered while the pages are made.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use crate::notebook::{Notebook, Problem};

/// Placing a problem reads its cell, so a cell that is wrong throughout would take quadratic time.
const MAX_PER_CELL: usize = 20;

#[derive(Default)]
pub struct Notes {
    pub warnings: List,
    pub findings: List,
}

/// Problems in the order met. One in a cell that all languages share is listed once.
#[derive(Default)]
pub struct List {
    pub problems: Vec<Problem>,
    seen: HashSet<String>,
    per_cell: HashMap<(PathBuf, usize), usize>,
}

impl Notes {
    pub fn warn(
        &mut self,
        problem: Problem,
        notebook: &Notebook,
        cell: usize,
        line: impl FnOnce() -> Option<usize>,
    ) {
        self.warnings.add_in_cell(problem, notebook, cell, line);
    }

    pub fn finding(
        &mut self,
        problem: Problem,
        notebook: &Notebook,
        cell: usize,
        line: impl FnOnce() -> Option<usize>,
    ) {
        self.findings.add_in_cell(problem, notebook, cell, line);
    }
}

impl List {
    pub fn add(&mut self, problem: Problem) {
        if self.seen.insert(problem.to_string()) {
            self.problems.push(problem);
        }
    }

    fn add_in_cell(
        &mut self,
        problem: Problem,
        notebook: &Notebook,
        cell: usize,
        line: impl FnOnce() -> Option<usize>,
    ) {
        let count = self.per_cell.entry((notebook.path.clone(), cell)).or_default();
        *count += 1;
        if *count <= MAX_PER_CELL {
            self.add(problem.in_cell(notebook, cell, line()));
        }
    }
}

/// The line of `source` that holds `address`, counted from 1.
pub fn line_of(source: &str, address: &str) -> Option<usize> {
    let decoded = percent_decode_str(address).decode_utf8_lossy();
    let continues = |c: char| c.is_alphanumeric() || "-_#/.".contains(c);
    let offset = [address, &decoded].into_iter().find_map(|address| {
        source.match_indices(address).map(|(offset, _)| offset).find(|&offset| {
            !source[..offset].ends_with(continues) && !source[offset + address.len()..].starts_with(continues)
        })
    })?;
    Some(source[..offset].matches('\n').count() + 1)
}
