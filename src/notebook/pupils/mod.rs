//! The pupils of a class: a number, or names that were typed, pasted or saved from a spreadsheet.

mod columns;
mod rows;

use std::path::Path;

use serde::Serialize;

use super::{Problem, disk, tr};
use crate::world::World;

pub const MOST_PUPILS: usize = 200;
const LONGEST_NAME: usize = 100;
const LARGEST_LIST: u64 = disk::MEGABYTE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pupil {
    /// The place in the list, from 1. It tells apart two pupils with one name.
    pub number: usize,
    /// `None` if the class was given as a number.
    pub name: Option<String>,
}

/// The pupils in a text or CSV file.
pub fn read_pupils(world: &dyn World, path: &Path) -> Result<Vec<Pupil>, Problem> {
    decode_pupils(disk::read_bytes(world, path, LARGEST_LIST)?).map_err(|problem| problem.in_file(path))
}

/// The pupils in the content of such a file.
pub fn decode_pupils(bytes: Vec<u8>) -> Result<Vec<Pupil>, Problem> {
    pupils(&disk::decode(bytes).map_err(|problem| problem.help(tr("pupils-encoding-help", &[])))?)
}

/// At least one pupil, in the order of the list. A list with two readings is refused.
pub fn pupils(text: &str) -> Result<Vec<Pupil>, Problem> {
    if text.len() as u64 > LARGEST_LIST {
        return Err(too_many());
    }
    let text = disk::unix_lines(text.trim_start_matches('\u{feff}'));
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(disk::mangled().at_byte(&text, at).help(tr("pupils-encoding-help", &[])));
    }
    let digits = text.trim();
    let names = if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        vec![None; digits.parse().unwrap_or(usize::MAX).min(MOST_PUPILS + 1)]
    } else {
        let checked = |(line, name): (usize, String)| match name {
            _ if name.contains('\n') => Err((line, "pupils-open-quote")),
            _ if name.chars().count() > LONGEST_NAME => Err((line, "pupils-long-name")),
            _ => Ok(Some(name)),
        };
        let names =
            columns::names(&rows::read(&text)).and_then(|names| names.into_iter().map(checked).collect());
        names.map_err(|(line, id)| {
            let problem = Problem::new(tr(id, &[("limit", &LONGEST_NAME)])).on_line(&text, line);
            problem.help(tr(&format!("{id}-help"), &[]))
        })?
    };
    match names.len() {
        0 => Err(Problem::new(tr("pupils-none", &[])).help(tr("pupils-help", &[("limit", &MOST_PUPILS)]))),
        1..=MOST_PUPILS => Ok((1..).zip(names).map(|(number, name)| Pupil { number, name }).collect()),
        _ => Err(too_many()),
    }
}

fn too_many() -> Problem {
    Problem::new(tr("pupils-too-many", &[("limit", &MOST_PUPILS)])).help(tr("pupils-too-many-help", &[]))
}
