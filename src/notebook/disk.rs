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

/// The folder that holds `path`, which is `.` for a bare file name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(".".as_ref())
}
