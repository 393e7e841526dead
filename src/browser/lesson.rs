//! One lesson with a teacher's rules and edits: its runs, its pages and its class set.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::{Deserialize, Serialize};

use super::Host;
use super::bundle::{Bundle, Packed};
use super::edits::{Edits, OUT, OUTDATED};
use super::told::Told;
use super::values::{Values, expressions, stage};
use crate::notebook::{self, Cell, CellRun, Notebook, Problem, Run, tr};
use crate::report::{self, Exercise, File, Options, Sheet, View};
use crate::steps::{self, Invocation};
use crate::world::Memory;

/// A lesson as the teacher wants it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Draft {
    pub lesson: String,
    pub language: String,
    pub settings: Vec<(String, String)>,
    pub edits: Option<Edits>,
}

pub struct Lesson<'a> {
    pub bundle: &'a Bundle,
    pub packed: &'a Packed,
    /// The author's notebook, which is the one that runs.
    pub written: Notebook,
    pub edited: Notebook,
    /// The draft's, if the lesson has it, or else the lesson's first.
    pub language: Option<String>,
    pub values: Values,
    world: Memory,
    warnings: Vec<Problem>,
}

pub struct Runs {
    pub written: Run,
    pub edited: Run,
}

#[derive(Serialize)]
pub struct Shown {
    path: String,
    html: String,
}

/// By the name of their view.
type Pages = BTreeMap<&'static str, Shown>;

pub struct ClassSet {
    pub count: usize,
    pub sheets: Shown,
    pub key: Shown,
    pub warnings: Vec<Told>,
}

impl<'a> Lesson<'a> {
    /// The lesson with the draft's edits, and as yet with its author's rules.
    pub fn open(bundle: &'a Bundle, draft: &Draft) -> Result<Self, Vec<Told>> {
        let unknown = || Told::all(Problem::new(tr("workshop-ui-no-lesson", &[("name", &draft.lesson)])));
        let packed = bundle.find(&draft.lesson).ok_or_else(unknown)?;
        let written = packed.written().map_err(Told::all)?;
        let (edited, warnings) = draft.edits.clone().unwrap_or_default().apply(&written);
        let declared = written.languages();
        let language =
            declared.iter().find(|own| own.eq_ignore_ascii_case(&draft.language)).or(declared.first());
        let (language, values) = (language.map(|own| (*own).to_owned()), Values::of(&written));
        Ok(Self { bundle, packed, written, edited, language, values, world: bundle.world(), warnings })
    }

    /// Gives it the course's settings, and over them the teacher's.
    pub fn set(&mut self, settings: &[(String, String)]) -> Result<(), Vec<Told>> {
        for settings in [&self.packed.settings, settings].into_iter().filter(|own| !own.is_empty()) {
            self.written.set(settings).and_then(|()| self.edited.set(settings)).map_err(Told::each)?;
        }
        Ok(())
    }

    /// The author's version of an edited cell, unless the teacher has added it.
    pub fn authors(&self, cell: &Cell) -> Option<&Cell> {
        self.written.cells.iter().find(|own| own.id == cell.id)
    }

    /// Whether the author has not taken the exercise off the sheet.
    pub fn offers(&self, exercise: &Exercise) -> bool {
        let is_hidden =
            |index: &usize| self.authors(&self.edited.cells[*index]).is_some_and(|own| own.has_tag(OUT));
        !exercise.cells.iter().all(is_hidden)
    }

    pub fn run(&self, host: &mut dyn Host) -> Result<Runs, Vec<Told>> {
        self.run_with(&self.written, host)
    }

    /// Runs the author's notebook with some rules, and gives its outputs and values to the edited cells.
    fn run_with(&self, written: &Notebook, host: &mut dyn Host) -> Result<Runs, Vec<Told>> {
        let language = self.language.as_deref();
        let strings = report::strings(&self.world, self.bundle.templates(), language).map_err(Told::all)?;
        let mut run_cells_of = |cells: Option<&str>| {
            let printed = host.run(&Invocation::of(written, language, &strings).with_text_in(cells));
            steps::read(written, cells, printed.stdout.as_bytes(), printed.stderr.as_bytes())
                .map_err(Told::of_failure)
        };
        let own = run_cells_of(language)?;
        let wrong = Told::of_records(&own);
        if !wrong.is_empty() {
            return Err(wrong);
        }
        // A text that is not translated yet may hold a value that only another language's cells compute.
        let mut others = BTreeMap::new();
        let mut cells = Vec::new();
        for (index, cell) in self.edited.cells.iter().enumerate() {
            let is_same = |own: &Cell| {
                own.id == cell.id
                    && (own.kind == notebook::Kind::Code
                        || own.source == cell.source && own.belongs_to(language))
            };
            if let Some(same) = written.cells.iter().position(is_same) {
                cells.push(own.cells[same].clone());
                continue;
            }
            let mut values = Vec::new();
            for expression in expressions(cell).into_iter().filter(|_| cell.belongs_to(language)) {
                let found = self.values.find(expression, stage(&self.edited, index), language);
                let Some(value) = found.map(|place| &self.values.0[place]) else { break };
                let run = match others.entry(value.language.as_deref()) {
                    _ if value.is_in(language) => &own,
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(free) => free.insert(run_cells_of(value.language.as_deref())?),
                };
                values.extend(run.cells[value.origin.0].values.get(value.origin.1).cloned());
            }
            cells.push(CellRun { outputs: Vec::new(), values });
        }
        Ok(Runs { edited: Run { language: own.language.clone(), cells }, written: own })
    }

