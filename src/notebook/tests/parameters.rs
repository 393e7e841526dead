use proptest::prelude::*;

use super::{assert_says, lesson, seeded, soup};
use crate::notebook::Problem;
use crate::notebook::parameters::{Setting, apply};

fn rewritten(source: &str, set: &[&str]) -> Result<String, Problem> {
    let mut notebook = lesson("// %% tags=[\"parameters\"]\n");
    notebook.cells[0].source = source.to_owned();
    let settings: Vec<_> = set.iter().map(|argument| Setting::parse(argument).unwrap()).collect();
    let parameters = notebook.parameters()?;
    apply(&mut notebook, &parameters, settings.iter()).pop().map_or(Ok(notebook.cells.remove(0).source), Err)
}

fn literal(kind: &str, typed: &str) -> Result<String, Problem> {
    let source = rewritten(&format!("let x: {kind} = f();"), &[&format!("x={typed}")])?;
    Ok(source[source.find("= ").unwrap() + 2..source.len() - 1].to_owned())
}

#[test]
fn values_are_read_as_people_type_them() {
    for (kind, expected, spellings) in [
        ("u32", "1500", &["1500", " +1500 ", "1 500", "1\u{a0}500", "1_500", "“1500”", "1500;", "01500"][..]),
        ("i8", "-128", &["-128", "−128"]),
        ("u64", "18446744073709551615", &["18446744073709551615"]),
        ("f64", "0.125", &["0.125", "0,125", "1.25e-1", ".125"]),
        ("f32", "3.0", &["3", "3,0"]),
        ("bool", "true", &["true", "TRUE", "Da", "EVET", "doğru", "Točno", "yes", "1"]),
        ("bool", "false", &["False", "ne", "hayır", "HAYIR", "hayir", "0"]),
        (
            "Vec<u64>",
            "vec![1, 3, 4]",
            &["1,3,4", "1; 3; 4", "1 3 4", "[1, 3, 4]", "{1,3,4}", "1 ,3, 4,", "„1, 3, 4”"],
        ),
        ("Vec<u64>", "vec![]", &["", "[]"]),
        ("[f64; 2]", "[0.5, 1.5]", &["0.5,1.5", "0,5; 1,5", "0,5, 1,5", "0,5 1,5"]),
        ("&[&str]", r#"&["Ana", "Can"]"#, &["Ana,Can", "Ana ; Can", "[“Ana”, “Can”]"]),
        ("Vec<String>", r#"vec![String::from("a, b"), String::from("X’in")]"#, &["\"a, b\", X’in"]),
        ("&'static str", r#""a = b, c""#, &["a = b, c", "“a = b, c”"]),
        ("&str", r#""\"; exit(1); \"\\""#, &[r#""; exit(1); "\"#]),
    ] {
        for typed in spellings {
            assert_eq!(literal(kind, typed).as_deref(), Ok(expected), "{typed} as {kind}");
        }
    }
}

#[test]
fn doubtful_values_are_refused_with_the_expected_form() {
    for (kind, expected, spellings) in [
        ("u8", "a whole number from 0 to 255", &["256", "-1", "1.000", "1,5", "1 2", "", "2+2", "1u8"][..]),
        ("u64", "expected a whole number in digits, such as 12", &["2o", "dvadeset", "2.5"]),
        ("u64", "expected a whole number, 0 or more", &["-1"]),
        ("u64", "from 0 to 18446744073709551615", &["18446744073709551616"]),
        ("u64", "has no value", &[""]),
        ("Vec<u64>", "does not fit is `3o`", &["1, 3o, 4"]),
        ("f32", "a number such as", &["NaN", "inf", "1e39", "1.000,5"]),
        ("f64", "two ways", &["1,250"]),
        ("Vec<f64>", "two ways", &["0,5"]),
        ("bool", "true or false", &["možda"]),
        ("Vec<u32>", "a list such as", &["1,,2", "1.3.4", "1,000", "1 000", "1-3"]),
        ("[u8; 3]", "length 3", &["1,2"]),
        ("Option<u8>", "no type that can be set", &["1"]),
    ] {
        for typed in spellings {
            let problem = literal(kind, typed).expect_err(typed);
            assert_says(&problem, expected);
            assert_says(&problem, "`x`");
        }
    }
}

#[test]
fn only_the_initialiser_changes_and_lines_keep_their_numbers() {
    let source = ":dep a = \"1\"\n// čćž let n: u8 = 0;\nlet mut takes: Vec<u8> = vec![\n  1,\n]; let n: u8 = 1 + 1; // ş\nn";
    assert_eq!(
        rewritten(source, &["N=9", "Takes=2,3", "n = 7"]).unwrap(),
        ":dep a = \"1\"\n// čćž let n: u8 = 0;\nlet mut takes: Vec<u8> = vec![2, 3]\n\n; let n: u8 = 7; // ş\nn"
    );
    assert_eq!(rewritten("let n: u32 = 1_000;", &["n=1000"]).unwrap(), "let n: u32 = 1_000;");
}

#[test]
fn a_cell_that_cannot_be_parsed_is_refused() {
    assert_says(&rewritten("let a: u8 = 1;\nlet b u8 = 2;", &[]).unwrap_err(), "a.rs, cell 1, line 2");
    let nested = |depth| format!("let a: i8 = {}1{};", "(".repeat(depth), ")".repeat(depth));
    let host = std::thread::Builder::new().stack_size(64 << 20);
    let deepest = host.spawn(move || rewritten(&nested(1900), &["a=2"])).unwrap();
    assert_eq!(deepest.join().unwrap().unwrap(), "let a: i8 = 2;");
    assert_says(&rewritten(&nested(100_000), &[]).unwrap_err(), "more than 2000");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_becomes_one_string_literal(text in soup(&["\"", "\\", "\n", "\r", "{", ";", "//", "\u{202e}", "\0", "ş", "a"])) {
        let literal = literal("&str", &text).unwrap();
        prop_assert!(!literal.contains('\n'));
        prop_assert_eq!(syn::parse_str::<syn::LitStr>(&literal).unwrap().value(), text.trim());
    }

    #[test]
    fn whatever_is_accepted_is_rust(
        kind in prop::sample::select(&["i16", "f64", "Vec<u8>", "Vec<f32>", "&[bool]", "Vec<String>"][..]),
        typed in soup(&["1", "0", "-", ",", ";", ".", " ", "[", "]", "“", "”", "'", "e", "da"]),
    ) {
        if let Ok(literal) = literal(kind, &typed) {
            prop_assert!(syn::parse_str::<syn::Expr>(&literal).is_ok(), "{}", literal);
        }
    }

    #[test]
    fn lists_of_numbers_survive(numbers in prop::collection::vec(any::<i32>(), 0..6), separator in "[,;] ?| ") {
        let typed = numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(&separator);
        prop_assert_eq!(literal("Vec<i32>", &typed).unwrap(), format!("vec!{numbers:?}"));
    }
}
