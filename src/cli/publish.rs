//! Puts a site's files into the output folder, so that whatever happens each old or new page is whole.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk::write_atomic;
use crate::notebook::Problem;
use crate::report;

/// Remembers which notebook each page came from, so that a later build can remove the pages of one that is gone.
const LEDGER: &str = ".tefter-pages.json";
const STAGING: &str = ".tefter-staging";

#[derive(Default, Serialize, Deserialize)]
struct Ledger {
    version: u32,
    /// Both paths are relative to the output folder.
    pages: BTreeMap<String, String>,
}

/// Writes the files that have changed. Returns the older pages that stay although their notebook, which is
/// part of this build, no longer makes them.
pub fn publish(out: &Path, files: &[report::File]) -> Result<Vec<PathBuf>, Problem> {
    let failed = |path: &Path| {
        let path = path.to_owned();
        move |error| {
            Problem::io("write", &path, &error)
                .help("check that it is a folder you may write to, on a disk with room, or choose another with --out")
        }
    };
    fs::create_dir_all(out).map_err(failed(out))?;
    let root = out.canonicalize().map_err(failed(out))?;
    // Where a folder cannot be locked, two builds at once still never share a staged file's name.
    let _lock = File::open(out).and_then(|folder| folder.lock().map(|()| folder));
    let staging = out.join(STAGING);
    let _ = fs::remove_dir_all(&staging);

    // Everything is written before anything is replaced, so a full disk changes no page.
    let changed = files
        .iter()
        .filter(|file| fs::read(out.join(&file.path)).ok().as_deref() != Some(file.text.as_bytes()));
    let stage = |(number, file): (usize, &report::File)| {
        let (staged, page) = (staging.join(format!("{}-{number}", std::process::id())), out.join(&file.path));
        [&staging, page.parent().unwrap_or(out)]
            .into_iter()
            .try_for_each(fs::create_dir_all)
            .map_err(failed(&page))?;
        fs::write(&staged, &file.text).map_err(failed(&page))?;
        Ok((staged, page))
    };
    let result = changed.enumerate().map(stage).collect::<Result<Vec<_>, Problem>>().and_then(|staged| {
        let left = update_ledger(&root, files)?;
        staged.iter().try_for_each(|(staged, page)| fs::rename(staged, page).map_err(failed(page)))?;
        Ok(left.iter().map(|page| out.join(page)).collect())
    });
    let _ = fs::remove_dir_all(&staging);
    result
}

fn update_ledger(root: &Path, files: &[report::File]) -> Result<Vec<String>, Problem> {
    let stored = fs::read_to_string(root.join(LEDGER)).unwrap_or_default();
    let earlier: Ledger = serde_json::from_str(&stored).unwrap_or_default();
    let source = |file: &report::File| {
        Some((file.path.clone(), relative(root, &file.notebook.as_ref()?.canonicalize().ok()?)))
    };
    let built: BTreeMap<_, _> = files.iter().filter_map(source).collect();
    let (mut pages, mut left) = (built.clone(), Vec::new());
    for (page, notebook) in earlier.pages {
        let file = root.join(&page);
        let is_page_here =
            page.ends_with(".html") && file.canonicalize().is_ok_and(|file| file.starts_with(root));
        if !is_page_here || files.iter().any(|new| new.path.eq_ignore_ascii_case(&page)) {
            continue;
        }
        if root.join(&notebook).try_exists().is_ok_and(|exists| !exists) {
            fs::remove_file(&file).map_err(|error| Problem::io("remove", &file, &error))?;
            continue;
        }
        if built.values().any(|own| *own == notebook) {
            left.push(page.clone());
        }
        pages.insert(page, notebook);
    }
    let text = serde_json::to_string_pretty(&Ledger { version: 1, pages }).unwrap_or_default() + "\n";
    if text != stored {
        write_atomic(&root.join(LEDGER), text.as_bytes())?;
    }
    Ok(left)
}

/// The way from the folder `from` to `to`, both absolute, with forward slashes.
fn relative(from: &Path, to: &Path) -> String {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return to.to_string_lossy().into_owned();
    }
    let parts =
        from.components().skip(shared).map(|_| Component::ParentDir).chain(to.components().skip(shared));
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}
