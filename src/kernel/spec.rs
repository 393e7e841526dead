//! The kernelspec that tells Jupyter how to start the kernel.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::disk::write_atomic;
use crate::notebook::{Problem, tr};

/// The kernelspec's folder under `prefix`, or else in the user's Jupyter data folder.
fn folder(prefix: Option<&Path>) -> Result<PathBuf, Problem> {
    let from_variable =
        |name, rest| Some(PathBuf::from(std::env::var_os(name).filter(|own| !own.is_empty())?).join(rest));
    let data = prefix
        .map(|prefix| prefix.join("share/jupyter"))
        .or_else(|| from_variable("JUPYTER_DATA_DIR", ""))
        .or_else(|| jupyter_zmq_client::dirs::user_data_dir().ok())
        .ok_or_else(|| Problem::new(tr("kernel-no-folder", &[])).help(tr("kernel-no-folder-help", &[])))?;
    Ok(data.join("kernels/tefter"))
}

/// Writes the kernelspec, and returns its folder.
pub fn install(prefix: Option<&Path>) -> Result<PathBuf, Problem> {
    let program =
        std::env::current_exe().map_err(|error| Problem::new(tr("own-file-lost", &[("cause", &error)])))?;
    let spec = json!({
        "argv": [program.to_string_lossy(), "kernel", "start", "{connection_file}"],
        "display_name": "Rust (Tefter)",
        "language": "rust",
        "interrupt_mode": "message",
    });
    let folder = folder(prefix)?;
    write_atomic(&folder.join("kernel.json"), format!("{spec:#}\n").as_bytes())?;
    Ok(folder)
}

/// Removes the kernelspec, and returns its folder.
pub fn uninstall(prefix: Option<&Path>) -> Result<PathBuf, Problem> {
    let folder = folder(prefix)?;
    if !folder.exists() {
        let problem = Problem::new(tr("kernel-absent", &[])).in_file(&folder);
        return Err(problem.help(tr("kernel-absent-help", &[])));
    }
    std::fs::remove_dir_all(&folder).map_err(|error| Problem::io("remove", &folder, &error))?;
    Ok(folder)
}
