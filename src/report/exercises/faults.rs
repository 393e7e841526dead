//! What adapting a sheet can break: solutions left behind, and tags and entries that mean nothing.

use std::collections::HashSet;

use super::scan::{Scan, scan, shows, tag_values};
use super::{Exercise, MAX_ROOM, in_all_languages, is_head, listed, meant, room};
use crate::notebook::{Cell, Kind, Notebook, Problem, tr};
use crate::report::document::Role;
use crate::report::notes::Notes;
use crate::words::Arguments;

fn say(id: &str, arguments: Arguments) -> Problem {
    Problem::new(tr(id, arguments)).help(tr(&format!("{id}-help"), arguments))
}

/// Notes the faults of a notebook's sheets in one language.
pub fn check(notebook: &Notebook, language: Option<&str>, notes: &mut Notes) {
    let all = in_all_languages(notebook);
    let Scan { exercises, orphans, namesakes, .. } = scan(notebook, language);
    let mut find = |problem, cell| notes.finding(problem, notebook, cell, || None);
    orphans.into_iter().for_each(|cell| find(say("report-solution-orphan", &[]), cell));
    namesakes.into_iter().for_each(|cell| find(say("report-name-taken", &[]), cell));
    let cells =
        notebook.cells.iter().enumerate().filter(|(_, cell)| cell.belongs_to(language) && shows(cell));
    for (index, cell) in cells {
        mistagged(cell).into_iter().for_each(|problem| find(problem, index));
    }
    for (first, second) in exercises.iter().filter_map(|exercise| second_answer(notebook, exercise)) {
        notes.warn(say("report-solution-second", &[("other", &(first + 1))]), notebook, second, || None);
    }
    misordered(notebook, &all)
        .into_iter()
        .for_each(|problem| notes.findings.add(problem.in_file(&notebook.path)));
}

fn mistagged(cell: &Cell) -> Option<Problem> {
    let is_exercise = Role::of(cell) == Role::Exercise;
    if let Some(value) = tag_values(cell, "room").find(|value| !is_exercise || room(value).is_none()) {
        return Some(say("report-room", &[("value", &value), ("limit", &MAX_ROOM)]));
    }
    (cell.has_tag("sheet") && !is_head(cell)).then(|| say("report-sheet-tag", &[]))
}

/// Without names, a solution in two cells looks just like two solutions with a deleted exercise between them.
/// Text and code complement each other, but a second text is worth a look.
fn second_answer(notebook: &Notebook, exercise: &Exercise) -> Option<(usize, usize)> {
    let is_loose_text =
        |cell: &Cell| cell.kind != Kind::Code && shows(cell) && tag_values(cell, "name").count() == 0;
    let mut texts = exercise.solution.iter().copied().filter(|cell| is_loose_text(&notebook.cells[*cell]));
    texts.next().zip(texts.next()).filter(|_| !exercise.left_out)
}

fn misordered(notebook: &Notebook, all: &[Exercise]) -> Vec<Problem> {
    let Some(list) = listed(notebook) else { return Vec::new() };
    let help = || tr("report-order-help", &[]);
    let Some(entries) = list.as_array() else {
        return vec![Problem::new(tr("report-order-list", &[])).help(help())];
    };
    let mut seen = HashSet::new();
    let fault = |entry: &serde_json::Value| {
        let id = match meant(entry, all) {
            Some(number) if seen.insert(number) => return None,
            Some(_) => "report-order-twice",
            None => "report-order-unknown",
        };
        Some(Problem::new(tr(id, &[("entry", entry)])).help(help()))
    };
    entries.iter().filter_map(fault).collect()
}
