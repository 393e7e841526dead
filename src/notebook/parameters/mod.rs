//! Parameters: the typed `let`s of a notebook, and the values that `tefter.toml` and `--set` give them.

mod comments;
mod declared;
mod form;
mod value;

use std::collections::HashSet;

pub use declared::Parameter;
pub use form::Field;
use value::{Fault, Shape};
pub use value::{Given, Scalar, quoted};

use super::{Changed, Notebook, Problem, names, tr};
use crate::words;

/// One value for one name.
#[derive(Clone, Debug)]
pub struct Setting {
    pub name: String,
    pub value: Given,
    /// Where the user wrote it, as a problem that lacks only its message.
    pub place: Problem,
}

impl Setting {
    /// Reads the argument of `--set`.
    pub fn parse(argument: &str) -> Result<Self, Problem> {
        let pair = argument.split_once('=').filter(|(name, _)| !name.trim().is_empty());
        let (name, value) = pair.ok_or_else(|| {
            Problem::new(tr("set-syntax", &[("argument", &argument)])).help(tr("set-syntax-help", &[]))
        })?;
        let place = Problem::default()
            .note(format!("--set {}", argument.escape_debug()).replace("\\\"", "\"").replace("\\'", "'"));
        // Curly quotes around the whole argument reach us, where straight ones would not.
        let (name, value) = match name.trim().strip_prefix(['“', '„', '‘']) {
            Some(name) => (name, value.trim_end().trim_end_matches(['”', '“', '’'])),
            None => (name, value),
        };
        Ok(Self { name: name.trim().to_owned(), value: Given::Loose(value.trim().to_owned()), place })
    }

    /// The parameter that this setting names. Of two `let`s with one name, the later is the one that counts.
    pub fn target<'a>(&self, parameters: &'a [Parameter]) -> Option<&'a Parameter> {
        let name = names::resolve(&self.name, &names_of(parameters))?;
        parameters.iter().rfind(|parameter| parameter.name == name)
    }

    /// The refusal of a name that none of `parameters` has.
    pub fn unknown(&self, parameters: &[Parameter]) -> Problem {
        let problem = self.place.clone().saying(tr("parameter-unknown", &[("name", &self.name)]));
        if parameters.is_empty() {
            return problem.help(tr("parameters-help", &[]));
        }
        names::suggest(problem, &self.name, &names_of(parameters))
    }

    /// The value for `parameter`, unless its type or its range forbids it.
    fn change(&self, notebook: &Notebook, parameter: &Parameter) -> Result<Changed, Problem> {
        let (name, bounds) = (&parameter.name, &parameter.description.bounds);
        let kind = parameter.kind.ok_or_else(|| {
            let problem = Problem::new(tr("parameter-type", &[("name", name)])).about(name);
            problem
                .in_cell(notebook, parameter.cell, Some(parameter.line))
                .help(tr("parameter-type-help", &[]))
        })?;
        let place = self.place.clone().about(name);
        let (fault, place) = match kind.items(&self.value) {
            Ok(items) => match items.iter().find(|item| !bounds.contains(item)) {
                Some(item) => (Fault::Range(item.clone()), place.out_of_range()),
                None => return Ok(Changed { items, place }),
            },
            Err(fault) => (fault, place),
        };
        let (id, name) = match (parameter.label(words::for_user().language()), fault == Fault::Missing) {
            (Some(label), true) => ("parameter-label-missing", label),
            (Some(label), false) => ("parameter-label-value", label),
            (None, true) => ("parameter-missing", name.as_str()),
            (None, false) => ("parameter-value", name.as_str()),
        };
        let problem = place.saying(tr(id, &[("name", &name), ("value", &self.value.text())]));
        let expected = tr("parameter-expected", &[("form", &kind.expected(&kind.limits(bounds, &fault)))]);
        Err(match fault {
            Fault::Comma => problem.help(tr("parameter-comma", &[])),
            Fault::Item(item) | Fault::Range(item) if kind.shape != Shape::One && !item.is_empty() => {
                problem.note(tr("parameter-item", &[("item", &item)])).help(expected)
            }
            _ => problem.help(expected),
        })
    }
}

fn names_of(parameters: &[Parameter]) -> Vec<&str> {
    let mut names: Vec<&str> = parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Rewrites the initialisers that `settings` name, of which the last wins. Every line keeps its number.
///
/// `parameters` are the notebook's as written, so a value that equals the author's undoes an earlier change.
pub fn apply<'a>(
    notebook: &mut Notebook,
    parameters: &[Parameter],
    settings: impl Iterator<Item = &'a Setting>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    for setting in settings {
        let Some(parameter) = setting.target(parameters) else { continue };
        match setting.change(notebook, parameter) {
            Ok(own) if parameter.items.as_ref() == Some(&own.items) => {
                _ = notebook.changed.remove(&parameter.name)
            }
            Ok(changed) => _ = notebook.changed.insert(parameter.name.clone(), changed),
            Err(problem) => problems.push(problem),
        }
    }
    notebook.restore_sources();
    let mut seen = HashSet::new();
    for parameter in parameters.iter().rev().filter(|own| seen.insert(&own.name)) {
        let Some((kind, changed)) = parameter.kind.zip(notebook.changed.get(&parameter.name)) else {
            continue;
        };
        let source = &mut notebook.cells[parameter.cell].source;
        notebook.overridden.entry(parameter.cell).or_insert_with(|| source.clone());
        let line_ends = "\n".repeat(source[parameter.span.clone()].matches('\n').count());
        source.replace_range(parameter.span.clone(), &(kind.literal(&changed.items) + &line_ends));
    }
    problems
}

/// A warning for each `range:` comment that cannot be used.
pub fn faulty_ranges(notebook: &Notebook, parameters: &[Parameter]) -> Vec<Problem> {
    let warning = |parameter: &Parameter, line: usize| {
        let problem = Problem::new(tr("range-faulty", &[("name", &parameter.name)]));
        problem.in_cell(notebook, parameter.cell, Some(line)).help(tr("range-faulty-help", &[]))
    };
    parameters
        .iter()
        .flat_map(|own| own.description.faulty.iter().map(move |&line| warning(own, line)))
        .collect()
}
