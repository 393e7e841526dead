//! The computed values of a lesson's text, and where else each may stand.
//!
//! The workshop compiles nothing, so an edited text takes its values from the author's cells. `tefter build` computes
//! them where they now stand. The two agree unless code in between binds, changes or moves a name that a value uses.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::notebook::{Cell, Kind, Notebook, Problem, inline, tr};
use crate::steps::{Role, Syntax};

/// A variable of these types is still there after it has been passed on.
const COPIED: [&str; 16] = [
    "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize", "f32", "f64",
    "bool", "char",
];

/// An inline value of the author's.
pub struct Value {
    pub expression: String,
    pub language: Option<String>,
    /// Its cell, and its place among that cell's values.
    pub origin: (usize, usize),
    /// The [`stage`]s at which it reads the same.
    pub stages: RangeInclusive<usize>,
}

pub struct Values(pub Vec<Value>);

/// A piece of a text as the page holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Part {
    Markdown(String),
    Value {
        /// Its place in [`Values`].
        value: String,
        #[serde(default)]
        text: String,
    },
}

/// How many code cells run before the cell at `index`. No edit changes that.
pub fn stage(notebook: &Notebook, index: usize) -> usize {
    notebook.cells.iter().take(index).filter(|cell| cell.kind == Kind::Code).count()
}

pub fn expressions(cell: &Cell) -> Vec<&str> {
    let found = if cell.kind == Kind::Markdown { inline::find(&cell.source) } else { Vec::new() };
    found.into_iter().map(|inline| &cell.source[inline.expression]).collect()
}

impl Values {
    pub fn of(notebook: &Notebook) -> Self {
        let mut scopes = Scopes::default();
        let mut found = Vec::new();
        for (index, cell) in notebook.cells.iter().enumerate() {
            if cell.kind == Kind::Code {
                scopes.add(&cell.source);
            } else if !cell.has_tag("skip-execution") {
                for (slot, expression) in expressions(cell).into_iter().enumerate() {
                    let words = Syntax::of(&format!("({expression})")).words.all;
                    scopes.code.last_mut().into_iter().for_each(|last| last.read_after.extend(words.clone()));
                    found.push((expression, words, cell.language(), (index, slot), scopes.code.len()));
                }
            }
        }
        let mut values: Vec<Value> = Vec::new();
        for (expression, words, language, origin, stage) in found {
            let stages = scopes.around(stage, &words);
            let is_twin = |own: &&mut Value| {
                own.expression == expression
                    && own.language.as_deref() == language
                    && own.stages.contains(&stage)
            };
            match values.iter_mut().find(is_twin) {
                Some(twin) => twin.stages = *twin.stages.start()..=*stages.end().max(twin.stages.end()),
                None => {
                    let (expression, language) = (expression.to_owned(), language.map(str::to_owned));
                    values.push(Value { expression, language, origin, stages });
                }
            }
        }
        Self(values)
    }

    /// The place of the value that `expression` has at `stage`, from a cell in `language` if one has it.
    pub fn find(&self, expression: &str, stage: usize, language: Option<&str>) -> Option<usize> {
        let fitting = self.0.iter().enumerate();
        let fitting = fitting.filter(|(_, own)| own.expression == expression && own.stages.contains(&stage));
        fitting.min_by_key(|(_, own)| !own.is_in(language)).map(|(place, _)| place)
    }

