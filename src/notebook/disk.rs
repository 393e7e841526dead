//! Reading text as editors save it.

use std::path::Path;

use super::{Problem, tr};
use crate::world::{Entry, World};

pub const MEGABYTE: u64 = 1 << 20;

/// Reads a file of at most `limit` bytes. A larger one is refused before any of it is read.
pub fn read_bytes(world: &dyn World, path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let failed = |error| Problem::io("read", path, &error);
    match world.entry(path).map_err(failed)? {
        Entry::File(length) if length <= limit => world.read(path, limit).map_err(failed),
        Entry::File(_) => {
            Err(Problem::new(tr("file-too-large", &[("limit", &(limit / MEGABYTE))])).in_file(path))
        }
        Entry::Folder | Entry::Other => Err(Problem::new(tr("file-not-plain", &[])).in_file(path)),
    }
}

/// Decodes UTF-8, or UTF-16 by its byte-order mark.
///
/// Windows-1250 and Windows-1254 are refused, because the same byte is `đ` in one and `ğ` in the other.
pub fn decode(bytes: Vec<u8>) -> Result<String, Problem> {
    match decode_lossy(&bytes)? {
        (text, true) => Err(mangled().at_byte(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0))),
        (text, false) => Ok(text),
    }
}

/// The text, and whether some bytes were no letter and became the replacement character.
pub fn decode_lossy(bytes: &[u8]) -> Result<(String, bool), Problem> {
    let (text, _, is_mangled) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Problem::new(tr("encoding-unknown", &[])).help(tr("encoding-help", &[])));
    }
    Ok((text.trim_start_matches('\u{feff}').to_owned(), is_mangled))
}

pub fn mangled() -> Problem {
    Problem::new(tr("encoding-legacy", &[])).help(tr("encoding-help", &[]))
}

/// The text with `\n` for every kind of line end.
pub fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The folder that holds `path`, which is `.` for a bare file name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(".".as_ref())
}
