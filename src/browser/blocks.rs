//! A lesson's texts and exercises, as the list in which a teacher edits them.

use serde::Serialize;

use super::changes::exercises_end;
use super::edits::{OUT, OUTDATED};
use super::lesson::{Lesson, Runs};
use super::values::{Part, stage};
use crate::notebook::{Cell, CellRun, Kind, Record, inline};
use crate::report::{Exercise, exercises};

/// How many characters of an output stand for it.
const GLIMPSE: usize = 120;

pub struct Listing {
    pub blocks: Vec<Item>,
    /// Every value in the lesson's language.
    pub values: Vec<Part>,
    /// Those that may stand in a new exercise.
    pub fits: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Item {
    Block(Block),
    Exercise {
        id: String,
        kind: &'static str,
        number: Option<usize>,
        room: usize,
        added: bool,
        out: bool,
        blocks: Vec<Block>,
    },
}

#[derive(Serialize)]
pub struct Block {
    id: String,
    kind: &'static str,
    computed: bool,
    parts: Vec<Part>,
    original: Option<Vec<Part>>,
    added: bool,
    out: bool,
    outdated: bool,
    /// The values that may stand in it, or in a text under it.
    fits: Vec<String>,
}

pub fn exercise_id(exercise: &Exercise) -> String {
    format!("exercise-{}", exercise.name.clone().unwrap_or_else(|| exercise.number.to_string()))
}

pub fn list(lesson: &Lesson, runs: &Runs) -> Listing {
    let (notebook, language) = (&lesson.edited, lesson.language.as_deref());
    let lister = Lister { lesson, runs };
    let all = exercises(notebook, language);
    let is_text =
        |index: &usize| all.iter().all(|own| !own.cells.contains(index) && !own.solution.contains(index));
    let texts = (0..notebook.cells.len()).filter(is_text).filter_map(|index| lister.block(index));
    let mut blocks: Vec<_> = texts.map(Item::Block).collect();
    let mut numbers = 1..;
    for exercise in all.iter().filter(|own| lesson.offers(own)) {
        let cells = exercise.cells.iter().chain(&exercise.solution);
        blocks.push(Item::Exercise {
            id: exercise_id(exercise),
            kind: "exercise",
            number: if exercise.left_out { None } else { numbers.next() },
            room: exercise.room,
            added: cells.clone().all(|index| lesson.authors(&notebook.cells[*index]).is_none()),
            out: exercise.left_out,
            blocks: cells.filter_map(|index| lister.block(*index)).collect(),
        });
    }
    let own = lesson.values.0.iter().enumerate().filter(|(_, value)| value.is_in(language));
    let values = own.filter_map(|(place, value)| {
        let text = runs.written.cells[value.origin.0].values.get(value.origin.1)?.clone();
        Some(Part::Value { value: place.to_string(), text })
    });
    Listing { blocks, values: values.collect(), fits: lister.fits(stage(notebook, exercises_end(notebook))) }
}

struct Lister<'a> {
    lesson: &'a Lesson<'a>,
    runs: &'a Runs,
}

impl Lister<'_> {
    /// The cell at `index`, if a page in this language shows it, or would if the teacher had not left it out.
    fn block(&self, index: usize) -> Option<Block> {
        let Lesson { edited, written, language, .. } = self.lesson;
        let (cell, run, stage) = (&edited.cells[index], &self.runs.edited.cells[index], stage(edited, index));
        let authors = written.cells.iter().zip(&self.runs.written.cells).find(|(own, _)| own.id == cell.id);
        let shows = match cell.kind {
            Kind::Code => {
                !cell.has_tag("remove-output") && run.outputs.iter().any(|own| Record::of(own).is_none())
            }
            Kind::Markdown | Kind::Raw => !cell.has_tag("remove-input") && !cell.source.trim().is_empty(),
        };
        if !shows || !cell.belongs_to(language.as_deref()) || authors.is_some_and(|(own, _)| own.has_tag(OUT))
        {
            return None;
        }
        let roles =
            [("solution", "answer"), ("teacher", "note"), ("exercise", "question"), ("sheet", "sheet")];
        let computed = cell.kind != Kind::Markdown;
        let reworded = authors.filter(|(own, _)| !computed && own.source != cell.source);
        Some(Block {
            id: cell.id.clone(),
            kind: roles.into_iter().find(|(tag, _)| cell.has_tag(tag)).map_or("text", |(_, kind)| kind),
            computed,
            parts: if computed { Vec::from_iter(glimpse(run)) } else { self.parts(cell, run, stage) },
            original: reworded.map(|(own, run)| self.parts(own, run, stage)),
            added: authors.is_none(),
            out: cell.has_tag(OUT),
            outdated: cell.has_tag(OUTDATED),
            fits: self.fits(stage + usize::from(cell.kind == Kind::Code)),
        })
    }

    fn parts(&self, cell: &Cell, run: &CellRun, stage: usize) -> Vec<Part> {
        let (mut parts, mut done) = (Vec::new(), 0);
        for (slot, own) in inline::find(&cell.source).into_iter().enumerate() {
            let place =
                self.lesson.values.find(&cell.source[own.expression], stage, self.lesson.language.as_deref());
            parts.push(Part::Markdown(cell.source[done..own.span.start].to_owned()));
            parts.push(Part::Value {
                value: place.map(|place| place.to_string()).unwrap_or_default(),
                text: run.values.get(slot).cloned().unwrap_or_default(),
            });
            done = own.span.end;
        }
        parts.push(Part::Markdown(cell.source[done..].to_owned()));
        parts.retain(|part| *part != Part::Markdown(String::new()));
        parts
    }

    fn fits(&self, stage: usize) -> Vec<String> {
        let all = self.lesson.values.0.iter().enumerate();
        let own =
            all.filter(|(_, own)| own.is_in(self.lesson.language.as_deref()) && own.stages.contains(&stage));
        own.map(|(place, _)| place.to_string()).collect()
    }
}

/// The first words of what a code cell shows.
fn glimpse(run: &CellRun) -> Option<Part> {
    let mut bundles = run.outputs.iter().filter(|own| Record::of(own).is_none()).filter_map(|own| own.data());
    let text = bundles.find_map(|data| data.get("text/markdown").or(data.get("text/plain"))?.as_str())?;
    Some(Part::Markdown(text.trim().lines().next()?.chars().take(GLIMPSE).collect()))
}
