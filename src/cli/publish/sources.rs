//! Where the notebooks of the folder's pages are now, and whether they have changed. Nothing here runs one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use serde_json::{Map, Value, json};

use super::ledger::{digest, read};
use crate::disk::Disk;
use crate::execute::key;
use crate::notebook::{Course, Kind, Notebook, folder_of};

/// Where a page's outputs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outputs {
    Run,
    Stored { trusted: bool },
}

/// What has become of a notebook that the ledger names.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    At(PathBuf),
    /// Its folder is where the ledger says, and it is not in it.
    Gone,
    /// Its folder or the output folder may have moved.
    Lost,
}

/// A notebook's file in its real folder. A link to it is not followed, since its name names the pages.
pub fn real(notebook: &Path) -> PathBuf {
    let folder = folder_of(notebook);
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned()).join(notebook.file_name().unwrap_or_default())
}

/// Whether two real paths are one lesson, which may be kept in both formats.
pub fn is_same(one: &Path, other: &Path) -> bool {
    (one.parent(), one.file_stem()) == (other.parent(), other.file_stem())
}

/// Looks for each of the `recorded` notebooks where the way from `root` leads, and then in the `folders` of
/// this build.
pub fn fates<'a>(root: &Path, recorded: &BTreeSet<&'a str>, folders: &[&Path]) -> BTreeMap<&'a str, Fate> {
    let look = |folder: &Path, notebook: &str| {
        let file = folder.join(Path::new(notebook).file_name()?);
        let names = [file.clone(), file.with_extension("ipynb"), file.with_extension("rs")];
        // One that may not be looked at is not known to be missing.
        names.iter().find(|file| file.try_exists().unwrap_or(true)).map(|file| real(file))
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for notebook in recorded {
        groups.entry(folder_of(Path::new(notebook))).or_default().push(*notebook);
    }
    let mut fates = BTreeMap::new();
    for (folder, notebooks) in groups {
        let folder = root.join(folder).canonicalize().ok().filter(|folder| folder.is_dir());
        let places = |notebook: &&str| {
            let here = folder.as_ref().and_then(|folder| look(folder, notebook));
            let elsewhere = || folders.iter().find_map(|folder| look(folder, notebook));
            here.map(|file| (file, true)).or_else(|| Some((elsewhere()?, false)))
        };
        let places: Vec<_> = notebooks.iter().map(places).collect();
        let seen = |here| places.iter().flatten().any(|(_, is_here)| *is_here == here);
        // After a move the old way may still lead to some folder, so it takes more than that to trust it.
        let is_built = folder.as_deref().is_some_and(|folder| folders.contains(&folder));
        let missing = if (is_built || seen(true)) && !seen(false) { Fate::Gone } else { Fate::Lost };
        let fate = |place: &Option<(PathBuf, bool)>| {
            place.as_ref().map_or_else(|| missing.clone(), |(file, _)| Fate::At(file.clone()))
        };
        fates.extend(notebooks.iter().copied().zip(places.iter().map(fate)));
    }
    fates
}

/// The way from the folder `from` to `to`, both absolute, with forward slashes.
pub fn relative(from: &Path, to: &Path) -> String {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return to.to_string_lossy().into_owned();
    }
    let parts =
        from.components().skip(shared).map(|_| Component::ParentDir).chain(to.components().skip(shared));
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The notebooks at the real paths `files`, in the order of their folders, as far as they can be read.
pub fn load(files: &[&Path]) -> Course {
    let mut all = Course::default();
    let mut folders = BTreeSet::new();
    for folder in files.iter().map(|file| folder_of(file)).filter(|folder| folders.insert(*folder)) {
        let load = |path: &Path| Course::load(&Disk, &[path.to_owned()], &[]);
        let own =
            || files.iter().filter(|file| folder_of(file) == folder).flat_map(|file| load(file)).collect();
        for course in load(folder).map_or_else(|_| own(), |whole| vec![whole]) {
            all.notebooks.extend(course.notebooks);
            all.routes.extend(course.routes);
            for (language, title) in course.title {
                all.title.entry(language).or_insert(title);
            }
        }
    }
    all
}

/// The notebook with those of the arguments of `--set` that it has a parameter for.
pub fn with_settings(notebook: &Notebook, set: &[String]) -> Notebook {
    let mut notebook = notebook.clone();
    for (name, value) in set.iter().filter_map(|setting| setting.split_once('=')) {
        let _ = notebook.set(&[(name.trim().to_owned(), value.to_owned())]);
    }
    notebook
}

/// All of a lesson's own that its pages depend on: its cells, its settings, and the files that it names.
pub fn fingerprint(notebook: &Notebook, outputs: Outputs) -> String {
    let is_run = outputs == Outputs::Run;
    // Storing outputs in a notebook does not outdate the pages of a run.
    let without = |map: &Map<String, Value>, stored: &[&str]| -> Map<_, _> {
        map.clone().into_iter().filter(|(name, _)| !is_run || !stored.contains(&name.as_str())).collect()
    };
    let own = notebook.metadata.get("tefter").and_then(Value::as_object);
    let changed: Vec<_> = notebook.changed.iter().map(|(name, changed)| (name, &changed.items)).collect();
    let mut parts = vec![
        format!("{} {outputs:?}", env!("CARGO_PKG_VERSION")),
        json!([own.map(|own| without(own, &["outputs_language"])), notebook.metadata.get("title"), changed])
            .to_string(),
    ];
    for cell in &notebook.cells {
        let metadata = without(&cell.metadata, &["user_expressions", "execution"]);
        let stored = (!is_run).then_some(&cell.outputs);
        parts.push(json!([cell.kind as u8, metadata, cell.attachments, stored]).to_string());
        parts.push(cell.source.clone());
    }
    let folder = notebook.folder();
    let content = |name: String| Some(digest(&read(&folder.join(name)).ok()??));
    key(parts.into_iter().chain(named_files(notebook).into_iter().filter_map(content)))
}

/// What may name a file: each string in the code, and each address in the text that is not a page's.
fn named_files(notebook: &Notebook) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for cell in &notebook.cells {
        let strings = cell.source.split('"').filter(|text| !text.contains('\n'));
        let mut found: Vec<_> = strings.map(str::to_owned).collect();
        if cell.kind != Kind::Code {
            let pieces = cell.source.split(['(', ')', '<', '>', '"', '\'', '\n', '?', '#']);
            let addresses = pieces.chain(cell.source.split([' ', '\n', '=', '>'])).map(str::trim);
            found.extend(
                addresses
                    .filter(|text| text.trim_end_matches('.').contains('.'))
                    .map(|address| percent_decode_str(address).decode_utf8_lossy().replace('\\', "/")),
            );
            found.retain(|name| ![".ipynb", ".rs", ".html", ".json"].iter().any(|end| name.ends_with(end)));
        }
        names.extend(found.into_iter().filter(|name| name.len() < 256));
    }
    names
}
