//! What the course checked: `claims.json`, and the audits that make up the errata.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::json;

use super::course::{Course, Outline};
use super::paths::{self, View};
use super::summary::{Claim, Erratum};
use crate::notebook::Verdict;

/// The errata that one lesson found.
#[derive(Serialize)]
pub struct Errata<'a> {
    lesson: &'a str,
    entries: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    statement: &'a str,
    verdict: Verdict,
    verdict_label: &'a str,
    evidence: &'a str,
    href: String,
}

/// An audit is listed once per lesson, since its languages agree. A claim is listed per language, in its own words.
pub fn claims_json(course: &Course) -> String {
    let (mut audits, mut claims, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for Outline { lesson, summary, edition } in course.outlines() {
        for (id, verdict) in edition.audits.iter().filter(|(id, _)| seen.insert((lesson, id.clone()))) {
            audits.push(json!({"id": id, "lesson": summary.stem, "verdict": verdict}));
        }
        for Claim { cell, statement, holds } in &edition.claims {
            let (lesson, language) = (&summary.stem, &edition.language);
            claims.push(
                json!({"lesson": lesson, "language": language, "cell": cell, "statement": statement, "holds": holds}),
            );
        }
    }
    format!("{:#}\n", json!({"version": 1, "audits": audits, "claims": claims}))
}

/// The errata of one language. Where a lesson and a later appendix audit the same statement, the later speaks.
pub fn errata<'a>(course: &'a Course, language: Option<&str>) -> Vec<Errata<'a>> {
    let lessons = course.in_language(language);
    let mut errata: Vec<_> = lessons
        .map(|outline| Errata { lesson: outline.title(), entries: entries(course, outline) })
        .collect();
    let mut seen = HashSet::new();
    for lesson in errata.iter_mut().rev() {
        lesson.entries.retain(|entry| seen.insert(entry.id));
    }
    errata.retain(|lesson| !lesson.entries.is_empty());
    errata
}

fn entries<'a>(course: &'a Course, outline: Outline<'a>) -> Vec<Entry<'a>> {
    let language = outline.language();
    let page = paths::address(&paths::errata_path(language), &outline.path(View::Lesson));
    let entry = |Erratum { id, statement, verdict, evidence, anchor }: &'a Erratum| {
        let label = if *verdict == Verdict::Depends { "verdict_depends" } else { "verdict_fails" };
        let href = anchor.as_ref().map_or_else(|| page.clone(), |anchor| format!("{page}#{anchor}"));
        let verdict_label = course.strings(language).get(label);
        Entry { id, statement, verdict: *verdict, verdict_label, evidence, href }
    };
    outline.edition.errata.iter().map(entry).collect()
}
