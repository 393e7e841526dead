//! A failing cell fails the build, named as its author wrote it, on both engines.

use crate::support::{Project, Ran};

/// Builds the cells on both engines, over an earlier page, which must stay.
#[track_caller]
fn fails(cells: &[&str], flags: &[&str], expected: &[&str]) {
    let project = Project::new();
    project.code("a.ipynb", cells).write("reports/a.html", "earlier");
    for engine in ["auto", "evcxr"] {
        let ran = project.tefter(&[&["build", "a.ipynb", "--engine", engine], flags].concat()).exits(1);
        let ran = expected.iter().fold(ran, |ran, text| ran.says(text));
        for generated in ["evcxr_", "tefter_", "lib.rs", "notebook.rs", "inspect_err"] {
            assert!(!ran.stderr.contains(generated), "{engine}: {}", ran.stderr);
        }
        assert_eq!(project.read("reports/a.html"), "earlier");
    }
}

#[test]
fn a_compile_error_is_underlined() {
    let expected =
        "error: a.ipynb, cell 2, line 2: mismatched types\n  | let ğ: u8 = \"İ\";\n  |             ^^^\n";
    fails(&["let a = 1;", "let b = a;\nlet ğ: u8 = \"İ\";"], &[], &[expected]);
}

#[test]
fn a_wrong_import_has_its_line() {
    fails(&["use std::fmt;\nuse std::colections::HashMap;"], &[], &["cell 1, line 2:", "colections"]);
}

#[test]
fn syntax_errors_have_their_lines() {
    fails(&["1", "let a = 1;\nlet b = 2"], &[], &["cell 2, line 2: expected `;`"]);
    fails(&["let a = 1;\nfn f() {\n  1\n"], &[], &["cell 1, line 2: the brackets of this cell do not match"]);
    fails(&["let a = 1;\nlet s = \"open;\n"], &[], &["cell 1, line 2: unterminated double quote string"]);
    fails(
        &[&format!("{}1{}", "(".repeat(300), ")".repeat(300))],
        &[],
        &["cell 1: brackets nest deeper than"],
    );
}

#[test]
fn a_panic_names_the_line_in_the_function_that_panicked() {
    let cells = ["fn f(n: u8) -> u8 {\n    assert!(n < 2, \"too many\");\n    n\n}", "f(1);\nf(2)"];
    fails(&cells, &[], &["cell 1, line 2: the cell panicked: too many", "while cell 2 was running"]);
}

#[test]
fn a_panic_in_a_loop_or_a_library_has_the_authors_line() {
    fails(
        &["let v = vec![1];\nfor i in 0..3 {\n    let _ = v[i];\n}"],
        &[],
        &["cell 1, line 3: the cell panicked: index out"],
    );
    fails(
        &["let a = 1;\n[200_u8, 200].iter().sum::<u8>()"],
        &[],
        &["cell 1, line 2: the cell panicked: attempt to add"],
    );
}

#[test]
fn a_failed_question_mark_has_its_line() {
    let cell = "for text in [\"1\", \"x\"] {\n    let _: u8 = text.parse()?;\n}";
    fails(&[cell], &[], &["cell 1, line 2: `?` met an error: invalid digit found in string"]);
    fails(
        &["let a = 1;\nlet b = Some(a)?;"],
        &[],
        &["cell 1, line 2: the `?` operator can only be used on `Result`s"],
    );
}

#[test]
fn a_false_claim_points_at_its_sentence() {
    let cell = "claim(true, \"Fine.\");\nfor n in [4] {\n    claim(n == 5, \"The period is five.\");\n}";
    fails(&["use tefter::prelude::*;", cell], &[], &["cell 2, line 3:", "The period is five."]);
}

#[test]
fn a_crash_or_an_exit_is_no_success() {
    let endless = "fn deep(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(deep(n + 1)) + 1 } }";
    fails(
        &[endless, "let a = 1;\ndeep(a)"],
        &[],
        &["cell 2, line 2: the cell crashed", "the stack overflowed"],
    );
    fails(
        &["let a = 1;\nstd::process::exit(0);"],
        &[],
        &["cell 1, line 2: the cell crashed or ended its process (exit status 0)"],
    );
}

#[test]
fn a_cell_that_never_ends_is_stopped() {
    fails(
        &["let a = 1;\nloop {}"],
        &["--timeout", "1"],
        &["cell 1, line 2: the cell ran for longer than the limit of 1 s"],
    );
    let flood = "loop { print!(\"{}\", \"x\".repeat(99_999)); }";
    fails(&[flood], &[], &["cell 1, line 1: the cell printed more than the limit of 32 MiB"]);
}

#[test]
fn an_inline_value_may_not_move_a_variable() {
    let project = Project::new();
    project.lesson("a.rs", "// %%\nlet v = vec![1_u8];\n\n// %% [markdown]\n// One {eval}`1`\n//\n// Sum {eval}`v.into_iter().sum::<u8>()`\n");
    for engine in ["program", "evcxr"] {
        project
            .tefter(&["build", "a.rs", "--engine", engine])
            .exits(1)
            .says("cell 2, line 3: an inline value may not move");
    }
}

#[test]
fn languages_must_agree_on_what_is_claimed() {
    let project = Project::new();
    project.lesson(
        "a.rs",
        "// %%\nuse tefter::prelude::*;\nif say!(hr: \"a\", tr: \"b\") == \"a\" { claim(true, \"\"); };\n",
    );
    project.tefter(&["check", "a.rs"]).exits(1).says("cell 1: ").says("hr").says("tr");
}

#[test]
fn a_cell_may_be_meant_to_fail() {
    let project = Project::new();
    let tagged = "// %% tags=[\"raises-exception\"]";
    project.lesson(
        "a.rs",
        &format!("// %%\nlet a = 1;\n\n{tagged}\npanic!(\"meant\");\n\n{tagged}\nlet b = ;\n\n// %%\na\n"),
    );
    project.tefter(&["run", "a.rs", "--output", "a.ipynb"]).succeeds();
    assert_eq!(project.shown("a.ipynb"), ["", "meant", "expected expression, found `;`", "<1>"]);
}

#[test]
fn a_missing_compiler_says_how_to_get_one() {
    let project = Project::new();
    let mut command = project.code("a.ipynb", &["1"]).command(&["build", "a.ipynb"]);
    command.env("PATH", project.path("nothing")).env("CARGO_HOME", project.path("nothing"));
    Ran::of(&mut command).exits(1).says("needs `rustc`").says("https://rustup.rs");
    Ran::of(command.arg("--no-execute")).succeeds();
}
