//! Lessons that are rendered without the binary and without a disk, as the workshop renders them.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tefter::notebook::{Cell, CellRun, Kind, Notebook, Run};
use tefter::report::{Options, Site};
use tefter::world::Memory;

pub type Built = (Notebook, Vec<Run>);

/// A lesson whose outputs are the same in each language.
pub fn lesson(stem: &str, languages: &[&str], cells: &[Value]) -> Built {
    let cell = |cell: &Value| Cell {
        kind: if cell["cell_type"] == "code" { Kind::Code } else { Kind::Markdown },
        source: cell["source"].as_str().unwrap().to_owned(),
        metadata: cell["metadata"].as_object().unwrap().clone(),
        outputs: cell
            .get("outputs")
            .map_or_else(Vec::new, |all| serde_json::from_value(all.clone()).unwrap()),
        ..Cell::default()
    };
    let notebook = Notebook {
        path: format!("lessons/{stem}.ipynb").into(),
        cells: cells.iter().map(cell).collect(),
        metadata: [("tefter".to_owned(), json!({"languages": languages}))].into_iter().collect(),
        ..Notebook::default()
    };
    let outputs = |cell: &Cell| CellRun { outputs: cell.outputs.clone(), ..CellRun::default() };
    let run = |code: &&str| Run {
        language: Some((*code).to_owned()),
        cells: notebook.cells.iter().map(outputs).collect(),
    };
    let runs = languages.iter().map(run).collect();
    (notebook, runs)
}

pub fn options(world: &Memory) -> Options<'_> {
    static UNTITLED: BTreeMap<String, String> = BTreeMap::new();
    Options {
        world,
        title: &UNTITLED,
        routes: &[],
        templates: None,
        trusted: true,
        pupils: false,
        workshop: false,
    }
}

pub fn files(site: &Site) -> BTreeMap<&str, &str> {
    site.files.iter().map(|file| (file.path.as_str(), file.text.as_str())).collect()
}

/// A page without its frame, styles and scripts.
#[track_caller]
pub fn main<'a>(site: &'a Site, path: &str) -> &'a str {
    let page = files(site)[path];
    &page[page.find("<main").unwrap()..page.find("</main>").unwrap()]
}
