//! Fills the templates: one function for each kind of page.

mod class;
mod index;
mod lesson;
mod parallel;
mod variables;

use std::collections::BTreeSet;

use self::variables::{Link, Page};
use super::File;
use super::course::{Course, Outline, Pair, pair_path};
use super::document::{Block, Document};
use super::paths::{self, ENGINE, INDEX, TEACHER, TEACHER_INDEX, View};
use super::theme::{Theme, needs_engine};
use crate::notebook::Problem;
use crate::words::FALLBACK;

pub struct Pages<'a> {
    pub course: &'a Course<'a>,
    pub theme: &'a Theme,
}

impl<'a> Pages<'a> {
    pub fn all(&self) -> Result<Vec<File>, Problem> {
        let mut files = self.overviews()?;
        for lesson in 0..self.course.summaries.len() {
            for outline in self.course.translations(lesson) {
                let Some(document) = self.course.document(outline) else { continue };
                for view in outline.views() {
                    files.push(self.lesson(outline, document, view)?);
                }
            }
            for pair in self.course.pairs(lesson) {
                if let [Some(left), Some(right)] = pair.map(|side| self.course.document(side)) {
                    files.push(self.parallel(pair, [left, right])?);
                }
            }
        }
        Ok(files)
    }

    /// The variables that every page has.
    fn page(&self, kind: &'static str, path: &str, language: Option<&'a str>) -> Page<'a> {
        let home = if path.starts_with(TEACHER) { TEACHER_INDEX } else { INDEX };
        Page {
            kind,
            language: language.unwrap_or(FALLBACK),
            direction: self.course.strings(language).direction,
            course: self.course.title(language).to_owned(),
            root: paths::root(path),
            home: paths::index_address(path, home, language),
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
        if self.course.options.trusted && !view.is_for_paper() {
            page.scripts = self.theme.scripts(&widgets);
            if needs_engine(&widgets) {
                page.scripts.insert(0, format!("var tefterEngineAddress = \"{}{ENGINE}\";", page.root));
            }
        }
    }

    /// Makes a page speak several languages at once.
    fn add_language(&self, page: &mut Page, language: Option<&str>) {
        let add = |text: &mut String, more: &str| {
            if text != more {
                text.extend([" / ", more]);
            }
        };
        page.home.truncate(page.home.find('#').unwrap_or(page.home.len()));
        add(&mut page.course, self.course.title(language));
        for (id, text) in &mut page.strings {
            add(text, self.course.strings(language).get(id));
        }
    }

    fn language_link(&self, from: &str, to: &str, language: Option<&'a str>) -> Link<'a> {
        link(self.course.strings(language).get("language_name"), from, to, language)
    }

    fn view_link(&self, from: &str, outline: Outline<'a>, view: View) -> Link<'a> {
        let language = outline.language();
        link(self.view_label(outline, view), from, &outline.path(view), language)
    }

    /// The sheet of a test is no worksheet.
    fn view_label(&self, outline: Outline, view: View) -> &'a str {
        let id = if outline.is_test() && view == View::Handout { "test" } else { view.name() };
        self.course.strings(outline.language()).get(id)
    }

    /// What a worksheet or its key says of itself, besides its exercises.
    fn head_sheet(&self, page: &mut Page, outline: Outline, document: &Document) {
        let name = self.view_label(outline, View::Handout);
        page.strings.insert(View::Handout.name().to_owned(), name.to_owned());
        if let points @ 1.. = document.points() {
            page.points_label = self.course.strings(outline.language()).numbered("points_total", points);
        }
    }

    fn pair_link(&self, from: &str, pair: Pair<'a>) -> Link<'a> {
        let codes = pair.map(|side| side.language().unwrap_or_default().to_ascii_uppercase());
        link(&codes.join(" + "), from, &pair_path(pair), pair[0].language())
    }

    /// The way into the workshop, or to one lesson in it, if there is one.
    fn workshop_link(&self, from: &str, lesson: Option<&str>, language: Option<&'a str>) -> Option<Link<'a>> {
        let label =
            self.course.strings(language).get(if lesson.is_some() { "adapt_lesson" } else { "adapt_course" });
        let href = paths::workshop_address(from, lesson, language);
        self.course.has_workshop().then(|| Link { href, ..link(label, from, paths::WORKSHOP, language) })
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
    let href = paths::address(from, to);
    Link { label: label.to_owned(), href, language: language.unwrap_or(FALLBACK), current: from == to }
}
