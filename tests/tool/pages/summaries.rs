//! Rendering some lessons beside the summaries of the others, all in memory.

use std::collections::BTreeMap;

use serde_json::json;
use tefter::notebook::{Notebook, Run};
use tefter::report::{self, Lesson, Options, Site, Summary};
use tefter::world::Memory;

use super::memory::{Built, files, lesson, options};
use super::{assert_has, assert_lacks, code, display, markdown};

const RECORD: &str = "application/vnd.tefter.record.v1+json";

/// A cell with a claim and an audit, each with the markup that stored folders have for it.
fn checks(id: &str, tags: &[&str]) -> serde_json::Value {
    let heading = "<strong><span aria-hidden=\"true\">✓</span> Word:</strong>";
    let audit = format!(
        "<div class=\"tefter-audit\" data-verdict=\"fails\" data-id=\"{}\">{heading} {id} &lt; 1.\
         <br><small>One.</small><br><small>Two.</small></div>",
        id.len()
    );
    let outputs = [
        display(RECORD, json!({"kind": "claim", "statement": format!("{id} holds."), "holds": true})),
        display("text/html", format!("<p class=\"tefter-claim\">{heading} {id} holds.</p>")),
        display(
            RECORD,
            json!({"kind": "audit", "id": id.len().to_string(), "statement": format!("{id} < 1."),
                "verdict": "fails", "reported": "fails", "evidence": "One. Two."}),
        ),
        display("text/html", audit),
    ];
    code("check()", tags, &outputs)
}

/// Four lessons that link to one another. The third has one language, and the second has its own order.
fn course() -> Vec<Built> {
    let links = "[1](b.ipynb#Završna-igra) [2](../tr/b.html#oyun) [3](b.worksheet.html) [4](c.ipynb) [5](#a)";
    let a = [
        markdown("# A", &[]),
        markdown(links, &["exercise"]),
        markdown("[SECRET](b.ipynb#secret-plan) [SECRET](d.ipynb)", &["solution"]),
        checks("a", &[]),
    ];
    let b = [
        markdown("# B & B\n## Završna igra", &["lang:hr"]),
        markdown("# Be\n## Oyun\n## Završna igra", &["lang:tr"]),
        markdown("## SECRET plan", &["teacher"]),
        markdown("Q", &["exercise"]),
        checks("SECRET", &["solution"]),
        checks("bb", &[]),
    ];
    vec![
        lesson("a", &["hr", "tr"], &a),
        lesson("b", &["tr", "hr"], &b),
        lesson("c", &["hr"], &[markdown("# C", &[]), checks("bb", &[])]),
        lesson("d", &["hr", "tr"], &[markdown("# D", &[])]),
    ]
}

fn world(course: &[Built]) -> Memory {
    course.iter().map(|(notebook, _)| (&notebook.path, "")).collect()
}

fn whole(course: &[Built], options: &Options) -> Site {
    let built = course.iter().map(|(notebook, runs)| Lesson::Built { notebook, runs, kept: None });
    report::render(&built.collect::<Vec<_>>(), options).unwrap()
}

/// Builds the lessons whose bits are set in `chosen`, and keeps the others.
fn partly(course: &[Built], summaries: &[Summary], chosen: usize, options: &Options) -> Site {
    let lessons = course.iter().zip(summaries).enumerate().map(|(index, ((notebook, runs), summary))| {
        if chosen >> index & 1 == 1 {
            Lesson::Built { notebook, runs, kept: None }
        } else {
            Lesson::Kept { summary, notebook: Some(&notebook.path) }
        }
    });
    report::render(&lessons.collect::<Vec<_>>(), options).unwrap()
}

fn stale(site: &Site) -> Vec<&str> {
    let mut pages: Vec<_> = site.stale.iter().map(|stale| stale.page.as_str()).collect();
    pages.sort();
    pages
}

