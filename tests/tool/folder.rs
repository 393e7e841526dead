//! The output folder: each page in it is up to date or named in a warning, and nothing of the user's is lost.

#[cfg(target_os = "linux")]
mod faults;
mod migration;
#[cfg(target_os = "linux")]
mod sequences;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::support::{Project, Ran};

/// Every file under `folder`, hidden ones too, by its path from there.
pub fn files(folder: &Path) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            found.extend(
                files(&entry.path()).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)),
            );
        } else {
            found.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    found
}

/// The paths at which two folders differ.
fn differences(one: &BTreeMap<String, String>, other: &BTreeMap<String, String>) -> BTreeSet<String> {
    one.keys().chain(other.keys()).filter(|path| one.get(*path) != other.get(*path)).cloned().collect()
}

/// The pages that a build's warnings list.
pub fn named(ran: &Ran) -> BTreeSet<&str> {
    let listed =
        ran.stderr.lines().filter_map(|line| line.strip_prefix("  ")).flat_map(|line| line.split(", "));
    listed.filter(|name| !name.contains(' ')).collect()
}

/// The cells of a lesson whose exercise and solution both carry `mark`.
fn cells(title: &str, mark: &str) -> String {
    format!(
        "// %% [markdown]\n// # {title}\n\n// %% [markdown] tags=[\"exercise\"]\n// Task({mark})\n\n\
         // %% [markdown] tags=[\"solution\"]\n// ## Hidden heading\n// Answer({mark})\n"
    )
}

/// A lesson with a rule, and an audit that fails unless the pile is 4.
const RULE: &str = "// %% tags=[\"parameters\"]\nlet pile: u32 = 3;\n\n// %%\nuse tefter::prelude::*;\n\
                    audit(\"four\", if pile == 4 { Holds } else { Fails }, \"It is four.\", pile == 4, pile)\n\n";
const PILE: &str = "{eval}`pile`";

/// Lessons a, b and c without code, built into `reports`.
fn course() -> Project {
    let project = Project::new();
    for stem in ["a", "b", "c"] {
        project.lesson(&format!("notebooks/{stem}.rs"), &cells(&format!("Title {stem}"), "1"));
    }
    quiet(project.tefter(&["build"]));
    project
}

#[track_caller]
fn quiet(ran: Ran) {
    assert!(!ran.succeeds().stderr.contains("warning"));
}

/// The paths at which `out` differs from what a build of the whole course into an empty folder gives.
#[track_caller]
fn against_fresh(project: &Project, out: &str, flags: &[&str]) -> BTreeSet<String> {
    project.tefter(&[&["build", "--out", "fresh"], flags].concat()).succeeds();
    let fresh = files(&project.path("fresh"));
    fs::remove_dir_all(project.path("fresh")).unwrap();
    differences(&files(&project.path(out)), &fresh)
}

#[test]
fn building_one_lesson_or_one_language_again_writes_nothing() {
    let project = course();
    let times = || -> Vec<_> {
        let paths = files(&project.path("reports")).into_keys().chain([String::new()]);
        paths.map(|path| project.path("reports").join(path).metadata().unwrap().modified().unwrap()).collect()
    };
    let before = times();
    for flags in [&[][..], &["notebooks/b.rs"], &["--lang", "tr"], &["notebooks/a.rs", "--lang", "hr"]] {
        quiet(project.tefter(&[&["build"], flags].concat()));
        assert_eq!(times(), before, "{flags:?}");
    }
}

#[test]
fn the_ledger_is_the_same_wherever_and_in_however_many_steps_the_course_is_built() {
    let (one, other) = (course(), course());
    fs::remove_dir_all(other.path("reports")).unwrap();
    for lesson in ["notebooks/c.rs", "notebooks/a.rs", "notebooks/b.rs", "notebooks"] {
        other.tefter(&["build", lesson]).succeeds();
    }
    assert_eq!(differences(&files(&one.path("reports")), &files(&other.path("reports"))), BTreeSet::new());
    let ledger = one.json("reports/.tefter-pages.json");
    assert_eq!(
        (&ledger["version"], &ledger["pages"]["hr+tr/b.html"]),
        (&1.into(), &"../notebooks/b.rs".into())
    );
}

