//! A teacher's own templates, colours and strings.

use super::{Site, assert_has, assert_lacks, code, display, markdown};

const BUILD: &[&str] = &["build", "--out", "out", "--templates", "own"];

fn lesson(languages: &[&str]) -> Site {
    let site = Site::new();
    site.notebook("a", languages, &[markdown("# A < B\n## C", &[]), markdown("Q", &["exercise"])]);
    site
}

#[test]
fn one_template_one_block_one_colour_or_one_string_can_be_changed_alone() {
    let site = lesson(&["hr"]);
    site.file("own/footer.html", "<footer>{{ title }} {{ language }} {{ strings.school }}</footer>")
        .file(
            "own/worksheet.html",
            "{% extends \"tefter/worksheet.html\" %}{% block content %}Logo{{ super() }}{% endblock %}",
        )
        .file("own/Colours.css", ":root { --tefter-accent: purple; }")
        .file("own/strings/hr.ftl", "\u{feff}school = OŠ <Vis>\r\nexercise_number = { $number }. vježba\r\n");
    assert_lacks(&site.run(BUILD, 0), &["warning"]);
    assert_has(
        &site.page("hr/a.html"),
        &["--tefter-ink:", "accent: purple", "Sadržaj", "<footer>A &lt; B hr OŠ &lt;Vis&gt;"],
    );
    assert_has(&site.main("hr/a.worksheet.html"), &["Logo", "Ime i prezime", "1. vježba"]);
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    for (name, text) in [
        ("footer.html", "\n{% if %}"),
        ("header.html", "\n{{ titel }}"),
        ("strings/hr.ftl", "code = a\nnext: b\n"),
    ] {
        let site = lesson(&["hr"]);
        let messages = site.file(&format!("own/{name}"), text).run(BUILD, 1);
        assert_has(&messages, &[&format!("{name}, line 2: "), "help: "]);
    }
}

#[test]
fn a_misspelt_file_is_pointed_out() {
    let site = lesson(&["hr"]);
    assert_has(
        &site.file("own/colors.css", "").run(BUILD, 0),
        &["colors.css: no page uses this file", "colours.css"],
    );
}

#[test]
fn a_third_language_needs_one_file_and_falls_back_to_english() {
    let site = lesson(&["hr", "tr", "de"]);
    let messages =
        site.file("own/strings/de.ftl", "language_name = Deutsch\ncontents = Inhalt").run(BUILD, 0);
    assert_has(
        &messages,
        &["the language de lacks these interface strings", "exercise_number", "strings/de.ftl"],
    );
    assert_eq!(
        messages.matches("lacks these interface strings").count(),
        1,
        "Croatian and Turkish lack none"
    );
    assert_has(&site.page("de/a.html"), &["<html lang=\"de\">", "Deutsch", "Inhalt", "Exercise 1"]);
    assert_has(&site.paths().join(" "), &["de+hr/a.html", "de+tr/a.html", "hr+tr/a.html"]);
}

#[test]
fn a_widget_brings_its_files_once_and_its_script_only_if_trusted() {
    let site = lesson(&["hr"]);
    let widget = code("w", &[], &[display("text/html", "<div data-widget=\"dice\">6</div>")]);
    site.notebook("b", &["hr"], &[widget.clone(), widget]);
    site.file("own/widgets/dice.js", "roll()").file("own/widgets/dice.css", ".dice {}").run(BUILD, 0);
    assert_lacks(&site.page("hr/b.html"), &["roll()"]);
    site.run(&[BUILD, &["--trust"]].concat(), 0);
    assert_eq!(["roll()", ".dice {}"].map(|text| site.page("hr/b.html").matches(text).count()), [1, 1]);
    assert_lacks(&site.page("hr/a.html"), &["roll()", ".dice {}"]);
}