    /// The Markdown for `parts` at `stage`. Only its values become code: what the teacher types stays text.
    pub fn write(&self, parts: &[Part], stage: usize) -> Result<String, Problem> {
        let refusal = |id: &str| Problem::new(tr(id, &[])).help(tr(&format!("{id}-help"), &[]));
        let (mut source, mut placed) = (String::new(), Vec::new());
        for part in parts {
            match part {
                Part::Markdown(text) => source += &crate::notebook::unix_lines(text),
                Part::Value { value, .. } => {
                    let value = value.parse().ok().and_then(|place: usize| self.0.get(place));
                    let value = value.filter(|own| own.stages.contains(&stage));
                    let expression = &value.ok_or_else(|| refusal("browser-value-unknown"))?.expression;
                    let fence = "`".repeat(expression.matches('`').count() + 1);
                    let start = source.len();
                    source += &format!("{{eval}}{fence}{expression}{fence}");
                    placed.push(start..source.len());
                }
            }
        }
        let found = inline::find(&source);
        if !found.iter().map(|own| &own.span).eq(&placed) {
            return Err(refusal("browser-value-misplaced"));
        }
        for own in found.into_iter().rev().filter(|own| own.in_maths) {
            let tex = format!("\\eval{{{}}}", &source[own.expression]);
            source.replace_range(own.span, &tex);
        }
        Ok(source)
    }
}

impl Value {
    pub fn is_in(&self, language: Option<&str>) -> bool {
        self.language.as_deref().zip(language).is_none_or(|(own, wanted)| own.eq_ignore_ascii_case(wanted))
    }
}

/// What the code cells do to names.
#[derive(Default)]
struct Scopes {
    code: Vec<Code>,
    changeable: HashSet<String>,
    movable: HashSet<String>,
}

#[derive(Default)]
struct Code {
    mentions: HashSet<String>,
    defines: HashSet<String>,
    /// Whether it may define names that it does not spell, as a glob or an `impl` does.
    defines_others: bool,
    /// The words of the values between it and the next code cell.
    read_after: HashSet<String>,
}

impl Scopes {
    fn add(&mut self, source: &str) {
        let syntax = Syntax::of(source);
        let mut code = Code { defines_others: syntax.statements.is_none(), ..Code::default() };
        for statement in syntax.statements() {
            match &statement.role {
                Role::Let { names, .. } => {
                    let head = source[statement.bytes.clone()].split('=').next().unwrap_or_default();
                    let words = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
                    let is_copied =
                        |(_, kind)| words(kind).all(|word| word.is_empty() || COPIED.contains(&word));
                    if words(head).any(|word| word == "mut") {
                        self.changeable.extend(names.iter().cloned());
                    }
                    if !head.split_once(':').is_some_and(is_copied) {
                        self.movable.extend(names.iter().cloned());
                    }
                    code.defines.extend(names.iter().cloned());
                }
                Role::Use { names: Some(names), .. } => code.defines.extend(names.iter().cloned()),
                Role::Item(name) => _ = code.defines.insert(name.clone()),
                Role::Use { names: None, .. } | Role::Impl(_) | Role::OtherItem => code.defines_others = true,
                Role::Macro { .. } | Role::Action | Role::Result => {}
            }
        }
        self.code.push(Code { mentions: syntax.words.all, ..code });
    }

    /// The stages around `stage` at which an expression with these `words` has one value.
    fn around(&self, stage: usize, words: &HashSet<String>) -> RangeInclusive<usize> {
        let changes = |code: &Code| {
            let touches = |word| {
                code.defines.contains(word) || self.changeable.contains(word) && code.mentions.contains(word)
            };
            code.defines_others || words.iter().any(touches)
        };
        let first = self.code[..stage].iter().rposition(changes).map_or(0, |at| at + 1);
        let ends = |at: &usize| changes(&self.code[*at]) || words.iter().any(|word| self.may_move(*at, word));
        first..=(stage..self.code.len()).find(ends).unwrap_or(self.code.len())
    }

    /// Whether the code cell `at` has the last use of a variable, which may take it away.
    fn may_move(&self, at: usize, word: &str) -> bool {
        let later = self.code[at + 1..].iter().take_while(|code| !code.defines.contains(word));
        let mut uses =
            later.flat_map(|code| [&code.mentions, &code.read_after]).chain([&self.code[at].read_after]);
        self.movable.contains(word)
            && self.code[at].mentions.contains(word)
            && !uses.any(|own| own.contains(word))
    }
}
