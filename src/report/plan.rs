//! Converts the built lessons, and sums up all of them as one course.

use std::collections::HashMap;

use super::convert::Converter;
use super::course::Course;
use super::document::Document;
use super::notes::Notes;
use super::paths::{self, TEACHER, View};
use super::strings::Strings;
use super::summary::{Edition, Summary};
use super::theme::Folder;
use super::{Lesson, Options, exercises, records};
use crate::notebook::{Notebook, Problem};
use crate::words::FALLBACK;

pub fn course<'a>(
    lessons: &[Lesson<'a>],
    options: &'a Options<'a>,
    own: &Folder,
    notes: &mut Notes,
) -> Result<Course<'a>, Problem> {
    let strings = HashMap::from([(FALLBACK.to_owned(), Strings::load(own, FALLBACK, notes)?)]);
    let mut course =
        Course { summaries: Vec::new(), documents: Vec::new(), options, strings, files: HashMap::new() };
    for (index, &lesson) in lessons.iter().enumerate() {
        let real = lesson.path().and_then(|path| options.world.real_path(path).ok());
        course.files.extend(real.map(|path| (path, index)));
        for language in languages(lesson).into_iter().flatten() {
            if !course.strings.contains_key(language) {
                let in_notebook = |problem| lesson.path().into_iter().fold(problem, Problem::in_file);
                paths::check_language(language).map_err(in_notebook)?;
                course.strings.insert(language.to_owned(), Strings::load(own, language, notes)?);
            }
        }
        let mut summary = match lesson {
            Lesson::Kept { summary, .. } => summary.clone(),
            Lesson::Built { notebook, runs, kept } => {
                let start = course.documents.len();
                for run in runs {
                    let language = run.language.as_deref();
                    exercises::check(notebook, language, notes);
                    let converter = Converter::new(notebook, course.strings(language), options, notes);
                    let document = converter.document(index, run)?;
                    course.documents.push(document);
                }
                sum_up(notebook, &course.documents[start..], kept)
            }
        };
        if options.pupils {
            summary.retain(|page| !page.starts_with(TEACHER));
        }
        course.summaries.push(summary);
    }
    records::add_prefaces(&mut course);
    Ok(course)
}

fn languages(lesson: Lesson<'_>) -> Vec<Option<&str>> {
    match lesson {
        Lesson::Kept { summary, .. } => summary.languages(),
        Lesson::Built { runs, kept, .. } => {
            let kept = kept.into_iter().flat_map(Summary::languages);
            runs.iter().map(|run| run.language.as_deref()).chain(kept).collect()
        }
    }
}

/// The summary of a lesson's new `documents`, and of the other languages that it still declares. Pages get their
/// fingerprints when the whole course is known.
fn sum_up(notebook: &Notebook, documents: &[Document], kept: Option<&Summary>) -> Summary {
    let (stem, declared) = (notebook.stem(), notebook.languages());
    let place = |edition: &Edition| declared.iter().position(|own| Some(*own) == edition.language.as_deref());
    let mut summary = kept.filter(|kept| kept.stem == stem).cloned().unwrap_or_default();
    let is_built = |edition: &Edition| documents.iter().any(|new| new.run.language == edition.language);
    summary.editions.retain(|edition| place(edition).is_some() && !is_built(edition));
    for document in documents {
        for view in View::ALL {
            let page = view.path(document.language(), &stem);
            summary.pages.remove(&page);
            summary.pages.extend(document.has(view).then(|| (page, String::new())));
        }
        for right in
            documents.iter().filter(|right| !notebook.is_test() && document.language() < right.language())
        {
            summary
                .pages
                .insert(paths::pair_path([document.language(), right.language()], &stem), String::new());
        }
        summary.editions.push(Edition::of(document));
    }
    summary.editions.sort_by_key(place);
    summary.stem = stem;
    summary.retain(|_| true);
    summary
}
