//! `tefter export`.

use serde_json::json;

use crate::support::Project;

const LESSON: &str = r#"// %% tags=["parameters"]
let pile: u32 = 5;

// %%
println!("{pile}");

// %% tags=["solution"]
let secret = pile * 2;

// %% [markdown] tags=["lang:hr"]
// Kamenčića: {eval}`pile`

// %% [markdown] tags=["lang:tr"]
// {eval}`pile` taş, $n = \eval{secret + 1}$

// %% [markdown] tags=["teacher"]
// A secret.
"#;

#[test]
fn an_export_has_one_language_with_its_values_and_outputs() {
    let project = Project::new();
    project.lesson("a.rs", LESSON);
    project.tefter(&["export", "a.rs", "--lang", "tr", "--set", "pile=7", "--output", "b.ipynb"]).succeeds();
    let cells = &project.json("b.ipynb")["cells"];
    assert_eq!(cells.as_array().unwrap().len(), 5);
    assert_eq!(cells[0]["source"], json!(["let pile: u32 = 7;"]));
    assert_eq!(cells[1]["outputs"][0]["text"], json!(["7\n"]));
    assert_eq!(cells[3]["source"], json!(["7 taş, $n = {15}$"]));
}

#[test]
fn an_export_keeps_its_language_where_nothing_sets_it() {
    let project = Project::new();
    let cell = "// %%\nprintln!(\"{}\", std::env::var(\"TEFTER_LANG\").unwrap());\n";
    project
        .lesson("a.rs", cell)
        .tefter(&["export", "a.rs", "--lang", "tr", "--output", "b.ipynb"])
        .succeeds();
    let mut notebook = project.json("b.ipynb");
    notebook["metadata"]["tefter"] = json!({});
    project.write("b.ipynb", notebook.to_string()).tefter(&["run", "b.ipynb"]).succeeds();
    assert_eq!(project.json("b.ipynb")["cells"][0]["outputs"][0]["text"], json!(["tr\n"]));
}

#[test]
fn pupils_get_no_solution_in_either_format() {
    let project = Project::new();
    project.lesson("a.rs", LESSON);
    for name in ["b.ipynb", "b.rs"] {
        let ran = project.tefter(&["export", "a.rs", "--lang", "tr", "--pupil", "--output", name]).succeeds();
        assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
        assert!(project.read(name).contains("5 taş") && !project.read(name).contains("secret"));
    }
}

#[test]
fn code_that_needs_a_solution_gets_a_warning() {
    let project = Project::new();
    let export = |cells| {
        project.lesson("a.rs", cells).tefter(&["export", "a.rs", "--pupil", "--output", "b.ipynb"]).succeeds()
    };
    export("// %% tags=[\"solution\"]\nlet a = 1;\n// %%\na + 1\n")
        .says("will fail when it is run")
        .says("a.rs, cell 2");
    export("// %%\nlet a = 1;\n// %% tags=[\"teacher\"]\nlet a = 2;\n// %%\na\n")
        .says("cell 3: without the teacher");
}

#[test]
fn the_lesson_itself_is_never_replaced() {
    let project = Project::new();
    project.lesson("a.rs", LESSON);
    project.tefter(&["export", "a.rs", "--output", "./a.rs"]).exits(2).says("would replace the lesson");
    project.tefter(&["export", "a.rs", "--output", "a.pdf"]).exits(2).says(".ipynb or .rs");
    project.tefter(&["export", "a.rs", "--lang", "de", "--output", "b.rs"]).exits(2).says("hr, tr");
    assert!(project.read("a.rs").ends_with(LESSON));
}
