//! The course as its pages see it: a summary of every lesson, and the documents of those that are built.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Options;
use super::document::Document;
use super::paths::{self, View};
use super::strings::Strings;
use super::summary::{Edition, Summary};
use crate::words::FALLBACK;

pub struct Course<'a> {
    pub summaries: Vec<Summary>,
    /// In the order of the lessons.
    pub documents: Vec<Document<'a>>,
    pub options: &'a Options<'a>,
    /// For English and each language of the summaries.
    pub strings: HashMap<String, Strings>,
    /// The real path of each notebook that is a file, with its place in the course.
    pub files: HashMap<PathBuf, usize>,
}

/// One lesson in one language, built or kept. It is all that a page may take from another, so that it makes no
/// difference which lessons are built together.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    /// The lesson's place in the course.
    pub lesson: usize,
    pub summary: &'a Summary,
    pub edition: &'a Edition,
}

/// A lesson in two languages, in alphabetical order, so that a third language moves no page.
pub type Pair<'a> = [Outline<'a>; 2];

impl<'a> Outline<'a> {
    pub fn language(self) -> Option<&'a str> {
        self.edition.language.as_deref()
    }

    pub fn title(self) -> &'a str {
        &self.edition.title
    }

    pub fn is_of(self, document: &Document) -> bool {
        self.lesson == document.lesson && self.language() == document.language()
    }

    pub fn has(self, view: View) -> bool {
        self.summary.pages.contains_key(&view.path(self.language(), &self.summary.stem))
    }

    pub fn views(self) -> impl Iterator<Item = View> {
        View::ALL.into_iter().filter(move |view| self.has(*view))
    }

    /// The views that a page of the view `from` links to. A teacher's way to the worksheet stays among their pages.
    pub fn views_from(self, from: View) -> impl Iterator<Item = View> {
        self.views().filter(move |view| match view {
            View::Lesson => true,
            View::Worksheet => from.is_for_pupils() || !self.has(View::Handout),
            View::Handout | View::Teacher | View::Answers => !from.is_for_pupils(),
        })
    }

    pub fn is_test(self) -> bool {
        self.edition.is_test
    }

    /// The page of this view, or the nearest that the lesson has.
    pub fn path(self, view: View) -> String {
        let view = [view, view.whole()].into_iter().find(|view| self.has(*view)).unwrap_or(View::Lesson);
        view.path(self.language(), &self.summary.stem)
    }
}

pub fn pair_path(pair: Pair) -> String {
    paths::pair_path(pair.map(Outline::language), &pair[0].summary.stem)
}

pub fn pair_title(pair: Pair) -> String {
    let mut titles = Vec::from(pair.map(Outline::title));
    titles.dedup();
    titles.join(" / ")
}

impl<'a> Course<'a> {
    pub fn strings(&self, language: Option<&str>) -> &Strings {
        &self.strings[language.unwrap_or(FALLBACK)]
    }

    pub fn title(&self, language: Option<&str>) -> &str {
        let stated = self.options.title.get(language.unwrap_or(FALLBACK));
        stated.map_or_else(
            || self.strings(language).get(if language.is_some() { "course" } else { "notebooks" }),
            String::as_str,
        )
    }

    pub fn has_workshop(&self) -> bool {
        self.options.workshop && !self.options.pupils
    }

    /// In the order of the lessons, and within one in the order of its languages.
    pub fn outlines(&self) -> impl Iterator<Item = Outline<'_>> {
        (0..self.summaries.len()).flat_map(|lesson| self.translations(lesson))
    }

    /// One lesson in each of its languages.
    pub fn translations(&self, lesson: usize) -> impl Iterator<Item = Outline<'_>> {
        let summary = &self.summaries[lesson];
        summary.editions.iter().map(move |edition| Outline { lesson, summary, edition })
    }

    pub fn in_language(&self, language: Option<&str>) -> impl Iterator<Item = Outline<'_>> {
        self.outlines().filter(move |outline| outline.language() == language)
    }

    /// The languages in order of first use; `None` for notebooks that declare none comes last.
    pub fn languages(&self) -> Vec<Option<&str>> {
        let mut languages = Vec::new();
        for language in self.outlines().map(Outline::language) {
            if !languages.contains(&language) {
                languages.push(language);
            }
        }
        languages.sort_by_key(Option::is_none);
        languages
    }

    /// The text of an outline, unless it is kept.
    pub fn document(&self, outline: Outline) -> Option<&Document<'a>> {
        let start = self.documents.partition_point(|document| document.lesson < outline.lesson);
        let mut own = self.documents[start..].iter().take_while(|document| document.lesson == outline.lesson);
        own.find(|document| outline.is_of(document))
    }

    /// The pairs of a lesson that have a page.
    pub fn pairs(&self, lesson: usize) -> impl Iterator<Item = Pair<'_>> {
        let with = move |left| self.translations(lesson).map(move |right| [left, right]);
        let pairs = self.translations(lesson).flat_map(with);
        pairs.filter(|pair| pair[0].summary.pages.contains_key(&pair_path(*pair)))
    }

    /// The pairs that `outline` is one of.
    pub fn pairs_with(&self, outline: Outline) -> Vec<Pair<'_>> {
        let has_it = |pair: &Pair| pair.iter().any(|side| side.language() == outline.language());
        self.pairs(outline.lesson).filter(has_it).collect()
    }

    /// The lessons before and after this one in its language. Tests stand outside this row.
    pub fn neighbours(&self, outline: Outline) -> [Option<Outline<'_>>; 2] {
        let fits = |other: &Outline| {
            other.language() == outline.language() && !other.is_test() && !outline.is_test()
        };
        let fitting = |lesson| self.translations(lesson).find(fits);
        [
            (0..outline.lesson).rev().find_map(fitting),
            (outline.lesson + 1..self.summaries.len()).find_map(fitting),
        ]
    }

    /// The same two languages of the left side's neighbours.
    pub fn neighbouring_pairs(&self, pair: Pair) -> [Option<Pair<'_>>; 2] {
        self.neighbours(pair[0]).map(|other| {
            self.pairs(other?.lesson)
                .find(|other| other.map(Outline::language) == pair.map(Outline::language))
        })
    }
}
