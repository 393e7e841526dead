//! The user's Rust compiler.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::notebook::Problem;
use crate::os;

const INSTALL: &str = "install Rust from https://rustup.rs, then open a new terminal and try again";

pub struct Toolchain {
    rustc: PathBuf,
    cargo: PathBuf,
    sysroot: PathBuf,
    /// The target triple of this machine.
    pub host: String,
    /// All that `rustc -vV` says, which tells one compiler from another.
    pub version: String,
}

impl Toolchain {
    /// Finds the compiler that applies in `folder`. Later calls go to it directly, past rustup's proxy.
    pub fn find(folder: &Path) -> Result<Self, Problem> {
        let proxy = find_program("rustc")?;
        let sysroot = PathBuf::from(ask(&proxy, &["--print", "sysroot"], folder)?.trim_end());
        let own = |name| Some(sysroot.join("bin").join(executable(name))).filter(|path| path.is_file());
        let rustc = own("rustc").unwrap_or(proxy);
        let on_path = find_program("cargo")?;
        let cargo = own("cargo").unwrap_or(on_path);
        let version = ask(&rustc, &["-vV"], folder)?;
        let host =
            version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default().to_owned();
        Ok(Self { rustc, cargo, sysroot, host, version })
    }

    /// rustc, set to compile as evcxr does: edition 2024, checks on, and the standard library shared.
    pub fn rustc(&self) -> Command {
        let mut command = Command::new(&self.rustc);
        command.args(["--edition=2024", "-Cprefer-dynamic", "-Cdebug-assertions", "-Coverflow-checks"]);
        command.stdin(Stdio::null());
        os::die_with_parent(&mut command);
        command
    }

    /// cargo, working in `folder` and deaf to the user's own flags.
    pub fn cargo(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.cargo);
        command.current_dir(folder).env("RUSTC", &self.rustc).env("CARGO_ENCODED_RUSTFLAGS", "");
        command.stdin(Stdio::null());
        os::die_with_parent(&mut command);
        command
    }

    /// The folder of the programs, for those who look for cargo on `PATH`.
    pub fn programs(&self) -> &Path {
        self.cargo.parent().unwrap_or(&self.sysroot)
    }

    /// The folder of the shared standard library.
    pub fn standard_library(&self) -> PathBuf {
        self.sysroot.join("lib/rustlib").join(&self.host).join("lib")
    }

    /// evcxr learns the types of variables from the standard library's sources. Asks rustup for them if
    /// they are missing, as rust-analyzer would, but says so when that fails.
    pub fn standard_sources(&self) -> Result<PathBuf, Problem> {
        let installed = self.sysroot.join("lib/rustlib/src/rust/library");
        let folders = [Some(installed), std::env::var_os("RUST_SRC_PATH").map(PathBuf::from)];
        let present = || folders.iter().flatten().find(|folder| folder.join("core").is_dir());
        if present().is_none()
            && let Ok(rustup) = find_program("rustup")
        {
            let _ = ask(&rustup, &["component", "add", "rust-src"], &self.sysroot);
        }
        if let Some(folder) = present() {
            return Ok(folder.clone());
        }
        Err(Problem::new("evcxr needs the sources of Rust's standard library, which are not installed")
            .help("run `rustup component add rust-src`, or install your system's rust-src package"))
    }
}

fn executable(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}

/// Looks on `PATH`, then where rustup installs, because editors start kernels without the shell's `PATH`.
fn find_program(name: &str) -> Result<PathBuf, Problem> {
    let cargo_home =
        std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(dirs::home_dir()?.join(".cargo")));
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .chain(cargo_home.map(|home| home.join("bin")))
        .map(|folder| folder.join(executable(name)))
        .find(|path| path.is_file())
        .ok_or_else(|| {
            Problem::new(format!("running a notebook needs `{name}`, which was not found")).help(INSTALL)
        })
}

fn ask(program: &Path, arguments: &[&str], folder: &Path) -> Result<String, Problem> {
    let broken =
        |why: &str| Problem::new(format!("it does not work: {}", why.trim())).in_file(program).help(INSTALL);
    let output = Command::new(program)
        .args(arguments)
        .current_dir(folder)
        .output()
        .map_err(|error| broken(&error.to_string()))?;
    if !output.status.success() {
        return Err(broken(&String::from_utf8_lossy(&output.stderr)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
