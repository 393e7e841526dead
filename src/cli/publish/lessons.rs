//! The lessons that the folder holds after a build: those that it makes, and those that stay.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::ledger::Found;
use super::sources::{self, Fate, Outputs, fingerprint};
use super::{Build, is_private};
use crate::disk::Disk;
use crate::execute::key;
use crate::notebook::{Course, Notebook, Problem, Run, folder_of, tr};
use crate::report::{self, Summary};

pub struct Lesson<'a> {
    /// The way to its notebook from the folder.
    pub way: String,
    /// The real path of its notebook, if that was found.
    pub file: Option<PathBuf>,
    pub built: Option<(&'a Notebook, &'a [Run])>,
    /// What earlier builds made of it.
    pub summary: Option<Summary>,
    /// Its files that this build neither writes nor removes.
    pub staying: Vec<String>,
    /// The fingerprints that a page of it may have and be up to date. A page that is made now has the first.
    pub inputs: Vec<String>,
}

pub struct Lessons<'a> {
    /// In the order of the course.
    pub all: Vec<Lesson<'a>>,
    /// The folders of all the notebooks, if some lesson is not built.
    pub course: Course,
}

impl<'a> Lessons<'a> {
    pub fn of(root: &Path, found: &Found, build: &Build<'a>, warnings: &mut Vec<Problem>) -> Self {
        let mut all = earlier(root, found, build);
        for &(notebook, runs) in build.lessons {
            let file = sources::real(&notebook.path);
            let position = all.iter().position(|lesson| lesson.is_at(&file));
            let index = position.unwrap_or(all.len());
            all.extend(position.is_none().then(|| Lesson::new(String::new(), None)));
            let lesson = &mut all[index];
            (lesson.way, lesson.file) = (sources::relative(root, &file), Some(file));
            (lesson.built, lesson.inputs) =
                (Some((notebook, runs)), vec![fingerprint(notebook, build.outputs)]);
        }
        for lesson in &mut all {
            lesson.keep_what_stays(build, warnings);
        }
        all.retain(|lesson| lesson.built.is_some() || !lesson.staying.is_empty());
        let mut lessons = Self { all, course: Course::default() };
        if lessons.all.len() == build.lessons.len() {
            let place =
                |lesson: &Lesson| build.lessons.iter().position(|(own, _)| lesson.is_built_from(&own.path));
            lessons.all.sort_by_cached_key(place);
        } else {
            lessons.read_the_others(build);
        }
        lessons
    }

    /// Reads the notebooks that are not built, for their fingerprints and their places in the course.
    fn read_the_others(&mut self, build: &Build) {
        let files: Vec<_> = self.all.iter().filter_map(|lesson| lesson.file.as_deref()).collect();
        self.course = sources::load(&files);
        let notebooks = &self.course.notebooks;
        let place = |lesson: &Lesson| notebooks.iter().position(|notebook| lesson.is_at(&notebook.path));
        for lesson in self.all.iter_mut().filter(|lesson| lesson.built.is_none()) {
            let Some(notebook) = place(lesson).map(|place| &notebooks[place]) else { continue };
            // Flags that were given for other lessons do not make this one's pages false.
            lesson.inputs.push(fingerprint(notebook, Outputs::Run));
            if !build.set.is_empty() || build.outputs != Outputs::Run {
                lesson.inputs.push(fingerprint(&sources::with_settings(notebook, build.set), build.outputs));
            }
        }
        // A lesson whose notebook cannot be read stays in its place.
        let places: Vec<_> = self.all.iter().map(place).collect();
        let mut sorted: Vec<_> = (0..places.len()).filter(|index| places[*index].is_some()).collect();
        sorted.sort_by_key(|index| places[*index]);
        let mut sorted = sorted.into_iter();
        let order =
            places.iter().enumerate().map(|(own, place)| place.and_then(|_| sorted.next()).unwrap_or(own));
        let mut lessons: Vec<_> = self.all.drain(..).map(Some).collect();
        self.all = order.filter_map(|index| lessons[index].take()).collect();
    }

    /// The fingerprint of the whole course, as a run of it would find it.
    pub fn fingerprint(&self, build: &Build) -> String {
        let own = |lesson: &Lesson| match lesson.built {
            Some((notebook, _)) if build.outputs != Outputs::Run => fingerprint(notebook, Outputs::Run),
            _ => lesson.inputs.first().cloned().unwrap_or_default(),
        };
        let titles = build.options.title.values().cloned();
        key(self.all.iter().flat_map(|lesson| [lesson.stem(), own(lesson)]).chain(titles))
    }
}

