//! Answers that wait for a guess, graded exercises, tests, routes and the errata.

use serde_json::{Value, json};
use tefter::report::{self, Lesson, Sheet};
use tefter::world::Memory;

use super::memory::{self, files, main, options};
use super::{Site, assert_has, assert_lacks, code, display, markdown};

fn built(cells: &[Value]) -> report::Site {
    let (notebook, runs) = memory::lesson("a", &["hr", "tr"], cells);
    let lesson = Lesson::Built { notebook: &notebook, runs: &runs, kept: None };
    report::render(&[lesson], &options(&Memory::default())).unwrap()
}

fn findings(site: &report::Site) -> String {
    site.findings.iter().map(ToString::to_string).collect()
}

/// The text of each hidden answer, by the words in square brackets.
fn guesses(page: &str) -> Vec<String> {
    let inside =
        page.split("<details class=\"part").skip(1).map(|rest| rest.split("\n</details>").next().unwrap());
    let words = |html: &str| html.split('[').skip(1).map(|rest| rest.split(']').next().unwrap()).collect();
    inside.map(words).collect()
}

#[test]
fn a_result_and_the_sentences_that_state_it_are_hidden_together() {
    let site = built(&[
        markdown("## Question [q]", &[]),
        code("table()", &["guess", "hide-output"], &[display("text/plain", "[a]")]),
        markdown("[note]", &["teacher"]),
        code("let n = 4;", &[], &[]),
        markdown("## Four loses [b]", &["guess"]),
        markdown("[c]", &["Guess: next"]),
        markdown("[plain]", &[]),
        markdown("[d]", &["guess", "sheet"]),
        markdown("[e]", &["exercise"]),
    ]);
    let pupils = main(&site, "hr/a.html");
    assert_eq!(guesses(pupils), ["ab", "c", "d"]);
    assert_has(pupils, &["data-guess=\"1\">", "Otkrij odgovor", "data-guess=\"2\">", "data-guess=\"3\">"]);
    assert_lacks(pupils, &["class=\"fold\""]);
    assert_lacks(files(&site)["hr/a.html"], &["href=\"#four-loses"]);
    let teachers = main(&site, "teacher/tr/a.html");
    assert_has(teachers, &["\"1\" open>", "[a]", "[note]", "\"1\" open>", "[b]", "\"2\" open>", "[c]"]);
    assert_lacks(main(&site, "hr/a.worksheet.html"), &["<details"]);
    assert_eq!(findings(&site), "");
}

#[test]
fn code_without_output_has_a_toggle_for_teachers_only() {
    let site = built(&[code("setup()", &[], &[]), code("rules()", &["show-input"], &[])]);
    for page in ["hr/a.html", "hr+tr/a.html"] {
        assert_lacks(main(&site, page), &["<summary"]);
        assert_has(
            main(&site, page),
            &["class=\"quiet\" hidden>", "setup", "<pre class=\"source\">", "rules"],
        );
    }
    assert_has(
        main(&site, "teacher/hr/a.html"),
        &["<summary>Kôd", "setup", "<pre class=\"source\">", "rules"],
    );
}

fn proof(pile: usize) -> [Value; 5] {
    [
        markdown("Count", &["exercise", "name:count", "level:1", "points:2"]),
        markdown(&format!("Prove it for {pile}"), &["exercise", "name:proof", "level:3", "points:5"]),
        markdown("SECRET guide", &["marking", "name:proof"]),
        markdown(&format!("SECRET proof for {pile}"), &["solution", "name:proof"]),
        code("SECRET()", &["teacher-output"], &[display("text/plain", "SECRET output")]),
    ]
}

#[test]
fn an_exercise_shows_its_level_and_points_and_the_key_its_marking_guide() {
    let site = built(&proof(8));
    let sheet = ["Ukupno bodova: 7", "●○○</span> osnovno", "Bodovi: 2", "●●●</span> izazov", "Bodovi: 5"];
    assert_has(main(&site, "hr/a.worksheet.html"), &sheet);
    assert_has(main(&site, "tr/a.html"), &["temel", "Count", "ileri", "Prove"]);
    assert_has(main(&site, "teacher/hr/a.answers.html"), &["Rješenje", "proof for 8", "Bodovanje", "guide"]);
    assert_has(main(&site, "teacher/hr/a.html"), &["SECRET output"]);
    for (path, text) in files(&site) {
        assert_eq!(
            text.contains("SECRET"),
            path.starts_with("teacher/") && path.contains("/a.") && !path.contains("worksheet")
        );
    }
    assert_eq!((findings(&site), site.warnings), (String::new(), Vec::new()));
}

