//! What the address of a link or a picture names.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::world::World;

/// Whether an address has a scheme or a host.
pub fn is_remote(address: &str) -> bool {
    let is_scheme =
        |name: &str| name.len() > 1 && name.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    address.starts_with("//") || address.trim_start().split_once(':').is_some_and(|(name, _)| is_scheme(name))
}

/// The file of an address as it is written, and its anchor decoded. Either may be empty.
pub fn split(address: &str) -> (&str, String) {
    let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
    (file, percent_decode_str(anchor).decode_utf8_lossy().into_owned())
}

/// The path that a relative address spells.
pub fn decoded(address: &str) -> String {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    percent_decode_str(path).decode_utf8_lossy().replace('\\', "/")
}

/// Whether a relative address goes through the teachers' folder.
pub fn is_for_teachers(address: &str) -> bool {
    decoded(address).split('/').any(|part| part == "teacher")
}

/// The real path of the file that a relative address names, however it is encoded.
pub fn local_file(world: &dyn World, folder: &Path, address: &str) -> Option<PathBuf> {
    [&decoded(address), address].into_iter().find_map(|name| world.real_path(&folder.join(name)).ok())
}

/// The page that `file` names when it is read from `folder` of the site.
pub fn site_path(folder: &str, file: &str) -> Option<String> {
    let path = format!("{folder}{}", percent_decode_str(file).decode_utf8_lossy());
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    (path.ends_with(".html") || path.ends_with("/claims.json")).then(|| parts.join("/"))
}
