//! Cells to HTML. Each cell is converted once per language, whatever pages show it.

mod adopt;
mod outputs;

use std::collections::HashMap;

use super::document::{Anchor, Block, Document, Role};
use super::exercises::{Seat, is_head, seats};
use super::html::escape;
use super::images::Images;
use super::maths::Maths;
use super::notes::Notes;
use super::paths::View;
use super::strings::Strings;
use super::values::Values;
use super::{Options, guesses, highlight, markdown};
use crate::notebook::{Cell, CellRun, Kind, Notebook, Problem, Run, inline, tr};

/// Converts the cells of one notebook in one language.
pub struct Converter<'a, 'b> {
    notebook: &'a Notebook,
    strings: &'b Strings,
    trusted: bool,
    notes: &'b mut Notes,
    maths: Maths,
    images: Images<'a>,
    anchors: HashMap<String, Anchor>,
    /// How often each heading's anchor has been asked for.
    repeats: HashMap<String, usize>,
    /// The last number given to each kind of caption.
    captions: HashMap<&'static str, usize>,
    lacks_values: bool,
    /// The cell in hand.
    block: Block,
}

impl<'a, 'b> Converter<'a, 'b> {
    pub fn new(
        notebook: &'a Notebook,
        strings: &'b Strings,
        options: &Options<'a>,
        notes: &'b mut Notes,
    ) -> Self {
        Self {
            notebook,
            strings,
            trusted: options.trusted,
            notes,
            maths: Maths::default(),
            images: Images::new(options.world, notebook),
            anchors: HashMap::new(),
            repeats: HashMap::new(),
            captions: HashMap::new(),
            lacks_values: false,
            block: Block::default(),
        }
    }

    pub fn document(self, lesson: usize, run: &'a Run) -> Result<Document<'a>, Problem> {
        self.cells(lesson, run, |_, _| true)
    }

    /// Only the cells of the worksheet and its key.
    pub fn sheet(self, run: &'a Run) -> Result<Document<'a>, Problem> {
        self.cells(0, run, |cell, seat| seat.exercise.is_some() || is_head(cell))
    }

    fn cells(
        mut self,
        lesson: usize,
        run: &'a Run,
        is_wanted: fn(&Cell, &Seat) -> bool,
    ) -> Result<Document<'a>, Problem> {
        let notebook = self.notebook;
        let language = run.language.as_deref();
        let mut cells: Vec<_> = notebook.cells.iter().zip(seats(notebook, language)).enumerate().collect();
        cells.retain(|(_, (cell, seat))| {
            cell.belongs_to(language) && !cell.has_tag("remove-cell") && is_wanted(cell, seat)
        });
        // Pupils' cells take their anchors and numbers first, so that these are the same on every page
        // and say nothing about the cells that pupils do not get.
        cells.sort_by_cached_key(|(_, (cell, seat))| (!Role::of(cell).is_for_pupils(), seat.place));
        let mut blocks = Vec::new();
        let spots = spots(notebook, language);
        for (index, (cell, Seat { place, exercise, terms, is_orphan })) in cells {
            self.block = Block {
                cell: index,
                role: Role::of(cell),
                exercise,
                place,
                spot: spots[index],
                terms,
                is_orphan,
                is_head: is_head(cell),
                is_guide: cell.has_tag("marking"),
                ..Block::default()
            };
            self.convert(cell, run.cells.get(index).unwrap_or(&CellRun::default()))?;
            let is_bare = self.block.body.html().trim().is_empty();
            let is_placed = ["show-input", "hide-input", "hide-cell"].iter().any(|tag| cell.has_tag(tag));
            self.block.is_quiet = is_bare && notebook.is_lesson() && !is_placed;
            // Practice checks itself, so its answer is in its HTML.
            if self.block.widgets.contains("practice") && self.block.is_in(View::Worksheet) {
                let problem = Problem::new(tr("report-practice", &[])).help(tr("report-practice-help", &[]));
                self.notes.finding(problem, notebook, index, || None);
            }
            if !self.block.code.is_empty() || !is_bare {
                self.anchors
                    .insert(self.block.anchor(), Anchor { role: self.block.role, takes_prefix: false });
                blocks.push(std::mem::take(&mut self.block));
            }
        }
        blocks.sort_by_key(|block| block.place);
        guesses::number(notebook, &mut blocks);
        Ok(Document { notebook, run, lesson, blocks, anchors: self.anchors })
    }

    fn convert(&mut self, cell: &Cell, run: &CellRun) -> Result<(), Problem> {
        let shows_source = !cell.has_tag("remove-input") && !cell.source.trim().is_empty();
        match cell.kind {
            Kind::Code => {
                if shows_source {
                    self.block.code = highlight::rust(cell.source.trim_matches('\n'));
                }
                if cell.has_tag("remove-output") { Ok(()) } else { self.outputs(&run.outputs) }
            }
            Kind::Markdown if shows_source => self.prose(&cell.source, &run.values),
            Kind::Raw if shows_source => self.raw(cell),
            Kind::Markdown | Kind::Raw => Ok(()),
        }
    }

    fn prose(&mut self, source: &str, computed: &[String]) -> Result<(), Problem> {
        let inlines = inline::find(source);
        if let Some(missing) = inlines.get(computed.len()).filter(|_| !self.lacks_values) {
            self.lacks_values = true;
            let line = source[..missing.span.start].matches('\n').count() + 1;
            let problem = Problem::new(tr("report-no-values", &[])).help(tr("report-no-values-help", &[]));
            self.notes.warn(problem, self.notebook, self.block.cell, || Some(line));
        }
        let (text, values) = Values::hide(source, &inlines, computed);
        let html = self.markdown(&text, &values);
        self.adopt(&html)
    }

    fn markdown(&mut self, text: &str, values: &Values) -> String {
        let (html, bad_maths) = markdown::to_html(text, values, &mut self.maths);
        for bad in bad_maths {
            self.warn_of_maths(&bad.reason, (self.cell().kind != Kind::Code).then_some(bad.line));
        }
        html
    }

    fn warn_of_maths(&mut self, reason: &str, line: Option<usize>) {
        let problem = Problem::new(tr("report-maths", &[("reason", &reason)]));
        self.notes.warn(problem, self.notebook, self.block.cell, || line);
    }

    /// A raw cell that is meant for another format, such as LaTeX, has no place in a page.
    fn raw(&mut self, cell: &Cell) -> Result<(), Problem> {
        let format = ["raw_mimetype", "format"].iter().find_map(|key| cell.metadata.get(*key)?.as_str());
        let html = match format.unwrap_or_default().to_ascii_lowercase().as_str() {
            "text/html" | "html" => cell.source.clone(),
            "text/markdown" | "markdown" => self.markdown(&cell.source, &Values::default()),
            "" | "text/plain" | "none" => format!("<pre>\n{}</pre>", escape(&cell.source)),
            _ => return Ok(()),
        };
        self.adopt(&html)
    }

    fn cell(&self) -> &'a Cell {
        &self.notebook.cells[self.block.cell]
    }
}

/// Each cell's [`Block::spot`]: the index that it would have if its language came first in its passage.
fn spots(notebook: &Notebook, language: Option<&str>) -> Vec<usize> {
    let mut spots = Vec::new();
    for passage in notebook.cells.chunk_by(|a, b| a.language().is_some() && b.language().is_some()) {
        let mut next = spots.len();
        for cell in passage {
            spots.push(next);
            next += usize::from(cell.belongs_to(language));
        }
    }
    spots
}
