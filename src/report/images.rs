//! Pictures, embedded so that a page is one file.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::addresses::{is_remote, local_file};
use crate::notebook::{Bundle, Cell, Notebook};
use crate::world::{Entry, World};

/// The most megabytes of pictures that one notebook may embed, counting each use.
pub const MAX_MEGABYTES: usize = 100;

/// MIME types in order of preference, with their file extensions.
pub const TYPES: &[(&str, &[&str])] = &[
    (SVG, &["svg"]),
    ("image/png", &["png"]),
    ("image/jpeg", &["jpg", "jpeg"]),
    ("image/gif", &["gif"]),
    ("image/webp", &["webp"]),
    ("image/avif", &["avif"]),
    ("image/bmp", &["bmp"]),
];
const SVG: &str = "image/svg+xml";

/// Why a picture is not in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Missing,
    Remote,
    Outside,
    NotAPicture,
    TooLarge,
}

/// Finds the pictures that one notebook refers to.
pub struct Images<'a> {
    world: &'a dyn World,
    notebook: &'a Notebook,
    embedded_bytes: usize,
}

impl<'a> Images<'a> {
    pub fn new(world: &'a dyn World, notebook: &'a Notebook) -> Self {
        Self { world, notebook, embedded_bytes: 0 }
    }

    /// The `data:` address of the picture that `address` names in `cell`.
    pub fn embed(&mut self, cell: &Cell, address: &str) -> Result<String, Refusal> {
        let data = match address.strip_prefix("attachment:") {
            Some(name) => attachment(cell, name)?,
            None if is_remote(address) => return Err(Refusal::Remote),
            None => self.file(address)?,
        };
        self.embedded_bytes += data.len() / 4 * 3;
        if self.embedded_bytes > MAX_MEGABYTES << 20 { Err(Refusal::TooLarge) } else { Ok(data) }
    }

    fn file(&self, address: &str) -> Result<String, Refusal> {
        let folder = self.world.real_path(&self.notebook.folder()).map_err(|_| Refusal::Missing)?;
        // Symbolic links are followed first, so that none leads out of the project.
        let path = local_file(self.world, &folder, address).ok_or(Refusal::Missing)?;
        if !path.starts_with(project(self.world, &folder)) {
            return Err(Refusal::Outside);
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let known = TYPES.iter().find(|(_, extensions)| extensions.contains(&extension.as_str()));
        let entry = self.world.entry(&path).map_err(|_| Refusal::Missing)?;
        let (Some((mime, _)), Entry::File(length)) = (known, entry) else { return Err(Refusal::NotAPicture) };
        let limit = (MAX_MEGABYTES as u64) << 20;
        if length > limit {
            return Err(Refusal::TooLarge);
        }
        let bytes = self.world.read(&path, limit).map_err(|_| Refusal::Missing)?;
        Ok(format!("data:{mime};base64,{}", STANDARD.encode(bytes)))
    }
}

/// The nearest folder with a `tefter.toml`, or else the notebook's own.
fn project<'a>(world: &dyn World, folder: &'a Path) -> &'a Path {
    let has_settings =
        |folder: &&Path| matches!(world.entry(&folder.join("tefter.toml")), Ok(Entry::File(_)));
    folder.ancestors().find(has_settings).unwrap_or(folder)
}

fn attachment(cell: &Cell, name: &str) -> Result<String, Refusal> {
    let decoded = percent_decode_str(name).decode_utf8_lossy();
    let bundle = cell.attachments.get(name).or_else(|| cell.attachments.get(&*decoded));
    let bundle = bundle.and_then(Value::as_object).ok_or(Refusal::Missing)?;
    TYPES.iter().find_map(|(mime, _)| data_address(mime, &content(bundle, mime)?)).ok_or(Refusal::NotAPicture)
}

/// The text of one type in a bundle, which nbformat may store as a list of lines.
pub fn content(bundle: &Bundle, mime: &str) -> Option<String> {
    match bundle.get(mime)? {
        Value::String(text) => Some(text.clone()),
        Value::Array(lines) => lines.iter().map(Value::as_str).collect(),
        _ => None,
    }
}

/// The `data:` address of a picture as notebooks store it: SVG as text, the others as base64.
pub fn data_address(mime: &str, content: &str) -> Option<String> {
    let base64 = if mime == SVG && content.contains("<svg") {
        // As a picture of its own, SVG shows only if it names its namespace.
        let named = content.contains("xmlns=");
        let opening = if named { "<svg" } else { "<svg xmlns=\"http://www.w3.org/2000/svg\"" };
        STANDARD.encode(content.trim_start().replacen("<svg", opening, 1))
    } else {
        content.split_ascii_whitespace().collect()
    };
    let valid = base64.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'='));
    (valid && !base64.is_empty()).then(|| format!("data:{mime};base64,{base64}"))
}
