//! Editing, saving and opening, which run no lesson. `tests/browser/wasm.test.js` has the rest.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::values::Values;
use super::{Bundle, Host, Printed, answer};
use crate::notebook::{Course, Notebook, Run, missing_translations};
use crate::report::{Options, exercises};
use crate::steps::Invocation;
use crate::world::Memory;

const LESSON: &str = r#"// ---
// jupyter:
//   tefter:
//     languages: [en, hr]
// ---
// %% tags=["parameters"]
let pile: u64 = 7;

// %% [markdown] tags=["lang:en"]
// Take {eval}`pile`. See [b](b.rs) and ![x](x.png).

// %% [markdown] tags=["lang:hr"]
// Uzmi {eval}`pile`.

// %%
let half: u64 = pile / 2;

// %% [markdown] tags=["exercise", "name:one"]
// Half of {eval}`pile`?

// %% [markdown] tags=["solution", "name:one"]
// {eval}`half`

// %% tags=["solution", "name:one", "remove-cell"]
assert!(half < pile);

// %% [markdown] tags=["exercise", "name:two"]
// Why?
"#;

struct Idle;

impl Host for Idle {
    fn run(&mut self, _: &Invocation) -> Printed {
        unreachable!("nothing here needs outputs")
    }

    fn progress(&mut self, _: usize, _: usize) {}
}

struct Teacher {
    bundle: Bundle,
    draft: Value,
}

impl Teacher {
    fn new() -> Self {
        let other = "// %% [markdown]\n// Other\n";
        let world =
            Memory::from_iter([("c/a.rs", LESSON), ("c/b.rs", other), ("c/c.rs", other), ("c/x.png", "png")]);
        let course = Course::load(&world, &["c".into()], &[]).unwrap();
        let runs = |own: &Notebook| [Run::stored(own, own.languages().first().copied())];
        let runs: Vec<_> = course.notebooks.iter().map(runs).collect();
        let lessons: Vec<_> = course.notebooks.iter().zip(runs.iter().map(|own| &own[..])).collect();
        let title = &BTreeMap::new();
        let options = Options {
            world: &world,
            title,
            templates: None,
            trusted: true,
            pupils: false,
            workshop: true,
            routes: &[],
        };
        let draft = json!({"lesson": "a", "language": "en", "settings": [], "edits": null});
        Self { bundle: Bundle::gather(&lessons, &options).unwrap(), draft }
    }

    fn asks(&self, request: Value) -> Value {
        answer(&self.bundle, serde_json::from_value(request).unwrap(), &mut Idle)
    }

    /// Makes a change, unless it is refused.
    fn tries(&mut self, change: Value) -> Option<String> {
        let answer = self.asks(json!({"call": "edit", "draft": self.draft, "change": change}));
        let refusal = answer["problems"][0]["message"].as_str().map(str::to_owned);
        if refusal.is_none() {
            self.draft["edits"] = answer["edits"].clone();
        }
        refusal
    }

    #[track_caller]
    fn makes(&mut self, change: Value) {
        assert_eq!(self.tries(change), None);
    }

    fn archive(&self) -> Value {
        self.asks(json!({"call": "save", "draft": self.draft}))["file"].clone()
    }

    fn saved(&self) -> BTreeMap<String, String> {
        let bytes: Vec<u8> = serde_json::from_value(self.archive()["bytes"].clone()).unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let file = |index| {
            let (mut entry, mut text) = (archive.by_index(index).unwrap(), String::new());
            entry.read_to_string(&mut text).unwrap();
            (entry.enclosed_name().unwrap().display().to_string(), text)
        };
        (0..4).map(file).collect()
    }

    fn notebook(&self) -> Notebook {
        Notebook::parse("a.rs".as_ref(), &self.saved()["a.rs"], &mut Vec::new()).unwrap()
    }

    fn opens(&self, files: &[(&str, &str)]) -> Value {
        let files: Vec<_> =
            files.iter().map(|(name, text)| json!({"name": name, "bytes": text.as_bytes()})).collect();
        self.asks(json!({"call": "open", "files": files, "language": "en"}))
    }

    /// The id of the cell with this start.
    fn id(&self, start: &str) -> String {
        let written = self.bundle.lessons[0].written().unwrap();
        written.cells.into_iter().find(|cell| cell.source.starts_with(start)).unwrap().id
    }
}

