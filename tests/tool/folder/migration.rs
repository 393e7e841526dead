//! A folder of Tefter 0.1. `released/reports` is what its `build --no-execute` made of `released/notebooks`.

use std::fs;
use std::path::Path;

use super::{against_fresh, files, named, quiet};
use crate::support::Project;

fn released() -> Project {
    let project = Project::new();
    for (path, text) in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tool/folder/released")) {
        project.write(&path, text);
    }
    project
}

#[test]
fn one_lesson_joins_the_others_and_a_whole_build_completes_the_folder() {
    let project = released();
    let before = project
        .write("reports/hr/a.html", project.read("reports/hr/a.html") + "mine")
        .read("reports/hr/a.html");
    let ran = project.tefter(&["build", "notebooks/a.ipynb", "--no-execute"]).succeeds();
    assert!(
        named(&ran).is_superset(&["hr/b.html", "teacher/hr/b.html", "index.html"].into()),
        "{}",
        ran.stderr
    );
    assert!(project.read("reports/index.html").contains("Druga"));
    assert!(project.read("reports/hr/errata.html").contains("Devet je prost broj."));
    assert_eq!(project.json("reports/claims.json")["audits"][0]["id"], "nine");
    assert_eq!(project.read("reports/.tefter-kept/1/hr/a.html"), before);

    project.tefter(&["build", "--no-execute"]).succeeds();
    let left = against_fresh(&project, "reports", &["--no-execute"]);
    assert!(left.iter().all(|path| path.starts_with(".tefter-kept/")), "{left:?}");
    quiet(project.tefter(&["build", "notebooks/b.ipynb", "--no-execute"]));
}

#[test]
fn the_pages_and_errata_of_a_deleted_notebook_go_and_those_of_a_moved_folder_stay() {
    let project = released();
    fs::remove_file(project.path("notebooks/b.ipynb")).unwrap();
    project
        .write("reports/.tefter-staging/4711-0", "half a page")
        .tefter(&["build", "--no-execute"])
        .succeeds();
    let left = against_fresh(&project, "reports", &["--no-execute"]);
    assert!(left.iter().all(|path| path.starts_with(".tefter-kept/")), "{left:?}");

    let project = released();
    fs::create_dir(project.path("far")).unwrap();
    fs::rename(project.path("reports"), project.path("far/away")).unwrap();
    project.tefter(&["build", "notebooks/a.ipynb", "--no-execute", "--out", "far/away"]).succeeds();
    assert_eq!(project.json("far/away/.tefter-pages.json")["pages"]["hr/b.html"], "../../notebooks/b.ipynb");
    assert!(project.path("far/away/hr/b.html").exists());
}
