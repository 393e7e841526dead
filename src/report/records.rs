//! What the course checked: `claims.json`, and the audits that make up the errata.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::{Map, json};

use super::course::{self, Course, View};
use super::document::{Document, Role};
use crate::notebook::{Record, Verdict};

/// The errata that one lesson found.
#[derive(Serialize)]
pub struct Errata<'a> {
    lesson: String,
    entries: Vec<Erratum<'a>>,
}

/// A statement of a source that fails, or holds under one reading only.
#[derive(Serialize)]
struct Erratum<'a> {
    id: String,
    statement: String,
    verdict: Verdict,
    verdict_label: &'a str,
    evidence: String,
    href: String,
}

/// Each record of a document with the index of its cell.
fn records<'a>(document: &'a Document) -> impl Iterator<Item = (usize, Record)> + 'a {
    let cells = document.run.cells.iter().take(document.notebook.cells.len()).enumerate();
    cells.flat_map(|(index, cell)| {
        cell.outputs.iter().filter_map(Record::of).map(move |record| (index, record))
    })
}

fn is_for_pupils(document: &Document, cell: usize) -> bool {
    Role::of(&document.notebook.cells[cell]).is_for_pupils()
}

/// An audit is listed once per lesson, since its languages agree. A claim is listed per language, in its
/// own words, except that the words of a solution or a teacher's note stay out of this public file.
pub fn claims_json(course: &Course) -> String {
    let (mut audits, mut claims, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for document in &course.documents {
        for (cell, record) in records(document) {
            match record {
                Record::Audit { id, verdict, .. } => {
                    if seen.insert((document.lesson, id.clone())) {
                        audits.push(json!({"id": id, "lesson": document.stem, "verdict": verdict}));
                    }
                }
                Record::Claim { statement, holds, .. } => claims.push(Map::from_iter([
                    ("lesson".to_owned(), json!(document.stem)),
                    ("language".to_owned(), json!(document.language())),
                    ("cell".to_owned(), json!(cell + 1)),
                    ("statement".to_owned(), json!(is_for_pupils(document, cell).then_some(statement))),
                    ("holds".to_owned(), json!(holds)),
                ])),
            }
        }
    }
    format!("{:#}\n", json!({"version": 1, "audits": audits, "claims": claims}))
}

/// The errata of one language. Where a lesson and a later appendix audit the same statement, the later speaks.
pub fn errata<'a>(course: &'a Course, language: Option<&str>) -> Vec<Errata<'a>> {
    let lessons = course.in_language(language);
    let mut errata: Vec<_> = lessons
        .map(|document| Errata { lesson: document.title(), entries: entries(course, document) })
        .collect();
    let mut seen = HashSet::new();
    for lesson in errata.iter_mut().rev() {
        lesson.entries.retain(|erratum| seen.insert(erratum.id.clone()));
    }
    errata.retain(|lesson| !lesson.entries.is_empty());
    errata
}

fn entries<'a>(course: &'a Course, document: &Document) -> Vec<Erratum<'a>> {
    let language = document.language();
    let page = course::address(&course::errata_path(language), &document.path(View::Lesson));
    let entry = |(cell, record)| {
        let Record::Audit { id, statement, verdict, evidence, .. } = record else { return None };
        let verdict_label = course.strings(language).get(match verdict {
            Verdict::Holds => return None,
            Verdict::Fails => "verdict_fails",
            Verdict::Depends => "verdict_depends",
        });
        let href = match document.blocks.binary_search_by_key(&cell, |block| block.cell) {
            Ok(shown) => format!("{page}#{}", document.blocks[shown].anchor()),
            Err(_) => page.clone(),
        };
        Some(Erratum { id, statement, verdict, verdict_label, evidence, href })
    };
    records(document).filter(|(cell, _)| is_for_pupils(document, *cell)).filter_map(entry).collect()
}
