//! What adapting a sheet can break: solutions left behind, and tags and entries that mean nothing.

use std::collections::HashSet;

use super::scan::{Scan, scan, shows};
use super::{Exercise, NUMBERS, in_all_languages, is_head, meant, number};
use crate::notebook::{Cell, Kind, Notebook, Problem, tr};
use crate::report::document::Role;
use crate::report::guesses;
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
        .chain(malformed_topics(notebook))
        .for_each(|problem| notes.findings.add(problem.in_file(&notebook.path)));
}

fn mistagged(cell: &Cell) -> Vec<Problem> {
    let role = Role::of(cell);
    let mut problems = Vec::new();
    for (key, allowed) in NUMBERS {
        let is_void = |value: &&str| role != Role::Exercise || number(value, &allowed).is_none();
        let problem = |value| say(&format!("report-{key}"), &[("value", &value), ("limit", allowed.end())]);
        problems.extend(cell.tag_values(key).find(is_void).map(problem));
    }
    let void = [
        ("report-sheet-tag", cell.has_tag("sheet") && !is_head(cell)),
        ("report-guess-tag", guesses::name(cell).is_some() && role == Role::Exercise),
        ("report-errata-tag", cell.has_tag("errata") && role != Role::Text),
    ];
    problems.extend(void.into_iter().filter(|(_, is_void)| *is_void).map(|(id, _)| say(id, &[])));
    problems
}

/// Without names, a solution in two cells looks just like two solutions with a deleted exercise between them.
/// Text and code complement each other, but a second text is worth a look.
fn second_answer(notebook: &Notebook, exercise: &Exercise) -> Option<(usize, usize)> {
    let is_loose_text = |cell: &Cell| {
        cell.kind != Kind::Code
            && shows(cell)
            && cell.tag_values("name").count() == 0
            && !cell.has_tag("marking")
    };
    let mut texts = exercise.solution.iter().copied().filter(|cell| is_loose_text(&notebook.cells[*cell]));
    texts.next().zip(texts.next()).filter(|_| !exercise.left_out)
}

fn misordered(notebook: &Notebook, all: &[Exercise]) -> Vec<Problem> {
    let Some(list) = notebook.setting("exercises") else { return Vec::new() };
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

fn malformed_topics(notebook: &Notebook) -> Option<Problem> {
    let topics = notebook.setting("topics")?;
    let is_by_language = topics.as_object().is_some_and(|all| all.values().all(|own| own.is_string()));
    (!is_by_language && !topics.is_string()).then(|| say("report-topics", &[]))
}
