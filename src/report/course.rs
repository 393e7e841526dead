//! The plan of the site: which pages there are and where each one goes.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::document::{Document, Role};
use super::strings::{FALLBACK, Strings};
use crate::notebook::{Problem, tr};

pub const INDEX: &str = "index.html";
pub const TEACHER_INDEX: &str = "teacher/index.html";
const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'+').remove(b'~');

/// The kinds of page that show one notebook in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Lesson,
    Worksheet,
    Teacher,
    Answers,
}

pub struct Course<'a> {
    /// In the order of the lessons, and within one in the order of its languages.
    pub documents: Vec<Document<'a>>,
    pub titles: &'a BTreeMap<String, String>,
    pub strings: HashMap<&'a str, Strings>,
    /// The real path of each notebook that is a file, with its place in the course.
    pub files: HashMap<PathBuf, usize>,
}

impl View {
    pub fn is_for_pupils(self) -> bool {
        matches!(self, Self::Lesson | Self::Worksheet)
    }

    pub fn is_for_paper(self) -> bool {
        matches!(self, Self::Worksheet | Self::Answers)
    }

    /// The page that has all the text which this view's reader may see.
    pub fn whole(self) -> Self {
        if self.is_for_pupils() { Self::Lesson } else { Self::Teacher }
    }

    /// The name of the view, which is also that of its interface string.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Worksheet => "worksheet",
            Self::Teacher => "teacher",
            Self::Answers => "answers",
        }
    }

    pub fn path(self, language: Option<&str>, stem: &str) -> String {
        let top = if self.is_for_pupils() { "" } else { "teacher/" };
        let ending = match self {
            Self::Lesson | Self::Teacher => "",
            Self::Worksheet => ".worksheet",
            Self::Answers => ".answers",
        };
        format!("{top}{}{stem}{ending}.html", folder(language))
    }
}

impl Document<'_> {
    pub fn has(&self, view: View) -> bool {
        match view {
            View::Lesson => true,
            View::Teacher => self.language().is_some() || self.blocks.iter().any(|b| b.role != Role::Text),
            View::Worksheet | View::Answers => self.blocks.iter().any(|block| block.role == Role::Exercise),
        }
    }

    pub fn views(&self) -> impl Iterator<Item = View> {
        [View::Lesson, View::Worksheet, View::Teacher, View::Answers]
            .into_iter()
            .filter(|view| self.has(*view))
    }

    /// The page of this view, or the nearest that the notebook has.
    pub fn path(&self, view: View) -> String {
        let view = [view, view.whole()].into_iter().find(|view| self.has(*view)).unwrap_or(View::Lesson);
        view.path(self.language(), &self.stem)
    }
}

impl<'a> Course<'a> {
    pub fn strings(&self, language: Option<&str>) -> &Strings {
        &self.strings[language.unwrap_or(FALLBACK)]
    }

    pub fn title(&self, language: Option<&str>) -> &str {
        let stated = self.titles.get(language.unwrap_or(FALLBACK));
        stated.map_or_else(
            || self.strings(language).get(if language.is_some() { "course" } else { "notebooks" }),
            String::as_str,
        )
    }

    /// The languages in order of first use; `None` for notebooks that declare none comes last.
    pub fn languages(&self) -> Vec<Option<&str>> {
        let mut languages = Vec::new();
        for language in self.documents.iter().map(Document::language) {
            if !languages.contains(&language) {
                languages.push(language);
            }
        }
        languages.sort_by_key(Option::is_none);
        languages
    }

    pub fn in_language(&self, language: Option<&str>) -> impl Iterator<Item = &Document<'a>> {
        self.documents.iter().filter(move |document| document.language() == language)
    }

    /// One lesson in each of its languages.
    pub fn translations(&self, lesson: usize) -> &[Document<'a>] {
        let start = self.documents.partition_point(|document| document.lesson < lesson);
        let end = self.documents.partition_point(|document| document.lesson <= lesson);
        &self.documents[start..end]
    }

    /// Every two languages of a lesson, in alphabetical order, so that a third language moves no page.
    pub fn pairs(&self, lesson: usize) -> Vec<[&Document<'a>; 2]> {
        let all = self.translations(lesson);
        let pairs = all.iter().flat_map(|left| all.iter().map(move |right| [left, right]));
        pairs.filter(|[left, right]| left.language() < right.language()).collect()
    }

    /// The pairs that `document` is one of.
    pub fn pairs_with(&self, document: &Document) -> Vec<[&Document<'a>; 2]> {
        let mut pairs = self.pairs(document.lesson);
        pairs.retain(|pair| pair.iter().any(|side| side.language() == document.language()));
        pairs
    }
}

pub fn pair_path([left, right]: [&Document; 2]) -> String {
    format!(
        "{}+{}/{}.html",
        left.language().unwrap_or_default(),
        right.language().unwrap_or_default(),
        left.stem
    )
}

pub fn errata_path(language: Option<&str>) -> String {
    format!("{}errata.html", folder(language))
}

/// The folder of a language's pages, with its slash.
pub fn folder(language: Option<&str>) -> String {
    language.map(|language| format!("{language}/")).unwrap_or_default()
}

/// The way from the page at `from` to the top of the site: nothing, or some `../`.
pub fn root(from: &str) -> String {
    "../".repeat(from.matches('/').count())
}

/// The address by which the page at `from` reaches the page at `to`.
pub fn address(from: &str, to: &str) -> String {
    let folder = &from[..from.rfind('/').map_or(0, |slash| slash + 1)];
    let (up, down) = to.strip_prefix(folder).map_or_else(|| (root(from), to), |rest| (String::new(), rest));
    format!("{up}{}", utf8_percent_encode(down, RESERVED))
}

/// A language names a folder, so it must be a plain code that no other folder has.
pub fn check_language(language: &str) -> Result<(), Problem> {
    let is_code = language.starts_with(|c: char| c.is_ascii_alphabetic())
        && language.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if is_code && !language.eq_ignore_ascii_case("teacher") {
        return Ok(());
    }
    Err(Problem::new(tr("report-language", &[("language", &language)])))
}
