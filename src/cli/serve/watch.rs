//! Waits for the user to save a file.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use tefter::world::World;

use super::is_visible;
use crate::cli::console;
use crate::disk::Disk;
use crate::execute::key;
use crate::notebook::{Problem, folder_of, tr};

/// An editor saves in several steps. They count as one save until there is a pause this long.
const PAUSE: Duration = Duration::from_millis(30);
/// The files that only an author writes. Any other that changes during a build may be a cell's doing.
const AUTHORED: [&str; 7] = ["ipynb", "rs", "toml", "html", "css", "js", "ftl"];
/// After this many builds in a row that only such files have started, they are taken to be a cell's.
const MOST_ECHOES: usize = 3;
/// A larger file counts as changed whenever it is written.
const LARGEST_COMPARED: u64 = 64 << 20;

enum Event {
    Changed(PathBuf),
    Asked,
}

pub struct Saves {
    events: Receiver<Event>,
    sender: Sender<Event>,
    /// The content that each file which has changed had when the last build began.
    seen: HashMap<PathBuf, String>,
    /// The files that have changed during every build for a while.
    restless: BTreeSet<PathBuf>,
    echoes: usize,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// Watches the folders of `inputs`, except `out` and whatever is hidden, and one more `file`.
    pub fn of(inputs: &[PathBuf], file: Option<&Path>, out: &Path) -> Result<Self, Problem> {
        let real = |path: &Path| path.canonicalize().map_err(|error| Problem::io("read", path, &error));
        let folder = |input: &PathBuf| {
            let path = real(input)?;
            Ok(path.ancestors().find(|own| own.is_dir()).unwrap_or(&path).to_owned())
        };
        let folders = inputs.iter().map(folder).collect::<Result<Vec<_>, Problem>>()?;
        let file = file.map(real).transpose()?;
        let out = std::fs::create_dir_all(out)
            .and_then(|()| out.canonicalize())
            .map_err(|error| Problem::io("write", out, &error))?;
        let (roots, single) = (folders.clone(), file.clone());
        let matters = move |path: &PathBuf| {
            let is_output =
                path.starts_with(&out) && (!roots.iter().any(|root| root.starts_with(&out)) || is_page(path));
            single.as_ref() == Some(path)
                || !is_output && roots.iter().any(|root| path.strip_prefix(root).is_ok_and(is_visible))
        };
        let (sender, events) = mpsc::channel();
        let reporter = sender.clone();
        let report = move |event: notify::Result<notify::Event>| {
            let events = event.into_iter().filter(|event| !matches!(event.kind, EventKind::Access(_)));
            for path in events.flat_map(|event| event.paths).filter(&matters) {
                let _ = reporter.send(Event::Changed(path));
            }
        };
        let failed = |error: notify::Error| {
            Problem::new(tr("serve-watch", &[("cause", &error)])).help(tr("serve-watch-help", &[]))
        };
        let mut watcher = notify::recommended_watcher(report).map_err(failed)?;
        if let Some(file) = &file {
            watcher.watch(folder_of(file), RecursiveMode::NonRecursive).map_err(failed)?;
        }
        for folder in &folders {
            let all = watcher.watch(folder, RecursiveMode::Recursive);
            all.or_else(|_| watcher.watch(folder, RecursiveMode::NonRecursive)).map_err(failed)?;
        }
        Ok(Self {
            events,
            sender,
            seen: HashMap::new(),
            restless: BTreeSet::new(),
            echoes: 0,
            _watcher: watcher,
        })
    }

    /// A way for another thread to ask for a build.
    pub fn bell(&self) -> impl FnOnce() + Send + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(Event::Asked))
    }

    /// Returns once something was saved, during the last build or after it.
    pub fn wait(&mut self) {
        let (is_authored, mut changed) = self.burst(None);
        self.restless.retain(|path| changed.contains(path));
        changed.retain(|path| !self.restless.contains(path));
        if is_authored {
            self.echoes = 0;
        } else if !changed.is_empty() && self.echoes < MOST_ECHOES {
            self.echoes += 1;
        } else {
            for path in &changed {
                console::warning(&Problem::new(tr("serve-restless", &[])).in_file(path));
            }
            self.restless.append(&mut changed);
            self.echoes = 0;
            self.burst(self.events.recv().ok());
        }
    }

    /// Takes the events of one save. Says whether they surely call for a build, and which files have new content.
    fn burst(&mut self, first: Option<Event>) -> (bool, BTreeSet<PathBuf>) {
        let rest = std::iter::from_fn(|| self.events.recv_timeout(PAUSE).ok()).take(10_000);
        let (mut is_authored, mut paths) = (false, BTreeSet::new());
        for event in first.into_iter().chain(rest) {
            match event {
                Event::Changed(path) if !has_extension(&path, &AUTHORED) => _ = paths.insert(path),
                _ => is_authored = true,
            }
        }
        paths.retain(|path| match content(path) {
            Some(content) => self.seen.insert(path.clone(), content.clone()) != Some(content),
            None => true,
        });
        (is_authored, paths)
    }
}

/// What stands for a file's content, if it is small enough to tell.
fn content(path: &Path) -> Option<String> {
    match path.metadata() {
        Ok(found) if found.len() > LARGEST_COMPARED => None,
        Ok(found) if found.is_file() => Some(key([Disk.read(path, LARGEST_COMPARED).ok()?])),
        other => Some(other.is_ok().to_string()),
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|end| extensions.iter().any(|own| end.eq_ignore_ascii_case(own)))
}

/// Whether a build may have written `path`, where pages and notebooks share a folder.
fn is_page(path: &Path) -> bool {
    path.is_dir() || has_extension(path, &["html"]) || path.ends_with("claims.json")
}
