//! Notebooks and their outputs to HTML pages.
//!
//! `convert` turns each notebook into one `Document` per language, `course` plans the site, and `pages`
//! fills the templates of the `theme`. Nothing here writes to disk.

mod anchor;
mod clean;
mod convert;
mod course;
mod dialect;
mod document;
mod fragment;
mod highlight;
mod html;
mod images;
mod links;
mod markdown;
mod maths;
mod notes;
mod pages;
mod records;
mod strings;
mod terminal;
mod theme;
mod values;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use self::convert::Converter;
use self::course::Course;
use self::notes::Notes;
use self::pages::Pages;
use self::strings::{FALLBACK, Strings};
use self::theme::Theme;
use crate::notebook::{Notebook, Problem, Run, tr};
use crate::world::World;

pub struct Lesson<'a> {
    pub notebook: &'a Notebook,
    /// One run per language built, in declared order; one without a language if the notebook declares none.
    pub runs: &'a [Run],
}

pub struct Options<'a> {
    /// Where pictures, linked files and templates are read from.
    pub world: &'a dyn World,
    /// The course's title by language. It may be empty.
    pub title: &'a BTreeMap<String, String>,
    /// A folder of the user's own templates, styles and strings.
    pub templates: Option<&'a Path>,
    /// Whether the notebooks' own scripts may reach the pages.
    pub trusted: bool,
}

pub struct File {
    /// Relative to the output folder, with forward slashes.
    pub path: String,
    pub text: String,
    /// The notebook that the file comes from, unless it is about the whole course.
    pub notebook: Option<PathBuf>,
}

pub struct Site {
    pub files: Vec<File>,
    pub warnings: Vec<Problem>,
    /// Links to pages, anchors and files that do not exist.
    pub dead_links: Vec<Problem>,
}

/// Makes every file of the site. The same input gives the same bytes.
pub fn render(lessons: &[Lesson], options: &Options) -> Result<Site, Problem> {
    let mut notes = Notes::default();
    let theme = Theme::load(options.templates, &mut notes)?;
    let course = convert(lessons, options, &theme, &mut notes)?;
    let mut files = Pages { course: &course, theme: &theme, trusted: options.trusted }.all()?;
    files.push(File { path: "claims.json".to_owned(), text: records::claims_json(&course), notebook: None });
    refuse_clashes(&files)?;
    links::check(&course, &files, &mut notes);
    Ok(Site { files, warnings: notes.warnings.problems, dead_links: notes.dead_links.problems })
}

fn convert<'a>(
    lessons: &[Lesson<'a>],
    options: &Options<'a>,
    theme: &Theme,
    notes: &mut Notes,
) -> Result<Course<'a>, Problem> {
    let strings = HashMap::from([(FALLBACK, Strings::load(theme, FALLBACK, notes)?)]);
    let mut course = Course { documents: Vec::new(), titles: options.title, strings, files: HashMap::new() };
    for (index, &Lesson { notebook, runs }) in lessons.iter().enumerate() {
        course.files.extend(notebook.path.canonicalize().map(|path| (path, index)));
        for run in runs {
            let language = run.language.as_deref().unwrap_or(FALLBACK);
            if !course.strings.contains_key(language) {
                course::check_language(language).map_err(|problem| problem.in_file(&notebook.path))?;
                course.strings.insert(language, Strings::load(theme, language, notes)?);
            }
            let converter = Converter::new(notebook, &course.strings[language], options.trusted, notes);
            course.documents.push(converter.document(index, run)?);
        }
    }
    Ok(course)
}

/// Names that differ only in case are one file on Windows and macOS, wherever the site was built.
fn refuse_clashes(files: &[File]) -> Result<(), Problem> {
    let mut taken = HashMap::new();
    for file in files {
        let Some(first) = taken.insert(file.path.to_lowercase(), file) else { continue };
        let message = match &first.notebook {
            Some(other) => tr("report-clash", &[("page", &file.path), ("other", &other.display())]),
            None => tr("report-clash-own", &[("page", &file.path)]),
        };
        let problem = Problem::new(message).help(tr("report-clash-help", &[]));
        return Err(file.notebook.iter().fold(problem, |problem, notebook| problem.in_file(notebook)));
    }
    Ok(())
}
