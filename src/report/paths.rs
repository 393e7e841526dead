//! Where each page goes, and how one page reaches another.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::notebook::{Problem, tr};

pub const INDEX: &str = "index.html";
pub const CLAIMS: &str = "claims.json";
/// The folder of all that pupils must not get.
pub const TEACHER: &str = "teacher/";
pub const TEACHER_INDEX: &str = "teacher/index.html";
/// The workshop's path in the output folder.
pub const WORKSHOP: &str = "teacher/workshop.html";
/// The games' engine, which a page loads when it needs it.
pub const ENGINE: &str = "assets/games.js";
const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'+').remove(b'~');

/// The kinds of page that show one notebook in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Lesson,
    Worksheet,
    /// The worksheet among the teacher's pages, from where it may link to its key.
    Handout,
    Teacher,
    Answers,
}

impl View {
    pub const ALL: [Self; 5] = [Self::Lesson, Self::Worksheet, Self::Handout, Self::Teacher, Self::Answers];

    pub fn is_for_pupils(self) -> bool {
        matches!(self, Self::Lesson | Self::Worksheet)
    }

    pub fn is_for_paper(self) -> bool {
        matches!(self, Self::Worksheet | Self::Handout | Self::Answers)
    }

    /// Whether it shows solutions and notes.
    pub fn tells_all(self) -> bool {
        matches!(self, Self::Teacher | Self::Answers)
    }

    /// The page that has all the text which this view's reader may see.
    pub fn whole(self) -> Self {
        if self.is_for_pupils() { Self::Lesson } else { Self::Teacher }
    }

    /// The name of the view, which is also that of its interface string.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Worksheet | Self::Handout => "worksheet",
            Self::Teacher => "teacher",
            Self::Answers => "answers",
        }
    }

    pub fn path(self, language: Option<&str>, stem: &str) -> String {
        let top = if self.is_for_pupils() { "" } else { TEACHER };
        let ending = match self {
            Self::Lesson | Self::Teacher => "",
            Self::Worksheet | Self::Handout => ".worksheet",
            Self::Answers => ".answers",
        };
        format!("{top}{}{stem}{ending}.html", folder(language))
    }
}

pub fn pair_path(languages: [Option<&str>; 2], stem: &str) -> String {
    format!("{}/{stem}.html", languages.map(Option::unwrap_or_default).join("+"))
}

/// The sheets of a class, and their key.
pub fn class_paths(language: Option<&str>, stem: &str) -> [String; 2] {
    ["class", "class-answers"].map(|ending| format!("{TEACHER}{}{stem}.{ending}.html", folder(language)))
}

/// The address by which the page at `from` opens the workshop, at a lesson or at its start.
pub fn workshop_address(from: &str, lesson: Option<&str>, language: Option<&str>) -> String {
    const IN_VALUE: &AsciiSet = &RESERVED.add(b'+');
    let setting = |(name, value): (&str, Option<&str>)| {
        Some(format!("{name}={}", utf8_percent_encode(value?, IN_VALUE)))
    };
    let settings: Vec<_> = [("lesson", lesson), ("lang", language)].into_iter().filter_map(setting).collect();
    format!("{}{}{}", address(from, WORKSHOP), if settings.is_empty() { "" } else { "#" }, settings.join("&"))
}

/// The address by which the page at `from` opens an index at one language.
pub fn index_address(from: &str, index: &str, language: Option<&str>) -> String {
    address(from, index) + &language.map(|code| format!("#{code}")).unwrap_or_default()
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
