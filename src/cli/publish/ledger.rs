//! `.tefter-pages.json`: every file that Tefter wrote into the folder, and what it was made from.
//!
//! Users commit it with their pages, so the same sources give the same bytes on every machine.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::disk::Disk;
use crate::execute::key;
use crate::notebook::{Problem, read_bytes, tr};
use crate::report::Summary;

pub const LEDGER: &str = ".tefter-pages.json";
const VERSION: u32 = 1;
/// Far above any page that the limits on notebooks and pictures allow.
const LARGEST_FILE: u64 = 1 << 30;
/// Stands for the digest of a file that carries its own.
pub const SEALED: &str = "sealed";

/// What is known of one file.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Entry {
    /// The way to its notebook from the folder, unless it is about the whole course.
    #[serde(skip)]
    pub notebook: Option<String>,
    /// The digest of what was written. Tefter 0.1 noted none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// The fingerprint of what it was made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<String>,
    /// For a class set, the digest of the ordinary worksheet that was made with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worksheet: Option<String>,
}

#[derive(Default)]
pub struct Ledger {
    /// By path in the folder, with forward slashes.
    pub files: BTreeMap<String, Entry>,
    /// In the order of the course.
    pub lessons: Vec<Summary>,
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// Each page's notebook. Tefter 0.1 reads and writes this and `version` alone.
    pages: BTreeMap<String, String>,
    files: Option<BTreeMap<String, Entry>>,
    /// A summary that cannot be read costs only itself.
    #[serde(default)]
    lessons: Vec<Value>,
}

/// The folder as a build finds it.
#[derive(Default)]
pub struct Found {
    /// Without the files that are not there.
    pub ledger: Ledger,
    /// The content of each file of the ledger.
    pub contents: BTreeMap<String, Vec<u8>>,
    /// The ledger's own.
    pub text: Option<Vec<u8>>,
}

impl Found {
    pub fn read(out: &Path, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let path = out.join(LEDGER);
        let text = read(&path)?;
        let json: Option<Value> = text.as_ref().and_then(|text| serde_json::from_slice(text).ok());
        if json.as_ref().and_then(|json| json["version"].as_u64()) > Some(VERSION.into()) {
            return Err(Problem::new(tr("ledger-newer", &[]))
                .in_file(&path)
                .help(tr("ledger-newer-help", &[])));
        }
        let stored = json.and_then(|json| Stored::deserialize(json).ok());
        if text.is_some() && stored.is_none() {
            warnings.push(Problem::new(tr("ledger-damaged", &[])).in_file(&path));
        }
        let is_released = stored.as_ref().is_some_and(|stored| stored.files.is_none());
        let Stored { pages, files, lessons, .. } = stored.unwrap_or_default();
        let mut files = files.unwrap_or_else(|| unlisted(out, is_released));
        for (page, notebook) in pages {
            files.entry(page).or_default().notebook = Some(notebook);
        }
        let mut found = Self { text, ..Self::default() };
        found.ledger.lessons = lessons.into_iter().flat_map(Summary::deserialize).collect();
        for (path, entry) in files.into_iter().filter(|(path, _)| is_plain(path)) {
            let Some(content) = read(&out.join(&path))? else { continue };
            // A folder may come from someone else, whose ledger names a file of this user's.
            let (is_page, is_here) = (path.ends_with(".html"), is_inside(out, &path));
            let is_known = || entry.vouches_for(&content);
            if is_here && (is_page || is_overview(&path) || is_known()) || is_page && is_known() {
                found.contents.insert(path.clone(), content);
                found.ledger.files.insert(path, entry);
            }
        }
        Ok(found)
    }

    /// Whether the file is as Tefter wrote it.
    pub fn is_untouched(&self, path: &str) -> bool {
        let both = self.ledger.files.get(path).zip(self.contents.get(path));
        both.is_some_and(|(entry, content)| entry.vouches_for(content))
    }
}

