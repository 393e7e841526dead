//! One step of editing, made on the notebook with the tags that an author would use.

use serde::Deserialize;
use serde_json::{Value, json};

use super::blocks::exercise_id;
use super::edits::{self, Edits, OUT, OUTDATED, OWN, free_id};
use super::lesson::Lesson;
use super::values::{Part, stage};
use crate::notebook::{Cell, Kind, Notebook, Problem, tr, translations_of};
use crate::report::{Exercise, exercises};

const LONGEST_TEXT: usize = 20_000;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub enum Change {
    Reword { id: String, parts: Vec<Part> },
    Restore { id: String },
    Confirm { id: String },
    LeaveOut { id: String },
    PutBack { id: String },
    Remove { id: String },
    AddText { after: String, parts: Vec<Part> },
    AddExercise { question: Vec<Part>, answer: Vec<Part> },
    Move { id: String, by: isize },
    Room { id: String, lines: u8 },
}

impl Change {
    /// The lesson's edits after the change.
    pub fn apply(&self, lesson: &Lesson) -> Result<Option<Edits>, Problem> {
        let mut editor = Editor { lesson, notebook: lesson.edited.clone() };
        match self {
            Self::Reword { id, parts } => editor.reword(editor.prose(id)?, parts)?,
            Self::Restore { id } => editor.restore(editor.prose(id)?),
            Self::Confirm { id } => editor.tag(&[editor.prose(id)?], OUTDATED, false),
            Self::LeaveOut { id } => editor.tag(&editor.cells_of(id)?, OUT, true),
            Self::PutBack { id } => editor.put_back(editor.cells_of(id)?),
            Self::Remove { id } => editor.remove(&editor.cells_of(id)?),
            Self::AddText { after, parts } => editor.add_text(editor.cell(after)?, parts)?,
            Self::AddExercise { question, answer } => editor.add_exercise(question, answer)?,
            Self::Move { id, by } => editor.shift(&editor.exercise(id)?, *by),
            Self::Room { id, lines } => editor.give_room(&editor.exercise(id)?, *lines),
        }
        Edits::between(&lesson.written, &editor.notebook)
    }
}

/// Where an exercise of the teacher's goes: under the last one of the file.
pub fn exercises_end(notebook: &Notebook) -> usize {
    let cells = exercises(notebook, None).into_iter().flat_map(|own| [own.cells, own.solution].concat());
    cells.max().map_or(notebook.cells.len(), |last| last + 1)
}

struct Editor<'a> {
    lesson: &'a Lesson<'a>,
    notebook: Notebook,
}

