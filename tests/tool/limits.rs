//! Too little memory, too little disk, and Ctrl-C.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::support::{Project, Ran, eventually, hearing_ctrl_c};

/// Runs the binary from a shell that has run `setup`.
fn after(setup: &str, project: &Project, arguments: &[&str]) -> Ran {
    let tefter = project.command(arguments);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup} && exec \"$0\" \"$@\"")]).arg(tefter.get_program()).args(arguments);
    shell.envs(tefter.get_envs().filter_map(|(name, value)| Some((name, value?)))).env_remove("LANGUAGE");
    Ran::of(shell.current_dir(project.path("")))
}

fn prose(text: &str) -> String {
    let cell = json!({"cell_type": "markdown", "metadata": {}, "source": text});
    json!({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}).to_string()
}

fn names(project: &Project, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project.path(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

// macOS does not let a shell cap the address space.
#[cfg(target_os = "linux")]
#[test]
fn what_is_past_a_limit_is_refused_within_two_gigabytes() {
    let refused = |project: &Project, reason| {
        after("ulimit -v 2000000", project, &["build", ".", "--no-execute"]).exits(1).says(reason);
    };
    let attributes: String = (0..40_000).map(|number| format!(" a{number}=b")).collect();
    for (name, text, reason) in [
        ("a.rs", "// %%\n".repeat(50_001), "more than 50000 cells"),
        ("a.ipynb", format!("[{}0]", r#"{"a":0},"#.repeat(2_400_000)), "more than 5000000 lines or values"),
        ("a.ipynb", format!(r#"{{"metadata":{}"#, "[".repeat(100_000)), "limit of 127 levels"),
        ("a.ipynb", prose(&"<div>".repeat(100_000)), "cell 1: elements nest more than 200"),
        ("a.ipynb", prose(&format!("<div{attributes}>")), "cell 1: an HTML tag has more than 200 attributes"),
    ] {
        refused(Project::new().write(name, text), reason);
    }
    for (name, reason) in [("a.ipynb", "200 MB"), ("tefter.toml", "1 MB"), ("a.png", "100 MB")] {
        let project = Project::new();
        project.write("a.ipynb", prose("![a](a.png)"));
        File::create(project.path(name)).unwrap().set_len(5 << 30).unwrap();
        refused(&project, reason);
    }
}

/// With the signal ignored, a write past the cap fails as it does on a full disk.
const SMALL_FILES: &str = "trap '' XFSZ && ulimit -f 400";

#[test]
fn a_build_that_runs_out_of_room_changes_no_page() {
    let project = Project::new();
    let build = ["build", ".", "--no-execute", "--out", "out"];
    project.write("a.ipynb", prose("old")).write("b.ipynb", prose("old")).tefter(&build).succeeds();
    let site = || (names(&project, "out"), project.read("out/a.html"), project.read("out/b.html"));
    let before = site();
    project.write("a.ipynb", prose("new")).write("b.ipynb", prose(&"n".repeat(500_000)));
    after(SMALL_FILES, &project, &build).exits(1).says("b.html: cannot write");
    assert_eq!(site(), before);
}

#[test]
fn a_run_that_runs_out_of_room_leaves_the_notebook_as_it_was() {
    let project = Project::new();
    let before = prose(&"a\n".repeat(250_000)).replacen(r#""cells":["#, OUTDATED_CELL, 1);
    project.write("a.ipynb", &before);
    after(SMALL_FILES, &project, &["run", "a.ipynb", "--engine", "program"])
        .exits(1)
        .says("a.ipynb: cannot write");
    assert!(project.read("a.ipynb") == before);
    assert_eq!(names(&project, ""), ["a.ipynb"]);
}

/// An empty cell with an output, which a run removes without compiling anything.
const OUTDATED_CELL: &str = r#""cells":[{"cell_type":"code","metadata":{},"source":"","outputs":[{"output_type":"stream","name":"stdout","text":"old"}]},"#;

#[test]
fn ctrl_c_leaves_the_notebook_as_it_was() {
    let project = Project::new();
    let start = r#"std::fs::write("started", "").unwrap();"#;
    let before = project.code("a.ipynb", &["1 + 1", start, "loop {}"]).read("a.ipynb");
    let mut command = project.command(&["run", "a.ipynb", "--engine", "program"]);
    let mut run = hearing_ctrl_c(&mut command).stderr(Stdio::null()).spawn().unwrap();
    eventually("the cell started", || project.path("started").exists() || run.try_wait().unwrap().is_some());
    Ran::of(Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())])).succeeds();
    assert!(!run.wait().unwrap().success());
    assert_eq!(project.read("a.ipynb"), before);
    assert_eq!(names(&project, ""), ["a.ipynb", "started"]);
}

#[test]
fn a_write_removes_what_a_killed_one_left_long_ago() {
    let project = Project::new();
    project
        .write("a.ipynb", prose("a").replacen(r#""cells":["#, OUTDATED_CELL, 1))
        .write(".tefter-recent.tmp", "");
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 60 * 60);
    for name in [".tefter-killed.tmp", "notes.tmp"] {
        File::create(project.path(name)).unwrap().set_modified(yesterday).unwrap();
    }
    project.tefter(&["run", "a.ipynb", "--engine", "program"]).succeeds();
    assert_eq!(names(&project, ""), [".tefter-recent.tmp", "a.ipynb", "notes.tmp"]);
}
