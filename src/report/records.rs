//! What the course checked: `claims.json`, and the audits that make up the errata.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::json;

use super::anchor;
use super::course::{Course, Outline};
use super::document::{Block, Role};
use super::links::{self, Origin};
use super::paths::{self, View};
use super::summary::{Claim, Erratum};
use crate::notebook::Verdict;

/// What one lesson found wrong in its sources, or among its own guesses.
#[derive(Serialize)]
pub struct Errata<'a> {
    lesson: &'a str,
    guesses: bool,
    preface: &'a str,
    entries: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    anchor: String,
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

/// Puts the cells tagged `errata` into the summaries of the built lessons. Their links need the whole course.
pub fn add_prefaces(course: &mut Course) {
    for index in 0..course.documents.len() {
        let document = &course.documents[index];
        let (lesson, language) = (document.lesson, document.run.language.as_deref());
        // As on a worksheet, the lesson's own headings are on another page.
        let path = paths::errata_path(language);
        let origin = Origin { path: &path, view: View::Worksheet, anchor_prefix: "" };
        let is_preface = |block: &&Block| {
            block.role == Role::Text && document.notebook.cells[block.cell].has_tag("errata")
        };
        let blocks = document.blocks.iter().filter(is_preface).filter(|block| document.publishes(block.role));
        let resolve = |address: &str| links::resolve(course, document, origin, address);
        let preface: String = blocks.map(|block| block.body.fill("", resolve)).collect();
        let mut editions = course.summaries[lesson].editions.iter_mut();
        if let Some(edition) = editions.find(|edition| edition.language.as_deref() == language) {
            edition.preface = preface;
        }
    }
}

/// The errata of one language, with the course's own guesses last. Where a lesson and a later appendix audit the same
/// statement, the later speaks.
pub fn errata<'a>(course: &'a Course, language: Option<&str>) -> Vec<Errata<'a>> {
    let lessons: Vec<_> = course.in_language(language).collect();
    let (mut errata, mut seen) = (Vec::new(), HashSet::new());
    for outline in lessons.into_iter().rev() {
        let own = outline.edition.errata.iter().filter(|erratum| seen.insert(&erratum.id));
        let (guessed, quoted): (Vec<_>, Vec<_>) = own.partition(|erratum| erratum.guess);
        let mut preface = outline.edition.preface.as_str();
        for (guesses, own) in
            [(false, quoted), (true, guessed)].into_iter().filter(|(_, own)| !own.is_empty())
        {
            let entries = own.into_iter().map(|erratum| entry(course, outline, erratum)).collect();
            errata.push(Errata {
                lesson: outline.title(),
                guesses,
                preface: std::mem::take(&mut preface),
                entries,
            });
        }
    }
    errata.reverse();
    errata.sort_by_key(|group| group.guesses);
    errata
}

fn entry<'a>(course: &'a Course, outline: Outline, erratum: &'a Erratum) -> Entry<'a> {
    let Erratum { id, statement, verdict, evidence, anchor, .. } = erratum;
    let language = outline.language();
    let page = paths::address(&paths::errata_path(language), &outline.path(View::Lesson));
    let label = if *verdict == Verdict::Depends { "verdict_depends" } else { "verdict_fails" };
    Entry {
        id,
        anchor: anchor::of_audit(id),
        statement,
        verdict: *verdict,
        verdict_label: course.strings(language).get(label),
        evidence,
        href: anchor.as_ref().map_or_else(|| page.clone(), |anchor| format!("{page}#{anchor}")),
    }
}
