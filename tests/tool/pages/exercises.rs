//! Sheets that are adapted: names, order, room, the head, and a teacher's own text.

use serde_json::{Value, json};
use tefter::notebook::Problem;
use tefter::report::{self, Exercise, Lesson};
use tefter::world::Memory;

use super::memory::{Built, lesson, main, options};
use super::{Site, assert_has, assert_lacks, code, display, markdown};

const KEY: &str = "teacher/hr/a.answers.html";

/// Cells written as `TEXT tag tag, TEXT tag`. A text that starts with Q is an exercise, and with A a solution.
fn cells(plan: &str) -> Vec<Value> {
    let cell = |cell: &str| {
        let mut tags: Vec<_> = cell.split(' ').collect();
        let text = tags.remove(0);
        tags.extend(
            text.starts_with('Q').then_some("exercise").or(text.starts_with('A').then_some("solution")),
        );
        markdown(&if text == "Q" { String::new() } else { format!("«{text}»") }, &tags)
    };
    plan.split(", ").map(cell).collect()
}

fn ordered(languages: &[&str], plan: &str, order: Value) -> Built {
    let mut built = lesson("a", languages, &cells(plan));
    built.0.metadata["tefter"]["exercises"] = order;
    built
}

fn render((notebook, runs): &Built) -> report::Site {
    report::render(&[Lesson::Built { notebook, runs, kept: None }], &options(&Memory::default())).unwrap()
}

/// The texts of a page, each exercise after its number.
fn texts(site: &report::Site, path: &str) -> String {
    let page = main(site, path).replace("Zadatak ", "«").replace(".</p>", "»");
    page.split('«').skip(1).map(|rest| rest.split('»').next().unwrap()).collect::<Vec<_>>().join(" ")
}

