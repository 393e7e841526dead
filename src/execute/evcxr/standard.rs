//! A lighter copy of the standard library's sources, for evcxr's analyzer.
//!
//! Every start waits while the analyzer expands the standard library's macros. Much of that is processor
//! intrinsics, and the examples that each number type's documentation repeats. Neither decides the type
//! of a variable, except of one that holds an intrinsic's vector: that needs its type written out.

use std::fs;
use std::path::{Path, PathBuf};

use crate::execute::Brief;
use crate::execute::cache::{self, Entry, Shelf};
use crate::execute::tools::Tools;
use crate::notebook::Problem;

const CRATES: [&str; 3] = ["core", "alloc", "std"];
const REPETITIVE: [&str; 2] = ["core/src/num", "core/src/sync"];

/// The copy, made now unless it is ready.
pub fn light_sources(tools: &Tools) -> Result<Entry, Problem> {
    let entry = tools.cache.entry(Shelf::STANDARD, &cache::key([&tools.toolchain.version]))?;
    if entry.sealed().is_some() {
        return Ok(entry);
    }
    let _lock = entry.lock(&Brief)?;
    if entry.sealed().is_none() {
        let original = tools.toolchain.standard_sources()?;
        let mut copied = Vec::new();
        for name in CRATES {
            copy(&original, &Path::new(name).join("src"), &entry.path, &mut copied)?;
        }
        entry.seal(&copied, &[])?;
        tools.cache.tidy(Shelf::STANDARD);
    }
    Ok(entry)
}

fn copy(from: &Path, relative: &Path, to: &Path, copied: &mut Vec<PathBuf>) -> Result<(), Problem> {
    let source = from.join(relative);
    if relative.extension().is_none_or(|extension| extension != "rs") {
        let mut names = cache::children(&source).filter_map(|child| child.file_name().map(PathBuf::from));
        return names.try_for_each(|name| copy(from, &relative.join(name), to, copied));
    }
    let mut text = fs::read_to_string(&source).map_err(|error| Problem::io("read", &source, &error))?;
    if REPETITIVE.iter().any(|folder| relative.starts_with(folder)) {
        text = first_paragraphs(&text);
    }
    copied.push(to.join(relative));
    cache::write(&to.join(relative), &text)
}

/// Cuts each documentation comment after its first paragraph.
fn first_paragraphs(source: &str) -> String {
    let mut cutting = false;
    let keep = |line: &&str| {
        let line = line.trim();
        let is_documentation = line.starts_with("///") || line.starts_with("#[doc = ") && line.ends_with(']');
        cutting = is_documentation && (cutting || line == "///");
        !cutting
    };
    source.split_inclusive('\n').filter(keep).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_and_summaries_stay() {
        let source =
            "/// Adds.\n///\n#[doc = concat!(\"a\")]\n/// More.\n#[inline]\nfn add() {}\n/// Next.\n";
        assert_eq!(super::first_paragraphs(source), "/// Adds.\n#[inline]\nfn add() {}\n/// Next.\n");
    }
}