#[track_caller]
fn assert_among(part: &Site, full: &Site) {
    let all = files(full);
    for (path, text) in files(part) {
        assert!(all[path] == text, "{path} differs:\n{text}");
    }
    assert_eq!(part.findings, []);
}

#[test]
fn any_choice_of_lessons_gets_the_pages_of_a_full_build() {
    let course = course();
    let world = world(&course);
    let options = Options { workshop: true, ..options(&world) };
    let full = whole(&course, &options);
    assert_has(files(&full)["teacher/hr/a.html"], &["\"b.html#zavrsna-igra\"", "\"b.html#secret-plan\""]);
    let stored: Vec<Summary> = serde_json::from_value(json!(full.summaries)).unwrap();
    for chosen in 0..16 {
        let part = partly(&course, &stored, chosen, &options);
        assert_among(&part, &full);
        let sizes = [11, 11, 2, 5].into_iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
        assert_eq!(part.files.len(), 5 + sizes.map(|(_, pages)| pages).sum::<usize>());
        assert_eq!((&part.summaries, stale(&part)), (&stored, vec![]));
    }
}

#[test]
fn one_language_is_built_beside_the_kept_one() {
    let (course, world) = (&course()[1..2], Memory::default());
    let full = whole(course, &options(&world));
    let croatian = |notebook: &Notebook, runs: &[Run]| {
        let lesson = Lesson::Built { notebook, runs: &runs[1..], kept: full.summaries.first() };
        report::render(&[lesson], &options(&world)).unwrap()
    };
    let (mut notebook, runs) = course[0].clone();
    let part = croatian(&notebook, &runs);
    assert_among(&part, &full);
    assert_has(files(&part)["hr/b.html"], &["\"../tr/b.html\"", "\"../hr+tr/b.html\""]);
    assert!(!files(&part).contains_key("tr/b.html"));
    assert_eq!((&part.summaries, stale(&part)), (&full.summaries, vec![]));

    notebook.cells[0].source += "\nJoš.";
    assert_eq!(stale(&croatian(&notebook, &runs)), ["hr+tr/b.html"]);
}

#[test]
fn a_kept_page_is_stale_exactly_if_a_full_build_changes_it() {
    let before = course();
    let world = world(&before);
    let old = whole(&before, &options(&world));
    let title = BTreeMap::from([("tr".to_owned(), "Oyunlar".to_owned())]);
    for (from, to, options, count) in [
        ("Q", "Another question", options(&world), 0),
        ("# B & B", "# Renamed", options(&world), 5),
        ("## Oyun", "## Başka", options(&world), 11),
        ("plan", "scheme", options(&world), 4),
        ("Q", "Q", Options { title: &title, ..options(&world) }, 9),
        ("Q", "Q", Options { workshop: true, ..options(&world) }, 9),
    ] {
        let mut after = before.clone();
        after[1].0.cells.iter_mut().for_each(|cell| cell.source = cell.source.replace(from, to));
        let (part, new) = (partly(&after, &old.summaries, 0b10, &options), whole(&after, &options));
        let (written, old, new) = (files(&part), files(&old), files(&new));
        let kept = new.keys().copied().filter(|path| !written.contains_key(path));
        let changed: Vec<_> = kept.filter(|path| old[path] != new[path]).collect();
        assert_eq!((stale(&part), changed.len()), (changed, count), "{to}");
        assert_eq!(stale(&partly(&after, &part.summaries, 0, &options)), stale(&part), "until it is built");
    }
}

#[test]
fn a_summary_has_no_private_word_and_no_path() {
    let course = course();
    let world = world(&course);
    let stored = json!(whole(&course, &options(&world)).summaries).to_string();
    assert_has(&stored, &["B & B", "bb holds."]);
    assert_lacks(&stored, &["SECRET", "secret", "plan", ".ipynb", "lessons/"]);
}

