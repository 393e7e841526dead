//! Tefter speaks the user's language, and a notebook without one is English.

use crate::support::{Project, Ran};

#[test]
fn the_flag_wins_over_the_variable_and_that_over_the_file_and_the_system() {
    let project = Project::new();
    project.lesson("course/a.rs", "// %% [markdown]\n// A\n");
    let refuses = |flags: &[&str], variable: &str, expected: &str| {
        let mut command = project.command(&[&["build", "course", "--set", "x"], flags].concat());
        Ran::of(command.env("TEFTER_MESSAGES", variable)).exits(2).says(expected);
    };
    refuses(&[], "", "error: ");
    project.write("course/tefter.toml", "messages = \"hr\"\n");
    refuses(&[], "", "pogreška: ");
    refuses(&[], "tr", "hata: ");
    refuses(&["--messages", "EN"], "tr", "error: ");
}

#[test]
fn help_and_wrong_usage_have_no_english() {
    let project = Project::new();
    let words = |text: &str| -> Vec<String> {
        let is_prose = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
        text.split([' ', '\n', ':', '<', '>', '[', ']']).filter(is_prose).map(str::to_lowercase).collect()
    };
    let english =
        ["the", "and", "for", "usage", "options", "print", "default", "error", "value", "file", "dir"];
    let lines =
        ["--help", "", "build --help", "help serve", "new -h", "solve --help", "play stones --help", "new"];
    let wrong =
        ["biuld", "build --engine fast", "serve --port x", "build --trust", "build --out", "solve mnk 3 x 3"];
    for language in ["hr", "tr"] {
        for line in lines.iter().chain(&wrong) {
            let arguments: Vec<_> =
                ["--messages", language].into_iter().chain(line.split_whitespace()).collect();
            let ran = project.tefter(&arguments).exits(if line.contains("help") || line.contains("-h") {
                0
            } else {
                2
            });
            let said = ran.stdout + &ran.stderr;
            assert!(words(&said).len() > 3, "{line}: {said}");
            assert!(!words(&said).iter().any(|word| english.contains(&word.as_str())), "{line}: {said}");
        }
    }
    project.tefter(&["biuld", "--messages=tr"]).exits(2).says("`biuld`").says("build");
}

#[test]
fn a_notebook_with_no_language_is_english_unless_the_user_says_otherwise() {
    let project = Project::new();
    project.code("a.ipynb", &["tefter::prelude::Table::new().column(\"n\", [15000]).caption(\"N\")"]);
    project.tefter(&["build", "a.ipynb"]).succeeds();
    let page = project.read("reports/a.html");
    assert!(["Table 1.", "Download CSV", "15,000"].iter().all(|text| page.contains(text)), "{page}");
    Ran::of(project.command(&["build", "a.ipynb"]).env("TEFTER_LANG", "tr")).succeeds();
    assert!(project.read("reports/a.html").contains("CSV indir"));
}

#[test]
fn a_template_folder_gives_cells_their_words() {
    let project = Project::new();
    let head = "// ---\n// jupyter:\n//   tefter:\n//     languages: [de]\n// ---\n";
    project.write("a.rs", format!("{head}// %%\ntefter::prelude::Table::new().column(\"n\", [255168])\n"));
    for (engine, words) in [("program", "CSV laden"), ("program", "CSV holen"), ("evcxr", "CSV laden")] {
        project.write("own/strings/de.ftl", format!("lesson-table-download = {words}\n"));
        project.tefter(&["build", "a.rs", "--templates", "own", "--engine", engine]).succeeds();
        let page = project.read("reports/de/a.html");
        assert!(page.contains(words) && page.contains("255.168"), "{engine}: {page}");
    }
}
