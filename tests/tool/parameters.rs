//! Parameters from `tefter.toml` and `--set`.

use crate::support::{Project, Ran};

const LESSON: &str = r#"// %% tags=["parameters"]
let takes: Vec<u32> = vec![
    1, 2,
];
let name: &str = "Ana";
assert!(takes.len() < 4);

// %% [markdown]
// Sum {eval}`takes.iter().sum::<u32>()`, {eval}`name`.
"#;

fn project() -> Project {
    let project = Project::new();
    project.lesson("stones.rs", LESSON);
    project
}

#[test]
fn the_flag_wins_over_the_file_and_the_file_over_the_cell() {
    let project = project();
    project.lesson("other.rs", "// %% [markdown]\n// No parameters.\n");
    let shows = |arguments: &[&str], expected: &str| {
        project.tefter(&[&["build"], arguments].concat()).succeeds();
        assert!(project.read("reports/hr/stones.html").contains(expected), "{expected}");
    };
    shows(&[], "Sum 3, Ana.");
    project.write("tefter.toml", "[parameters.stones]\r\ntakes = 1; 3; 4\r\nname = “Can”\r\n");
    shows(&["stones.rs"], "Sum 8, Can.");
    shows(&["--set", "TAKES = 10, 20"], "Sum 30, Can.");
    shows(&["--set", "name=<b>\\"], "Sum 8, &lt;b&gt;\\.");
}

#[test]
fn a_failure_keeps_the_authors_line() {
    project().tefter(&["build", "--set", "takes=1,2,3,4"]).exits(1).says("stones.rs, cell 1, line 5");
}

#[test]
fn a_stored_notebook_keeps_its_own_values() {
    let project = project();
    project.tefter(&["run", "stones.rs", "--set", "name=Can", "--output", "a.ipynb"]).succeeds();
    let cells = &project.json("a.ipynb")["cells"];
    assert_eq!(cells[0]["source"][3], "let name: &str = \"Ana\";\n");
    assert_eq!(cells[1]["metadata"]["user_expressions"][1]["result"]["data"]["text/plain"], "Can");
}

#[test]
fn a_wrong_flag_is_wrong_usage_and_a_wrong_file_is_not() {
    let project = project();
    let set = |argument| project.tefter(&["build", "--set", argument]).exits(2);
    set("takes").says("not of the form NAME=VALUE");
    set("tkes=1").says("there is no parameter `tkes`").says("did you mean `takes`?");
    set("takes=1,x").says("`takes` cannot be `1,x`").says("a whole number from 0 to 4294967295");
    project.write("tefter.toml", "[parameters.stones]\ntakes = [-1]\n");
    project.tefter(&["build"]).exits(1).says("tefter.toml, line 2");
    assert!(!project.path("reports").exists());
}

#[test]
fn messages_follow_the_locale() {
    let project = project();
    project.write("tefter.toml", "[parameters.stones]\ntkes = [1]\n");
    for (locale, expected) in [
        ("hr_HR.UTF-8", "2. redak: ne postoji parametar `tkes`"),
        ("tr_TR.UTF-8", "2. satır: `tkes` adlı bir parametre yok"),
        ("de_DE.UTF-8", "line 2: there is no parameter `tkes`"),
    ] {
        Ran::of(project.command(&["build"]).env("LC_ALL", locale)).exits(1).says(expected);
    }
}
