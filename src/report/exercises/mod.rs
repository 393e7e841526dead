//! Which cells make up each exercise and its solution, and in which order pages show them.

mod faults;
mod scan;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;

pub use self::faults::check;
use self::scan::{Scan, scan, shows};
use super::document::Role;
use crate::notebook::{Cell, Notebook};

/// Lines for an answer, where no tag says otherwise.
const ROOM: usize = 4;
/// The tags that give an exercise a number, and the numbers that each takes. Sixty lines are about two pages.
const NUMBERS: [(&str, RangeInclusive<usize>); 3] = [("room", 0..=60), ("level", 1..=3), ("points", 1..=100)];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Exercise {
    /// From the tag `name:WORD`, in lower case.
    pub name: Option<String>,
    /// Its place in the file, from 1, among left-out exercises too.
    pub number: usize,
    /// Indices of cells, removed ones too.
    pub cells: Vec<usize>,
    pub solution: Vec<usize>,
    /// Whether all of `cells` are tagged `remove-cell`.
    pub left_out: bool,
    /// Lines for the answer.
    pub room: usize,
    /// From 1, the easiest, to 3.
    pub level: Option<usize>,
    pub points: Option<usize>,
}

/// What a sheet says of an exercise besides its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    pub room: usize,
    pub level: Option<usize>,
    pub points: Option<usize>,
}

/// Where pages put a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seat {
    /// Cells show in this order: the index of the cell in whose place they stand, then their own.
    pub place: (usize, usize),
    /// The number that pages give the exercise which the cell is part of, or solves.
    pub exercise: Option<usize>,
    pub terms: Terms,
    /// Whether it is a solution whose exercise is gone.
    pub is_orphan: bool,
}

/// The exercises in the order to show them. Without a `language`, each has its cells in all of them.
pub fn exercises(notebook: &Notebook, language: Option<&str>) -> Vec<Exercise> {
    let all = in_all_languages(notebook);
    let own = if language.is_some() { scan(notebook, language).exercises } else { all.clone() };
    arrange(notebook, &all, own)
}

/// The seat of each cell, by its index.
pub fn seats(notebook: &Notebook, language: Option<&str>) -> Vec<Seat> {
    let all = in_all_languages(notebook);
    let Scan { exercises, notes, orphans, .. } = scan(notebook, language);
    let mut seats: Vec<_> =
        (0..notebook.cells.len()).map(|at| Seat { place: (at, at), ..Seat::default() }).collect();
    orphans.iter().for_each(|cell| seats[*cell].is_orphan = true);
    let is_shown = |exercise: &Exercise| exercise.cells.iter().any(|cell| shows(&notebook.cells[*cell]));
    let shown: Vec<_> = exercises.into_iter().filter(is_shown).collect();
    for (index, exercise) in arrange(notebook, &all, shown.clone()).iter().enumerate() {
        let cells = exercise.cells.iter().chain(&exercise.solution);
        let terms = Terms { room: exercise.room, level: exercise.level, points: exercise.points };
        for &cell in cells.clone() {
            (seats[cell].exercise, seats[cell].terms) = (Some(index + 1), terms);
        }
        if shown[index].number != exercise.number {
            let place = start(notebook, language, &shown[index], &all);
            cells.chain(&notes[exercise.number - 1]).for_each(|cell| seats[*cell].place.0 = place);
        }
    }
    seats
}

/// Where an exercise starts. A translation that stands right before it counts, so that an exercise which takes
/// this place takes it in both languages of a side-by-side page.
fn start(notebook: &Notebook, language: Option<&str>, exercise: &Exercise, all: &[Exercise]) -> usize {
    let first = exercise.cells[0];
    let translations = all.get(exercise.number - 1).map_or(&[][..], |all| &all.cells);
    let before = (0..first).rev().take_while(|cell| !notebook.cells[*cell].belongs_to(language));
    before.filter(|cell| translations.binary_search(cell).is_ok()).last().unwrap_or(first)
}

/// The exercises in the file's order, each joined with its translations.
fn in_all_languages(notebook: &Notebook) -> Vec<Exercise> {
    let declared = notebook.languages();
    let mut all = scan(notebook, declared.first().copied()).exercises;
    for exercise in declared.iter().skip(1).flat_map(|language| scan(notebook, Some(language)).exercises) {
        let Some(known) = all.get_mut(exercise.number - 1) else {
            all.push(exercise);
            continue;
        };
        known.name = known.name.take().or(exercise.name);
        known.left_out &= exercise.left_out;
        for (cells, more) in [(&mut known.cells, exercise.cells), (&mut known.solution, exercise.solution)] {
            cells.extend(more);
            cells.sort_unstable();
            cells.dedup();
        }
    }
    for exercise in &mut all {
        let [room, level, points] = NUMBERS.map(|(key, allowed)| {
            let values = exercise.cells.iter().flat_map(|cell| notebook.cells[*cell].tag_values(key));
            values.filter_map(|value| number(value, &allowed)).max()
        });
        (exercise.room, exercise.level, exercise.points) = (room.unwrap_or(ROOM), level, points);
    }
    all
}

/// Puts `own` in the listed order, with the unlisted last. Order and terms are the same in `all` languages.
fn arrange(notebook: &Notebook, all: &[Exercise], mut own: Vec<Exercise>) -> Vec<Exercise> {
    let entries = notebook.setting("exercises").and_then(Value::as_array).into_iter().flatten();
    let order: Vec<_> = entries.filter_map(|entry| meant(entry, all)).collect();
    own.sort_by_cached_key(|own| {
        order.iter().position(|number| *number == own.number).unwrap_or(order.len())
    });
    for exercise in &mut own {
        (exercise.room, exercise.level, exercise.points) =
            all.get(exercise.number - 1).map_or((ROOM, None, None), |all| (all.room, all.level, all.points));
    }
    own
}

/// The number of the exercise that an entry of `metadata.tefter.exercises` means.
fn meant(entry: &Value, all: &[Exercise]) -> Option<usize> {
    let text = entry.as_str().map_or_else(|| entry.to_string(), |name| name.trim().to_lowercase());
    let named = all.iter().find(|exercise| exercise.name.as_ref() == Some(&text));
    let numbered = text.parse().ok().and_then(|number: usize| all.get(number.checked_sub(1)?));
    let found = if entry.is_string() { named.or(numbered) } else { numbered };
    found.map(|exercise| exercise.number)
}

fn number(value: &str, allowed: &RangeInclusive<usize>) -> Option<usize> {
    value.parse().ok().filter(|number| allowed.contains(number))
}

/// Whether a cell also stands above the exercises. A teacher's note does so in the key alone.
pub fn is_head(cell: &Cell) -> bool {
    cell.has_tag("sheet") && matches!(Role::of(cell), Role::Text | Role::Teacher)
}