#[test]
fn the_pupils_site_has_no_teachers_page_and_no_way_to_one() {
    let mut course = course();
    course[3].0.cells[0].source += "\n[key](../teacher/hr/a.answers.html) [all](../teacher/)";
    let world = world(&course);
    let earlier = whole(&course, &options(&world)).summaries;
    let site =
        partly(&course, &earlier, 0b1001, &Options { pupils: true, workshop: true, ..options(&world) });
    assert_has(files(&site)["index.html"], &["hr/a.worksheet.html", "hr/b.html"]);
    for (path, text) in files(&site) {
        assert_lacks(&format!("{path} {text}"), &["teacher/", "SECRET"]);
    }
    assert_lacks(&json!(site.summaries).to_string(), &["teacher/"]);
    assert_eq!(stale(&site), [""; 0]);
    let kept = partly(&course, &earlier, 0, &Options { pupils: true, ..options(&world) });
    assert_eq!(stale(&kept), ["hr+tr/d.html", "hr/d.html", "tr/d.html"]);
}

#[test]
fn the_workshop_is_linked_above_the_lessons_and_from_the_teachers_page() {
    let (course, world) =
        ([lesson("č+a&b", &["hr", "tr"], &[markdown("Q", &["exercise"])])], Memory::default());
    let site = whole(&course, &Options { workshop: true, ..options(&world) });
    let (pages, list) = (files(&site), "class=\"lessons\"");
    let [hr, tr] = ["hr", "tr"].map(|code| format!("workshop.html#lang={code}\""));
    assert_has(pages["index.html"], &["\"teacher/", &hr, "\"teacher/index.html", list, &tr, list]);
    assert_has(pages["teacher/index.html"], &[&format!("\"{hr}"), list, &tr, list]);
    let address = "\"../../teacher/workshop.html#lesson=%C4%8D%2Ba%26b&amp;lang=tr\"";
    assert_has(pages["teacher/tr/č+a&b.html"], &[address, "<main"]);
    assert_lacks(pages["tr/č+a&b.html"], &["workshop.html"]);
    assert_lacks(files(&whole(&course, &options(&world)))["index.html"], &["workshop.html"]);
}

#[test]
fn a_folder_without_summaries_gives_them_back_even_if_its_lists_were_cut_down() {
    let course = course();
    let world = world(&course);
    let full = whole(&course, &options(&world));
    let only_last = whole(&course[3..], &options(&world));
    for lists in [&full, &only_last] {
        let pages = full.files.iter().filter(|file| file.notebook.is_some());
        let written = pages.chain(lists.files.iter().filter(|file| file.notebook.is_none()));
        let folder: Memory = written.map(|file| (format!("out/{}", file.path), file.text.clone())).collect();
        let recover = |(notebook, _): &Built| {
            let own = full.files.iter().filter(|file| file.notebook.as_ref() == Some(&notebook.path));
            let pages: Vec<_> = own.map(|file| file.path.as_str()).collect();
            Summary::recover(&folder, "out".as_ref(), &pages).unwrap()
        };
        let recovered: Vec<_> = course.iter().map(recover).collect();
        assert_lacks(&json!(recovered).to_string(), &["SECRET", "secret"]);
        let part = partly(&course, &recovered, 0b1, &options(&world));
        assert_among(&part, &full);
        assert_eq!(part.stale.len(), 11 + 2 + 5);
        assert_eq!(Summary::recover(&folder, "out".as_ref(), &["hr/gone.html"]), None);
    }
}

#[test]
fn a_forgotten_page_is_linked_no_more() {
    let (course, world) = (&course()[1..2], Memory::default());
    let mut summaries = whole(course, &options(&world)).summaries;
    summaries[0].retain(|page| page != "tr/b.html" && page != "hr/b.worksheet.html");
    let pages: Vec<_> = summaries[0].pages().collect();
    assert_eq!(
        pages,
        ["hr/b.html", "teacher/hr/b.answers.html", "teacher/hr/b.html", "teacher/hr/b.worksheet.html"]
    );
    let site = partly(course, &summaries, 0, &options(&world));
    assert_lacks(files(&site)["index.html"], &["tr/b.html", "b.worksheet.html"]);
}
