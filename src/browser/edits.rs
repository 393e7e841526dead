//! A teacher's edits, as the difference between their notebook and the author's.
//!
//! Browsers store this, so it is a format: later versions must read it. Cells go by their ids, which lets the edits
//! outlive a new build of the course.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::notebook::{Cell, Kind, Notebook, Problem, tr};

pub const OWN: &str = "own-text";
pub const OUT: &str = "remove-cell";
pub const OUTDATED: &str = "outdated";
/// The tags that decide how code runs.
const RUNNING: [&str; 3] = ["parameters", "skip-execution", "raises-exception"];
const ID: &str = "id";
const MOST_CELLS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edits {
    /// By the id of the author's cell.
    changed: BTreeMap<String, Changed>,
    /// In the notebook's order.
    added: Vec<Added>,
    /// `metadata.tefter.exercises`.
    order: Option<Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Changed {
    source: Option<String>,
    tags: Option<Vec<String>>,
    attachments: Option<Map<String, Value>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Added {
    /// The id of the cell above, if there is one.
    after: Option<String>,
    id: String,
    is_raw: bool,
    source: String,
    metadata: Map<String, Value>,
    attachments: Map<String, Value>,
}

impl Edits {
    /// What turns `written` into `edited`, if anything. The two must have the same code.
    pub fn between(written: &Notebook, edited: &Notebook) -> Result<Option<Self>, Problem> {
        if edited.cells.len() > written.cells.len() + MOST_CELLS {
            return Err(Problem::new(tr("browser-too-many", &[("limit", &MOST_CELLS)])));
        }
        let differs = |index| {
            let problem = Problem::new(tr("browser-code-differs", &[])).in_cell(edited, index, None);
            problem.help(tr("browser-code-differs-help", &[]))
        };
        let mut edits = Self::default();
        let mut taken: HashSet<_> = written.cells.iter().map(|cell| cell.id.clone()).collect();
        let (mut rest, mut after) = (&written.cells[..], None);
        for (index, cell) in edited.cells.iter().enumerate() {
            let mut cell = cell.clone();
            if let Some(Value::String(id)) = cell.metadata.shift_remove(ID) {
                cell.id = id;
            }
            let cell = &cell;
            let code = rest.iter().position(|own| own.kind == Kind::Code);
            let prose = &rest[..code.unwrap_or(rest.len())];
            let found = if cell.kind == Kind::Code {
                let is_same = |own: &Cell| {
                    own.source.trim() == cell.source.trim()
                        && RUNNING.iter().all(|tag| own.has_tag(tag) == cell.has_tag(tag))
                };
                match code.filter(|at| is_same(&rest[*at])) {
                    None if cell.source.trim().is_empty() => continue,
                    found => Some(found.ok_or_else(|| differs(index))?),
                }
            } else {
                let reads_alike =
                    |own: &Cell| !cell.has_tag(OWN) && own.kind == cell.kind && own.source == cell.source;
                let by_id = prose.iter().position(|own| own.kind == cell.kind && own.id == cell.id);
                // In a text notebook an id is only a place, which an added cell shifts.
                by_id
                    .filter(|at| reads_alike(&prose[*at]))
                    .or_else(|| prose.iter().position(reads_alike))
                    .or(by_id)
            };
            let Some(at) = found else {
                let id =
                    if taken.contains(&cell.id) { free_id(|id| taken.contains(id)) } else { cell.id.clone() };
                taken.insert(id.clone());
                let Cell { source, metadata, attachments, .. } = cell.clone();
                let (after, is_raw) = (after.replace(id.clone()), cell.kind == Kind::Raw);
                edits.added.push(Added { after, id, is_raw, source, metadata, attachments });
                continue;
            };
            rest[..at].iter().for_each(|deleted| edits.leave_out(deleted));
            edits.compare(&rest[at], cell);
            (after, rest) = (Some(rest[at].id.clone()), &rest[at + 1..]);
        }
        if rest.iter().any(|own| own.kind == Kind::Code) {
            return Err(differs(edited.cells.len().saturating_sub(1)));
        }
        rest.iter().for_each(|deleted| edits.leave_out(deleted));
        edits.order = (order(edited) != order(written))
            .then(|| order(edited).cloned().unwrap_or(Value::Array(Vec::new())));
        Ok((edits != Self::default()).then_some(edits))
    }

    fn compare(&mut self, own: &Cell, edited: &Cell) {
        let is_prose = own.kind != Kind::Code;
        let changed = Changed {
            source: (is_prose && own.source != edited.source).then(|| edited.source.clone()),
            tags: (!own.tags().eq(edited.tags())).then(|| edited.tags().map(str::to_owned).collect()),
            attachments: (own.attachments != edited.attachments).then(|| edited.attachments.clone()),
        };
        self.changed.extend((changed != Changed::default()).then(|| (own.id.clone(), changed)));
    }

    fn leave_out(&mut self, deleted: &Cell) {
        let mut hidden = deleted.clone();
        hidden.set_tag(OUT, true);
        self.compare(deleted, &hidden);
    }

    /// The edited notebook, and a warning for each text whose place the lesson no longer has.
    pub fn apply(&self, written: &Notebook) -> (Notebook, Vec<Problem>) {
        let (mut notebook, mut warnings) = (written.clone(), Vec::new());
        for (id, Changed { source, tags, attachments }) in &self.changed {
            let Some(cell) = notebook.cells.iter_mut().find(|cell| cell.id == *id) else {
                let lost = |text| Problem::new(tr("browser-text-lost", &[])).note(text);
                warnings.extend(source.as_ref().map(lost));
                continue;
            };
            cell.metadata.extend(tags.clone().map(|tags| ("tags".to_owned(), tags.into())));
            if cell.kind != Kind::Code && (source.is_some() || attachments.is_some()) {
                source.iter().for_each(|source| cell.source.clone_from(source));
                attachments.iter().for_each(|own| cell.attachments.clone_from(own));
                cell.set_tag(OWN, true);
            }
        }
        for Added { after, id, is_raw, source, metadata, attachments } in self.added.clone() {
            let above = |id| notebook.cells.iter().position(|cell| cell.id == id);
            let place = after.map_or(Some(0), |id| Some(above(id)? + 1)).unwrap_or_else(|| {
                warnings.push(Problem::new(tr("browser-text-moved", &[])).note(&source));
                notebook.cells.len()
            });
            let kind = if is_raw { Kind::Raw } else { Kind::Markdown };
            let mut cell = Cell { id, kind, source, metadata, attachments, ..Cell::default() };
            cell.set_tag(OWN, true);
            notebook.cells.insert(place, cell);
        }
        self.order.iter().for_each(|order| set_order(&mut notebook, order.clone()));
        (notebook, warnings)
    }
}

/// The notebook to save. A text notebook has no ids, so the teacher's cells take theirs along as metadata.
pub fn with_ids(edited: &Notebook) -> Notebook {
    let mut notebook = edited.clone();
    if edited.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs")) {
        for cell in notebook.cells.iter_mut().filter(|cell| cell.has_tag(OWN)) {
            cell.metadata.insert(ID.into(), cell.id.as_str().into());
        }
    }
    notebook
}

/// The first id or name for something of the teacher's that is not taken.
pub fn free_id(is_taken: impl Fn(&str) -> bool) -> String {
    (1_u32..).map(|number| format!("own-{number}")).find(|id| !is_taken(id)).unwrap_or_default()
}

pub fn order(notebook: &Notebook) -> Option<&Value> {
    notebook.metadata.get("tefter")?.get("exercises")
}

pub fn set_order(notebook: &mut Notebook, order: Value) {
    notebook.metadata.entry("tefter").or_insert_with(|| Map::new().into())["exercises"] = order;
}
