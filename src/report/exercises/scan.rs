//! Groups the cells of one language into exercises.
//!
//! Consecutive `exercise` cells with the same name, or with none, are one exercise. A `solution` with a name
//! belongs to the exercise of that name, wherever it stands. Without one, the first run of them before the next
//! exercise is the solution, and a later one answers some question in the text.

use std::collections::HashMap;

use super::Exercise;
use crate::notebook::{Cell, Kind, Notebook};
use crate::report::document::Role;

#[derive(Default)]
pub struct Scan {
    /// In the file's order. Each has a cell.
    pub exercises: Vec<Exercise>,
    /// For each exercise, the teacher's notes that move with it.
    pub notes: Vec<Vec<usize>>,
    /// Solutions that would show, though their exercise is deleted, empty or removed.
    pub orphans: Vec<usize>,
    /// The first cell of each exercise whose name an earlier one has.
    pub namesakes: Vec<usize>,
}

pub fn scan(notebook: &Notebook, language: Option<&str>) -> Scan {
    let mut scan = Scan::default();
    let mut latest = HashMap::new();
    // Named solutions and notes, each with the nearest exercise of its name above.
    let mut named = Vec::new();
    let mut notes = Vec::new();
    let (mut previous, mut answered, mut solved, mut closed) = (Role::Text, false, false, true);
    for (index, cell) in notebook.cells.iter().enumerate().filter(|(_, cell)| cell.belongs_to(language)) {
        let (role, name, is_removed) = (Role::of(cell), name(cell), cell.has_tag("remove-cell"));
        let count = scan.exercises.len();
        match (role, name, scan.exercises.last_mut()) {
            (Role::Text | Role::Teacher, ..) if is_removed => continue,
            (Role::Text, ..) => closed |= solved,
            (Role::Exercise, name, Some(last))
                if last.name == name && (previous == Role::Exercise || name.is_some() && !answered) =>
            {
                last.cells.push(index);
                last.left_out &= is_removed;
            }
            (Role::Exercise, name, _) => {
                if name.clone().is_some_and(|name| latest.insert(name, count).is_some()) {
                    scan.namesakes.push(index);
                }
                let (number, cells) = (count + 1, vec![index]);
                scan.exercises.push(Exercise {
                    name,
                    number,
                    cells,
                    left_out: is_removed,
                    ..Exercise::default()
                });
                scan.notes.push(Vec::new());
                notes.clear();
                (answered, solved, closed) = (false, false, false);
            }
            (Role::Teacher, Some(name), _) => named.push((index, latest.get(&name).copied(), name)),
            (Role::Teacher, None, _) => notes.push(index),
            (Role::Solution, name, last) => {
                let is_next = |last: &&mut Exercise| !closed && (name.is_none() || name == last.name);
                if let Some(last) = last.filter(is_next) {
                    last.solution.extend(name.is_none().then_some(index));
                    scan.notes[count - 1].append(&mut notes);
                    (answered, solved) = (true, solved || !is_removed || last.left_out);
                }
                named.extend(name.map(|name| (index, latest.get(&name).copied(), name)));
            }
        }
        previous = role;
    }
    let named = named.into_iter().map(|(cell, above, name)| (cell, above.or(latest.get(&name).copied())));
    scan.tie(notebook, named);
    scan
}

impl Scan {
    /// Gives each named cell to its exercise, and finds the solutions that are left without one.
    fn tie(&mut self, notebook: &Notebook, named: impl Iterator<Item = (usize, Option<usize>)>) {
        let shows = |cell: &usize| shows(&notebook.cells[*cell]);
        let mut tied = vec![Vec::new(); self.exercises.len()];
        for (cell, exercise) in named {
            match (Role::of(&notebook.cells[cell]), exercise) {
                (Role::Solution, Some(exercise)) => tied[exercise].push(cell),
                (Role::Solution, None) => self.orphans.push(cell),
                (_, Some(exercise)) => self.notes[exercise].push(cell),
                (_, None) => {}
            }
        }
        for (exercise, tied) in self.exercises.iter_mut().zip(tied) {
            // Beside a named solution, one without a name is what a deleted exercise left behind.
            if !tied.is_empty() {
                self.orphans.extend(std::mem::replace(&mut exercise.solution, tied));
            }
            if !exercise.cells.iter().any(shows) {
                self.orphans.extend(&exercise.solution);
            }
        }
        self.orphans.retain(shows);
        self.orphans.sort_unstable();
    }
}

/// Whether a cell has anything for a page.
pub fn shows(cell: &Cell) -> bool {
    let is_empty = cell.source.trim().is_empty() && cell.outputs.is_empty();
    !(is_empty || cell.has_tag("remove-cell") || cell.kind != Kind::Code && cell.has_tag("remove-input"))
}

fn name(cell: &Cell) -> Option<String> {
    cell.tag_values("name").find(|name| !name.is_empty()).map(str::to_lowercase)
}