#[test]
fn a_moved_folder_loses_no_page() {
    let project = course();
    fs::create_dir(project.path("far")).unwrap();
    fs::rename(project.path("reports"), project.path("far/away")).unwrap();
    quiet(project.tefter(&["build", "notebooks/a.rs", "--out", "far/away"]));
    assert_eq!(against_fresh(&project, "far/away", &[]), [".tefter-pages.json".to_owned()].into());

    // A copy of one lesson says nothing about the others, wherever the folder has gone.
    fs::rename(project.path("far/away"), project.path("site")).unwrap();
    project.write("copy/a.rs", project.read("notebooks/a.rs"));
    let ran = project
        .tefter(&["build", "copy", "--out", "site"])
        .succeeds()
        .says("b.rs: this notebook was not found");
    assert!(named(&ran).contains("teacher/tr/c.answers.html"));
    project.tefter(&["build", "--out", "site"]).succeeds().says("its pages replace those of copy/a.rs");
    assert_eq!(against_fresh(&project, "site", &[]), BTreeSet::new());
}

#[test]
fn errata_go_with_the_audit_or_its_notebook_and_stay_through_other_builds() {
    let project = course();
    let errata = || project.path("reports/hr/errata.html").exists();
    project.lesson("notebooks/b.rs", RULE).tefter(&["build"]).succeeds();
    assert!(errata() && !project.path("reports/hr/b.worksheet.html").exists());
    quiet(project.tefter(&["build", "notebooks/a.rs"]));
    assert_eq!(against_fresh(&project, "reports", &[]), BTreeSet::new());
    project.tefter(&["build", "--set", "pile=4"]).succeeds();
    assert!(!errata());
    project.tefter(&["build"]).succeeds();
    fs::remove_file(project.path("notebooks/b.rs")).unwrap();
    let ran = project.tefter(&["build", "notebooks/a.rs"]).succeeds();
    assert!(!errata() && !project.read("reports/claims.json").contains("four"));
    assert!(named(&ran).contains("hr/c.html"), "it links to a page that is gone");
}

#[test]
fn another_rule_in_one_language_names_the_pages_that_keep_the_old_one() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", &(RULE.to_owned() + &cells("A", PILE))).tefter(&["build"]).succeeds();
    let ran = project.tefter(&["build", "--lang", "hr", "--set", "pile=5"]).succeeds();
    for page in
        ["tr/a.html", "tr/a.worksheet.html", "teacher/tr/a.answers.html", "hr+tr/a.html", "tr/errata.html"]
    {
        assert!(named(&ran).contains(page), "{page}: {}", ran.stderr);
    }
    assert!(!named(&ran).contains("hr/a.html") && project.read("reports/hr/a.html").contains("Task(5)"));
    let ran = project.tefter(&["build", "--lang", "tr", "--set", "pile=5"]).succeeds();
    assert!(named(&ran).contains("hr+tr/a.html") && !named(&ran).contains("hr/a.html"));
}

#[test]
fn a_lesson_that_is_not_named_is_not_run_and_its_changed_picture_or_data_is_noticed() {
    let project = course();
    let code = "// %%\nstd::fs::write(\"ran\".to_uppercase(), std::fs::read(\"data\").unwrap()).unwrap();\n";
    project
        .write("notebooks/data", "1")
        .write("notebooks/a dot.svg", "<svg></svg>")
        .lesson("notebooks/b.rs", code);
    project
        .lesson("notebooks/c.rs", "// %% [markdown]\n// ![dot](a%20dot.svg)\n")
        .tefter(&["build"])
        .succeeds();
    fs::remove_file(project.path("notebooks/RAN")).unwrap();
    quiet(project.tefter(&["build", "notebooks/a.rs"]));
    project.write("notebooks/data", "2").write("notebooks/a dot.svg", "<svg><g/></svg>");
    let ran = project.tefter(&["build", "notebooks/a.rs"]).succeeds();
    assert!(named(&ran).is_superset(&["hr/b.html", "tr/c.html"].into()), "{}", ran.stderr);
    assert!(!project.path("notebooks/RAN").exists());
}

#[test]
fn a_file_of_the_users_own_is_not_replaced() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", &cells("A", "1")).write("reports/index.html", "mine");
    project.write("reports/claims.json", "[]").write("reports/hr/a.html/inside.txt", "mine");
    let before = files(&project.path("reports"));
    let ran = project.tefter(&["build"]).exits(1).says("index.html: cannot write a page here").says("--out");
    ran.says("claims.json: cannot").says("a.html: cannot");
    assert_eq!(files(&project.path("reports")), before);
}

