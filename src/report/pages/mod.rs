//! Fills the templates: one function for each kind of page.

mod index;
mod lesson;
mod parallel;
mod variables;

use std::collections::BTreeSet;

use self::variables::{Link, Page};
use super::File;
use super::course::{self, Course, INDEX, TEACHER_INDEX, View};
use super::document::{Block, Document};
use super::strings::FALLBACK;
use super::theme::Theme;
use crate::notebook::Problem;

pub struct Pages<'a> {
    pub course: &'a Course<'a>,
    pub theme: &'a Theme,
    pub trusted: bool,
}

impl<'a> Pages<'a> {
    pub fn all(&self) -> Result<Vec<File>, Problem> {
        let mut files = self.overviews()?;
        for lesson in self.course.documents.chunk_by(|a, b| a.lesson == b.lesson) {
            for document in lesson {
                for view in document.views() {
                    files.push(self.lesson(document, view)?);
                }
            }
            for pair in self.course.pairs(lesson[0].lesson) {
                files.push(self.parallel(pair)?);
            }
        }
        Ok(files)
    }

    /// The variables that every page has.
    fn page(&self, kind: &'static str, path: &str, language: Option<&'a str>) -> Page<'a> {
        let home = if path.starts_with("teacher/") { TEACHER_INDEX } else { INDEX };
        Page {
            kind,
            language: language.unwrap_or(FALLBACK),
            course: self.course.title(language).to_owned(),
            root: course::root(path),
            home: course::address(path, home),
            strings: self.course.strings(language).all().clone(),
            styles: self.theme.styles(&BTreeSet::new()),
            head_script: self.theme.script("head.js").unwrap_or_default(),
            scripts: self.theme.scripts(&BTreeSet::new()),
            ..Page::default()
        }
    }

    /// A widget's script takes its tables on trust, so an untrusted notebook keeps the static fallback,
    /// as does a page that is meant for paper.
    fn add_widgets(&self, page: &mut Page, view: View, blocks: impl Iterator<Item = &'a Block>) {
        let widgets: BTreeSet<&str> = blocks.flat_map(|block| &block.widgets).map(String::as_str).collect();
        page.styles = self.theme.styles(&widgets);
        if self.trusted && !view.is_for_paper() {
            page.scripts = self.theme.scripts(&widgets);
        }
    }

    /// Makes a page speak several languages at once.
    fn add_language(&self, page: &mut Page, language: Option<&str>) {
        let add = |text: &mut String, more: &str| {
            if text != more {
                text.extend([" / ", more]);
            }
        };
        add(&mut page.course, self.course.title(language));
        for (id, text) in &mut page.strings {
            add(text, self.course.strings(language).get(id));
        }
    }

    fn language_link(&self, from: &str, to: &str, language: Option<&'a str>) -> Link<'a> {
        link(self.course.strings(language).get("language_name"), from, to, language)
    }

    fn view_link(&self, from: &str, document: &'a Document, view: View) -> Link<'a> {
        let language = document.language();
        link(self.course.strings(language).get(view.name()), from, &document.path(view), language)
    }

    fn pair_link(&self, from: &str, pair: [&'a Document; 2]) -> Link<'a> {
        let codes = pair.map(|side| side.language().unwrap_or_default().to_ascii_uppercase());
        link(&codes.join(" + "), from, &course::pair_path(pair), pair[0].language())
    }

    fn file(
        &self,
        template: &str,
        path: String,
        page: &Page,
        from: Option<&Document>,
    ) -> Result<File, Problem> {
        let text = self.theme.render(template, page)?;
        Ok(File { path, text, notebook: from.map(|document| document.notebook.path.clone()) })
    }
}

fn link<'a>(label: &str, from: &str, to: &str, language: Option<&'a str>) -> Link<'a> {
    let href = course::address(from, to);
    Link { label: label.to_owned(), href, language: language.unwrap_or(FALLBACK), current: from == to }
}
