//! Parameters: the typed `let`s of a notebook, and the values that `tefter.toml` and `--set` give them.

mod declared;
mod value;

use std::collections::BTreeMap;

pub use declared::Parameter;
use value::Fault;
pub use value::Given;

use super::{Notebook, Problem, names, tr};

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

    /// The new initialiser, or `None` if the notebook has this value already.
    fn literal(&self, notebook: &Notebook, parameter: &Parameter) -> Result<Option<String>, Problem> {
        let name = &parameter.name;
        let kind = parameter.kind.ok_or_else(|| {
            let problem = Problem::new(tr("parameter-type", &[("name", name)]));
            problem
                .in_cell(notebook, parameter.cell, Some(parameter.line))
                .help(tr("parameter-type-help", &[]))
        })?;
        let literal = kind.literal(&self.value).map_err(|fault| {
            let help = match fault {
                Fault::Malformed => tr("parameter-expected", &[("form", &kind.expected())]),
                Fault::Comma => tr("parameter-comma", &[]),
            };
            self.place
                .clone()
                .saying(tr("parameter-value", &[("name", name), ("value", &self.value.text())]))
                .help(help)
        })?;
        let current = parameter.current.as_ref().and_then(|current| kind.literal(current).ok());
        Ok(Some(literal).filter(|literal| Some(literal) != current.as_ref()))
    }
}

fn names_of(parameters: &[Parameter]) -> Vec<&str> {
    let mut names: Vec<&str> = parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Rewrites the initialisers that `settings` name, of which the last wins. Every line keeps its number.
pub fn apply<'a>(
    notebook: &mut Notebook,
    parameters: &[Parameter],
    settings: impl Iterator<Item = &'a Setting>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut edits = BTreeMap::new();
    for setting in settings {
        if let Some(parameter) = setting.target(parameters) {
            match setting.literal(notebook, parameter) {
                Ok(literal) => {
                    drop(edits.insert((parameter.cell, parameter.span.start, parameter.span.end), literal))
                }
                Err(problem) => problems.push(problem),
            }
        }
    }
    for ((cell, start, end), literal) in
        edits.into_iter().rev().filter_map(|(place, literal)| Some((place, literal?)))
    {
        let source = &mut notebook.cells[cell].source;
        notebook.overridden.entry(cell).or_insert_with(|| source.clone());
        let line_ends = "\n".repeat(source[start..end].matches('\n').count());
        source.replace_range(start..end, &(literal + &line_ends));
    }
    problems
}
