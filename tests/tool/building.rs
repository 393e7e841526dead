//! What `build` and `check` do to the output folder, and how they end.

use crate::support::Project;

const TEXT: &str = "// %% [markdown]\n// # Tekst\n";

#[test]
fn only_the_pages_of_a_notebook_that_is_gone_are_removed() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", TEXT).lesson("notebooks/b.rs", TEXT).lesson("notebooks/c.rs", TEXT);
    project.write("reports/hr/mine.html", "mine");
    assert_eq!(project.tefter(&["build"]).succeeds().stdout.trim().replace('\\', "/"), "reports/index.html");
    std::fs::remove_file(project.path("notebooks/c.rs")).unwrap();
    project.tefter(&["build", "notebooks/a.rs", "--lang", "hr"]).succeeds();
    for (page, stays) in
        [("hr/mine", true), ("tr/a", true), ("hr/b", true), ("hr/c", false), ("teacher/tr/c", false)]
    {
        assert_eq!(project.path(&format!("reports/{page}.html")).exists(), stays, "{page}");
    }
}

#[test]
fn one_failing_notebook_changes_no_page() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", TEXT).tefter(&["build"]).succeeds();
    let before = project.read("reports/hr/a.html");
    project
        .lesson("notebooks/a.rs", "// %% [markdown]\n// # Novo\n")
        .lesson("notebooks/b.rs", "// %%\nnope\n");
    project.tefter(&["build"]).exits(1).says("b.rs, cell 1, line 1");
    assert_eq!(project.read("reports/hr/a.html"), before);
}

#[test]
fn a_page_that_cannot_be_written_changes_no_other() {
    let project = Project::new();
    project
        .lesson("notebooks/a.rs", TEXT)
        .write("reports/hr/a.html", "earlier")
        .write("reports/tr", "in the way");
    project.tefter(&["build"]).exits(1).says("cannot write");
    assert_eq!(project.read("reports/hr/a.html"), "earlier");
}

#[test]
fn check_fails_on_a_missing_translation_or_a_dead_link_and_writes_nothing() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", TEXT).tefter(&["check"]).succeeds();
    project.lesson("notebooks/a.rs", "// %% [markdown] tags=[\"lang:hr\"]\n// Samo hrvatski\n");
    project.tefter(&["check"]).exits(1).says("cell 1").says("Turkish");
    project.lesson("notebooks/a.rs", "// %% [markdown]\n// [dalje](b.ipynb)\n");
    project.tefter(&["check"]).exits(1).says("cell 1, line 1").says("b.ipynb");
    project.lesson("notebooks/a.rs", "// %%\nuse tefter::prelude::*;\nsay!(hr: \"Slika\")\n");
    project.tefter(&["check"]).exits(1).says("cell 1, line 2: the cell has Croatian text but no Turkish");
    assert!(!project.path("reports").exists());
}

#[test]
fn a_notebook_in_another_programming_language_is_only_rendered() {
    let project = Project::new();
    let kernel = r#"{"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}"#;
    project.write(
        "a.ipynb",
        format!(r#"{{"nbformat": 4, "nbformat_minor": 4, "metadata": {kernel}, "cells": []}}"#),
    );
    project.tefter(&["build", "a.ipynb"]).exits(1).says("this is a python notebook").says("--no-execute");
    project.tefter(&["build", "a.ipynb", "--no-execute"]).succeeds();
}

#[test]
fn wrong_usage_exits_with_2() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", TEXT);
    for flags in
        [&["--lang", "de"][..], &["--engine", "fast"], &["--timeout", "0"], &["--trust"], &["--set", "x"]]
    {
        project.tefter(&[&["build"], flags].concat()).exits(2);
    }
}

#[test]
fn the_version_and_completions_print() {
    let project = Project::new();
    assert_eq!(
        project.tefter(&["--version"]).succeeds().stdout.trim(),
        concat!("tefter ", env!("CARGO_PKG_VERSION"))
    );
    assert!(project.tefter(&["completions", "bash"]).succeeds().stdout.contains("--no-execute"));
}

#[test]
fn cells_get_a_template_folders_strings() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", "// %%\nuse tefter::prelude::*;\nprintln!(\"{}\", list_or([1, 2]));\n");
    project
        .write("own/strings/hr.ftl", "list-or = { $most } iliti { $last }\n")
        .tefter(&["build", "--templates", "own"])
        .succeeds();
    assert!(project.read("reports/hr/a.html").contains("1 iliti 2"));
    assert!(project.read("reports/tr/a.html").contains("1 ya da 2"));
}
