//! Pictures, embedded so that a page is one file.

use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::links::is_remote;
use crate::notebook::{Bundle, Cell, Notebook};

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
    notebook: &'a Notebook,
    embedded_bytes: usize,
}

impl<'a> Images<'a> {
    pub fn new(notebook: &'a Notebook) -> Self {
        Self { notebook, embedded_bytes: 0 }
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
        let folder = self.notebook.folder().canonicalize().map_err(|_| Refusal::Missing)?;
        // Symbolic links are followed first, so that none leads out of the project.
        let path = local_file(&folder, address).ok_or(Refusal::Missing)?;
        if !path.starts_with(project(&folder)) {
            return Err(Refusal::Outside);
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let known = TYPES.iter().find(|(_, extensions)| extensions.contains(&extension.as_str()));
        let metadata = path.metadata().map_err(|_| Refusal::Missing)?;
        let (mime, _) = known.filter(|_| metadata.is_file()).ok_or(Refusal::NotAPicture)?;
        if metadata.len() > (MAX_MEGABYTES << 20) as u64 {
            return Err(Refusal::TooLarge);
        }
        let bytes = fs::read(&path).map_err(|_| Refusal::Missing)?;
        Ok(format!("data:{mime};base64,{}", STANDARD.encode(bytes)))
    }
}

/// The real path of the file that a relative address names, however it is encoded.
pub fn local_file(folder: &Path, address: &str) -> Option<PathBuf> {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    let decoded = percent_decode_str(path).decode_utf8_lossy().replace('\\', "/");
    [&decoded, address].into_iter().find_map(|name| folder.join(name).canonicalize().ok())
}

/// The nearest folder with a `tefter.toml`, or else the notebook's own.
fn project(folder: &Path) -> &Path {
    folder.ancestors().find(|folder| folder.join("tefter.toml").is_file()).unwrap_or(folder)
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
