//! The licences of the crates that a module is compiled from, which must travel with it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::execute::cache;
use crate::execute::cargo::Cargo;
use crate::notebook::Problem;

const OWN: &str = concat!(
    "Tefter\n\n",
    include_str!("../../../LICENSE"),
    "\nThe standard library of Rust (the Rust Project contributors) and wasi-libc (its contributors and those of \
     musl) are under the MIT licence too, among others.\n"
);

pub struct Crate {
    /// Its name, version and licence.
    title: String,
    pub folder: PathBuf,
}

/// The crates that the package depends on for `target`, and the package itself.
pub fn crates(cargo: &Cargo, target: &str) -> Result<Vec<Crate>, Problem> {
    let answer = cargo.ask(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let metadata: Value = serde_json::from_str(&answer).map_err(|error| cargo.failed(&error.to_string()))?;
    let describe = |package: &Value| {
        let [name, version, licence] = ["name", "version", "license"].map(|key| package[key].as_str());
        let folder = Path::new(package["manifest_path"].as_str()?).parent()?.to_owned();
        Some(Crate { title: format!("{} {} ({})", name?, version?, licence?), folder })
    };
    Ok(metadata["packages"].as_array().into_iter().flatten().filter_map(describe).collect())
}

/// Each licence text once, under the crates that carry it.
pub fn text(crates: &[Crate]) -> String {
    let is_notice = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let mut texts = BTreeMap::<String, Vec<&str>>::new();
    for own in crates {
        let files = cache::children(&own.folder).filter(is_notice);
        let mut found: Vec<_> = files.filter_map(|file| fs::read_to_string(file).ok()).collect();
        // A crate that ships no text is still named, with its licence.
        found.extend(found.is_empty().then(String::new));
        for text in found {
            texts.entry(text.trim().replace("\r\n", "\n")).or_default().push(&own.title);
        }
    }
    let section = |(text, titles): (String, Vec<&str>)| {
        format!("\n{}\n{}\n\n{text}\n", "-".repeat(72), titles.join("\n"))
    };
    OWN.to_owned() + &texts.into_iter().map(section).collect::<String>()
}
