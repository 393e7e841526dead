//! One notebook in one language, converted to HTML and ready for every kind of page.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use super::anchor::slug;
use super::fragment::Fragment;
use crate::notebook::{Cell, Notebook, Run};

pub struct Document<'a> {
    pub notebook: &'a Notebook,
    pub run: &'a Run,
    /// The notebook's place in the course.
    pub lesson: usize,
    pub stem: String,
    /// The cells that show something, in order.
    pub blocks: Vec<Block>,
    pub anchors: HashMap<String, Anchor>,
}

/// Who a cell is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Text,
    Exercise,
    Solution,
    Teacher,
}

#[derive(Debug, Default)]
pub struct Block {
    /// The index of the cell in the notebook.
    pub cell: usize,
    pub role: Role,
    /// The number of the exercise that the cell is part of, or solves.
    pub exercise: Option<usize>,
    /// Highlighted source.
    pub code: String,
    /// Prose, or the outputs of code.
    pub body: Fragment,
    pub headings: Vec<Heading>,
    pub widgets: BTreeSet<String>,
}

#[derive(Debug)]
pub struct Heading {
    pub level: u8,
    pub anchor: String,
    /// Its text and maths, without any other markup.
    pub html: String,
}

/// Something that a link can point at.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub role: Role,
    pub is_heading: bool,
}

impl Role {
    /// The more private tag wins, so that a doubly tagged cell never reaches pupils.
    pub fn of(cell: &Cell) -> Self {
        [("solution", Self::Solution), ("teacher", Self::Teacher), ("exercise", Self::Exercise)]
            .into_iter()
            .find_map(|(tag, role)| cell.has_tag(tag).then_some(role))
            .unwrap_or_default()
    }

    pub fn is_for_pupils(self) -> bool {
        matches!(self, Self::Text | Self::Exercise)
    }
}

impl Block {
    pub fn anchor(&self) -> String {
        format!("cell_{}", self.cell + 1)
    }
}

impl Document<'_> {
    pub fn language(&self) -> Option<&str> {
        self.run.language.as_deref()
    }

    /// The first top-level heading that pupils see.
    pub fn title_heading(&self) -> Option<&Heading> {
        let public = self.blocks.iter().filter(|block| block.role.is_for_pupils());
        public.flat_map(|block| &block.headings).find(|heading| heading.level == 1)
    }

    pub fn title(&self) -> String {
        let stated = || self.notebook.metadata.get("title")?.as_str().map(str::to_owned);
        let heading = self.title_heading().map(|heading| super::html::text(&heading.html));
        heading.or_else(stated).filter(|title| !title.trim().is_empty()).unwrap_or_else(|| self.stem.clone())
    }

    /// The anchor that a link means: its exact name, or a heading's words in any spelling, as in Jupyter.
    pub fn find_anchor(&self, name: &str) -> Option<(&str, Anchor)> {
        let found = self.anchors.get_key_value(name).or_else(|| self.anchors.get_key_value(&slug(name)));
        found.map(|(name, anchor)| (name.as_str(), *anchor))
    }
}

/// The exercise that each cell is part of or solves, by the cell's index.
///
/// Consecutive `exercise` cells are one exercise. Its solution is the first run of `solution` cells
/// before the next exercise; a later one answers some question in the text.
pub fn number_exercises(notebook: &Notebook, language: Option<&str>) -> HashMap<usize, usize> {
    let mut numbers = HashMap::new();
    let (mut number, mut previous, mut solved, mut closed) = (0, Role::Text, false, true);
    for (index, cell) in notebook.cells.iter().enumerate() {
        let role = Role::of(cell);
        if !cell.belongs_to(language) || cell.has_tag("remove-cell") {
            continue;
        }
        match role {
            Role::Exercise => {
                number += usize::from(previous != Role::Exercise);
                (solved, closed) = (false, false);
                numbers.insert(index, number);
            }
            Role::Solution if !closed => {
                solved = true;
                numbers.insert(index, number);
            }
            Role::Text => closed |= solved,
            Role::Solution | Role::Teacher => {}
        }
        previous = role;
    }
    numbers
}
