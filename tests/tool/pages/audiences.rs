//! Which pages a lesson gets, and who sees what on them.

use serde_json::{Value, json};

use super::{Site, assert_has, assert_lacks, code, display, markdown};

const RECORD: &str = "application/vnd.tefter.record.v1+json";

fn figure(class: &str, caption: &str) -> Value {
    display(
        "text/html",
        format!("<figure class=\"tefter-{class}\"><figcaption>{caption}</figcaption></figure>"),
    )
}

fn audit(id: &str, verdict: &str) -> Value {
    let statement = format!("<{id}> says so");
    display(
        RECORD,
        json!({"kind": "audit", "id": id, "statement": statement, "verdict": verdict, "reported": verdict}),
    )
}

fn lesson() -> Site {
    let site = Site::new();
    let claim = display(RECORD, json!({"kind": "claim", "statement": "SECRET claim", "holds": true}));
    let cells = [
        markdown("# SECRET plan\n## Igra", &["teacher"]),
        markdown("# Kamenčići\n## Igra", &["lang:hr"]),
        markdown("# Taşlar\n## Oyun", &["lang:tr"]),
        code("SECRET_code()", &["teacher"], &[figure("figure", "SECRET figure"), audit("private", "fails")]),
        code("plot()", &[], &[figure("figure", "plot"), figure("table", "rows"), figure("figure", "bars")]),
        markdown("Prvo pitanje", &["exercise", "lang:hr"]),
        markdown("İlk soru", &["exercise", "lang:tr"]),
        code("board()", &["exercise"], &[display("text/plain", "XOX")]),
        markdown("SECRET hint", &["teacher"]),
        code("SECRET_answer()", &["solution"], &[display("text/plain", "SECRET one"), claim]),
        markdown("7 + 1", &["exercise"]),
        markdown("SECRET two", &["exercise", "solution"]),
        markdown("3 · 3", &[]),
        markdown("SECRET aside", &["solution"]),
    ];
    site.notebook("stones", &["hr", "tr"], &cells).build();
    site
}

#[test]
fn a_lesson_gets_every_page_of_the_contract_and_the_same_bytes_each_time() {
    let (site, again) = (lesson(), lesson());
    let expected = "claims.json hr+tr/stones.html hr/stones.html hr/stones.worksheet.html index.html \
        teacher/hr/stones.answers.html teacher/hr/stones.html teacher/hr/stones.worksheet.html \
        teacher/index.html teacher/tr/stones.answers.html teacher/tr/stones.html \
        teacher/tr/stones.worksheet.html tr/stones.html tr/stones.worksheet.html";
    assert_eq!(site.paths().join(" "), expected);
    for path in site.paths() {
        assert_eq!(site.page(&path), again.page(&path), "{path}");
    }
}

#[test]
fn nothing_private_is_in_any_file_outside_the_teachers_folder() {
    let site = lesson();
    for path in site.paths().iter().filter(|path| !path.starts_with("teacher/")) {
        assert_lacks(&site.page(path), &["SECRET", "secret"]);
    }
    assert_lacks(&site.page("hr/stones.html"), &["teacher/", "Oyun"]);
    let private = ["SECRET plan", "SECRET_code", "SECRET hint", "SECRET one", "SECRET two", "SECRET aside"];
    assert_has(&site.main("teacher/hr/stones.html"), &private);
}

#[test]
fn pupils_and_teachers_see_the_same_numbers_and_anchors() {
    let site = lesson();
    let common =
        ["<h2 id=\"igra\">", "Slika 1.</span> plot", "Tablica 1.</span> rows", "Slika 2.</span> bars"];
    assert_has(&site.main("hr/stones.html"), &common);
    assert_has(&site.main("teacher/hr/stones.html"), &common);
    assert_has(&site.main("teacher/tr/stones.html"), &["Şekil Ö1.</span> SECRET", "Şekil 1.</span> plot"]);
}

