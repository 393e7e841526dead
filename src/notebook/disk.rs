//! Reading text as editors save it, and writing files so that no failure leaves half of one.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Problem, tr};

pub const MEGABYTE: u64 = 1 << 20;
const TEMPORARY_PREFIX: &str = ".tefter-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// Reads a file of at most `limit` bytes. A larger one is refused before any of it is read.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let failed = |error| Problem::io("read", path, &error);
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(Problem::new(tr("file-not-plain", &[])).in_file(path));
    }
    if metadata.len() > limit {
        return Err(Problem::new(tr("file-too-large", &[("limit", &(limit / MEGABYTE))])).in_file(path));
    }
    let mut bytes = Vec::with_capacity(usize::try_from(metadata.len()).unwrap_or(0));
    File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)).map_err(failed)?;
    Ok(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
///
/// Windows-1250 and Windows-1254 are refused, because the same byte is `đ` in one and `ğ` in the other.
pub fn decode(mut bytes: Vec<u8>) -> Result<String, Problem> {
    let refusal = |id| Problem::new(tr(id, &[])).help(tr("encoding-help", &[]));
    let unit: Option<fn([u8; 2]) -> u16> = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    if let Some(unit) = unit {
        let (pairs, rest) = bytes.as_chunks();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        bytes =
            text.ok().filter(|_| rest.is_empty()).ok_or_else(|| refusal("encoding-unknown"))?.into_bytes();
    }
    if bytes.contains(&0) {
        return Err(refusal("encoding-unknown"));
    }
    let mut text = String::from_utf8(bytes).map_err(|error| {
        let lossy = String::from_utf8_lossy(error.as_bytes());
        refusal("encoding-legacy").at_byte(&lossy, error.utf8_error().valid_up_to())
    })?;
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

/// The text with `\n` for every kind of line end.
pub fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Replaces the file at `path`, or creates it and its folder, so that it is always whole.
///
/// An existing file keeps its permissions, a read-only one is refused, and a symbolic link is followed.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(&link_target(path), bytes).map_err(|error| Problem::io("write", path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A rename would put a file in the place of a device such as /dev/stdout.
        Some(metadata) if !metadata.is_file() => return fs::write(path, bytes),
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    remove_leftovers(folder);
    // Opening the file here gives it the user's usual permissions, where tempfile would make it private.
    let create = |name: &Path| OpenOptions::new().write(true).create_new(true).open(name);
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).make_in(folder, create)?;
    if let Some(metadata) = existing {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_data()?;
    temporary.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Removes the temporary files of writers that were killed. A recent one may still be in use.
fn remove_leftovers(folder: &Path) {
    const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_temporary = (entry.file_name().to_str())
            .is_some_and(|name| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX));
        if is_temporary && age(&entry).is_some_and(|age| age > ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Follows symbolic links, also to a file that does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    if path.exists() && !path.is_file() {
        return path.to_owned();
    }
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// The folder that holds `path`, which is `.` for a bare file name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(".".as_ref())
}
