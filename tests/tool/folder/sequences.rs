//! Seeded sequences of edits, partial builds, moves and faults, against builds into an empty folder.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use tefter::solve::Random;

use super::faults::{Fault, agreeing_keys};
use super::{PILE, RULE, cells, differences, files, named};
use crate::support::{Project, Ran};

struct Teacher {
    all: Project,
    random: Random,
    /// Where the project and the output folder are now.
    home: String,
    out: String,
    /// The notebooks, in order. The one whose name ends in `rule` has code and a parameter.
    stems: BTreeSet<String>,
    /// Words that the user has put into the folder.
    own: Vec<String>,
    /// Whether a notebook has gone while the folder did not know the way to it.
    may_be_lost: bool,
    has_moved: bool,
    history: Vec<String>,
}

impl Teacher {
    fn new(seed: u64) -> Self {
        let mut teacher = Self {
            all: Project::new(),
            random: Random::seeded(seed),
            home: "home".into(),
            out: "home/site".into(),
            stems: ["b", "d-rule", "f", "h"].map(String::from).into(),
            own: Vec::new(),
            may_be_lost: false,
            has_moved: false,
            history: vec![format!("seed {seed}")],
        };
        teacher.stems.clone().iter().for_each(|stem| teacher.edit(stem));
        Ran::of(&mut teacher.command(&teacher.out, &[])).succeeds();
        teacher
    }

    fn chance(&mut self, one_in: u64) -> bool {
        self.random.number(1..=one_in) == 1
    }

    fn notebook(&self, stem: &str) -> String {
        format!("{}/notebooks/{stem}.rs", self.home)
    }

    fn command(&self, out: &str, flags: &[String]) -> Command {
        let mut command = self.all.command(&["build", "--out", &format!("../{out}")]);
        command.args(flags).current_dir(self.all.path(&self.home));
        command
    }

    fn edit(&mut self, stem: &str) {
        let title = format!("Title {stem} {}", self.random.number(1..=2));
        let mark = self.random.number(1..=3).to_string();
        let text = if stem.ends_with("rule") {
            RULE.to_owned() + &cells(&title, &format!("{mark} {PILE}"))
        } else if self.chance(4) {
            format!("// %% [markdown]\n// # {title}\n// No exercise {mark}\n")
        } else {
            cells(&title, &mark)
        };
        self.all.lesson(&self.notebook(stem), &text);
    }

    fn change(&mut self) {
        let stem = self.random.choose(&Vec::from_iter(self.stems.clone())).unwrap();
        let (kind, now) = (self.random.number(0..=9), self.history.len());
        self.history.push(format!("change {kind} to {stem}"));
        let rename = |from: &str, to: &str| {
            fs::create_dir_all(self.all.path(to).parent().unwrap()).unwrap();
            fs::rename(self.all.path(from), self.all.path(to)).unwrap();
        };
        match kind {
            0 if self.stems.len() > 2 => {
                fs::remove_file(self.all.path(&self.notebook(&stem))).unwrap();
                self.stems.remove(&stem);
            }
            1 => {
                let new = format!("{}{stem}", self.random.choose(&['a', 'c', 'g']).unwrap());
                rename(&self.notebook(&stem), &self.notebook(&new));
                self.stems.remove(&stem);
                self.stems.insert(new);
            }
            2 => {
                let out = format!("away-{now}/{}site", "deep/".repeat(now % 2));
                rename(&self.out, &out);
                (self.out, self.has_moved) = (out, true);
            }
            3 => {
                let home = format!("home-{now}");
                rename(&self.home, &home);
                self.out = self.out.replace(&format!("{}/", self.home), &format!("{home}/"));
                (self.home, self.has_moved) = (home, true);
            }
            4 => {
                let rule = self.stems.iter().find(|stem| stem.ends_with("rule"));
                let setting =
                    rule.map(|stem| format!("[parameters.{stem}]\npile = {}\n", self.random.number(3..=5)));
                self.all.write(&format!("{}/notebooks/tefter.toml", self.home), setting.unwrap_or_default());
            }
            5 => {
                let page = format!("{}/tr/{stem}.html", self.out);
                let page =
                    if self.all.path(&page).exists() { page } else { format!("{}/tr/{now}.mine", self.out) };
                self.own.push(format!("my words {now}."));
                let text = fs::read_to_string(self.all.path(&page)).unwrap_or_default();
                self.all.write(&page, format!("{text}my words {now}."));
            }
            _ => self.edit(&stem),
        }
        if kind < 2 {
            self.all.write(&format!("{}/notebooks/tefter.toml", self.home), "");
        }
        let is_recorded = |page: &str| self.stems.iter().any(|stem| page.split('.').next() == Some(stem));
        let pages = files(&self.all.path(&self.out).join("hr"));
        self.may_be_lost |=
            self.has_moved && pages.keys().any(|page| page != "errata.html" && !is_recorded(page));
    }

