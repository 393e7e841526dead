//! Links between notebooks become links between pages.

use std::collections::HashSet;
use std::path::Path;

use percent_encoding::percent_decode_str;

use super::File;
use super::course::{self, Course, View};
use super::document::{Document, Role};
use super::images::local_file;
use super::notes::{Notes, line_of};
use crate::notebook::{Problem, tr};

/// What a relative link points at.
enum Target<'a> {
    /// A notebook of this build, and the anchor that the link asks for.
    Document(&'a Document<'a>, String),
    /// A page by its path in the site, as written or as another build will write it.
    Page {
        path: String,
        is_promised: bool,
    },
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

/// Whether an address has a scheme or a host.
pub fn is_remote(address: &str) -> bool {
    let is_scheme =
        |name: &str| name.len() > 1 && name.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    address.starts_with("//") || address.trim_start().split_once(':').is_some_and(|(name, _)| is_scheme(name))
}

fn target<'a>(course: &'a Course, from: &'a Document, address: &str) -> Target<'a> {
    let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
    let anchor = percent_decode_str(anchor).decode_utf8_lossy().into_owned();
    if file.is_empty() {
        return Target::Document(from, anchor);
    }
    let Some(path) = local_file(&from.notebook.folder(), file) else {
        return match site_path(&course::folder(from.language()), file) {
            Some(path) => page(course, path, anchor),
            None => Target::Missing,
        };
    };
    let translations = course.files.get(&path).map_or(&[][..], |lesson| course.translations(*lesson));
    if let Some(document) =
        translations.iter().find(|d| d.language() == from.language()).or(translations.first())
    {
        return Target::Document(document, anchor);
    }
    match Path::file_stem(&path).filter(|_| path.extension().is_some_and(|ending| ending == "ipynb")) {
        Some(stem) => Target::Page {
            path: View::Lesson.path(from.language(), &stem.to_string_lossy()),
            is_promised: true,
        },
        None => Target::File,
    }
}

fn page<'a>(course: &'a Course, path: String, anchor: String) -> Target<'a> {
    match course.documents.iter().find(|document| document.path(View::Lesson) == path) {
        Some(document) => Target::Document(document, anchor),
        None => Target::Page { path, is_promised: false },
    }
}

/// The page that `file` names when it is read from `folder` of the site.
fn site_path(folder: &str, file: &str) -> Option<String> {
    let path = format!("{folder}{}", percent_decode_str(file).decode_utf8_lossy());
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    (path.ends_with(".html") || path.ends_with("/claims.json")).then(|| parts.join("/"))
}

/// The address that a link of `from` gets on the page `origin`.
pub fn resolve(course: &Course, from: &Document, origin: Origin, address: &str) -> String {
    match target(course, from, address) {
        Target::Document(document, name) => {
            let found = document.find_anchor(&name);
            let found =
                found.filter(|(_, anchor)| anchor.role.is_for_pupils() || !origin.view.is_for_pupils());
            let is_here = std::ptr::eq(document, from) && !origin.view.is_for_paper();
            let page = || course::address(origin.path, &document.path(origin.view.whole()));
            match found {
                Some((name, anchor)) if is_here && anchor.is_heading => {
                    format!("#{}{name}", origin.anchor_prefix)
                }
                Some((name, _)) if is_here => format!("#{name}"),
                Some((name, _)) => format!("{}#{name}", page()),
                None if is_here => "#".to_owned(),
                None => page(),
            }
        }
        Target::Page { path, .. } => {
            course::address(origin.path, &path) + address.find('#').map_or("", |start| &address[start..])
        }
        Target::File | Target::Missing => address.to_owned(),
    }
}

/// Notes every link that will not work, given the `files` of the site.
pub fn check(course: &Course, files: &[File], notes: &mut Notes) {
    let pages: HashSet<&str> = files.iter().map(|file| file.path.as_str()).collect();
    for document in &course.documents {
        for block in &document.blocks {
            for address in block.body.links() {
                let shown = percent_decode_str(address).decode_utf8_lossy();
                let say = |id: &str| {
                    Problem::new(tr(id, &[("address", &shown)])).help(tr(&format!("{id}-help"), &[]))
                };
                let line = || line_of(&document.notebook.cells[block.cell].source, address);
                let fault = match target(course, document, address) {
                    Target::Document(target, name) => anchor_fault(target, &name, block.role),
                    Target::Page { path, is_promised } => {
                        if path.starts_with("teacher/") && block.role.is_for_pupils() {
                            Some("report-link-private")
                        } else {
                            (!is_promised && !pages.contains(path.as_str())).then_some("report-link-missing")
                        }
                    }
                    Target::Missing => Some("report-link-missing"),
                    Target::File => {
                        notes.warn(say("report-link-file"), document.notebook, block.cell, line);
                        None
                    }
                };
                if let Some(id) = fault {
                    notes.dead_link(say(id), document.notebook, block.cell, line);
                }
            }
        }
    }
}

fn anchor_fault(target: &Document, name: &str, from: Role) -> Option<&'static str> {
    match target.find_anchor(name) {
        Some((_, anchor)) => {
            (from.is_for_pupils() && !anchor.role.is_for_pupils()).then_some("report-link-private")
        }
        None => (!name.is_empty() && name != "top").then_some("report-link-anchor"),
    }
}
