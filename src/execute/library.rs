//! The lesson library, compiled once into one shared object that both engines and every kernel link to.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use super::cache::{self, Cache, Entry, Shelf};
use super::toolchain::Toolchain;
use super::{Progress, Status};
use crate::embedded::LIBRARY;
use crate::notebook::Problem;
use crate::os;

/// The crates that a cell can use without `:dep`. The first holds the others.
pub const CRATES: [&str; 3] = ["tefter", "polars", "plotters"];

/// Added to every notebook that uses the library, so that a data frame shows as a table.
pub const IMPORTS: &str = "use tefter::lesson::ShowFrame as _;";

/// Optimising polars would treble the first run's time, for lessons whose tables have a thousand rows.
const PROFILE: &str = r#"
[profile.dev]
opt-level = 2
debug = false
debug-assertions = false
incremental = false
strip = "symbols"

[profile.dev.package]
"*" = { opt-level = 0, overflow-checks = false }
rayon-core = { opt-level = 2 }
"#;

/// The library's place in the cache, whether or not it is compiled yet.
pub struct Library {
    dependencies: Entry,
    own: Entry,
}

/// The compiled library.
pub struct Compiled {
    /// The file of each of [`CRATES`].
    pub files: Vec<String>,
    /// Where rustc finds the crates that those depend on.
    pub dependencies: PathBuf,
}

/// Writes the library into `folder` as a crate of its own.
pub fn unpack_library(folder: &Path) -> Result<(), Problem> {
    for (name, text) in LIBRARY {
        match *name {
            "Cargo.toml" => cache::write(&folder.join(name), &manifest())?,
            _ => cache::write(&folder.join(name), text)?,
        }
    }
    Ok(())
}

fn embedded(name: &str) -> &'static str {
    LIBRARY.iter().find(|(own, _)| *own == name).map_or("", |(_, text)| text)
}

/// A manifest with the library's dependencies alone. The real one names files that are not unpacked.
fn manifest() -> String {
    let real: toml::Table = embedded("Cargo.toml").parse().unwrap_or_default();
    let mut text = format!(
        "[package]\nname = \"tefter\"\nversion = \"{}\"\nedition = \"2024\"\nbuild = false\n\n[workspace]\n\n\
         [features]\ndefault = [\"lesson\"]\nlesson = []\n\n[dependencies]\n",
        env!("CARGO_PKG_VERSION")
    );
    for (name, dependency) in real.get("dependencies").and_then(toml::Value::as_table).into_iter().flatten() {
        // `cargo package` writes every dependency as a table. The same text shares one compiled polars.
        let only_version = || toml::Table::from_iter([("version".to_owned(), dependency.clone())]);
        let mut dependency = dependency.as_table().cloned().unwrap_or_else(only_version);
        let optional = dependency.remove("optional").is_some();
        if !optional || CRATES.contains(&name.as_str()) {
            text += &format!("{name} = {}\n", toml::Value::Table(dependency));
        }
    }
    text + PROFILE
}

impl Library {
    pub fn locate(cache: &Cache, toolchain: &Toolchain) -> Result<Self, Problem> {
        let dependencies = cache::key([&toolchain.version, &manifest(), embedded("Cargo.lock")]);
        let sources = LIBRARY.iter().flat_map(|(name, text)| [*name, *text]);
        let own = cache::key(sources.chain([dependencies.as_str()]));
        Ok(Self {
            dependencies: cache.entry(Shelf::DEPENDENCIES, &dependencies)?,
            own: cache.entry(Shelf::LIBRARY, &own)?,
        })
    }

    /// The folder with the library's sources and its shared object.
    pub fn folder(&self) -> &Path {
        &self.own.path
    }

    /// The library, if it is ready.
    pub fn compiled(&self) -> Option<Compiled> {
        let (own, others) = (self.own.sealed()?, self.dependencies.sealed()?);
        let [file, built_against] = &own[..] else { return None };
        let dependencies = Path::new(others.first()?).parent()?.to_owned();
        (*built_against == stamps(&others))
            .then(|| Compiled { files: [vec![file.clone()], others].concat(), dependencies })
    }

    /// The library, compiled now unless it is ready.
    pub fn compile(
        &self,
        cache: &Cache,
        toolchain: &Toolchain,
        progress: &dyn Progress,
    ) -> Result<Compiled, Problem> {
        if let Some(compiled) = self.compiled() {
            return Ok(compiled);
        }
        let _lock = self.dependencies.lock(progress)?;
        if self.compiled().is_none() {
            let built = self.build(toolchain, progress);
            progress.report(Status::Compiled);
            built?;
            cache.tidy(Shelf::LIBRARY);
            cache.tidy(Shelf::DEPENDENCIES);
        }
        self.compiled().ok_or_else(|| failed("cargo did not report the files that it made"))
    }