    /// The notebooks that have pages in the folder, as arguments.
    fn held(&self) -> Vec<String> {
        let has_page = |stem: &&String| self.all.path(&format!("{}/hr/{stem}.html", self.out)).exists();
        self.stems.iter().filter(has_page).map(|stem| format!("notebooks/{stem}.rs")).collect()
    }

    /// Builds something, checks the promise, and returns how many pages were saved by a warning alone.
    fn build(&mut self) -> usize {
        let held = self.held();
        let all: Vec<_> = self.stems.iter().map(|stem| format!("notebooks/{stem}.rs")).collect();
        let chosen = if self.chance(3) { all.clone() } else { Vec::from_iter(self.random.choose(&all)) };
        let mut set = Vec::new();
        if chosen.iter().any(|path| path.contains("rule")) && self.chance(3) {
            set.push(format!("--set=pile={}", self.random.number(3..=5)));
        }
        let mut flags = [&chosen[..], &set].concat();
        // No one build into an empty folder would give a lesson fewer languages than the others.
        if chosen.iter().all(|path| held.contains(path)) && self.chance(3) {
            flags.push(format!("--lang={}", self.random.choose(&["hr", "tr"]).unwrap()));
        }
        if self.chance(2) {
            let (call, later) = (self.random.number(1..=24), self.random.number(1..=6));
            let faults = [
                Fault::Kill(call),
                Fault::Fail(call),
                Fault::FailFrom(call),
                Fault::FailThenKill(call, later),
            ];
            let fault = self.random.choose(&faults).unwrap();
            let ran = fault.strike(&mut self.command(&self.out, &flags));
            self.history.push(format!("{fault:?} in build {flags:?}: {:?}", ran.status));
            agreeing_keys(&files(&self.all.path(&self.out)));
            if self.chance(2) {
                self.all.write(&format!("{}/{}.mine", self.out, self.history.len()), "mine too");
            }
        }
        let ran = Ran::of(&mut self.command(&self.out, &flags));
        self.history.push(format!("build {flags:?}\n{}", ran.stderr));
        let history = self.history.join("\n");
        assert_eq!(ran.status, Some(0), "{history}");
        let now_held = self.held();
        assert!(
            held.iter().chain(&chosen).all(|path| now_held.contains(path)),
            "a lesson is lost\n{history}"
        );

        Ran::of(&mut self.command("fresh", &[now_held, set].concat())).succeeds();
        let (fresh, site) = (files(&self.all.path("fresh")), files(&self.all.path(&self.out)));
        fs::remove_dir_all(self.all.path("fresh")).unwrap();
        agreeing_keys(&site);
        for words in &self.own {
            assert!(site.values().any(|text| text.contains(words)), "{words} is lost\n{history}");
        }
        assert!(!self.all.path(&self.out).join(".tefter-staging").exists(), "{history}");
        let is_page = |path: &String| !path.starts_with('.') && !path.ends_with(".mine");
        let mut wrong = differences(&site, &fresh);
        // A lesson that is named in a warning may have gained a worksheet, or an erratum.
        wrong.retain(|path| is_page(path) && (site.contains_key(path) || named(&ran).is_empty()));
        for page in &wrong {
            assert!(named(&ran).contains(page.as_str()), "{page} is wrong and not named\n{history}");
        }
        if flags.iter().filter(|flag| !flag.starts_with("--set")).eq(&all) && !self.may_be_lost {
            assert_eq!(named(&ran), BTreeSet::new(), "{history}");
        }
        self.has_moved = false;
        wrong.len()
    }
}

#[test]
fn after_any_history_each_page_is_that_of_a_fresh_build_or_is_named() {
    let mut warned = 0;
    for seed in 1..=4 {
        let mut teacher = Teacher::new(seed);
        for _ in 0..10 {
            (0..teacher.random.number(1..=2)).for_each(|_| teacher.change());
            warned += teacher.build();
        }
    }
    assert!(warned > 0);
}
