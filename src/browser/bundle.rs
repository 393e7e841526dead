//! The course as the workshop carries it: the notebooks without outputs, and all else that their pages take.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::notebook::{Notebook, Problem, Run, folder_of};
use crate::report::{self, Lesson, Options, Summary};
use crate::world::{Entry, Memory, World};

/// The folders that stand for the user's own, whose names stay on their computer.
const COURSE: &str = "/course";
const TEMPLATES: &str = "/templates";

#[derive(Default, Serialize, Deserialize)]
pub struct Bundle {
    pub(super) title: BTreeMap<String, String>,
    /// In the order of the course.
    pub(super) lessons: Vec<Packed>,
    /// Pictures and templates in base64, by path. A file that is only linked to is empty.
    files: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Packed {
    pub path: PathBuf,
    /// The notebook as its author wrote it.
    pub text: String,
    /// What the course's own settings change.
    pub settings: Vec<(String, String)>,
    pub summary: Summary,
}

impl Bundle {
    /// Renders the lessons as the site does, to learn what they read and what other pages need of them.
    pub fn gather(lessons: &[(&Notebook, &[Run])], options: &Options) -> Result<Self, Problem> {
        let world = Watched { inner: options.world, seen: Mutex::default() };
        let built: Vec<_> =
            lessons.iter().map(|&(notebook, runs)| Lesson::Built { notebook, runs, kept: None }).collect();
        let site = report::render(&built, &Options { world: &world, workshop: true, ..*options })?;
        let real =
            |path: &Path| options.world.real_path(path).map_err(|error| Problem::io("read", path, &error));
        let folders = lessons.iter().map(|(own, _)| real(&own.folder())).collect::<Result<Vec<_>, _>>()?;
        let mut above = folders.first().into_iter().flat_map(|first| first.ancestors());
        let root =
            above.find(|root| folders.iter().all(|own| own.starts_with(root))).unwrap_or(Path::new(""));
        let inside = |top: &str, from: &Path, path: &Path| {
            let parts = path.strip_prefix(from).ok()?.iter();
            Some(parts.fold(top.to_owned(), |whole, part| format!("{whole}/{}", part.to_string_lossy())))
        };

        let mut bundle = Self { title: options.title.clone(), ..Self::default() };
        for (((notebook, _), folder), summary) in lessons.iter().zip(&folders).zip(site.summaries) {
            let file = folder.join(notebook.path.file_name().unwrap_or_default());
            let path = PathBuf::from(inside(COURSE, root, &file).unwrap_or_default());
            let fields = notebook.form("").unwrap_or_default().into_iter();
            let changed = fields.filter(|field| notebook.changed.contains_key(&field.name));
            let text = notebook.as_written().without_outputs().file_text(&path.with_extension("ipynb"))?;
            let settings = changed.map(|field| (field.name, field.value)).collect();
            bundle.lessons.push(Packed { path, text, settings, summary });
        }
        for (path, content) in world.seen.into_inner().unwrap_or_else(PoisonError::into_inner) {
            let template = options.templates.and_then(|from| inside(TEMPLATES, from, &path));
            let name = template.or_else(|| inside(COURSE, root, &path));
            bundle.files.extend(name.map(|name| (name, STANDARD.encode(content))));
        }
        Ok(bundle)
    }

    /// The title of each lesson's edition in `language`, or else of its first.
    pub fn titles(&self, language: &str) -> impl Iterator<Item = &str> {
        self.lessons.iter().map(move |Packed { summary, .. }| {
            let first = || summary.title(summary.languages().first().copied()?);
            summary.title(Some(language)).or_else(first).unwrap_or(summary.stem())
        })
    }

    pub(super) fn find(&self, stem: &str) -> Option<&Packed> {
        self.lessons.iter().find(|lesson| lesson.summary.stem() == stem)
    }

    /// Notebooks are in it by name alone, which is all that a link needs.
    pub(super) fn world(&self) -> Memory {
        let notebooks = self.lessons.iter().map(|lesson| (lesson.path.clone(), Vec::new()));
        let settings = (Path::new(COURSE).join("tefter.toml"), Vec::new());
        self.files().chain(notebooks).chain([settings]).collect()
    }

    pub(super) fn templates(&self) -> Option<&Path> {
        self.files.keys().any(|path| Path::new(path).starts_with(TEMPLATES)).then_some(TEMPLATES.as_ref())
    }

    /// `lesson`, the lessons that can be reached from it by links, and the pictures of them all.
    pub(super) fn needs<'a>(&'a self, lesson: &'a Packed) -> (Vec<&'a Packed>, Vec<(PathBuf, Vec<u8>)>) {
        let folder = folder_of(&lesson.path);
        let mut stems = BTreeSet::from([lesson.summary.stem()]);
        let (mut open, mut text) = (vec![lesson], String::new());
        let names = |text: &str, path: &Path| {
            path.starts_with(folder)
                && path.file_name().is_some_and(|name| text.contains(&*name.to_string_lossy()))
        };
        while let Some(next) = open.pop() {
            text += &percent_encoding::percent_decode_str(&next.text).decode_utf8_lossy();
            let linked =
                self.lessons.iter().filter(|own| folder_of(&own.path) == folder && names(&text, &own.path));
            open.extend(linked.filter(|own| stems.insert(own.summary.stem())));
        }
        let lessons = self.lessons.iter().filter(|own| stems.contains(own.summary.stem())).collect();
        (lessons, self.files().filter(|(path, content)| !content.is_empty() && names(&text, path)).collect())
    }

    fn files(&self) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
        self.files.iter().map(|(path, content)| (path.into(), STANDARD.decode(content).unwrap_or_default()))
    }
}

impl Packed {
    /// The notebook as its author wrote it.
    pub fn written(&self) -> Result<Notebook, Problem> {
        let notebook = Notebook::parse(&self.path.with_extension("ipynb"), &self.text, &mut Vec::new())?;
        Ok(Notebook { path: self.path.clone(), ..notebook })
    }
}

/// Notes each file that is found, with its content if that is read.
struct Watched<'a> {
    inner: &'a dyn World,
    seen: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
}

impl World for Watched<'_> {
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        let real = self.inner.real_path(path)?;
        if matches!(self.inner.entry(&real), Ok(Entry::File(_))) {
            self.seen.lock().unwrap_or_else(PoisonError::into_inner).entry(real.clone()).or_default();
        }
        Ok(real)
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.inner.entry(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.inner.list(folder)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let content = self.inner.read(path, limit)?;
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), content.clone());
        Ok(content)
    }
}
