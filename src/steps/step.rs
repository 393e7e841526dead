//! A notebook as the engines see it: a list of pieces of Rust to run in order.

use std::ops::Range;

use super::failure::{Failure, Fault, Place};
use super::syntax::Syntax;
use crate::notebook::{Kind, Notebook, Problem, inline, tr};

/// The line that reports an expression as an inline value, formatted by `format`. It is computed in a `Fn`
/// closure, which can neither move nor change a variable.
pub fn value_statement(expression: &str, format: &str) -> String {
    let closure = format!("&|| std::format!({format:?}, &({expression}))");
    let report = r#"std::println!("\x1etefter:value {:?}", value().as_bytes());"#;
    format!("{{ let value: &dyn Fn() -> std::string::String = {closure}; {report} }};\n")
}

/// A code cell, or all the inline values of one Markdown cell with one on each line.
#[derive(Clone)]
pub struct Step {
    /// The index of the cell.
    pub cell: usize,
    pub source: String,
    pub syntax: Syntax,
    /// The one language in which the step runs.
    pub language: Option<String>,
    /// Whether the cell is tagged `raises-exception`.
    pub may_fail: bool,
    /// The name of each parameter that takes its value when the program starts, and the bytes of its default.
    pub parameters: Vec<(String, Range<usize>)>,
    /// Where each inline expression stands in its cell. Empty for code.
    expressions: Vec<Place>,
}

/// The steps that run in any of `languages`.
pub fn steps(notebook: &Notebook, languages: &[Option<&str>]) -> Result<Vec<Step>, Problem> {
    let mut steps = Vec::new();
    for (index, cell) in notebook.cells.iter().enumerate() {
        if cell.has_tag("skip-execution") || !languages.iter().any(|language| cell.belongs_to(*language)) {
            continue;
        }
        let (mut source, mut expressions) = (String::new(), Vec::new());
        match cell.kind {
            Kind::Code => source.clone_from(&cell.source),
            Kind::Markdown => {
                for value in inline::find(&cell.source) {
                    let text = &cell.source[value.expression.clone()];
                    let place = Place::of(index, &cell.source, value.expression.start, text.chars().count());
                    let expression = text.replace('\n', " ");
                    if Syntax::of(&format!("({expression})")).result_line().is_none()
                        || expression.trim().is_empty()
                    {
                        let problem = Failure::new(Fault::Compile, tr("inline-not-expression", &[]));
                        let problem = problem.at(Some(place.clone())).problem().in_cell(
                            notebook,
                            index,
                            Some(place.line),
                        );
                        return Err(problem.help(tr("inline-not-expression-help", &[])));
                    }
                    source += &value_statement(&expression, "{}");
                    expressions.push(place);
                }
            }
            Kind::Raw => {}
        }
        if !source.trim().is_empty() {
            let language = cell.language().filter(|_| languages != [None]).map(str::to_ascii_lowercase);
            let may_fail = cell.kind == Kind::Code && cell.has_tag("raises-exception");
            steps.push(Step {
                cell: index,
                syntax: Syntax::of(&source),
                source,
                language,
                may_fail,
                parameters: Vec::new(),
                expressions,
            });
        }
    }
    Ok(steps)
}

impl Step {
    pub fn runs_in(&self, language: Option<&str>) -> bool {
        self.language.as_deref().zip(language).is_none_or(|(own, wanted)| own.eq_ignore_ascii_case(wanted))
    }

    pub fn is_code(&self) -> bool {
        self.expressions.is_empty()
    }

    /// The line of the cell for a line of the step.
    pub fn line_in_cell(&self, line: usize) -> usize {
        self.expressions.get(line.saturating_sub(1)).map_or(line, |expression| expression.line)
    }

    /// A failure in this step, as the author should read it.
    pub fn describe(&self, notebook: &Notebook, failure: &Failure) -> Problem {
        let mut failure = failure.clone();
        if let Some(place) = &mut failure.place
            && let Some(expression) = self.expressions.get(place.line.saturating_sub(1))
        {
            *place = expression.clone();
            if failure.message.contains("`Fn` closure") {
                failure.message = tr("inline-moves", &[]);
                failure.notes.clear();
                failure = failure.help(&tr("inline-moves-help", &[]));
            }
        }
        failure.problem().in_cell(notebook, self.cell, failure.place.as_ref().map(|place| place.line))
    }
}
