//! What has to change on the disk, in which order, and what of the user's is in the way.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::is_private;
use super::ledger::{Found, Ledger, bears_mark, digest, read};
use super::transaction::Change;
use crate::disk::write_atomic;
use crate::notebook::{Problem, tr};

/// Holds a numbered folder of copies for each build that replaced or removed a page with a user's changes.
const KEPT: &str = ".tefter-kept";

pub struct Plan<'a> {
    out: &'a Path,
    pub changes: Vec<Change<'a>>,
    /// What the changes would lose, and whether the user is known to have changed it.
    at_risk: Vec<(&'a str, Vec<u8>, bool)>,
}

impl<'a> Plan<'a> {
    /// The way from the folder as it was `found` to that of `ledger`, or the files that bar it.
    pub fn new(
        out: &'a Path,
        found: &'a Found,
        ledger: &'a Ledger,
        made: &'a BTreeMap<String, String>,
    ) -> Result<Self, Vec<Problem>> {
        let mut plan = Self { out, changes: Vec::new(), at_risk: Vec::new() };
        let was_hashed = |path: &str| found.ledger.files.get(path).is_some_and(|entry| entry.hash.is_some());
        for (path, content) in found.contents.iter().filter(|(path, _)| !ledger.files.contains_key(*path)) {
            plan.changes.push((path, None));
            plan.at_risk
                .extend((!found.is_untouched(path)).then(|| (&**path, content.clone(), was_hashed(path))));
        }
        let (mut steps, mut refusals) = (Vec::new(), Vec::new());
        for (path, text) in made {
            let old = match found.contents.get(path) {
                Some(content) => Some(content.clone()),
                None => plan.unlisted(path).map_err(|problem| refusals.push(problem)).unwrap_or_default(),
            };
            if old
                .as_ref()
                .is_some_and(|old| old == text.as_bytes() || digest(old) == digest(text.as_bytes()))
            {
                continue;
            }
            // A key is taken away before its sheet changes and comes back after, so the two never disagree.
            let notebook = ledger.files.get(path).and_then(|entry| entry.notebook.as_ref());
            let is_key = is_private(path) && path.ends_with("answers.html");
            let mut step =
                |turn: u8, content| steps.push(((notebook.is_none(), notebook, turn), (&**path, content)));
            if is_key && old.is_some() {
                step(0, None);
            }
            step(1 + u8::from(is_key), Some(text.as_bytes()));
            match old.filter(|_| !found.is_untouched(path)) {
                Some(old) if found.contents.contains_key(path) || bears_mark(&old) => {
                    let is_changed = was_hashed(path) || !bears_mark(&old);
                    plan.at_risk.push((path, old, is_changed));
                }
                Some(_) => refusals.push(in_the_way(&out.join(path))),
                None => {}
            }
        }
        steps.sort_by_key(|(order, _)| *order);
        plan.changes.extend(steps.into_iter().map(|(_, change)| change));
        let mut seen = std::collections::HashSet::new();
        refusals.retain(|problem| seen.insert(problem.to_string()));
        if refusals.is_empty() { Ok(plan) } else { Err(refusals) }
    }

    /// The content at a path that the ledger does not list.
    fn unlisted(&self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        let file = self.out.join(path);
        let is_there = |path: &Path| path.symlink_metadata().is_ok();
        let folders = file.ancestors().skip(1).take(path.matches('/').count());
        let obstacle = folders.into_iter().find(|folder| is_there(folder) && !folder.is_dir());
        if let Some(obstacle) = obstacle.or(Some(&*file).filter(|file| is_there(file) && !file.is_file())) {
            return Err(in_the_way(obstacle));
        }
        // Where letter case does not count, this may be the page that goes, under its new name.
        let has_twin = self.changes.iter().any(|(other, _)| other.to_lowercase() == path.to_lowercase());
        if has_twin && !entries(file.parent().unwrap_or(self.out)).contains(&file) {
            return Ok(None);
        }
        read(&file)
    }

    /// Refuses if anything that pupils must not see would remain in the folder.
    pub fn check_for_pupils(&self, notebooks: &[&Path]) -> Result<(), Vec<Problem>> {
        let mut private = Vec::new();
        let mut open = vec![self.out.join("teacher")];
        while let Some(path) = open.pop() {
            match path.symlink_metadata() {
                Ok(found) if found.is_dir() => open.extend(entries(&path)),
                Ok(_) if !self.changes.iter().any(|(page, _)| self.out.join(page) == path) => {
                    private.push(path)
                }
                _ => {}
            }
        }
        private.extend(
            entries(&self.out.join(KEPT))
                .iter()
                .map(|copies| copies.join("teacher"))
                .filter(|own| own.exists()),
        );
        let root = self.out.canonicalize().unwrap_or_else(|_| self.out.to_owned());
        private
            .extend(notebooks.iter().filter_map(|file| Some(self.out.join(file.strip_prefix(&root).ok()?))));
        private.sort();
        let refusal = |path: &PathBuf| {
            Problem::new(tr("pupils-private", &[])).in_file(path).help(tr("pupils-private-help", &[]))
        };
        if private.is_empty() { Ok(()) } else { Err(private.iter().map(refusal).collect()) }
    }

    /// Copies what the changes would lose, and says where to. Copies for a pupils' site go beside its folder.
    pub fn keep_copies(&self, for_pupils: bool) -> Result<Vec<Problem>, Problem> {
        if self.at_risk.is_empty() {
            return Ok(Vec::new());
        }
        let mut shelf = self.out.join(KEPT);
        if for_pupils {
            shelf = self.out.canonicalize().map_err(|error| Problem::io("read", self.out, &error))?;
            shelf.as_mut_os_string().push(KEPT);
        }
        // A build that is tried again uses its folder again.
        let has_room = |folder: &PathBuf| {
            self.at_risk.iter().all(|(path, content, _)| {
                let copy = folder.join(path);
                copy.symlink_metadata().is_err() || fs::read(copy).is_ok_and(|own| own == *content)
            })
        };
        let folder = (1_u64..).map(|number| shelf.join(number.to_string())).find(has_room).unwrap_or(shelf);
        let mut warnings = Vec::new();
        for (path, content, is_changed) in &self.at_risk {
            let copy = folder.join(path);
            write_atomic(&copy, content)?;
            let problem = || {
                Problem::new(tr("kept-changed", &[("copy", &copy.display())])).in_file(&self.out.join(path))
            };
            warnings.extend(is_changed.then(|| problem().help(tr("kept-changed-help", &[]))));
        }
        if warnings.len() < self.at_risk.len() {
            let problem =
                Problem::new(tr("kept-unknown", &[("copies", &folder.display())])).in_file(self.out);
            warnings.push(problem.help(tr("kept-unknown-help", &[])));
        }
        Ok(warnings)
    }
}

fn in_the_way(path: &Path) -> Problem {
    Problem::new(tr("publish-in-the-way", &[])).in_file(path).help(tr("publish-in-the-way-help", &[]))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
