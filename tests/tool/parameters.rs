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
    set("takes=1,x").says("`takes` cannot be `1,x`").says("the item that does not fit is `x`");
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

#[test]
fn every_type_reaches_a_program_that_is_compiled_once() {
    let project = Project::new();
    let cell = "let a: i8 = 1; let b: u128 = a as u128 + 1; let c: f32 = 0.5; let d: bool = false;\n\
                let e: &str = \"x\"; let f: String = e.to_owned(); let g: Vec<&str> = vec![\"y\"];\n\
                let h: &[u8] = &[\n1,\n]; let i: [f64; 2] = [1.0, 2.0];\n\
                print!(\"{a} {b} {c} {d} {e:?} {f:?} {g:?} {h:?} {i:?}\");";
    project.lesson("a.rs", &format!("// %% tags=[\"parameters\"]\n{cell}\n"));
    let shows = |engine, settings: &[&str], expected: &str| {
        let mut command = project.command(&["run", "a.rs", "--output", "a.ipynb", "--engine", engine]);
        command
            .env("TEFTER_CACHE", project.path("cache"))
            .args(settings.iter().flat_map(|own| ["--set", own]));
        Ran::of(&mut command).succeeds();
        assert_eq!(project.shown("a.ipynb"), [expected], "{engine}");
    };
    shows("program", &[], r#"1 2 0.5 false "x" "x" ["y"] [1] [1.0, 2.0]"#);
    shows("program", &["a=7", "e="], r#"7 8 0.5 false "" "" ["y"] [1] [1.0, 2.0]"#);
    let all = [
        "a=-128",
        "b=340282366920938463463374607431768211455",
        "c=0,1",
        "d=da",
        "e=č \"\n}",
        "f=ğ",
        "g=a b, c",
        "h=",
        "i=1e3; -0.5",
    ];
    let expected = r#"-128 340282366920938463463374607431768211455 0.1 true "č \"\n}" "ğ" ["a b", "c"] [] [1000.0, -0.5]"#;
    shows("program", &all, expected);
    let entries = std::fs::read_dir(project.path("cache/programs")).unwrap();
    assert_eq!(entries.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count(), 1);
    shows("evcxr", &all, expected);
}

#[test]
fn a_refused_value_is_blamed_on_its_line_or_flag() {
    let project = Project::new();
    let check =
        "tefter::require!(pile > 0, hr: \"Hrpa je prazna.\", tr: \"Küme boş.\", en: \"The pile is empty.\");";
    let cells = "// %% tags=[\"parameters\"]\nlet other: u8 = 1;\nlet pile: u8 = 9;\n\n// %%\n";
    project.lesson("a.rs", &format!("{cells}{check}\n"));
    project.write("tefter.toml", "[parameters.a]\nother = 2\npile = 0\n");
    for engine in ["program", "evcxr"] {
        let ran = project.tefter(&["build", "--engine", engine]).exits(1);
        let ran = ran.says("tefter.toml, line 3: The pile is empty.\n  | pile = 0");
        assert!(
            ["require", "panicked", "cell", "other"].iter().all(|word| !ran.stderr.contains(word)),
            "{ran:?}"
        );
    }
    project.write("tefter.toml", "");
    let mut command = project.command(&["build", "--set", "pile=0"]);
    command.env("LC_ALL", "de_DE.UTF-8").env("LANGUAGE", "de:tr");
    Ran::of(&mut command).exits(1).says("hata: Küme boş.\n  --set pile=0");
}