    fn build(&self, toolchain: &Toolchain, progress: &dyn Progress) -> Result<(), Problem> {
        if self.dependencies.is_damaged() {
            self.dependencies.reset()?;
        }
        let folder = self.folder();
        unpack_library(folder)?;
        progress.report(Status::Downloading);
        // evcxr reads the manifests of every platform's crates, and by then the network may be gone.
        // If this fails, the build either manages with what is at hand or says what it lacks.
        let _ = run_cargo(toolchain.cargo(folder).arg("fetch"), progress, |_| {});
        let mut names = Vec::new();
        run_cargo(
            toolchain.cargo(folder).args(["tree", "--prefix=none", "--format={p}"]),
            progress,
            |line| {
                names.extend(line.split(' ').next().map(str::to_owned));
            },
        )?;
        let total = names.into_iter().collect::<std::collections::BTreeSet<_>>().len();

        let mut command = toolchain.cargo(folder);
        command.args(["rustc", "--lib", "--crate-type=dylib", "--message-format=json-render-diagnostics"]);
        command.args(["--", "-Cprefer-dynamic"]).args(os::LIBRARY_LINK_FLAGS);
        for variable in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
            command.env(variable, self.dependencies.path.join("target"));
        }
        let mut made = std::collections::BTreeMap::<String, Vec<PathBuf>>::new();
        run_cargo(&mut command, progress, |line| {
            if let Some((name, files)) = artifact(line) {
                made.entry(name.clone()).or_default().extend(files);
                progress.report(Status::Compiling { name: &name, done: made.len().min(total), total });
            }
        })?;

        let file_of = |name: &str, extension: &str| {
            let files = made.get(name).into_iter().flatten();
            files
                .into_iter()
                .find(|file| file.extension().is_some_and(|own| own == extension))
                .ok_or_else(|| failed(&format!("cargo made no .{extension} file for {name}")))
        };
        // Taking the file away also makes cargo compile the next version of the sources, whatever their age.
        let built = file_of(CRATES[0], std::env::consts::DLL_EXTENSION)?;
        let shared = folder.join(os::shared_library(CRATES[0]));
        fs::rename(built, &shared).map_err(cache::unusable(&shared))?;
        let _ = fs::remove_file(built.with_file_name("deps").join(os::shared_library(CRATES[0])));

        let others = CRATES[1..]
            .iter()
            .map(|name| Ok(file_of(name, "rlib")?.to_string_lossy().into_owned()))
            .collect::<Result<Vec<_>, Problem>>()?;
        let all: Vec<_> = made
            .iter()
            .filter(|(name, _)| *name != CRATES[0])
            .flat_map(|(_, files)| files)
            .cloned()
            .collect();
        self.dependencies.seal(&all, &others)?;
        let mut own: Vec<_> = LIBRARY
            .iter()
            .filter(|(name, _)| *name != "Cargo.lock")
            .map(|(name, _)| folder.join(name))
            .collect();
        own.push(shared.clone());
        self.own.seal(&own, &[shared.to_string_lossy().into_owned(), stamps(&others)])
    }
}

fn stamps(files: &[String]) -> String {
    cache::key(files.iter().map(|file| cache::stamp(file.as_ref())))
}

/// The crate and the files that a line of cargo's output announces, unless it is a build script.
fn artifact(line: &str) -> Option<(String, Vec<PathBuf>)> {
    let message: Value = serde_json::from_str(line).ok()?;
    if message["reason"] != "compiler-artifact" || message["target"]["kind"][0] == "custom-build" {
        return None;
    }
    let files =
        message["filenames"].as_array()?.iter().filter_map(Value::as_str).map(PathBuf::from).collect();
    Some((message["target"]["name"].as_str()?.to_owned(), files))
}

/// Runs cargo to its end, or until the user cancels, and passes on each line of its output.
fn run_cargo(
    command: &mut Command,
    progress: &dyn Progress,
    mut each_line: impl FnMut(&str),
) -> Result<(), Problem> {
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| failed(&error.to_string()))?;
    let (sender, lines) = mpsc::channel();
    let stdout = child.stdout.take().map(BufReader::new);
    thread::spawn(move || {
        stdout
            .into_iter()
            .flat_map(BufRead::lines)
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line))
    });
    let stderr = child.stderr.take();
    let complaints = thread::spawn(move || {
        let mut text = String::new();
        let _ = stderr.map(|mut stderr| stderr.read_to_string(&mut text));
        text
    });
    loop {
        if progress.cancelled() {
            let _ = child.kill().and_then(|()| child.wait());
            return Err(super::cancelled());
        }
        match lines.recv_timeout(Duration::from_millis(100)) {
            Ok(line) => each_line(&line),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => break,
        }
    }
    if child.wait().is_ok_and(|status| status.success()) {
        return Ok(());
    }
    let complaints = complaints.join().unwrap_or_default();
    let from_error = complaints.lines().skip_while(|line| !line.starts_with("error"));
    Err(failed(&from_error.take(30).collect::<Vec<_>>().join("\n")))
}

fn failed(details: &str) -> Problem {
    Problem::new("the lesson library could not be compiled").note(details).help(
        "the first run needs the network, a C compiler and 1 GB of disk; \
         if you have those, run `tefter cache clear` and try again",
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manifest_has_the_dependencies_of_the_library_alone() {
        let manifest: toml::Table = super::manifest().parse().unwrap();
        let dependencies = manifest["dependencies"].as_table().unwrap();
        assert_eq!(dependencies.keys().collect::<Vec<_>>(), ["plotters", "polars", "rayon"]);
        assert_eq!(dependencies["polars"]["default-features"].as_bool(), Some(false));
    }
}