#[test]
fn a_page_that_the_user_changed_is_named_and_then_kept() {
    let project = course();
    let edit = |page: &str| project.write(page, project.read(page) + "my note").read(page);
    let (replaced, removed) = (edit("reports/hr/b.html"), edit("reports/tr/c.html"));
    let ran = project.tefter(&["build", "notebooks/a.rs"]).succeeds();
    assert_eq!(named(&ran), ["hr/b.html", "tr/c.html"].into());
    fs::remove_file(project.path("notebooks/c.rs")).unwrap();
    project.tefter(&["build"]).succeeds().says("b.html: it was changed").says(".tefter-kept");
    let again = project.write("reports/hr/b.html", "all mine").read("reports/hr/b.html");
    project.tefter(&["build"]).succeeds();
    let kept = [("1/hr/b.html", replaced), ("1/tr/c.html", removed), ("2/hr/b.html", again)];
    assert_eq!(
        files(&project.path("reports/.tefter-kept")),
        kept.map(|(path, text)| (path.to_owned(), text)).into()
    );
}

#[test]
fn line_ends_that_git_changed_are_no_change() {
    let project = course();
    for (path, text) in files(&project.path("reports")) {
        project.write(&format!("reports/{path}"), text.replace('\n', "\r\n"));
    }
    quiet(project.lesson("notebooks/a.rs", &cells("Title a", "2")).tefter(&["build", "notebooks/a.rs"]));
    assert!(project.read("reports/hr/a.html").contains("Task(2)"));
}

#[test]
fn a_damaged_ledger_costs_no_page_and_a_newer_one_is_refused() {
    let project = course();
    project.write("reports/.tefter-pages.json", "<<<<<<< HEAD");
    for _ in 0..2 {
        assert!(
            named(&project.tefter(&["build", "notebooks/a.rs"]).succeeds()).contains("teacher/tr/c.html")
        );
    }
    project.tefter(&["build"]).succeeds();
    assert!(against_fresh(&project, "reports", &[]).iter().all(|path| path.starts_with(".tefter-kept/")));
    project
        .write("reports/.tefter-pages.json", r#"{"version": 2}"#)
        .tefter(&["build"])
        .exits(1)
        .says("newer");
}

#[test]
fn a_ledger_or_a_journal_has_no_say_outside_its_folder() {
    let project = course();
    project.write("mine.html", "mine").write("reports/notes.txt", "mine");
    let pages = r#"{"../mine.html": "../notebooks/gone.rs", "notes.txt": "../notebooks/gone.rs"}"#;
    project.write("reports/.tefter-pages.json", format!(r#"{{"version": 1, "pages": {pages}}}"#));
    project.write("reports/.tefter-staging/journal.json", r#"[{"path": "../planted.html"}]"#);
    project.write("reports/.tefter-staging/old-0", "planted").tefter(&["build"]).succeeds();
    assert_eq!([project.read("mine.html"), project.read("reports/notes.txt")], ["mine", "mine"]);
    assert!(!project.path("planted.html").exists());
}

#[test]
fn a_site_for_pupils_has_nothing_of_the_teachers_whatever_the_folder_held() {
    let project = course();
    project.tefter(&["build", "--class", "2"]).succeeds();
    project.write("reports/teacher/hr/b.html", "Answer(mine)").write("reports/teacher/marks.txt", "mine");
    project.tefter(&["build", "--pupils"]).exits(1).says("marks.txt: pupils must not see this");
    fs::remove_file(project.path("reports/teacher/marks.txt")).unwrap();
    project.tefter(&["build", "notebooks/a.rs", "--lang", "hr", "--pupils"]).succeeds();
    project.tefter(&["build", "--pupils", "--out", "site"]).succeeds();
    for out in ["reports", "site"] {
        assert!(
            !project.path(out).join("teacher").exists()
                && project.path(out).join("tr/c.worksheet.html").exists()
        );
        for (path, text) in files(&project.path(out)) {
            let private = ["teacher/", "Answer(", "Hidden heading", "hidden-heading"];
            assert_eq!(private.iter().find(|word| text.contains(*word)), None, "{out}/{path}");
        }
    }
    assert_eq!(project.read("reports.tefter-kept/1/teacher/hr/b.html"), "Answer(mine)");
    project.tefter(&["build", "--pupils", "--out", "."]).exits(1).says("a.rs: pupils must not see this");
}

#[test]
fn two_notebooks_of_one_name_share_a_folder_unless_their_pages_meet() {
    let project = Project::new();
    let write = |path, language| {
        project.write(path, project.lesson(path, &cells(path, "1")).read(path).replace("hr, tr", language));
        project.tefter(&["build", path]).succeeds()
    };
    write("one/a.rs", "hr");
    assert!(!write("two/a.rs", "tr").stderr.contains("replace"));
    write("three/a.rs", "hr").says("its pages replace those of one/a.rs");
    let index = project.read("reports/index.html");
    assert_eq!(["one/a", "two/a", "three/a"].map(|title| index.contains(title)), [false, true, true]);
}
