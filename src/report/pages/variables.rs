//! What templates see. These names are documented in docs/templates.md, and users' templates rely on them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::report::document::Role;
use crate::report::records::Errata;

#[derive(Default, Serialize)]
pub struct Page<'a> {
    pub kind: &'static str,
    pub language: &'a str,
    pub direction: &'static str,
    pub title: String,
    pub course: String,
    pub root: String,
    pub home: String,
    pub strings: BTreeMap<String, String>,
    pub styles: String,
    pub head_script: String,
    pub scripts: Vec<String>,
    pub languages: Vec<Link<'a>>,
    pub views: Vec<Link<'a>>,
    pub previous: Option<Link<'a>>,
    pub next: Option<Link<'a>>,
    pub has_heading: bool,
    pub contents: Vec<Entry<'a>>,
    pub parts: Vec<Part<'a>>,
    pub rows: Vec<Vec<Column<'a>>>,
    pub sections: Vec<Section<'a>>,
    pub errata: Vec<Errata<'a>>,
    pub points_label: String,
    pub pupil: &'a str,
    pub sheets: Vec<Sheet<'a>>,
}

#[derive(Serialize)]
pub struct Link<'a> {
    pub label: String,
    pub href: String,
    pub language: &'a str,
    pub current: bool,
}

/// A line of the table of contents.
#[derive(Serialize)]
pub struct Entry<'a> {
    pub level: u8,
    pub href: String,
    pub html: &'a str,
}

/// Neighbouring cells with one role: some text, an exercise, its solution or a note for the teacher.
#[derive(Serialize)]
pub struct Part<'a> {
    pub role: Role,
    pub number: Option<usize>,
    pub label: String,
    pub room: usize,
    pub level: Option<usize>,
    pub level_label: &'a str,
    pub points_label: String,
    pub guide: bool,
    pub guess: Option<usize>,
    pub cells: Vec<Cell<'a>>,
}

#[derive(PartialEq, Serialize)]
pub struct Cell<'a> {
    pub id: String,
    pub spot: usize,
    pub kind: &'static str,
    pub code: &'a str,
    pub html: String,
    pub folded: bool,
    pub code_folded: bool,
    pub output_folded: bool,
    pub quiet: bool,
}

/// One language's side of a row, or the whole row where both sides are the same.
#[derive(Serialize)]
pub struct Column<'a> {
    pub language: &'a str,
    pub direction: &'static str,
    pub strings: &'a BTreeMap<String, String>,
    pub parts: Vec<Part<'a>>,
}

/// The course in one language, on an index page.
#[derive(Serialize)]
pub struct Section<'a> {
    pub id: Option<&'a str>,
    pub language: &'a str,
    pub direction: &'static str,
    pub title: &'a str,
    pub strings: &'a BTreeMap<String, String>,
    pub lessons: Vec<Listed<'a>>,
    pub routes: Vec<Route<'a>>,
    pub links: Vec<Link<'a>>,
}

/// A way through the course, on the teachers' index.
#[derive(Serialize)]
pub struct Route<'a> {
    pub title: &'a str,
    pub about: &'a str,
    pub lessons: Vec<Listed<'a>>,
}

/// One pupil of a class set, or of its key.
#[derive(Serialize)]
pub struct Sheet<'a> {
    pub number: usize,
    pub label: String,
    pub html: String,
    pub answers: Vec<Part<'a>>,
}

#[derive(Serialize)]
pub struct Listed<'a> {
    pub title: String,
    pub href: String,
    pub topics: &'a str,
    pub test: bool,
    pub views: Vec<Link<'a>>,
}