impl Entry {
    fn vouches_for(&self, content: &[u8]) -> bool {
        match self.hash.as_deref() {
            Some(SEALED) => unseal(content).is_some(),
            Some(hash) => hash == digest(content),
            None => false,
        }
    }
}

impl Ledger {
    pub fn text(&self) -> String {
        let page = |(path, entry): (&String, &Entry)| Some((path.clone(), entry.notebook.clone()?));
        let stored = Stored {
            version: VERSION,
            pages: self.files.iter().filter_map(page).collect(),
            files: Some(self.files.clone()),
            lessons: self.lessons.iter().flat_map(serde_json::to_value).collect(),
        };
        serde_json::to_string_pretty(&stored).unwrap_or_default() + "\n"
    }
}

/// Tefter's files that no ledger lists: the overviews where Tefter 0.1 wrote it, and all where it is lost.
fn unlisted(out: &Path, is_released: bool) -> BTreeMap<String, Entry> {
    let is_marked = |path: &str| read(&out.join(path)).ok().flatten().is_some_and(|file| bears_mark(&file));
    let mut files = BTreeMap::new();
    let mut folders = Vec::from_iter((is_released || is_marked("index.html")).then(String::new));
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(out.join(&folder)).into_iter().flatten().flatten() {
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            if entry.path().is_dir() {
                let may_hold_pages = ["", "teacher/"].contains(&folder.as_str()) && is_plain(&path);
                folders.extend((may_hold_pages && !entry.path().join(LEDGER).exists()).then(|| path + "/"));
                continue;
            }
            let is_ours = match path.as_str() {
                // A user's templates may leave out the mark.
                "index.html" | "teacher/index.html" if is_released => true,
                path => (is_overview(path) || !is_released && path.ends_with(".html")) && is_marked(path),
            };
            files.extend(is_ours.then(|| (path, Entry::default())));
        }
    }
    files
}

/// Whether a file at `path` is about the whole course.
pub fn is_overview(path: &str) -> bool {
    let name = path.split_once('/').map_or(path, |(_, name)| name);
    name == "errata.html" || ["index.html", "teacher/index.html", "claims.json"].contains(&path)
}

/// Whether the content started as one of Tefter's files.
pub fn bears_mark(content: &[u8]) -> bool {
    let start = String::from_utf8_lossy(content.get(..1024).unwrap_or(content));
    start.contains(r#"<meta name="generator" content="Tefter">"#)
        || start.split_whitespace().take(4).eq(["{", r#""version":"#, "1,", r#""audits":"#])
        || unseal(content).is_some()
}

/// Whether `path` leads down from the folder, through nothing hidden.
pub fn is_plain(path: &str) -> bool {
    let is_visible =
        |part| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b"."));
    !path.is_empty() && Path::new(path).components().all(is_visible)
}

/// Whether no symbolic link takes the folder of `path` out of `out`.
pub fn is_inside(out: &Path, path: &str) -> bool {
    let folder = out.join(path).ancestors().skip(1).find_map(|folder| folder.canonicalize().ok());
    folder.zip(out.canonicalize().ok()).is_some_and(|(folder, root)| folder.starts_with(root))
}

/// The content of an ordinary file, if there is one.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    path.is_file().then(|| read_bytes(&Disk, path, LARGEST_FILE)).transpose()
}

/// Line ends do not count, because git may change them.
pub fn digest(content: &[u8]) -> String {
    if content.contains(&b'\r') {
        key([content.iter().copied().filter(|byte| *byte != b'\r').collect::<Vec<_>>()])
    } else {
        key([content])
    }
}

/// Ends a page with its digest. The bytes of compiled code differ between machines, and the ledger must not.
pub fn seal(page: &str) -> String {
    format!("{page}<!-- {} -->\n", digest(page.as_bytes()))
}

/// The page that was sealed, unless it has changed since.
pub fn unseal(content: &[u8]) -> Option<&str> {
    let (page, seal) = str::from_utf8(content).ok()?.rsplit_once("<!-- ")?;
    (seal.trim_end().strip_suffix(" -->")? == digest(page.as_bytes())).then_some(page)
}
