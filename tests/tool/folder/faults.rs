//! Builds that fail or are killed at each call that changes the folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::{cells, differences, files};
use crate::support::{Project, Ran};

static PRELOAD: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libpreload.so");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tool/folder/preload.rs");
    Ran::of(
        Command::new("rustc").args(["--edition=2024", "--crate-type=cdylib", "-o"]).arg(&library).arg(source),
    )
    .succeeds();
    library
});

/// What goes wrong, by the number of the call.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Kill(u64),
    Fail(u64),
    /// As when a disk turns read-only, so that nothing can be put back.
    FailFrom(u64),
    /// The second strikes while the first is being undone.
    FailThenKill(u64, u64),
}

impl Fault {
    /// Runs a command whose output folder is named `site`.
    pub fn strike(self, command: &mut Command) -> Ran {
        let faults = match self {
            Self::Kill(call) => format!("0 0 {call}"),
            Self::Fail(call) => format!("{call} {call} 0"),
            Self::FailFrom(call) => format!("{call} 100000 0"),
            Self::FailThenKill(call, later) => format!("{call} {call} {}", call + later),
        };
        Ran::of(command.env("LD_PRELOAD", &*PRELOAD).env("FAULTS", faults))
    }
}

/// Asserts that each key answers the worksheet beside it, and returns how many there are.
#[track_caller]
pub fn agreeing_keys(site: &BTreeMap<String, String>) -> usize {
    let mark = |page: &str, word| page.split_once(word).unwrap().1.split_once(')').unwrap().0.to_owned();
    let key_of =
        |path: &str| site.get(&format!("teacher/{}.answers.html", path.strip_suffix(".worksheet.html")?));
    let pairs = site.iter().filter_map(|(path, sheet)| Some((path, sheet, key_of(path)?)));
    pairs.map(|(path, sheet, key)| assert_eq!(mark(sheet, "Task("), mark(key, "Answer("), "{path}")).count()
}

#[test]
fn whatever_call_fails_or_kills_no_key_disagrees_and_the_next_build_undoes_the_rest() {
    const BUILD: &[&str] = &["build", "--no-execute", "--out", "site"];
    let project = Project::new();
    let write = |stem: &str, mark| project.write(&format!("notebooks/{stem}.rs"), cells(stem, mark));
    write("a", "1").write("notebooks/b.rs", "// %% [markdown]\n// B\n").tefter(BUILD).succeeds();
    let site = || files(&project.path("site"));
    let before = site();
    write("a", "2").lesson("notebooks/c.rs", "// %% [markdown]\n// C\n");
    fs::remove_file(project.path("notebooks/b.rs")).unwrap();

    // Returns whether the fault stopped the build.
    let stops = |fault: Fault| {
        let ran = fault.strike(&mut project.command(BUILD));
        agreeing_keys(&site());
        if ran.status == Some(0) {
            assert!(
                site()["a.worksheet.html"].contains("Task(2)") && agreeing_keys(&site()) == 1,
                "{fault:?}"
            );
            fs::remove_dir_all(project.path("site")).unwrap();
            before.iter().for_each(|(path, text)| _ = project.write(&format!("site/{path}"), text));
            return false;
        }
        if ran.status.is_some() {
            ran.exits(1).says("cannot write");
        }
        if !matches!(fault, Fault::Fail(_)) {
            project.tefter(&["build", "missing.rs", "--out", "site"]).exits(1);
        }
        assert_eq!(differences(&site(), &before), BTreeSet::new(), "{fault:?}");
        assert!(
            !project.path("site/.tefter-staging").exists() && !project.path("site/hr").exists(),
            "{fault:?}"
        );
        true
    };
    let calls = (1..).take_while(|call| stops(Fault::Kill(*call))).last().unwrap();
    assert!(calls > 15, "{calls}");
    for call in 1..=calls {
        stops(Fault::Fail(call));
        assert!(stops(Fault::FailFrom(call)));
        assert!(stops(Fault::FailThenKill(calls, call)));
    }
}
