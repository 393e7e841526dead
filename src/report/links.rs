//! Links between notebooks become links between pages.

use std::collections::HashSet;
use std::path::Path;

use percent_encoding::percent_decode_str;

use super::File;
use super::addresses::{self, local_file, site_path};
use super::course::{Course, Outline};
use super::document::Document;
use super::notes::{Notes, line_of};
use super::paths::{self, TEACHER, View, WORKSHOP};
use super::summary::Summary;
use crate::notebook::{Problem, tr};

/// What a relative link points at.
enum Target<'a> {
    /// A lesson of the course, and the anchor that the link asks for.
    Lesson(Outline<'a>, String),
    /// The stem of a lesson whose pages another build will write.
    Promised(String),
    /// A page by its path in the site.
    Page(String),
    /// A test, which a site for pupils lacks.
    Withheld,
    File,
    Missing,
}

/// The page that a link stands on.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub path: &'a str,
    pub view: View,
    /// What comes before the anchor of a heading on this page.
    pub anchor_prefix: &'a str,
}

fn target<'a>(course: &'a Course, from: &Document, address: &str) -> Target<'a> {
    let (file, anchor) = addresses::split(address);
    let translation = |lesson| {
        let own = course.translations(lesson).find(|outline| outline.language() == from.language());
        own.or_else(|| course.translations(lesson).next())
    };
    if file.is_empty() {
        return translation(from.lesson).map_or(Target::Missing, |own| Target::Lesson(own, anchor));
    }
    let Some(path) = local_file(course.options.world, &from.notebook.folder(), file) else {
        return match site_path(&paths::folder(from.language()), file) {
            Some(path) => page(course, path, anchor),
            None => Target::Missing,
        };
    };
    if let Some(&lesson) = course.files.get(&path) {
        return translation(lesson).map_or(Target::Withheld, |outline| Target::Lesson(outline, anchor));
    }
    match Path::file_stem(&path).filter(|_| path.extension().is_some_and(|ending| ending == "ipynb")) {
        Some(stem) => Target::Promised(stem.to_string_lossy().into_owned()),
        None => Target::File,
    }
}

fn page<'a>(course: &'a Course, path: String, anchor: String) -> Target<'a> {
    match course.outlines().find(|outline| !outline.is_test() && outline.path(View::Lesson) == path) {
        Some(outline) => Target::Lesson(outline, anchor),
        None => Target::Page(path),
    }
}

/// The address that a link of `from` gets on the page `origin`.
pub fn resolve(course: &Course, from: &Document, origin: Origin, address: &str) -> String {
    let anchor = address.find('#').map_or("", |start| &address[start..]);
    match target(course, from, address) {
        Target::Withheld => "#".to_owned(),
        Target::Lesson(outline, _) if outline.is_test() && origin.view.is_for_pupils() => "#".to_owned(),
        Target::Lesson(outline, name) => {
            let found = outline.edition.find_anchor(&name);
            let found = found.filter(|(_, is_public)| *is_public || !origin.view.is_for_pupils());
            let is_here = outline.is_of(from) && !origin.view.is_for_paper();
            let page = || paths::address(origin.path, &outline.path(origin.view.whole()));
            match found {
                Some((name, _)) if is_here && from.anchors.get(&name).is_some_and(|own| own.takes_prefix) => {
                    format!("#{}{name}", origin.anchor_prefix)
                }
                Some((name, _)) if is_here => format!("#{name}"),
                Some((name, _)) => format!("{}#{name}", page()),
                None if is_here => "#".to_owned(),
                None => page(),
            }
        }
        _ if course.options.pupils && addresses::is_for_teachers(address) => "#".to_owned(),
        Target::Promised(stem) => {
            // Only a lesson in a language is sure to have a teacher's page.
            let view = if from.language().is_some() { origin.view.whole() } else { View::Lesson };
            paths::address(origin.path, &view.path(from.language(), &stem)) + anchor
        }
        Target::Page(path) => paths::address(origin.path, &path) + anchor,
        Target::File | Target::Missing => address.to_owned(),
    }
}

/// Notes every link that will not work, given the `files` that are written.
pub fn check(course: &Course, files: &[File], notes: &mut Notes) {
    let written =
        files.iter().map(|file| file.path.as_str()).chain(course.has_workshop().then_some(WORKSHOP));
    let pages: HashSet<&str> = written.chain(course.summaries.iter().flat_map(Summary::pages)).collect();
    let view = if course.options.pupils { View::Lesson } else { View::Teacher };
    for document in course.documents.iter().filter(|document| !course.options.pupils || document.has(view)) {
        for block in document.shown(view) {
            let is_public = document.publishes(block.role);
            for address in block.body.links() {
                let shown = percent_decode_str(address).decode_utf8_lossy();
                let say = |id: &str| {
                    Problem::new(tr(id, &[("address", &shown)])).help(tr(&format!("{id}-help"), &[]))
                };
                let line = || line_of(&document.notebook.cells[block.cell].source, address);
                let fault = match target(course, document, address) {
                    Target::Lesson(target, name) => anchor_fault(target, &name, is_public),
                    Target::Withheld => Some("report-link-private"),
                    Target::Promised(_) => None,
                    Target::Page(path) if path.starts_with(TEACHER) && is_public => {
                        Some("report-link-private")
                    }
                    Target::Page(path) => (!pages.contains(path.as_str())).then_some("report-link-missing"),
                    Target::Missing => Some("report-link-missing"),
                    Target::File => {
                        notes.warn(say("report-link-file"), document.notebook, block.cell, line);
                        None
                    }
                };
                if let Some(id) = fault {
                    notes.finding(say(id), document.notebook, block.cell, line);
                }
            }
        }
    }
}

fn anchor_fault(target: Outline, name: &str, is_from_pupils: bool) -> Option<&'static str> {
    match target.edition.find_anchor(name) {
        _ if is_from_pupils && target.is_test() => Some("report-link-private"),
        Some((_, is_public)) => (is_from_pupils && !is_public).then_some("report-link-private"),
        None => (!name.is_empty() && name != "top").then_some("report-link-anchor"),
    }
}