#[test]
fn a_class_key_has_a_common_marking_guide_once() {
    let variants = [8, 12, 16].map(|pile| memory::lesson("a", &["hr"], &proof(pile)));
    let sheets = variants.each_ref().map(|(notebook, runs)| Sheet { name: None, notebook, runs });
    let site = report::class_set(&sheets, &options(&Memory::default())).unwrap();
    let key = main(&site, "teacher/hr/a.class-answers.html");
    assert_has(key, &["Bodovanje", "guide", "for 8", "for 12", "for 16"]);
    assert_eq!(key.matches("SECRET guide").count(), 1);
}

#[test]
fn a_tag_that_has_no_effect_is_a_finding_and_so_is_practice_on_a_worksheet() {
    for (tags, expected) in [
        (["exercise", "level:4"], "level:4 has no effect"),
        (["solution", "level:1"], "level:1 has no effect"),
        (["exercise", "points:0"], "from 1 to 100"),
        (["exercise", "guess"], "guess has no effect"),
        (["teacher", "errata"], "errata has no effect"),
    ] {
        assert_has(&findings(&built(&[markdown("Q", &tags)])), &[expected]);
    }
    let practice = [display("text/html", "<div data-widget=\"practice\">4</div>")];
    assert_has(&findings(&built(&[code("p", &["exercise"], &practice)])), &["its answer onto the worksheet"]);
    assert_eq!(findings(&built(&[code("p", &[], &practice)])), "");
}

#[test]
fn a_teacher_gets_from_the_key_to_the_worksheet_and_back() {
    let site = built(&proof(8));
    let files = files(&site);
    assert_has(files["teacher/hr/a.answers.html"], &["<a href=\"a.worksheet.html\">Radni listić"]);
    assert_has(files["teacher/index.html"], &["<a href=\"hr/a.worksheet.html\">Radni listić"]);
    let links = ["\"../../teacher/index.html#hr\"", "\"a.answers.html\"", "\"../../hr/a.worksheet.html\""];
    assert_has(files["teacher/hr/a.worksheet.html"], &links);
    assert_eq!(main(&site, "teacher/hr/a.worksheet.html"), main(&site, "hr/a.worksheet.html"));
    assert_lacks(files["hr/a.worksheet.html"], &["teacher/", "answers.html"]);
}

const ROUTES: &str = "order = [\"a\", \"quiz\", \"b\"]\n\
    [routes.young]\nlessons = [\"b\", \"quiz\"]\ntitle.hr = \"Mlađi <12>\"\nabout.hr = \"Tri sata.\"\n\
    [routes.old]\nlessons = [\"a\"]\n";

/// Two lessons, and a test between them.
fn course(note: Value) -> Site {
    let site = Site::new();
    let record = json!({"kind": "audit", "id": "x", "statement": "SECRET audit", "verdict": "fails", "reported": "fails"});
    let claim = json!({"kind": "claim", "statement": "SECRET claim", "holds": true});
    let records = [record, claim].map(|record| display("application/vnd.tefter.record.v1+json", record));
    let cells = [
        markdown("# Quiz\nSECRET rules, as [above](#quiz)", &["sheet", "errata"]),
        code("check()", &[], &records),
        markdown("SECRET question", &["exercise"]),
        markdown("SECRET answer", &["solution"]),
    ];
    let tefter =
        json!({"languages": ["hr", "tr"], "test": true, "topics": {"hr": "ostatci", "tr": "kalanlar"}});
    let quiz = json!({"nbformat": 4, "nbformat_minor": 4, "metadata": {"tefter": tefter}, "cells": cells});
    site.file("notebooks/quiz.ipynb", quiz.to_string()).file("notebooks/tefter.toml", ROUTES);
    site.notebook("a", &["hr", "tr"], &[markdown("# First", &[]), note]);
    site.notebook("b", &["hr", "tr"], &[markdown("# Second", &[])]);
    site
}

