//! Waits for the user to save a file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::notebook::Problem;

/// An editor saves in several steps. They count as one save until there is a pause this long.
const PAUSE: Duration = Duration::from_millis(30);

/// The files that only an author writes. A cell that writes any other must not start the next build.
const AUTHORED: [&str; 7] = ["ipynb", "rs", "toml", "html", "css", "js", "ftl"];

pub struct Saves {
    changed: Receiver<PathBuf>,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// Watches the folders of `inputs`, except `out` and whatever is hidden.
    pub fn of(inputs: &[PathBuf], out: &Path) -> Result<Self, Problem> {
        let folder = |input: &PathBuf| {
            let path = input.canonicalize().map_err(|error| Problem::io("read", input, &error))?;
            Ok(path.ancestors().find(|own| own.is_dir()).unwrap_or(&path).to_owned())
        };
        let folders = inputs.iter().map(folder).collect::<Result<Vec<_>, Problem>>()?;
        let out = std::fs::create_dir_all(out)
            .and_then(|()| out.canonicalize())
            .map_err(|error| Problem::io("write", out, &error))?;
        let roots = folders.clone();
        let matters = move |path: &PathBuf| {
            let visible = |rest: &Path| !rest.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
            let is_output =
                path.starts_with(&out) && (!roots.iter().any(|root| root.starts_with(&out)) || is_page(path));
            !is_output && roots.iter().any(|root| path.strip_prefix(root).is_ok_and(visible))
        };
        let (sender, changed) = mpsc::channel();
        let report = move |event: notify::Result<notify::Event>| {
            let events = event.into_iter().filter(|event| !matches!(event.kind, EventKind::Access(_)));
            events.flat_map(|event| event.paths).filter(&matters).for_each(|path| drop(sender.send(path)));
        };
        let failed = |error: notify::Error| {
            Problem::new(format!("cannot watch for changes: {error}"))
                .help("use `tefter build` after each save")
        };
        let mut watcher = notify::recommended_watcher(report).map_err(failed)?;
        for folder in &folders {
            let all = watcher.watch(folder, RecursiveMode::Recursive);
            all.or_else(|_| watcher.watch(folder, RecursiveMode::NonRecursive)).map_err(failed)?;
        }
        Ok(Self { changed, _watcher: watcher })
    }

    /// Returns once something was saved, during the last build or after it.
    pub fn wait(&self) -> Result<(), Problem> {
        let burst = || std::iter::from_fn(|| self.changed.recv_timeout(PAUSE).ok()).take(10_000);
        let is_authored =
            |path: &PathBuf| path.extension().is_some_and(|end| AUTHORED.iter().any(|own| end == *own));
        if burst().filter(is_authored).count() == 0 {
            self.changed.recv().map_err(|_| Problem::new("the watch for changes has ended"))?;
            burst().for_each(drop);
        }
        Ok(())
    }
}

/// Whether a build may have written `path`, where pages and notebooks share a folder.
fn is_page(path: &Path) -> bool {
    path.is_dir() || path.extension().is_some_and(|end| end == "html" || end == "json")
}
