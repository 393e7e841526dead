use serde_json::json;

use super::{assert_says, lesson, parse, sources};
use crate::notebook::{CellRun, Run, starter};

#[test]
fn an_edition_has_one_language_and_chooses_it_when_run() {
    let notebook = lesson(
        "// %% tags=[\"hide-input\"]\n// :dep a\n// Uvod\nuse tefter::prelude::*;\n// %% [markdown] tags=[\"lang:hr\"]\n// hr\n\
         // %% [markdown] tags=[\"lang:tr\", \"exercise\"]\n// {eval}`n` taş\n// %% tags=[\"solution\"]\nsecret\n",
    );
    let mut run = Run { language: Some("tr".into()), cells: vec![CellRun::default(); 4] };
    run.cells[2].values = vec!["5".into()];
    let edition = notebook.edition(&run, true).into_standalone();
    let setup = ":dep a\ntefter::lesson::set_language(\"tr\");\n// Uvod\nuse tefter::prelude::*;";
    assert_eq!(sources(&edition), [setup, "5 taş"]);
    assert_eq!(edition.languages(), ["tr"]);
    assert_eq!(edition.cells[0].metadata["jupyter"], json!({"source_hidden": true}));
    assert_eq!(json!(edition.cells[1].metadata), json!({"tags": ["exercise"]}));
    assert_eq!(edition.clone().into_standalone(), edition);
    assert_eq!(sources(&notebook.edition(&run, false).into_standalone()), [setup, "5 taş", "secret"]);
}

const COURSE: [(&str, &str); 3] = [
    (
        "1-stones.rs",
        "// %% [markdown]\n// [next $[a]$](2-grid.ipynb#a), [up](#a), [web](https://example.org/2-grid.html)\n\
         // %% tags=[\"parameters\"]\n// Takes\nlet takes: Vec<u8> = vec![1, 2];\nlet name: String = \"a\\\"\".into(); // Name\nlet game = 1;\n",
    ),
    ("2-grid.rs", "// %%\n1\n"),
    ("tefter.toml", "order = [\"2-grid\"]\n[title]\nhr = \"Igre\"\n[parameters.1-stones]\ntakes = [3]\n"),
];

#[test]
fn a_copy_of_one_lesson_lists_its_parameters_and_links_to_no_other() {
    let files = starter(&COURSE, Some("Stones"), None).unwrap();
    let [(_, config), (name, text)] = &files[..] else { panic!("{files:?}") };
    assert_says(config, "order = [\n    \"1-stones\",\n]\n");
    assert!(
        config.ends_with(
            "hr = \"Igre\"\n\n[parameters.1-stones]\n# Takes\ntakes = [3]\n# Name\nname = \"a\\\"\"\n"
        ),
        "{config}"
    );
    assert_eq!(
        sources(&parse(name, text).unwrap())[0],
        "next $[a]$, [up](#a), [web](https://example.org/2-grid.html)"
    );
    assert_says(&starter(&COURSE, Some("1-stnes"), None).unwrap_err()[0], "did you mean `1-stones`?");
}

#[test]
fn a_copy_of_the_course_keeps_its_order_and_its_bytes() {
    let files = starter(&COURSE, None, Some("tr")).unwrap();
    assert_says(&files[0].1, "\"2-grid\",\n    \"1-stones\",");
    assert_says(&files[0].1, "\nmessages = \"tr\"\n");
    assert_says(&files[0].1, "\nworkshop = false\n");
    assert_eq!(files[2].1, COURSE[0].1);
}

#[test]
fn a_copy_of_one_lesson_has_no_reference_to_another() {
    let text = "// %% [markdown]\n// [next $[a]$][Grid], [grid][], [grid], [grid](#a), [grid][web]\n//\n\
                // [grid]: 2-grid.ipynb#a \"Title\"\n// [web]: https://example.org/2-grid.html\n";
    let files = starter(&[("1-stones.rs", text), COURSE[1]], Some("stones"), None).unwrap();
    assert_eq!(
        sources(&parse("a.rs", &files[1].1).unwrap()),
        ["next $[a]$, grid, grid, [grid](#a), [grid][web]\n\n[web]: https://example.org/2-grid.html"]
    );
}

#[test]
fn a_copy_of_the_course_keeps_its_routes() {
    let routes =
        "[routes.young]\nlessons = [\n    \"2-grid\",\n]\ntitle.hr = \"Mlađi\"\nabout.hr = \"Sat.\"\n";
    let course = [COURSE[0], COURSE[1], ("tefter.toml", routes)];
    assert_says(&starter(&course, None, None).unwrap()[0].1, routes);
    assert!(!starter(&course, Some("stones"), None).unwrap()[0].1.contains("routes"));
}

#[test]
fn pupils_get_the_code_of_a_teachers_output_but_no_marking_guide() {
    let notebook = lesson(
        "// %% tags=[\"teacher-output\"]\nlet n = 5; n\n// %% [markdown] tags=[\"marking\"]\n// 2 points\n",
    );
    let mut run = Run { language: Some("hr".into()), cells: vec![CellRun::default(); 2] };
    let five = json!([{"output_type": "stream", "name": "stdout", "text": "5"}]);
    run.cells[0].outputs = serde_json::from_value(five).unwrap();
    let pupils = notebook.edition(&run, true).into_standalone();
    assert_eq!((sources(&pupils), pupils.cells[0].outputs.len()), (vec!["let n = 5; n"], 0));
    assert_eq!(notebook.edition(&run, false).cells[0].outputs.len(), 1);
}