    fn options(&self) -> Options<'_> {
        let (title, templates) = (&self.bundle.title, self.bundle.templates());
        Options {
            world: &self.world,
            title,
            routes: &[],
            templates,
            trusted: true,
            pupils: false,
            workshop: true,
        }
    }

    /// Its pages, made among the course's other lessons, and the warnings about them.
    pub fn pages(&self, run: &Run) -> Result<(Pages, Vec<Told>), Vec<Told>> {
        let (language, stem) = (self.language.as_deref(), self.packed.summary.stem());
        let lesson = |Packed { summary, path, .. }: &'a Packed| match summary.stem() == stem {
            true => report::Lesson::Built {
                notebook: &self.edited,
                runs: std::slice::from_ref(run),
                kept: Some(summary),
            },
            false => report::Lesson::Kept { summary, notebook: Some(path) },
        };
        let course: Vec<_> = self.bundle.lessons.iter().map(lesson).collect();
        let site =
            report::render(&course, &self.options()).map_err(|problem| vec![Told::briefly(&problem)])?;
        let page = |file: File| {
            let view = View::ALL.into_iter().find(|view| view.path(language, stem) == file.path)?;
            Some((view.name(), Shown::from(file)))
        };

        let mut warnings: Vec<_> = self.warnings.iter().map(Told::wholly).collect();
        let is_behind =
            |cell: &&Cell| cell.belongs_to(language) && cell.has_tag(OUTDATED) && !cell.has_tag(OUT);
        let count = self.edited.cells.iter().filter(is_behind).count();
        let behind = (count > 0).then(|| Problem::new(tr("browser-outdated", &[("count", &count)])));
        warnings.extend(behind.iter().chain(&site.warnings).chain(&site.findings).map(Told::briefly));
        // From the end, so that the pupils' worksheet takes the place of the teacher's copy.
        Ok((site.files.into_iter().rev().filter_map(page).collect(), warnings))
    }

    /// A sheet for each pupil of a `list`, which is typed text or a file's bytes.
    pub fn class_set(&self, list: Vec<u8>, host: &mut dyn Host) -> Result<ClassSet, Vec<Told>> {
        let pupils = notebook::decode_pupils(list).map_err(Told::all)?;
        let no_sheet = || Told::all(Problem::new(tr("browser-no-exercises", &[])));
        if report::exercises(&self.edited, self.language.as_deref()).iter().all(|own| own.left_out) {
            return Err(no_sheet());
        }
        let count = if self.written.has_seed() { pupils.len() } else { 1 };
        let mut variants = vec![(self.edited.clone(), self.run(host)?.edited)];
        for index in 1..count {
            host.progress(index, count);
            let [written, edited] =
                [&self.written, &self.edited].map(|own| own.for_pupil(index).map_err(Told::all));
            let numbered = |told: Told| told.note(tr("browser-pupil", &[("number", &(index + 1))]));
            let runs = self
                .run_with(&written?, host)
                .map_err(|all| Vec::from_iter(all.into_iter().map(numbered)))?;
            variants.push((edited?, runs.edited));
        }
        host.progress(count, count);
        let sheets = pupils.iter().zip(variants.iter().cycle()).map(|(pupil, (notebook, run))| Sheet {
            name: pupil.name.as_deref(),
            notebook,
            runs: std::slice::from_ref(run),
        });
        let site = report::class_set(&Vec::from_iter(sheets), &self.options());
        let site = site.map_err(|problem| vec![Told::briefly(&problem)])?;
        let [sheets, key] = <[File; 2]>::try_from(site.files).map_err(|_| no_sheet())?.map(Shown::from);
        Ok(ClassSet {
            count: pupils.len(),
            sheets,
            key,
            warnings: site.warnings.iter().map(Told::briefly).collect(),
        })
    }
}

impl From<File> for Shown {
    fn from(file: File) -> Self {
        Self { path: file.path, html: file.text }
    }
}
