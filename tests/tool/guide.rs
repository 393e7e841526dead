//! Follows each teachers' guide, block by block.

use std::fs;
use std::path::Path;

use crate::adapting::text_of;
use crate::support::{Project, Ran};

/// What a reader of the guide has done so far.
struct Reader {
    project: Project,
    locale: &'static str,
    folder: String,
    skipped: Vec<String>,
}

impl Reader {
    fn follows(guide: &str, locale: &'static str) -> Self {
        let mut reader = Self { project: Project::new(), locale, folder: ".".into(), skipped: Vec::new() };
        let pieces: Vec<&str> = guide.split("```").collect();
        for (prose, block) in pieces.chunks_exact(2).map(|pair| (pair[0], pair[1])) {
            match block.split_once('\n').unwrap() {
                ("sh", lines) => lines.lines().for_each(|line| reader.types(line)),
                ("toml", lines) => lines.lines().for_each(|line| reader.changes_setting(line)),
                ("css", text) => {
                    let name = prose.split('`').rfind(|span| span.ends_with(".css")).unwrap();
                    reader.project.write(&reader.file(name), text);
                }
                (kind, _) => panic!("nothing tests a block of {kind:?}"),
            }
        }
        reader
    }

    fn file(&self, name: &str) -> String {
        format!("{}/{name}", self.folder)
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        let mut command = self.project.command(arguments);
        Ran::of(command.current_dir(self.project.path(&self.folder)).env("LC_ALL", self.locale))
    }

    fn types(&mut self, line: &str) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["cargo", ..] | ["tefter", "serve"] => self.skipped.push(line.to_owned()),
            ["cd", folder] => self.folder = self.file(folder),
            ["tefter", ref arguments @ ..] => drop(self.run(arguments).succeeds()),
            _ => panic!("nothing tests the command {line:?}"),
        }
    }

    /// Replaces the one line of `tefter.toml` that sets the same name.
    fn changes_setting(&self, new: &str) {
        let (name, file) = (new.split_inclusive('=').next().unwrap(), self.file("tefter.toml"));
        let settings = self.project.read(&file);
        let old: Vec<&str> = settings.lines().filter(|line| line.starts_with(name)).collect();
        assert!(old.len() == 1 && old[0] != new, "{new:?} against {old:?}");
        self.project.write(&file, settings.replace(&format!("\n{}\n", old[0]), &format!("\n{new}\n")));
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The answer to the worksheet's table, whose piles stand before its first row.
/// With takes 1, 3, 4 and no sum of 5, the starter loses at 0 and 2 mod 8.
fn losing_piles(worksheet: &str, and: &str) -> String {
    let head = worksheet.rsplit_once(" a(n,1) __").unwrap().0;
    let piles = head.rsplit(' ').map_while(|word| word.parse::<u64>().ok());
    let mut losing: Vec<String> =
        piles.filter(|n| [0, 2].contains(&(n % 8))).map(|n| n.to_string()).collect();
    losing.reverse();
    let last = losing.pop().unwrap();
    format!("n = {} {and} {last}.", losing.join(", "))
}

fn check(name: &str, locale: &'static str, language: &str) {
    let guide = read(&format!("docs/{name}"));
    let reader = Reader::follows(&guide, locale);
    assert_eq!(reader.skipped, ["cargo install --path . --locked", "tefter serve"]);
    let (rule, groups, and) = match language {
        "hr" => ("ne smije biti 5", ["Skupina 1 (A)", "Skupina 2 (B)"], "i"),
        _ => ("toplamı 5 olamaz", ["Grup 1 (A)", "Grup 2 (B)"], "ve"),
    };
    // Every page that the guide names exists, and these are its worksheets and keys.
    let named = guide.split('`').filter(|span| span.ends_with(".html"));
    let pages: Vec<(&str, String)> =
        named.map(|page| (page, reader.project.read(&reader.file(page)))).collect();
    let texts = |ending: &str| -> Vec<String> {
        let chosen = pages.iter().filter(|(page, _)| page.ends_with(ending));
        chosen.map(|(_, html)| text_of(html.split_once("<main").unwrap().1)).collect()
    };
    let (worksheets, keys) = (texts(".worksheet.html"), texts(".answers.html"));
    assert_eq!((worksheets.len(), keys.len()), (2, 2));
    for ((worksheet, key), group) in worksheets.iter().zip(&keys).zip(groups) {
        assert!(worksheet.contains(rule) && worksheet.contains(group), "{worksheet}");
        let answer = losing_piles(worksheet, and);
        assert!(
            key.contains(group) && key.contains(&answer) && !worksheet.contains(&answer),
            "{answer}: {key}"
        );
    }
    assert_ne!(worksheets[0].replace(groups[0], groups[1]), worksheets[1]);
    assert!(pages.iter().any(|(_, html)| html.contains("--tefter-accent: #7a1fa2")));

    for class in [texts(".class.html"), texts(".class-answers.html")] {
        assert!(class.len() == 1 && class[0].contains(&groups[0].replace("1 (A)", "30")), "{class:?}");
    }
    let upload = guide.split_once("--pupils --out ").unwrap().1.lines().next().unwrap();
    let upload = reader.project.path(&reader.file(upload));
    assert!(upload.join("index.html").exists() && !upload.join("teacher").exists());

    // What the guide sets in bold, it quotes from the screen.
    let shown =
        ["hr", "tr"].map(|code| ["pages", "workshop"].map(|part| read(&format!("words/{code}/{part}.ftl"))));
    let shown = shown.concat().concat();
    let labels: Vec<&str> =
        guide.split("**").skip(1).step_by(2).filter(|&bold| bold != "workshop.html").collect();
    assert!(labels.len() > 20);
    for label in labels {
        assert!(shown.contains(&format!(" = {}\n", label.replace('\n', " "))), "no button says {label:?}");
    }
}

#[test]
fn the_english_guide_leads_to_a_worksheet_and_key() {
    check("teachers.md", "C", "hr");
}

#[test]
fn the_croatian_guide_leads_to_a_worksheet_and_key() {
    check("teachers.hr.md", "hr_HR.UTF-8", "hr");
}

#[test]
fn the_turkish_guide_leads_to_a_worksheet_and_key() {
    check("teachers.tr.md", "tr_TR.UTF-8", "tr");
}

#[test]
fn a_sentence_that_is_no_longer_true_is_quoted_in_the_teachers_language() {
    let project = Project::new();
    project.lesson(
        "a.rs",
        "// %%\nuse tefter::prelude::*;\n// %%\nclaim(false, say!(hr: \"Period je 5.\", tr: \"Periyot 5’tir.\"));\n",
    );
    let build = |locale| Ran::of(project.command(&["build"]).env("LC_ALL", locale)).exits(1);
    build("hr_HR.UTF-8").says("ova tvrdnja nije točna: Period je 5.");
    build("tr_TR.UTF-8").says("bu iddia yanlış: Periyot 5’tir.");
}