fn cells_of(problems: &[Problem]) -> String {
    let cell = |problem: &Problem| {
        problem.to_string().split(", cell ").nth(1).unwrap().split(':').next().unwrap().to_owned()
    };
    problems.iter().map(cell).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_solution_is_in_the_key_of_its_own_exercise_or_is_reported() {
    for (plan, key, findings, warnings) in [
        ("Q1, Q1b, A1, text, Aside, Q2, text, A2", "1 Q1 Q1b A1 2 Q2 A2", "", ""),
        ("Q1, helper remove-cell, Q1b, Q1c remove-cell, A1", "1 Q1 Q1b A1", "", ""),
        ("Q1 name:a, Q2 name:b, A2 name:b, text, A1 NAME:A", "1 Q1 A1 2 Q2 A2", "", ""),
        ("A1 name:a, Q1 name:a, text, Q1b name:a", "1 Q1 Q1b A1", "", ""),
        ("Q1 name:a, A1, Q2, A2", "1 Q1 A1 2 Q2 A2", "", ""),
        ("Q1, A1 remove-cell, Q2, A2", "1 Q1 2 Q2 A2", "", ""),
        ("Q1, A1, Q2 remove-cell, A2 remove-cell, Q3, A3", "1 Q1 A1 2 Q3 A3", "", ""),
        ("Q1, A1, Q2 remove-cell, A2, Q3", "1 Q1 A1 2 Q3", "4", ""),
        ("Q1, text, Q2 remove-cell, A2", "1 Q1", "4", ""),
        ("Q1, A1, Q, A2", "1 Q1 A1", "4", ""),
        ("Q1 name:a, A1 name:a, A2 name:b", "1 Q1 A1", "3", ""),
        ("Q1, A2 name:b", "1 Q1", "2", ""),
        ("Q1 name:a, A1 name:a, A2", "1 Q1 A1", "3", ""),
        ("Q1 name:a, A1 name:a, Q2 name:a, A2 name:a", "1 Q1 A1 2 Q2 A2", "3", ""),
        ("Q1, A1, A2", "1 Q1 A1 A2", "", "3"),
        ("Q1 name:a, A1 name:a, A1b name:a", "1 Q1 A1 A1b", "", ""),
        ("Q1 room:many, Q1b room:61, A1 room:2, Q2 sheet", "1 Q1 Q1b A1 2 Q2", "1 2 3 4", ""),
    ] {
        let site = render(&lesson("a", &["hr"], &cells(plan)));
        let found = [texts(&site, KEY), cells_of(&site.findings), cells_of(&site.warnings)];
        assert_eq!(found, [key, findings, warnings], "{plan}");
    }
}

#[test]
fn a_solution_without_its_exercise_warns_a_build_and_fails_a_check() {
    let site = Site::new();
    site.notebook("a", &["hr"], &cells("Q1 name:a, Q2 name:b, A1 name:a, A3 name:c"));
    for messages in [site.build(), site.run(&["check"], 1)] {
        assert_has(&messages, &["a.ipynb, cell 4: this solution has no exercise", "remove-cell"]);
    }
    assert_has(&site.main("teacher/hr/a.html"), &["Rješenje 1. zadatka", "A1", "Rješenje bez zadatka", "A3"]);
}

#[test]
fn the_listed_order_holds_on_every_kind_of_page() {
    let plan = "intro, Q1 lang:hr, Q1t lang:tr, Q1both, hint teacher, A1, Q2 remove-cell, A2 remove-cell, middle, \
        Q3 lang:hr name:last, Q3t lang:tr name:last, A3 name:last, Q4, A4, end";
    let site = render(&ordered(&["hr", "tr"], plan, json!(["Last", 2, 4])));
    for (path, expected) in [
        ("hr/a.html", "intro 1 Q3 middle 2 Q4 3 Q1 Q1both end"),
        ("teacher/hr/a.html", "intro 1 Q3 A3 middle 2 Q4 A4 3 Q1 Q1both hint A1 end"),
        ("hr/a.worksheet.html", "1 Q3 2 Q4 3 Q1 Q1both"),
        (KEY, "1 Q3 A3 2 Q4 A4 3 Q1 Q1both A1"),
        ("tr/a.worksheet.html", "Q3t Q4 Q1t Q1both"),
        ("hr+tr/a.html", "intro 1 Q3 Q3t middle 2 Q4 Q4 3 Q1 Q1t Q1both end"),
    ] {
        assert_eq!(texts(&site, path), expected, "{path}");
    }
    assert_eq!(site.findings, []);
}

#[test]
fn an_order_that_means_nothing_is_reported_and_loses_no_exercise() {
    for (order, message) in [
        (json!([2, "gone"]), "lists \"gone\", but there is no such exercise"),
        (json!([2, 0]), "lists 0, but"),
        (json!([2, "2"]), "twice"),
        (json!("2, 1"), "is not a list"),
    ] {
        let site = render(&ordered(&["hr"], "Q1, A1, Q2, A2", order));
        assert_has(&site.findings[0].to_string(), &["a.ipynb", message]);
        assert_eq!(texts(&site, KEY).matches('Q').count(), 2);
    }
}

#[test]
fn the_workshop_is_told_each_exercises_cells() {
    let plan = "Q1 lang:hr remove-cell, Q1 lang:tr remove-cell, A1 remove-cell, \
        Q2 lang:hr name:b room:0, Q2 lang:tr name:b, A2 lang:hr name:b, A2 lang:tr name:b";
    let (notebook, _) = ordered(&["hr", "tr"], plan, json!(["b"]));
    let expected = |second: &[usize], solution: &[usize], first: &[usize]| {
        let name = Some("b".to_owned());
        [
            Exercise {
                name,
                number: 2,
                cells: second.into(),
                solution: solution.into(),
                left_out: false,
                ..Exercise::default()
            },
            Exercise {
                name: None,
                number: 1,
                cells: first.into(),
                solution: vec![2],
                left_out: true,
                room: 4,
                ..Exercise::default()
            },
        ]
    };
    assert_eq!(report::exercises(&notebook, None), expected(&[3, 4], &[5, 6], &[0, 1]));
    assert_eq!(report::exercises(&notebook, Some("tr")), expected(&[4], &[6], &[1]));
}

#[test]
fn the_head_stands_above_the_exercises_and_each_has_its_room() {
    let plan = "text, Q1 room:7, A1, rule sheet, marks sheet teacher, Q2 Room:0, A2, Q3";
    let site = render(&lesson("a", &["hr"], &cells(plan)));
    assert_eq!(texts(&site, "hr/a.worksheet.html"), "rule 1 Q1 2 Q2 3 Q3");
    assert_eq!(texts(&site, KEY), "rule marks 1 Q1 A1 2 Q2 A2 3 Q3");
    assert_eq!(texts(&site, "hr/a.html"), "text 1 Q1 rule 2 Q2 3 Q3");
    let parts = main(&site, "hr/a.worksheet.html").split('«').skip(1);
    assert_eq!(parts.map(|part| part.matches("<span></span>").count()).collect::<Vec<_>>(), [0, 7, 0, 4]);
}

#[test]
fn a_teachers_own_text_runs_nothing_and_wears_no_badge() {
    let badge = "<p class=\"wide tefter-claim\" style=\"border-left:3px solid green\" onclick=\"go()\">mine</p>\
        <div class=\"tefter-audit\" data-verdict=\"holds\" data-widget=\"board\"><font color=green>too</font></div>\
        <script>go()</script><style>p{}</style><svg><rect fill=\"green\"/></svg><a href=\"javascript:go()\">link</a>\
        <math><mtext style=\"background:green\" mathbackground=\"green\">sum</mtext></math>";
    let rich = "## Naslov\n**a** $\\frac{1}{2}$ [b](#naslov)\n\n$$\\begin{array}{c|l}1&2\\\\3&4\\end{array}$$\n\n\
        |a|b|\n|-|-:|\n|1|2|\n\n- [x] c\n\n```rust\nlet n = f(\"\", 1);\n```";
    let page = |cell: Value| main(&render(&lesson("a", &["hr"], &[cell])), "hr/a.html").to_owned();
    for cell in [markdown(badge, &["own_text"]), code("x", &["own-text"], &[display("text/html", badge)])] {
        let page = page(cell);
        assert_has(&page, &["<p>mine</p>", "too", "link", "sum"]);
        assert_lacks(&page, &["tefter-", "green", "go()", "data-widget", "data-id", "<style", "<svg"]);
    }
    assert_has(&page(markdown(badge, &[])), &["tefter-claim", "<script>"]);
    let kept = [
        "<h2 id=\"naslov\">",
        "<strong>",
        "<mfrac>",
        "\"#naslov\"",
        "\"formula\"",
        "display=\"block\"",
        "border-",
        "\"wide\"",
        "align=\"right\"",
        "\"task\"",
        "rs-keyword",
    ];
    assert_has(&page(markdown(rich, &["own-text"])), &kept);
}
