//! Parameters: the typed `let`s of a notebook, and the values that `tefter.toml` and `--set` give them.

mod declared;
mod value;

use std::collections::BTreeMap;

pub use declared::Parameter;
use value::Fault;
pub use value::Given;

use super::{Changed, Notebook, Problem, names, tr};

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

    /// The new value and its initialiser, or `None` if the notebook has this value already.
    fn change(
        &self,
        notebook: &Notebook,
        parameter: &Parameter,
    ) -> Result<Option<(Changed, String)>, Problem> {
        let name = &parameter.name;
        let kind = parameter.kind.ok_or_else(|| {
            let problem = Problem::new(tr("parameter-type", &[("name", name)]));
            problem
                .in_cell(notebook, parameter.cell, Some(parameter.line))
                .help(tr("parameter-type-help", &[]))
        })?;
        let items = kind.items(&self.value).map_err(|fault| {
            let help = match fault {
                Fault::Malformed => tr("parameter-expected", &[("form", &kind.expected())]),
                Fault::Comma => tr("parameter-comma", &[]),
            };
            self.place
                .clone()
                .saying(tr("parameter-value", &[("name", name), ("value", &self.value.text())]))
                .help(help)
        })?;
        let current = parameter.current.as_ref().and_then(|current| kind.items(current).ok());
        let literal = kind.literal(&items);
        Ok((Some(&items) != current.as_ref())
            .then(|| (Changed { items, place: self.place.clone() }, literal)))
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
            match setting.change(notebook, parameter) {
                Ok(change) => _ = edits.insert((parameter.cell, parameter.span.start), (parameter, change)),
                Err(problem) => problems.push(problem),
            }
        }
    }
    for (parameter, change) in edits.into_values().rev() {
        let Some((changed, literal)) = change else { continue };
        let source = &mut notebook.cells[parameter.cell].source;
        notebook.overridden.entry(parameter.cell).or_insert_with(|| source.clone());
        notebook.changed.insert(parameter.name.clone(), changed);
        let line_ends = "\n".repeat(source[parameter.span.clone()].matches('\n').count());
        source.replace_range(parameter.span.clone(), &(literal + &line_ends));
    }
    problems
}
