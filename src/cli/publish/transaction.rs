//! Changes several files of the output folder as one.
//!
//! New files, and a second name for each file that they replace, go into a staging folder. Then a journal
//! lists the steps, and each step is one rename. Removing the journal commits. Until then the steps can be
//! undone, last first, by this process or the next, so the folder only ever passes through states that the
//! steps in their order would give.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::ledger::{LEDGER, digest, is_inside, is_plain, read};
use crate::notebook::{Problem, tr};

pub const STAGING: &str = ".tefter-staging";
const JOURNAL: &str = "journal.json";

#[derive(Serialize, Deserialize)]
struct Step {
    path: String,
    /// The digest of the file to put there. Without one, the step takes the file away.
    new: Option<String>,
}

/// A path in the folder, and its next content if it is to have any.
pub type Change<'a> = (&'a str, Option<&'a [u8]>);

/// Makes the changes in their order, or else none of them. The caller holds the folder's lock.
pub fn apply(out: &Path, changes: &[Change]) -> Result<(), Problem> {
    if changes.is_empty() {
        return Ok(());
    }
    let staging = Staging::of(out);
    let result = staging.prepare(changes).and_then(|steps| {
        steps.iter().enumerate().try_for_each(|(number, step)| staging.take(number, step))?;
        fs::remove_file(staging.journal()).map_err(cannot_write(out))
    });
    match (result, recover(out)) {
        (Err(problem), Err(_)) if staging.journal().exists() => {
            Err(problem.note(tr("publish-unfinished", &[])))
        }
        (result, _) => {
            changes.iter().filter(|(_, new)| new.is_none()).for_each(|(path, _)| prune(out, path));
            result
        }
    }
}

/// Undoes what a build that did not finish has done, and removes its staging folder.
pub fn recover(out: &Path) -> Result<(), Problem> {
    let staging = Staging::of(out);
    let Ok(found) = staging.folder.symlink_metadata() else { return Ok(()) };
    if let Some(journal) = read(&staging.journal())?.filter(|_| found.is_dir()) {
        let steps: Vec<Step> = serde_json::from_slice(&journal).unwrap_or_default();
        // A folder may come from someone else, with its journal.
        let is_ours = |path: &str| {
            path == LEDGER || is_plain(path) && (path.ends_with(".html") || is_inside(out, path))
        };
        let steps = steps.iter().enumerate().rev().filter(|(_, step)| is_ours(&step.path));
        steps.into_iter().try_for_each(|(number, step)| staging.undo(number, step))?;
        fs::remove_file(staging.journal()).map_err(cannot_write(out))?;
    }
    fs::remove_dir_all(&staging.folder).map_err(|error| Problem::io("remove", &staging.folder, &error))
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| Problem::io("write", path, &error).help(tr("publish-write-help", &[]))
}

/// Removes the folders above `path` that are empty.
fn prune(out: &Path, path: &str) {
    for (slash, _) in path.rmatch_indices('/') {
        let _ = fs::remove_dir(out.join(&path[..slash]));
    }
}

struct Staging<'a> {
    out: &'a Path,
    folder: PathBuf,
}

impl<'a> Staging<'a> {
    fn of(out: &'a Path) -> Self {
        Self { out, folder: out.join(STAGING) }
    }

    fn journal(&self) -> PathBuf {
        self.folder.join(JOURNAL)
    }

    /// A step's file, and where its new and its old content wait.
    fn places(&self, number: usize, path: &str) -> [PathBuf; 3] {
        [
            self.out.join(path),
            self.folder.join(format!("new-{number}")),
            self.folder.join(format!("old-{number}")),
        ]
    }

    /// Everything is written before anything is replaced, so a full disk changes no page.
    fn prepare(&self, changes: &[Change]) -> Result<Vec<Step>, Problem> {
        fs::create_dir(&self.folder).map_err(cannot_write(self.out))?;
        let steps = changes.iter().enumerate().map(|(number, &(path, content))| {
            let [file, new, _] = self.places(number, path);
            content.map(|content| fs::write(new, content)).transpose().map_err(cannot_write(&file))?;
            Ok(Step { path: path.to_owned(), new: content.map(digest) })
        });
        let steps = steps.collect::<Result<Vec<_>, Problem>>()?;
        let draft = self.folder.join("draft");
        fs::write(&draft, serde_json::to_vec(&steps).unwrap_or_default())
            .and_then(|()| fs::rename(&draft, self.journal()))
            .map_err(cannot_write(self.out))?;
        Ok(steps)
    }

    fn take(&self, number: usize, step: &Step) -> Result<(), Problem> {
        let [file, new, old] = self.places(number, &step.path);
        if step.new.is_none() {
            return fs::rename(&file, old).map_err(cannot_write(&file));
        }
        let make_room = || match file.parent() {
            // Some file systems have no links.
            _ if file.exists() => fs::hard_link(&file, &old).or_else(|_| fs::copy(&file, &old).map(drop)),
            Some(folder) if !folder.is_dir() => fs::create_dir_all(folder),
            _ => Ok(()),
        };
        make_room().and_then(|()| fs::rename(new, &file)).map_err(cannot_write(&file))
    }

    /// Does nothing if the step was not taken or is undone already, or if the user has been at its file since.
    fn undo(&self, number: usize, step: &Step) -> Result<(), Problem> {
        let [file, new, old] = self.places(number, &step.path);
        let is_there = |path: &Path| path.symlink_metadata().is_ok();
        let stands = match &step.new {
            Some(hash) => !is_there(&new) && read(&file)?.is_some_and(|bytes| digest(&bytes) == *hash),
            None => is_there(&old) && !is_there(&file),
        };
        if stands && is_there(&old) {
            let folder = file.parent().filter(|folder| !folder.is_dir());
            let restored = folder.map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(old, &file));
            return restored.map_err(cannot_write(&file));
        }
        if stands {
            fs::remove_file(&file).map_err(cannot_write(&file))?;
        }
        prune(self.out, &step.path);
        Ok(())
    }
}
