//! `tefter new`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use tefter::words;
use toml::{Table, Value};

use super::Failure;
use crate::disk::write_atomic;
use crate::embedded::COURSE;
use crate::execute::unpack_library;
use crate::notebook::{Problem, starter, tr};

const KERNEL_SETTINGS: &str = "evcxr.toml";
/// Where the copy keeps the lesson library's sources for the stock kernel.
const LIBRARY: &str = ".tefter/library";

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
    #[arg(long, value_name = "LESSON")]
    from: Option<String>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    // A user who had to choose the language of messages should not have to do so again in the copy.
    let has_chosen = std::env::var_os(words::MESSAGES).is_some_and(|code| !code.is_empty());
    let spoken = words::for_user();
    let messages = has_chosen.then(|| spoken.language());
    let mut files = starter(COURSE, args.from.as_deref(), messages).map_err(Failure::Usage)?;
    let settings = files.extract_if(.., |(name, _)| name == KERNEL_SETTINGS).last().unwrap_or_default().1;
    files.push((KERNEL_SETTINGS.to_owned(), kernel_settings(&settings)));

    let names = files.iter().map(|(name, _)| name.as_str()).chain([LIBRARY]);
    if let Some(taken) = names.map(|name| args.dir.join(name)).find(|path| path.symlink_metadata().is_ok()) {
        return Err(Problem::new(tr("new-exists", &[]))
            .in_file(&taken)
            .help(tr("new-exists-help", &[]))
            .into());
    }
    fs::create_dir_all(&args.dir).map_err(|error| Problem::io("create", &args.dir, &error))?;
    write_all(&args.dir, &files).inspect_err(|_| {
        // None of these was there before, and half a copy would block the next try.
        let _ = fs::remove_dir_all(args.dir.join(LIBRARY));
        files.iter().for_each(|(name, _)| drop(fs::remove_file(args.dir.join(name))));
    })?;
    Ok(writeln!(out, "{}", tr("new-done", &[("folder", &args.dir.display())]))?)
}

fn write_all(folder: &Path, files: &[(String, String)]) -> Result<(), Problem> {
    unpack_library(&folder.join(LIBRARY))?;
    files.iter().try_for_each(|(name, text)| write_atomic(&folder.join(name), text.as_bytes()))
}

/// The course's `evcxr.toml`, with the copy's own library in place of the checkout's.
fn kernel_settings(original: &str) -> String {
    let mut settings: Table = original.parse().unwrap_or_default();
    if let Some(evcxr) = settings.get_mut("evcxr").and_then(Value::as_table_mut) {
        evcxr.remove("tmpdir");
    }
    if let Value::Table(dependencies) = settings.entry("dependencies").or_insert(Table::new().into()) {
        dependencies.insert("tefter".into(), Table::from_iter([("path".to_owned(), LIBRARY.into())]).into());
    }
    format!("# {}\n{settings}", tr("new-comment-kernel", &[]))
}
