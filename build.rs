//! Lists the files that the binary carries with it. `src/embedded.rs` includes the lists.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_TOOL").is_none() {
        return Ok(());
    }
    let library = ["Cargo.toml", "Cargo.lock", "src/lib.rs", "src/games", "src/solve", "src/lesson"];
    let mut code = String::new();
    for (name, base, entries) in [
        ("LIBRARY", "", &library[..]),
        ("TEMPLATES", "templates", &["templates"]),
        ("COURSE", "notebooks", &["notebooks"]),
    ] {
        let mut files = Vec::new();
        for entry in entries {
            println!("cargo::rerun-if-changed={entry}");
            collect(Path::new(entry), &mut files)?;
        }
        files.sort();
        writeln!(code, "pub const {name}: Files = &[")?;
        for file in files {
            let relative = file.strip_prefix(base)?.to_string_lossy().replace('\\', "/");
            // Cargo does not run this script again when the package's folder moves, so the list must not name it.
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?})");
            writeln!(code, "    ({relative:?}, include_str!({path})),")?;
        }
        writeln!(code, "];")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded.rs"), code)?)
}

/// Adds every file at or under `path`, leaving out hidden ones such as Jupyter's checkpoints.
fn collect(path: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            collect(&entry.path(), files)?;
        }
    }
    Ok(())
}
