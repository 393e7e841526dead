//! Runs cargo on a package in the cache. Every path comes from cargo's own messages, because the layout of
//! its folders changes from one version to the next.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use super::toolchain::Toolchain;
use super::{Progress, Status, Work};
use crate::notebook::{Problem, tr};

pub struct Cargo<'a> {
    pub toolchain: &'a Toolchain,
    /// The folder of the package, inside which cargo also builds.
    pub folder: &'a Path,
    /// For rustc, on every crate.
    pub flags: Vec<String>,
    pub work: Work,
    pub progress: &'a dyn Progress,
}

/// The files that cargo made for one crate.
pub struct Artifact {
    pub name: String,
    pub files: Vec<PathBuf>,
}

impl Cargo<'_> {
    /// Downloads the crates of every platform: evcxr reads all their manifests, and by then the network may be
    /// gone. If this fails, a build either manages with what is at hand or says what it lacks.
    pub fn fetch(&self) {
        self.progress.report(Status::Downloading(self.work));
        let _ = self.run(self.command().arg("fetch"), |_| {});
    }

    /// What cargo prints for these arguments.
    pub fn ask(&self, arguments: &[&str]) -> Result<String, Problem> {
        let mut answer = String::new();
        self.run(self.command().args(arguments), |line| answer.extend([line, "\n"]))?;
        Ok(answer)
    }

    /// Runs `cargo rustc` on the target that `arguments` name, with `own_flags` for that crate alone.
    pub fn build(&self, arguments: &[&str], own_flags: &[String]) -> Result<Vec<Artifact>, Problem> {
        let tree = self.ask(&["tree", "--prefix=none", "--format={p}"])?;
        let total = tree.lines().filter_map(|line| line.split(' ').next()).collect::<BTreeSet<_>>().len();
        let mut command = self.command();
        command.args(["rustc", "--message-format=json-render-diagnostics"]).args(arguments);
        command.arg("--").args(own_flags);
        let mut made = Vec::new();
        let built = self.run(&mut command, |line| {
            if let Some(artifact) = artifact(line) {
                let done = total.min(made.len() + 1);
                self.progress.report(Status::Compiling {
                    work: self.work,
                    name: &artifact.name,
                    done,
                    total,
                });
                made.push(artifact);
            }
        });
        self.progress.report(Status::Compiled);
        built.map(|()| made)
    }

    /// Why the work was not done, with the `details` that cargo gave.
    pub fn failed(&self, details: &str) -> Problem {
        Problem::new(tr("compile-failed", &[("work", &self.work.name())]))
            .note(details)
            .help(tr("compile-failed-help", &[]))
    }

    fn command(&self) -> Command {
        let mut command = self.toolchain.cargo(self.folder);
        command.env("CARGO_ENCODED_RUSTFLAGS", self.flags.join("\x1f")).env("CARGO_TERM_COLOR", "never");
        for variable in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
            command.env(variable, self.folder.join("target"));
        }
        command
    }

    /// Runs cargo to its end, or until the user cancels, and passes on each line of its output.
    fn run(&self, command: &mut Command, mut each_line: impl FnMut(&str)) -> Result<(), Problem> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| self.failed(&error.to_string()))?;
        let (sender, lines) = mpsc::channel();
        let stdout = child.stdout.take().map(BufReader::new);
        thread::spawn(move || {
            let mut lines = stdout.into_iter().flat_map(BufRead::lines).map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        let stderr = child.stderr.take();
        let complaints = thread::spawn(move || {
            let mut text = String::new();
            let _ = stderr.map(|mut stderr| stderr.read_to_string(&mut text));
            text
        });
        loop {
            if self.progress.cancelled() {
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
        Err(self.failed(&from_error.take(30).collect::<Vec<_>>().join("\n")))
    }
}

/// The crate that a line of cargo's output announces, unless it is a build script.
fn artifact(line: &str) -> Option<Artifact> {
    let message: Value = serde_json::from_str(line).ok()?;
    if message["reason"] != "compiler-artifact" || message["target"]["kind"][0] == "custom-build" {
        return None;
    }
    let files = message["filenames"].as_array()?.iter().filter_map(Value::as_str).map(PathBuf::from);
    Some(Artifact { name: message["target"]["name"].as_str()?.to_owned(), files: files.collect() })
}