#[test]
fn a_test_is_among_the_teachers_pages_only() {
    let site = course(markdown("[Then](quiz.ipynb#quiz)", &["teacher"]));
    site.run(&["check"], 0);
    site.build();
    let own: Vec<_> =
        site.paths().into_iter().filter(|path| path.contains("hr") && path.contains("quiz")).collect();
    assert_eq!(own, ["answers.html", "html", "worksheet.html"].map(|end| format!("teacher/hr/quiz.{end}")));
    for path in site.paths().iter().filter(|path| !path.starts_with("teacher/")) {
        assert_lacks(&site.page(path), &["SECRET", "Quiz", "quiz.html"]);
    }
    assert_lacks(&site.page(".tefter-pages.json"), &["SECRET"]);
    assert_has(&site.main("teacher/hr/quiz.worksheet.html"), &["Pisana provjera", "rules", "question"]);
    assert_lacks(&site.page("teacher/hr/quiz.worksheet.html"), &["SECRET answer"]);
    assert_has(&site.page("teacher/hr/a.html"), &["href=\"quiz.html#quiz\"", "rel=\"next\" href=\"b.html\""]);

    let index = site.page("teacher/index.html");
    let said = site.run(&["build", "notebooks/b.ipynb", "--out", "out"], 0);
    assert_eq!(said.matches("warning").count(), 1, "{said}");
    assert_has(&said, &["b.ipynb: the stored outputs are in the language hr"]);
    assert_eq!(site.page("teacher/index.html"), index);

    site.run(&["build", "--pupils", "--out", "out"], 0);
    for path in site.paths() {
        assert_lacks(&(site.page(&path) + &path), &["SECRET", "Quiz", "quiz"]);
    }
    assert_lacks(&site.page(".tefter-pages.json"), &["SECRET", "Quiz"]);
}

#[test]
fn a_link_from_a_pupils_cell_to_a_test_is_cut_and_reported() {
    for flags in [&[][..], &["--pupils"]] {
        let site = course(markdown("[Then](quiz.ipynb)", &[]));
        assert_has(&site.run(&[&["build", "--out", "out"], flags].concat(), 0), &["only teachers get"]);
        assert_has(&site.main("hr/a.html"), &["<a href=\"#\">Then"]);
    }
}

#[test]
fn a_lesson_that_becomes_a_test_loses_its_pupils_pages() {
    let site = course(markdown("Text", &[]));
    let quiz = site.0.read("notebooks/quiz.ipynb");
    site.file("notebooks/quiz.ipynb", quiz.replace("\"test\":true", "\"test\":false")).build();
    assert_has(&site.main("hr+tr/quiz.html"), &["SECRET question"]);
    site.file("notebooks/quiz.ipynb", quiz.replace("\"test\":true", "\"test\":\"yes\"")).build();
    for path in site.paths().iter().filter(|path| !path.starts_with("teacher/")) {
        assert_lacks(&site.page(path), &["SECRET"]);
    }
}

#[test]
fn the_teachers_index_has_the_routes_and_the_tests() {
    let site = course(markdown("Text", &[]));
    site.build();
    let routes =
        ["Mlađi &lt;12&gt;", "Tri sata.", "hr/b.html", "hr/quiz.html", "ostatci", ">old<", "hr/a.html"];
    let lists = ["Sve lekcije", "First", "Second", "Pisane provjere", "Quiz", "Teme: ostatci"];
    let turkish = [">young<", "tr/b.html", "kalanlar"];
    assert_has(&site.main("teacher/index.html"), &[&routes[..], &lists, &turkish].concat());
    assert_lacks(&site.main("index.html"), &["Mlađi", "old", "ostatci"]);
}

#[test]
fn the_errata_name_their_source_and_keep_the_courses_guesses_apart() {
    let audit = |id: &str, verdict: &str, guess: bool| {
        let record = json!({"kind": "audit", "id": id, "statement": id, "verdict": verdict, "reported": verdict, "guess": guess});
        let html =
            format!("<div class=\"tefter-audit\" data-verdict=\"{verdict}\" data-id=\"{id}\">{id}</div>");
        [display("application/vnd.tefter.record.v1+json", record), display("text/html", html)]
    };
    let audits =
        [audit("ours", "fails", true), audit("right", "holds", false), audit("wrong", "fails", false)];
    let site = built(&[
        markdown("# Appendix\n## Notation", &[]),
        markdown("The article, with [A(n)](#notation).", &["errata"]),
        code("audits()", &[], &audits.concat()),
    ]);
    let source =
        ["Appendix", "The article", "\"a.html#notation\"", "id=\"audit-wrong\"", "\"a.html#audit-wrong\""];
    let guessed = ["Naša nagađanja", "id=\"audit-ours\"", "\"a.html#audit-ours\""];
    assert_has(main(&site, "hr/errata.html"), &[&source[..], &guessed].concat());
    assert_has(main(&site, "hr/a.html"), &["id=\"audit-ours\"", "id=\"audit-right\"", "id=\"audit-wrong\""]);
    assert_has(main(&site, "hr+tr/a.html"), &["id=\"hr_audit-wrong\"", "id=\"tr_audit-wrong\""]);
}