#[test]
fn a_worksheet_has_the_exercises_and_its_key_their_solutions() {
    let site = lesson();
    let sheet = site.main("hr/stones.worksheet.html");
    let room = "class=\"room\"";
    assert_has(
        &sheet,
        &["Ime i prezime", "Zadatak 1.", "Prvo pitanje", "XOX", room, "Zadatak 2.", "7 + 1", room],
    );
    assert_lacks(&sheet, &["Zadatak 3", "board", "plot", "3 · 3"]);
    let key = site.main("teacher/tr/stones.answers.html");
    assert_has(
        &key,
        &["Alıştırma 1", "İlk soru", "Çözüm", "SECRET one", "Alıştırma 2", "Çözüm", "SECRET two"],
    );
    assert_lacks(&key, &["SECRET hint", "SECRET aside", room]);
}

#[test]
fn translations_pair_up_however_the_author_alternates() {
    let site = Site::new();
    let text = |name: &str| markdown(&format!("[{name}]"), &[&format!("lang:{}", &name[..2])]);
    let cells = ["tr1", "hr1", "tr2", "tr3", "hr2", "hr3"].map(text);
    site.notebook("a", &["tr", "hr"], &[&cells[..], &[markdown("[both]", &[])]].concat()).build();
    let page = site.main("hr+tr/a.html");
    let rows: Vec<Vec<&str>> = (page.split("class=\"row\"").skip(1))
        .map(|row| row.split('[').skip(1).map(|rest| rest.split(']').next().unwrap()).collect())
        .collect();
    assert_eq!(rows, [vec!["hr1", "tr1"], vec!["hr2", "hr3", "tr2", "tr3"], vec!["both"]]);
}

#[test]
fn an_ordinary_notebook_keeps_its_solutions_from_pupils_too() {
    let site = Site::new();
    site.notebook("a", &[], &[markdown("Q", &["exercise"]), markdown("SECRET", &["solution"])]).build();
    assert_lacks(&site.page("a.html"), &["SECRET"]);
    assert_has(&site.main("teacher/a.answers.html"), &["Exercise 1", "SECRET"]);
}

#[test]
fn the_errata_list_what_fails_or_depends_and_claims_json_lists_all() {
    let site = Site::new();
    site.notebook("a", &["hr"], &[code("a", &[], &[audit("draws", "fails")])]);
    let audits = [audit("draws", "fails"), audit("openings", "holds"), audit("third", "depends")];
    site.notebook("b", &["hr"], &[code("b", &[], &audits)]).build();
    let errata = site.main("hr/errata.html");
    assert_has(
        &errata,
        &["Ne vrijedi", "&lt;draws&gt; says", "b.html#cell_1", "Ovisi o tumačenju", "&lt;third&gt;"],
    );
    assert_lacks(&errata, &["openings", "a.html"]);
    assert_has(&site.page("index.html"), &["href=\"hr/errata.html\""]);
    let listed: Value = serde_json::from_str(&site.page("claims.json")).unwrap();
    let audits = [
        ("draws", "a", "fails"),
        ("draws", "b", "fails"),
        ("openings", "b", "holds"),
        ("third", "b", "depends"),
    ]
    .map(|(id, lesson, verdict)| json!({"id": id, "lesson": lesson, "verdict": verdict}));
    assert_eq!(listed, json!({"version": 1, "audits": audits, "claims": []}));
}

#[test]
fn two_notebooks_never_write_one_page() {
    let exercise = [markdown("Q", &["exercise"])];
    for (stem, page) in [("A.Worksheet", "orksheet.html"), ("Index", "Index.html")] {
        let site = Site::new();
        site.notebook("a", &[], &exercise).notebook(stem, &[], &exercise);
        assert_has(&site.run(&["build", "--out", "out"], 1), &[".ipynb", page, "rename the notebook"]);
        assert!(!site.0.path("out").exists());
    }
}
