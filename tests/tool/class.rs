//! `tefter build --class`.

use crate::folder::{files, named};
use crate::support::Project;

/// Sheet number n asks for 100 · (seed + n − 1), and its answer is one more. Seed 13 makes a claim false.
const LESSON: &str = "// %% tags=[\"parameters\"]\nlet seed: u64 = 7;\n\n\
    // %%\nuse tefter::prelude::*;\nclaim(seed != 13, \"Lucky\");\n\n\
    // %% [markdown] tags=[\"exercise\"]\n// Task({eval}`seed * 100`)\n\n\
    // %% [markdown] tags=[\"solution\"]\n// Answer({eval}`seed * 100 + 1`)\n";
const SHEETS: &str = "reports/teacher/hr/a.class.html";
const ANSWERS: &str = "reports/teacher/hr/a.class-answers.html";

fn project() -> Project {
    let project = Project::new();
    project.lesson("notebooks/a.rs", LESSON).lesson("notebooks/b.rs", "// %% [markdown]\n// # No exercise\n");
    project
}

/// What stands in brackets after each `word`.
fn marks(page: &str, word: &str) -> Vec<String> {
    page.split(word).skip(1).map(|rest| rest.split(')').next().unwrap().to_owned()).collect()
}

#[test]
fn each_pupil_gets_the_next_seed_and_the_key_follows() {
    let project = project();
    project.tefter(&["build", "--class", "3"]).succeeds();
    assert_eq!(marks(&project.read(SHEETS), "Task("), ["700", "800", "900"]);
    assert_eq!(marks(&project.read(ANSWERS), "Answer("), ["701", "801", "901"]);
    assert!(!project.read(SHEETS).contains("Answer("));
    let made: Vec<_> =
        files(&project.path("reports")).into_keys().filter(|path| path.contains(".class")).collect();
    assert_eq!(made.len(), 4, "{made:?}");
    project.tefter(&["build", "--class", "2", "--set", "seed=1", "--lang", "hr"]).succeeds();
    assert_eq!(marks(&project.read(SHEETS), "Task("), ["100", "200"]);
}

#[test]
fn names_reach_the_two_class_files_as_text_and_nothing_else() {
    let project = project();
    project.write("7b.csv", "\u{feff}Šime Ćosić\r\n\r\nIşıl <b>Öz\r\n");
    project.tefter(&["build", "--class", "7b.csv", "--lang", "hr"]).succeeds();
    let with_names = files(&project.path("reports")).into_iter().filter(|(_, text)| text.contains("Ćosić"));
    let paths: Vec<_> = with_names.map(|(path, _)| format!("reports/{path}")).collect();
    assert_eq!(paths, [ANSWERS, SHEETS]);
    assert!(project.read(SHEETS).contains("Işıl &lt;b&gt;Öz"));
}

#[test]
fn a_class_set_stays_through_later_builds_and_is_named_once_they_outdate_it() {
    let project = project();
    project.tefter(&["build", "--class", "2"]).succeeds();
    let printed = [project.read(SHEETS), project.read(ANSWERS)];
    assert!(!project.tefter(&["build"]).succeeds().stderr.contains("warning"));
    let ran = project.tefter(&["build", "--set", "seed=1"]).succeeds();
    assert!(named(&ran).is_superset(&["teacher/hr/a.class.html", "teacher/tr/a.class-answers.html"].into()));
    project.write("notebooks/tefter.toml", "[title]\nhr = \"Novo\"\n");
    assert!(named(&project.tefter(&["build"]).succeeds()).contains("teacher/hr/a.class.html"));
    assert_eq!([project.read(SHEETS), project.read(ANSWERS)], printed);
    std::fs::remove_file(project.path("notebooks/a.rs")).unwrap();
    project.tefter(&["build"]).succeeds();
    assert!(!project.path(SHEETS).exists());
}

#[test]
fn a_lesson_without_a_seed_gives_everyone_the_same_sheet_with_a_warning() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", "// %% [markdown] tags=[\"exercise\"]\n// Task(1)\n");
    project.tefter(&["build", "--class", "2"]).succeeds().says("a.rs: all pupils get the same sheet");
    assert_eq!(marks(&project.read(SHEETS), "Task("), ["1", "1"]);
}

#[test]
fn a_claim_that_is_false_on_one_sheet_fails_the_build_and_names_the_sheet() {
    let project = project();
    project.tefter(&["build", "--class", "8"]).exits(1).says("Lucky").says("sheet 7 of the class set");
    assert!(!project.path("reports").exists());
}

#[test]
fn a_class_that_makes_no_sense_is_refused() {
    let project = project();
    for flags in [&["0"][..], &["100000"], &["2", "--pupils"], &["2", "--no-execute"]] {
        project.tefter(&[&["build", "--class"], flags].concat()).exits(2);
    }
    project.tefter(&["build", "--class", "7b.cvs"]).exits(2).says("7b.cvs").says("no such file");
    project.tefter(&["build", "notebooks/b.rs", "--class", "2"]).exits(2).says("no notebook has exercises");
    assert!(!project.path("reports").exists());
}
