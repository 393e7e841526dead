use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::json;

use super::{assert_says, lesson, seeded, soup};
use crate::notebook::{Course, Notebook, Problem};
use crate::world::Memory;

const CELL: &str = r#"// %% tags=["parameters"]
// hr: Potezi | Koliko se smije uzeti.
// hr: Odvojite zarezima.
// TR: Hamleler
// range: 1..=12
let takes: Vec<u64> = vec![1, 3, 4];
// en: Pile | Stones at the start.
// range: 1..=60
let pile: u64 = 2_0; // See: Nesin
let misere: bool = false;
// range: 0..=1
let p: f64 = 0.5;
let names: Vec<String> = vec![];
let name: &str = "Ana";
// range: 1..=100
let seed: u64 = 1;
let game = 1;
"#;

fn set(notebook: &mut Notebook, settings: &[(&str, &str)]) -> Result<(), Vec<Problem>> {
    notebook.set(&settings.iter().map(|&(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
}

fn load(files: &[(&str, &str)], set: &[String]) -> Result<Course, Vec<Problem>> {
    Course::load(&Memory::from_iter(files.iter().copied()), &[".".into()], set)
}

fn value(notebook: &Notebook, name: &str) -> String {
    notebook.form("hr").unwrap().into_iter().find(|field| field.name == name).unwrap().value
}

#[test]
fn a_form_has_each_parameter_in_the_readers_language() {
    let form = |language| json!(lesson(CELL).form(language).unwrap());
    assert_eq!(
        form("hr-BA")[0],
        json!({"name": "takes", "label": "Potezi", "help": "Koliko se smije uzeti. Odvojite zarezima.",
            "kind": "integer", "list": true, "least": "1", "most": "12", "value": "1, 3, 4"})
    );
    let turkish = form("tr");
    assert_eq!([&turkish[0]["label"], &turkish[0]["help"]], ["Hamleler", ""]);
    assert_eq!([&turkish[1]["label"], &turkish[1]["help"]], ["Pile", "Stones at the start. See: Nesin"]);
    assert_eq!(
        turkish[2],
        json!({"name": "misere", "label": "misere", "help": "", "kind": "bool", "list": false,
            "least": null, "most": null, "value": "false"})
    );
    assert_eq!(turkish.as_array().unwrap().len(), 7);
}

#[test]
fn a_value_out_of_range_is_refused_where_it_was_written() {
    let problems = load(&[("a.rs", CELL), ("tefter.toml", "[parameters.a]\n\npile = 0")], &[]).unwrap_err();
    assert_eq!(
        problems[0].to_string(),
        "./tefter.toml, line 3: “Pile” cannot be `0`\n  | pile = 0\n  help: expected a whole number from 1 to 60"
    );
    let flag = |argument: &str| load(&[("a.rs", CELL)], &[argument.to_owned()]);
    for argument in ["takes=0,3,4", "takes=1,13", "pile=61", "pile=-1", "p=1.01", "p=-0.1"] {
        assert_says(&flag(argument).unwrap_err()[0], &format!("\n  --set {argument}\n"));
    }
    for argument in ["takes=1,12", "pile=1", "pile=60", "p=0", "p=1"] {
        assert_eq!(flag(argument).unwrap().notebooks[0].changed.len(), 1);
    }
}

#[test]
fn a_refusal_in_a_form_names_its_field_and_changes_nothing() {
    let mut notebook = lesson(CELL);
    let problems = set(&mut notebook, &[("misere", "da"), ("Takes", "0, 3"), ("pile", "")]).unwrap_err();
    assert_eq!(notebook, lesson(CELL));
    assert_eq!(problems.iter().map(Problem::parameter).collect::<Vec<_>>(), [Some("takes"), Some("pile")]);
    assert_eq!(problems[0].notes(), ["the item that does not fit is `0`"]);
    assert_eq!(
        (problems[1].message(), problems[1].notes(), problems[1].advice(), problems[1].file()),
        ("“Pile” has no value", &[][..], Some("expected a whole number from 1 to 60"), None)
    );
    assert_says(&set(&mut notebook, &[("pil", "3")]).unwrap_err()[0], "did you mean `pile`?");
}

#[test]
fn settings_add_up_and_the_authors_value_undoes_one() {
    let mut notebook = lesson(CELL);
    set(&mut notebook, &[("takes", "2 5 7 11"), ("pile", "7")]).unwrap();
    set(&mut notebook, &[("misere", "yes"), ("pile", "20")]).unwrap();
    let expected = lesson(&CELL.replace("1, 3, 4", "2, 5, 7, 11").replace("false", "true"));
    assert_eq!(notebook.cells, expected.cells);
    assert_eq!(notebook.changed.keys().collect::<Vec<_>>(), ["misere", "takes"]);
    assert_eq!(notebook.changed["takes"].place.parameter(), Some("takes"));
    assert_eq!(notebook.as_written(), lesson(CELL));
}

#[test]
fn only_a_range_that_was_meant_as_one_gets_a_warning() {
    let warnings = |comments: &str| {
        let text = format!("// %% tags=[\"parameters\"]\n{comments}\nlet n: u8 = 5;\n");
        let course = load(&[("a.rs", &text)], &["n=200".into()]).unwrap();
        course.warnings.iter().map(|warning| warning.line().unwrap()).collect::<Vec<_>>()
    };
    for prose in
        ["// range: any", "// Range: 1 to 9", "// range: 1..9", "// range: 1..=n", "// tip: a | b", "// hr:"]
    {
        assert_eq!(warnings(prose), [0; 0], "{prose}");
    }
    for range in ["9..=1", "1..=300", "6..=9", "1.5..=9", "..="] {
        assert_eq!(warnings(&format!("// range: {range}")), [1], "{range}");
    }
    for range in ["1-9", "1..9", "1..=n"] {
        assert_eq!(warnings(&format!("// hr: Broj | Pomoć\n// range: {range}")), [2], "{range}");
    }
}

#[test]
fn a_settings_file_explains_each_value() {
    let text = crate::notebook::settings_file(&BTreeMap::new(), &[], &[lesson(CELL)], None).unwrap();
    assert_says(
        &text,
        "[parameters.a]\n# Potezi\n# Koliko se smije uzeti.\n# Odvojite zarezima.\n# Hamleler\n",
    );
    assert_says(
        &text,
        "\n\n# Pile\n# Stones at the start.\n# See: Nesin\n# Allowed: a whole number from 1 to 60.\npile = 20\n",
    );
}

#[test]
fn each_pupil_gets_the_next_seed() {
    let mut notebook = lesson(CELL);
    assert_eq!(notebook.for_pupil(0).unwrap(), notebook);
    set(&mut notebook, &[("seed", "71"), ("pile", "9")]).unwrap();
    let last = notebook.for_pupil(29).unwrap();
    assert_eq!([value(&last, "seed"), value(&last, "pile")], ["100", "9"]);
    assert_eq!(last.changed["seed"].items, ["100"]);
    assert_says(&notebook.for_pupil(30).unwrap_err(), "that of pupil 31 is too large");
    for other in ["let sed: u64 = 1", "let seed: f64 = 1.0", "let seed: u64 = f()"] {
        let notebook = lesson(&CELL.replace("let seed: u64 = 1", other));
        assert!(!notebook.has_seed());
        assert_says(&notebook.for_pupil(0).unwrap_err(), "no whole-number parameter `seed`");
    }
}

const PIECES: &[&str] = &["a", "ş", " ", ",", ";", "\"", "'", "\\", "#", "[", "]", "=", "\x7f"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn a_settings_file_gives_the_lesson_its_values(names in soup(PIECES), name in soup(PIECES), p in 0.0..1.0_f64) {
        let mut notebook = lesson(CELL);
        set(&mut notebook, &[("names", &names), ("name", &name), ("p", &p.to_string()), ("takes", "")]).unwrap();
        let mut title = BTreeMap::from([("hr".to_owned(), name)]);
        let course = load(&[("a.rs", CELL), ("tefter.toml", &crate::notebook::settings_file(&title, &[], std::slice::from_ref(&notebook), None).unwrap())], &[]).unwrap();
        prop_assert_eq!(&course.notebooks[0].cells, &notebook.cells);
        title.retain(|_, text| !text.trim().is_empty());
        prop_assert_eq!(course.title, title);
    }

    #[test]
    fn a_forms_own_values_change_nothing(names in prop::collection::vec("[a ,;]{0,4}", 0..3), name in "[a ,\"]{0,4}") {
        let list = names.iter().map(|name| format!("{name:?}.into()")).collect::<Vec<_>>().join(", ");
        let mut notebook = lesson(&CELL.replace("vec![]", &format!("vec![{list}]")).replace("\"Ana\"", &format!("{name:?}")));
        let values: Vec<_> = notebook.form("hr").unwrap().into_iter().map(|field| (field.name, field.value)).collect();
        notebook.set(&values).unwrap();
        prop_assert_eq!(notebook.changed, BTreeMap::new());
    }
}