fn tags_of(notebook: &Notebook, start: &str) -> Vec<String> {
    let own = notebook.cells.iter().filter(|cell| cell.source.starts_with(start));
    own.map(|cell| cell.tags().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_value_fits_until_code_binds_changes_or_moves_what_it_reads() {
    let cells = [
        "let n: u64 = 1; let mut m: u64 = 1; let list: Vec<u64> = vec![]; let kept: Vec<u64> = vec![];",
        "let other = n + kept.len();",
        "m += 1;",
        "drop(list);",
        "kept.len()",
        "let n: u64 = 5;",
    ];
    let prose = "// %% [markdown]\n// {eval}`n` {eval}`m` {eval}`list.len()` {eval}`kept.len()` {eval}`2`\n";
    let text = format!("// %%\n{}\n{prose}// %%\n{}\n", cells[0], cells[1..].join("\n// %%\n"));
    let values = Values::of(&Notebook::parse("a.rs".as_ref(), &text, &mut Vec::new()).unwrap());
    let stages: Vec<_> = values.0.into_iter().map(|value| value.stages).collect();
    assert_eq!(stages, [1..=5, 1..=2, 1..=3, 1..=4, 0..=6]);
}

#[test]
fn rewording_outdates_the_translation_until_that_follows_or_the_text_is_restored() {
    let mut teacher = Teacher::new();
    let (english, croatian) = (teacher.id("Take"), teacher.id("Uzmi"));
    teacher.makes(json!({"op": "reword", "id": english, "parts": ["Grab ", {"value": "0"}, ", $n=", {"value": "0"}, "$"]}));
    let notebook = teacher.notebook();
    assert_eq!(tags_of(&notebook, "Grab {eval}`pile`, $n=\\eval{pile}$"), ["lang:en own-text"]);
    assert_eq!(tags_of(&notebook, "Uzmi"), ["lang:hr outdated"]);
    let reworded = teacher.draft.clone();
    teacher.makes(json!({"op": "reword", "id": croatian, "parts": ["Zgrabi."]}));
    assert_eq!(missing_translations(&teacher.notebook()), []);
    teacher.draft = reworded;
    teacher.makes(json!({"op": "restore", "id": english}));
    assert_eq!(teacher.draft["edits"], Value::Null);
}

#[test]
fn typed_text_never_becomes_code_and_a_value_stands_only_where_it_is_known() {
    let mut teacher = Teacher::new();
    let id = teacher.id("Take");
    for (parts, expected) in [
        (json!(["{eval}`std::process::exit(1)`"]), "reads as code"),
        (json!(["$\\eval{pile}$"]), "reads as code"),
        (json!(["`{rust} pile`"]), "reads as code"),
        (json!(["<!-- ", {"value": "0"}, " -->"]), "cannot be shown"),
        (json!([{"value": "3"}]), "not known at this place"),
        (json!([" "]), "Write some text"),
        (json!(["a".repeat(20_001)]), "at most 20000"),
    ] {
        let refusal = teacher.tries(json!({"op": "reword", "id": id, "parts": parts})).unwrap();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn exercises_are_added_moved_left_out_and_put_back() {
    let mut teacher = Teacher::new();
    teacher.makes(json!({"op": "add-exercise", "question": ["Mine?"], "answer": ["Is ", {"value": "3"}]}));
    teacher.makes(json!({"op": "move", "id": "exercise-own-1", "by": -1}));
    teacher.makes(json!({"op": "leave-out", "id": "exercise-one"}));
    teacher.makes(json!({"op": "room", "id": "exercise-two", "lines": 9}));
    let notebook = teacher.notebook();
    let all =
        exercises(&notebook, Some("hr")).into_iter().map(|own| (own.name.unwrap(), own.left_out, own.room));
    assert_eq!(
        Vec::from_iter(all),
        [("one".into(), true, 4), ("own-1".into(), false, 4), ("two".into(), false, 9)]
    );
    let expected = ["lang:en solution name:own-1 own-text", "lang:hr solution name:own-1 own-text outdated"];
    assert_eq!(tags_of(&notebook, "Is {eval}`half`"), expected);

    teacher.makes(json!({"op": "put-back", "id": "exercise-one"}));
    teacher.makes(json!({"op": "remove", "id": "exercise-own-1"}));
    let notebook = teacher.notebook();
    assert_eq!(tags_of(&notebook, "assert"), ["solution name:one remove-cell"]);
    assert_eq!(tags_of(&notebook, "Half"), ["exercise name:one"]);
    assert_eq!((tags_of(&notebook, "Mine").len(), notebook.metadata["tefter"].get("exercises")), (0, None));
}

#[test]
fn a_download_holds_what_the_lesson_links_to_and_opens_under_any_name() {
    let mut teacher = Teacher::new();
    teacher.draft["settings"] = json!([["pile", "12"]]);
    teacher.makes(json!({"op": "add-text", "after": teacher.id("Take"), "parts": ["Note."]}));
    let saved = teacher.saved();
    assert_eq!(Vec::from_iter(saved.keys()), ["a.rs", "b.rs", "tefter.toml", "x.png"]);
    assert!(saved["a.rs"].contains("let pile: u64 = 7;") && saved["tefter.toml"].contains("pile = 12"));
    let opened = teacher.opens(&[("tefter (1).toml", &saved["tefter.toml"]), ("a (1).rs", &saved["a.rs"])]);
    assert_eq!((&opened["draft"], &opened["warnings"]), (&teacher.draft, &json!([])));
}

#[test]
fn an_opened_notebook_with_other_code_is_refused_and_its_text_is_the_teachers_own() {
    let teacher = Teacher::new();
    for (name, text, expected) in [
        ("a.rs", LESSON.replace("pile / 2", "pile / 3"), "code of this notebook differs"),
        ("a.rs", LESSON.replace("assert!(half < pile);", ""), "code of this notebook differs"),
        ("a.rs", LESSON.replace("Why?", "{eval}`pile + 1`"), "does not compute at that place"),
        ("a.rs", LESSON.replace("Uzmi", "{eval}`half`"), "does not compute at that place"),
        ("z.rs", "// %%\n1\n".into(), "none of the workshop's lessons"),
        ("a.zip", "PK".into(), "damaged"),
        ("a.pdf", String::new(), "no lesson among the files"),
    ] {
        let problems = teacher.opens(&[(name, &text)])["problems"].to_string();
        assert!(problems.contains(expected), "{problems}");
    }
    let draft = teacher.opens(&[("a.rs", &LESSON.replace("Why?", "<script>x()</script>"))])["draft"].clone();
    let tags = tags_of(&Teacher { draft, ..teacher }.notebook(), "<script>");
    assert_eq!(tags, ["exercise name:two own-text"]);
}

/// What a browser has stored must open in every later version.
#[test]
fn stored_edits_outlive_a_change_of_the_course() {
    let mut teacher = Teacher::new();
    teacher.draft["edits"] = json!({
        "changed": {teacher.id("Why"): {"source": "How?"}, "deleted": {"source": "Lost"}},
        "added": [{"after": "deleted", "id": "own-1", "source": "Last"}],
    });
    let lesson =
        super::Lesson::open(&teacher.bundle, &serde_json::from_value(teacher.draft.clone()).unwrap())
            .unwrap();
    let sources: Vec<_> = lesson.edited.cells.iter().rev().take(2).map(|cell| cell.source.as_str()).collect();
    assert_eq!(sources, ["Last", "How?"]);
    let warnings = json!(lesson.pages(&Run::stored(&lesson.edited, Some("en"))).unwrap().1).to_string();
    assert!(warnings.contains(r#"["Lost"]"#) && warnings.contains(r#"["Last"]"#), "{warnings}");
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_keep_every_text_translated_and_open_again(steps in prop::collection::vec((0..8_usize, 0..6_usize), 1..8)) {
        let mut teacher = Teacher::new();
        let ids = [teacher.id("Take"), teacher.id("Uzmi"), "own-1".into(), "exercise-one".into(), "exercise-two".into(), "exercise-own-1".into()];
        for (op, target) in steps {
            let op = ["reword", "restore", "leave-out", "put-back", "remove", "add-text", "add-exercise", "move"][op];
            let (id, text) = (&ids[target], json!(["Text ", {"value": "0"}]));
            teacher.tries(json!({"op": op, "id": id, "after": id, "parts": text, "question": text, "answer": text, "by": 1}));
        }
        let saved = teacher.notebook();
        let faults: Vec<_> = missing_translations(&saved).into_iter().filter(|own| !saved.cells[own.cell().unwrap()].has_tag("outdated")).collect();
        prop_assert_eq!(faults, []);
        let opened = teacher.asks(json!({"call": "open", "files": [teacher.archive()], "language": "en"}));
        let reopened = Teacher { draft: opened["draft"].clone(), ..Teacher::new() };
        prop_assert_eq!(reopened.saved(), teacher.saved());
    }
}