/// The lessons of the ledger in its order, except those whose notebook is gone.
fn earlier<'a>(root: &Path, found: &Found, build: &Build) -> Vec<Lesson<'a>> {
    let files = &found.ledger.files;
    let ways: BTreeSet<_> = files.values().filter_map(|entry| entry.notebook.as_deref()).collect();
    let built: Vec<_> = build.lessons.iter().map(|(notebook, _)| sources::real(&notebook.path)).collect();
    let fates = sources::fates(root, &ways, &built.iter().map(|file| folder_of(file)).collect::<Vec<_>>());

    let way_of = |page: &str| files.get(page)?.notebook.as_deref();
    let summed =
        found.ledger.lessons.iter().filter_map(|own| Some((own.pages().find_map(way_of)?, Some(own))));
    let mut lessons: Vec<Lesson> = Vec::new();
    let mut seen = BTreeSet::new();
    for (way, summary) in
        summed.chain(ways.iter().map(|way| (*way, None))).filter(|(way, _)| seen.insert(*way))
    {
        let pages: Vec<_> =
            files.keys().map(String::as_str).filter(|page| way_of(page) == Some(way)).collect();
        let mut lesson = match fates.get(way) {
            Some(Fate::At(file)) => Lesson::new(sources::relative(root, file), Some(file.clone())),
            Some(Fate::Lost) | None => Lesson::new(way.to_owned(), None),
            Some(Fate::Gone) => continue,
        };
        lesson.staying = pages.iter().map(|page| (*page).to_owned()).collect();
        match lessons.iter_mut().find(|other| lesson.file.as_ref().is_some_and(|file| other.is_at(file))) {
            Some(other) => other.staying.append(&mut lesson.staying),
            None => {
                lesson.summary = summary.cloned().or_else(|| Summary::recover(&Disk, root, &pages));
                lessons.push(lesson);
            }
        }
    }
    lessons
}

impl Lesson<'_> {
    fn new(way: String, file: Option<PathBuf>) -> Self {
        Self { way, file, built: None, summary: None, staying: Vec::new(), inputs: Vec::new() }
    }

    fn is_at(&self, file: &Path) -> bool {
        self.file.as_ref().is_some_and(|own| sources::is_same(own, file))
    }

    pub fn is_built_from(&self, path: &Path) -> bool {
        self.built.is_some_and(|(notebook, _)| notebook.path == path)
    }

    fn stem(&self) -> String {
        Path::new(&self.way).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Its notebook, as short as it can be named from the current folder.
    pub fn shown(&self) -> &Path {
        let here = std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
        let file = self.file.as_deref().unwrap_or(Path::new(&self.way));
        file.strip_prefix(here).unwrap_or(file)
    }

    /// The lesson for `report`, unless all that is left of it is pages that no other links to.
    pub fn for_report(&self) -> Option<report::Lesson<'_>> {
        let summary = self.summary.as_ref();
        Some(match self.built {
            Some((notebook, runs)) => report::Lesson::Built { notebook, runs, kept: summary },
            None => report::Lesson::Kept { summary: summary?, notebook: self.file.as_deref() },
        })
    }

    fn keep_what_stays(&mut self, build: &Build, warnings: &mut Vec<Problem>) {
        let is_run =
            |runs: &[Run], language: Option<&str>| runs.iter().any(|run| run.language.as_deref() == language);
        self.staying.retain(|page| !build.options.pupils || !is_private(page));
        if let Some((notebook, _)) = self.built {
            let declared = notebook.languages();
            let is_declared =
                |own: Option<&str>| own.map_or(declared.is_empty(), |own| declared.contains(&own));
            self.staying.retain(|page| languages_of(page).into_iter().all(is_declared));
        } else {
            let stem = self.summary.as_ref().map_or_else(|| self.stem(), |summary| summary.stem().to_owned());
            let namesakes =
                build.lessons.iter().filter(|(own, _)| own.stem().to_lowercase() == stem.to_lowercase());
            for (notebook, runs) in namesakes {
                let before = self.staying.len();
                self.staying.retain(|page| !languages_of(page).into_iter().any(|own| is_run(runs, own)));
                if self.staying.len() < before {
                    let message = tr("publish-namesake", &[("other", &self.shown().display())]);
                    warnings.push(
                        Problem::new(message).in_file(&notebook.path).help(tr("publish-namesake-help", &[])),
                    );
                }
            }
        }
        if let Some(summary) = &mut self.summary {
            summary.retain(|page| self.staying.iter().any(|own| own == page));
        }
        let runs = self.built.map_or(&[][..], |(_, runs)| runs);
        self.summary.take_if(|summary| summary.languages().into_iter().all(|own| is_run(runs, own)));
        self.staying.retain(|page| {
            is_class_set(page) || !languages_of(page).into_iter().all(|own| is_run(runs, own))
        });
    }
}

/// The languages of a lesson's page, by its folder: two for a page side by side, and `None` for no language.
pub fn languages_of(page: &str) -> Vec<Option<&str>> {
    match page.strip_prefix("teacher/").unwrap_or(page).split_once('/') {
        Some((folder, _)) => folder.split('+').map(Some).collect(),
        None => vec![None],
    }
}

pub fn is_class_set(page: &str) -> bool {
    is_private(page) && [".class.html", ".class-answers.html"].iter().any(|end| page.ends_with(end))
}
