//! The course and the templates of version 1, kept unchanged in `tests/released`, still build.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Project;

fn released(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(path)
}

/// Each claim and audit that the notebooks have stored, which version 1 computed, as `claims.json` lists it.
fn stored_findings() -> (usize, Vec<(String, String)>) {
    let (mut claims, mut audits) = (0, Vec::new());
    for entry in fs::read_dir(released("notebooks")).unwrap().map(Result::unwrap) {
        let Ok(notebook) = serde_json::from_slice::<serde_json::Value>(&fs::read(entry.path()).unwrap())
        else {
            continue;
        };
        let outputs =
            notebook["cells"].as_array().unwrap().iter().filter_map(|cell| cell["outputs"].as_array());
        for record in outputs.flatten().map(|output| &output["data"]["application/vnd.tefter.record.v1+json"])
        {
            claims += usize::from(record["kind"] == "claim");
            audits.extend(
                (record["kind"] == "audit")
                    .then(|| (record["id"].to_string(), record["verdict"].to_string())),
            );
        }
    }
    audits.sort();
    audits.dedup();
    (claims, audits)
}

#[test]
fn its_lessons_run_with_its_templates_and_find_what_they_found() {
    let project = Project::new();
    let [notebooks, templates] = ["notebooks", "templates"].map(|name| released(name).display().to_string());
    let built =
        project.tefter(&["build", &notebooks, "--templates", &templates, "--engine", "program"]).succeeds();
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);

    let (found, (claims, audits)) = (project.json("reports/claims.json"), stored_findings());
    let listed = |key: &str| found[key].as_array().unwrap().iter();
    let mut now: Vec<_> =
        listed("audits").map(|own| (own["id"].to_string(), own["verdict"].to_string())).collect();
    now.sort();
    now.dedup();
    assert!(claims > 0 && !audits.is_empty());
    assert_eq!(now, audits);
    assert_eq!(listed("claims").filter(|claim| claim["language"] == "hr").count(), claims);
    for page in ["hr/variants", "tr/errata", "hr+tr/stones-periods", "teacher/tr/own-stone-game.answers"] {
        assert!(project.read(&format!("reports/{page}.html")).contains("</main>"), "{page}");
    }
}

#[test]
fn its_stored_outputs_render() {
    let project = Project::new();
    project
        .tefter(&["build", released("notebooks").to_str().unwrap(), "--no-execute", "--lang", "hr"])
        .succeeds();
    assert!(project.read("reports/hr/stones-third-game.html").contains("tefter-claim"));
}