impl Editor<'_> {
    fn cell(&self, id: &str) -> Result<usize, Problem> {
        self.notebook.cells.iter().position(|cell| cell.id == id).ok_or_else(gone)
    }

    fn prose(&self, id: &str) -> Result<usize, Problem> {
        Some(self.cell(id)?)
            .filter(|index| self.notebook.cells[*index].kind == Kind::Markdown)
            .ok_or_else(gone)
    }

    fn exercise(&self, id: &str) -> Result<Exercise, Problem> {
        exercises(&self.notebook, None).into_iter().find(|own| exercise_id(own) == id).ok_or_else(gone)
    }

    /// The cells of an exercise or a text, in every language.
    fn cells_of(&self, id: &str) -> Result<Vec<usize>, Problem> {
        let exercise = self.exercise(id).map(|own| [own.cells, own.solution].concat());
        exercise.or_else(|_| Ok(translations_of(&self.notebook, self.cell(id)?)))
    }

    fn authors(&self, index: usize) -> Option<&Cell> {
        self.lesson.authors(&self.notebook.cells[index])
    }

    fn tag(&mut self, cells: &[usize], tag: &str, is_on: bool) {
        cells.iter().for_each(|index| self.notebook.cells[*index].set_tag(tag, is_on));
    }

    /// The Markdown for a text that is to stand at `index`.
    fn source(&self, parts: &[Part], index: usize) -> Result<String, Problem> {
        let source = self.lesson.values.write(parts, stage(&self.notebook, index))?;
        match source.trim().chars().count() {
            0 => Err(Problem::new(tr("workshop-ui-empty-text", &[]))),
            1..=LONGEST_TEXT => Ok(source),
            _ => Err(Problem::new(tr("browser-too-long", &[("limit", &LONGEST_TEXT)]))),
        }
    }

    fn reword(&mut self, index: usize, parts: &[Part]) -> Result<(), Problem> {
        let source = self.source(parts, index)?;
        let cell = &self.notebook.cells[index];
        let (is_same, is_catching_up) = (source == cell.source.trim(), cell.has_tag(OUTDATED));
        if !is_same && self.authors(index).is_some_and(|own| own.source.trim() == source) {
            self.restore(index);
            return Ok(());
        }
        if !is_same {
            self.notebook.cells[index].source = source;
            self.tag(&[index], OWN, true);
        }
        if !is_same && !is_catching_up {
            self.tag(&translations_of(&self.notebook, index), OUTDATED, true);
        }
        self.tag(&[index], OUTDATED, false);
        Ok(())
    }

    /// The author's texts agree with each other, and are behind any translation that is still the teacher's.
    fn restore(&mut self, index: usize) {
        let Some(Cell { source, attachments, .. }) = self.authors(index).cloned() else { return };
        let was_own = self.authors(index).is_some_and(|own| own.has_tag(OWN));
        let cell = &mut self.notebook.cells[index];
        (cell.source, cell.attachments) = (source, attachments);
        cell.set_tag(OWN, was_own);
        let all = translations_of(&self.notebook, index);
        let is_authors =
            |at: &usize| self.authors(*at).is_some_and(|own| own.source == self.notebook.cells[*at].source);
        if all.iter().all(is_authors) {
            self.tag(&all, OUTDATED, false);
        } else {
            self.tag(&[index], OUTDATED, true);
        }
    }

    /// What the author has hidden, such as the claim of an answer, stays hidden.
    fn put_back(&mut self, mut cells: Vec<usize>) {
        cells.retain(|index| !self.authors(*index).is_some_and(|own| own.has_tag(OUT)));
        self.tag(&cells, OUT, false);
    }

    fn remove(&mut self, cells: &[usize]) {
        let added = cells.iter().filter(|index| self.authors(**index).is_none());
        let ids: Vec<_> = added.map(|index| self.notebook.cells[*index].id.clone()).collect();
        self.notebook.cells.retain(|cell| !ids.contains(&cell.id));
        if edits::order(&self.notebook).is_some() {
            self.arrange(&exercises(&self.notebook, None));
        }
    }

    fn add_text(&mut self, after: usize, parts: &[Part]) -> Result<(), Problem> {
        let source = self.source(parts, after + 1)?;
        let above = translations_of(&self.notebook, after);
        let place = |language: Option<&str>| {
            let own = above.iter().find(|index| self.notebook.cells[**index].belongs_to(language));
            own.unwrap_or(&after) + 1
        };
        let mut places: Vec<_> =
            self.languages().into_iter().map(|own| (place(own.as_deref()), own)).collect();
        places.sort_by_key(|(place, _)| *place);
        for (earlier, (place, language)) in places.into_iter().enumerate() {
            self.insert(place + earlier, language.as_deref(), &source, &[]);
        }
        Ok(())
    }

    fn add_exercise(&mut self, question: &[Part], answer: &[Part]) -> Result<(), Problem> {
        let mut place = exercises_end(&self.notebook);
        let all = exercises(&self.notebook, None);
        let name =
            format!("name:{}", free_id(|name| all.iter().any(|own| own.name.as_deref() == Some(name))));
        let mut texts = vec![("exercise", self.source(question, place)?)];
        if !answer.is_empty() {
            texts.push(("solution", self.source(answer, place)?));
        }
        for (role, source) in texts {
            for language in self.languages() {
                self.insert(place, language.as_deref(), &source, &[role, &name]);
                place += 1;
            }
        }
        Ok(())
    }

    fn languages(&self) -> Vec<Option<String>> {
        let declared: Vec<_> =
            self.notebook.languages().into_iter().map(|own| Some(own.to_owned())).collect();
        if declared.is_empty() { vec![None] } else { declared }
    }

    fn insert(&mut self, place: usize, language: Option<&str>, source: &str, tags: &[&str]) {
        let id = free_id(|id| self.cell(id).is_ok());
        let mut cell = Cell { id, kind: Kind::Markdown, source: source.to_owned(), ..Cell::default() };
        language.iter().for_each(|code| cell.set_tag(&format!("lang:{code}"), true));
        tags.iter().chain([&OWN]).for_each(|tag| cell.set_tag(tag, true));
        cell.set_tag(OUTDATED, language != self.lesson.language.as_deref());
        self.notebook.cells.insert(place, cell);
    }

    fn shift(&mut self, exercise: &Exercise, by: isize) {
        let mut all = exercises(&self.notebook, None);
        let listed: Vec<_> = (0..all.len()).filter(|at| self.lesson.offers(&all[*at])).collect();
        let from = listed.iter().position(|at| all[*at].number == exercise.number);
        if let Some((from, to)) =
            from.and_then(|from| Some((from, *listed.get(from.checked_add_signed(by)?)?)))
        {
            all.swap(listed[from], to);
            self.arrange(&all);
        }
    }

    /// Lists the exercises in this order, unless that is the file's own.
    fn arrange(&mut self, all: &[Exercise]) {
        if all.is_sorted_by_key(|own| own.number) && edits::order(&self.lesson.written).is_none() {
            self.notebook.metadata.clone_from(&self.lesson.written.metadata);
        } else {
            let entry = |own: &Exercise| own.name.clone().map_or(json!(own.number), Value::from);
            edits::set_order(&mut self.notebook, all.iter().map(entry).collect());
        }
    }

    fn give_room(&mut self, exercise: &Exercise, lines: u8) {
        for index in &exercise.cells {
            let cell = &mut self.notebook.cells[*index];
            let is_room =
                |tag: &&str| tag.split(':').next().is_some_and(|key| key.trim().eq_ignore_ascii_case("room"));
            let old: Vec<_> = cell.tags().filter(is_room).map(str::to_owned).collect();
            old.iter().for_each(|tag| cell.set_tag(tag.trim(), false));
            cell.set_tag(&format!("room:{lines}"), true);
        }
    }
}

fn gone() -> Problem {
    Problem::new(tr("browser-text-gone", &[]))
}
