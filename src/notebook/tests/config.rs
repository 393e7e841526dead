use proptest::prelude::*;

use super::{assert_says, seeded, soup};
use crate::notebook::config::Config;
use crate::notebook::{Course, Problem, messages_language};
use crate::world::Memory;

const LESSON: &str = "// %% tags=[\"parameters\"]\nlet takes: Vec<u8> = vec![1];\nlet p: f64 = 1.0;\nlet last: bool = false;\n";
const CLEAN: &str = "version = 1\norder = [\"b\", \"čaj\"]\n[title]\ntr = \"Nesin’in oyunu\"\n\
                     [parameters.\"čaj\"]\ntakes = [1, 3, 4]\np = 0.5\nlast = true\n";

fn world(config: &[u8]) -> Memory {
    let mut world = Memory::from_iter(["c/a.rs", "c/b.rs", "c/čaj.rs"].map(|name| (name, LESSON)));
    world.insert("c/tefter.toml", config);
    world
}

fn load(config: &[u8]) -> Result<Course, Vec<Problem>> {
    Course::load(&world(config), &["c".into()], &[])
}

#[test]
fn the_file_is_read_as_people_type_it() {
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let loose = "Version=1 # one\n ORDER = B.rs; C\u{30c}aj\n[ TİTLE ]\nTR = Nesin’in oyunu\n[Parameters.čaj]\nTakes = 1, 3, 4\np = 0,5\nlast = Evet";
    let curly = "order = [\n  “b”, # first\n  „čaj“,\n]\ntitle = { tr = ‘Nesin’in oyunu’ }\n[parameters.“čaj”]\n\
                 takes\u{a0}=\u{a0}[1; 3; 4];\np = \"0,5\"\nlast = True\n";
    for config in [
        CLEAN.into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        utf16(CLEAN),
        loose.into(),
        curly.into(),
    ] {
        let course = load(&config).unwrap();
        assert_eq!(
            course.notebooks.iter().map(|notebook| notebook.stem()).collect::<Vec<_>>(),
            ["b", "čaj", "a"]
        );
        assert_eq!(course.title["tr"], "Nesin’in oyunu");
        let source = "let takes: Vec<u8> = vec![1, 3, 4];\nlet p: f64 = 0.5;\nlet last: bool = true;";
        assert_eq!(course.notebooks[1].cells[0].source, source);
        assert_eq!(course.warnings, []);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (config, line, expected) in [
        (&b"version = 2"[..], 1, "only version = 1"),
        (b"\nordr = []", 2, "did you mean `order`?"),
        (b"takes = [1]", 1, "[parameters.LESSON]"),
        (b"[parameters]\ntakes = [1]", 2, "[parameters.LESSON]"),
        (b"title = \"Igre\"", 1, "hr = \"Igre\""),
        (b"[title]\norder = [\"a\"]", 2, "top of the file"),
        (b"[title]\n\"../x\" = \"a\"", 2, "not a language code"),
        (b"[title]\nhr = \"Igre\ntr = \"b\"", 2, "close every quote"),
        (b"[title]\nhr = \"kamen\xE8i\xE6i\"", 2, "Windows-1250"),
        (b"[parameters.aa]\np = 1", 1, "did you mean `a`?"),
        (b"[parameters.a]\ntakes = [\n1,\n]\ntkaes = 1", 5, "did you mean `takes`?"),
        (b"[parameters.a]\np = 1\np = 2", 3, "already used"),
        (b"[parameters.a]\np = 1\nP = 2", 3, "already used"),
        (b"[parameters.a]\n\ntakes = [1, 300]", 3, "from 0 to 255"),
        (b"[parameters.a]\ntakes = [[1]]", 2, "wrong kind of value"),
        (b"[parameters.a]\ntakes = [1, 3, 4\n# Share\np = 1\nlast = true", 2, "bracket opens here"),
        (b"[parameters.a]\ntakes = [1, 3, 4\n[parameters.b]\ntakes = 1, 2]", 2, "bracket opens here"),
        (b"order = [\n\"a\",\n\n[title]\nhr = \"Igre\"", 1, "bracket opens here"),
        (b"order = [\n\"a\",\n\"b,\n]", 3, "quote opens here"),
        (b"\n[parameters.a\np = 1", 2, "bracket opens here"),
        (b"\nparameters.a]\np = 1", 2, "was not opened"),
        (b"[parameters.a]\np: 1\nlast = true", 2, "no = between"),
        (b"[parameters.a]\n= 1", 2, "no name before"),
        (b"[title]\nhr = \"a\\b\\c\"", 2, "backslash is written twice"),
        (
            b"[parameters.a]\nlast =\np = 1",
            2,
            "`last` has no value\n  | last =\n  help: expected true or false",
        ),
        (b"[parameters.a]\ntakes = # none\np = 1", 2, "`takes` has no value"),
        (b"[title]\nhr =", 2, "`hr` has no value"),
        (b"order =", 1, "`order` has no value"),
        (b"workshop = maybe", 1, "expected true or false"),
        (b"messages = hrvatski", 1, "a language code"),
        (b"[parameters.a]\np = 1\nworkshop = true", 3, "top of the file"),
    ] {
        let problem = &load(config).unwrap_err()[0];
        assert_says(problem, &format!("tefter.toml, line {line}:"));
        assert_says(problem, expected);
    }
}

#[test]
fn a_legacy_encoding_in_a_comment_does_no_harm() {
    assert_eq!(load(b"# kamen\xE8i\xE6i\n[title]\nhr = \"Igre\"").unwrap().title["hr"], "Igre");
}

#[test]
fn the_workshop_is_off_until_it_is_asked_for() {
    let configs = ["", "workshop = false", "workshop = true", "Workshop = Da"];
    assert_eq!(configs.map(|config| load(config.as_bytes()).unwrap().workshop), [false, false, true, true]);
}

#[test]
fn the_language_of_messages_is_found_in_a_faulty_file_too() {
    for (config, expected) in [
        ("messages = \"hr\"", Some("hr")),
        ("order = [\"a\"\n Messages = TR # dil\n[title", Some("tr")),
        ("# messages = \"hr\"", None),
        ("[parameters.a]\nmessages = \"hr\"", None),
    ] {
        for path in ["c", "c/a.rs", "c/missing.rs"] {
            let found = messages_language(&world(config.as_bytes()), &["elsewhere".into(), path.into()]);
            assert_eq!(found.as_deref(), expected, "{config} for {path}");
        }
    }
}

#[test]
fn deep_nesting_is_refused() {
    let problems = load(format!("order = {}", "[".repeat(100_000)).as_bytes()).unwrap_err();
    assert_says(&problems[0], "cannot be read");
}

const PIECES: &[&str] = &[
    "[", "]", "{", "}", "title", "hr", " = ", "=", "\"", "'", "\"\"\"", "“", "”", "\\", "\n", "#", ",", ";",
    ".", "č", " ",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_read_or_refused_by_line(text in soup(PIECES)) {
        for problem in Config::parse("t".as_ref(), &text).err().unwrap_or_default() {
            assert_says(&problem, "t, line ");
        }
    }

    #[test]
    fn valid_toml_keeps_its_meaning(title in soup(PIECES)) {
        let text = format!("[title]\nhr = {} # “\n", toml::Value::from(title.as_str()));
        let read = Config::parse("t".as_ref(), &text).unwrap().title.remove("hr");
        prop_assert_eq!(read, Some(title).filter(|title| !title.trim().is_empty()));
    }
}

#[test]
fn a_route_names_its_lessons_as_the_order_does() {
    let course =
        load("[Routes.mlađi]\nLessons = B.rs; čaj; gone\ntitle.HR = Od 12 do 14\ntitle.tr = ' '".as_bytes())
            .unwrap();
    let [route] = &course.routes[..] else { panic!("{:?}", course.routes) };
    assert_eq!((route.name.as_str(), route.title["hr"].as_str()), ("mlađi", "Od 12 do 14"));
    assert!(!route.title.contains_key("tr"));
    assert_eq!(route.lessons, ["b", "čaj"]);
    assert_says(&course.warnings[0], "there is no lesson `gone`");
    for (config, expected) in [
        ("routes = 3", "line 1"),
        ("[routes.a]\ntitle.hr = A", "lessons = ["),
        ("[routes.a]\nlesson = b", "`lessons`"),
        ("[routes.a]\nlessons = b\ntitle = A", "title.hr = "),
    ] {
        assert_says(&load(config.as_bytes()).unwrap_err()[0], expected);
    }
}
