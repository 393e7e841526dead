//! A notebook as the engines see it: a list of pieces of Rust to run in order.

use super::brackets::unmatched_bracket;
use super::failure::{Failure, Fault, Place, primary_span, rustc_errors, span_field};
use super::library::CRATES;
use super::syntax::{NESTING_LIMIT, Syntax};
use super::toolchain::Toolchain;
use crate::notebook::{Kind, Notebook, Problem, inline};

/// The line that reports an expression as an inline value, formatted by `format`. It is computed in a `Fn`
/// closure, which can neither move nor change a variable.
pub fn value_statement(expression: &str, format: &str) -> String {
    let closure = format!("&|| std::format!({format:?}, &({expression}))");
    let report = r#"std::println!("\x1etefter:value {:?}", value().as_bytes());"#;
    format!("{{ let value: &dyn Fn() -> std::string::String = {closure}; {report} }};\n")
}

/// A code cell, or all the inline values of one Markdown cell with one on each line.
pub struct Step {
    /// The index of the cell.
    pub cell: usize,
    pub source: String,
    pub syntax: Syntax,
    /// The one language in which the step runs.
    pub language: Option<String>,
    /// Whether the cell is tagged `raises-exception`.
    pub may_fail: bool,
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
                        let problem =
                            Failure::new(Fault::Compile, "this inline value is not a Rust expression");
                        let problem = problem.at(Some(place.clone())).problem().in_cell(
                            notebook,
                            index,
                            Some(place.line),
                        );
                        return Err(problem.help(
                            "write one expression, such as {eval}`n + 1`; statements belong in a code cell",
                        ));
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
                failure.message = "an inline value may not move or change a variable".into();
                failure.notes =
                    vec!["help: compute it in a code cell, or use `.clone()` or `.iter()`".into()];
            }
        }
        failure.problem().in_cell(notebook, self.cell, failure.place.as_ref().map(|place| place.line))
    }
}

/// Whether the cell names a crate of the library.
pub fn names_library(syntax: &Syntax) -> bool {
    CRATES.iter().any(|name| syntax.words.in_paths.contains(*name))
}

/// Why a cell does not parse, in rustc's words. Empty if it parses, or if rustc knows syntax that we do not.
pub fn syntax_errors(toolchain: &Toolchain, step: usize, source: &str, syntax: &Syntax) -> Vec<Failure> {
    const START: &str = "#[cfg(any())] fn cell() {\n";
    if syntax.nesting > NESTING_LIMIT {
        return vec![Failure::new(
            Fault::Limit,
            format!("brackets nest deeper than the limit of {NESTING_LIMIT}"),
        )];
    }
    if syntax.statements.is_some() {
        return Vec::new();
    }
    let code = source[syntax.code_start..].trim_end();
    let check = || {
        let folder = tempfile::tempdir().ok()?;
        std::fs::write(folder.path().join("cell.rs"), format!("{START}{code}\n}}")).ok()?;
        let mut rustc = toolchain.rustc();
        rustc.args(["cell.rs", "--crate-type=lib", "--emit=metadata", "--error-format=json"]);
        rustc.current_dir(folder.path()).output().ok()
    };
    let errors = check().map(|output| rustc_errors(&output.stderr)).unwrap_or_default();
    let inside = |span: &serde_json::Value| {
        (START.len()..START.len() + code.len()).contains(&span_field(span, "byte_start"))
    };
    // Later errors are mostly echoes of the first.
    let describe = |error: &serde_json::Value| {
        let mut failure = Failure::from_rustc(error);
        failure.message = failure.message.replace("this file", "this cell");
        let spans = error["spans"].as_array().into_iter().flatten();
        let span = primary_span(error, "cell.rs").into_iter().chain(spans).find(|span| inside(span));
        if span.is_none() || !primary_span(error, "cell.rs").is_some_and(inside) {
            failure.message = failure.message.replace("found `}`", "found the end of the cell");
            if failure.message.contains("delimiter") {
                let message = "the brackets of this cell do not match";
                let place =
                    unmatched_bracket(code).map(|at| Place::of(step, source, syntax.code_start + at, 1));
                return Failure::new(Fault::Compile, message).at(place);
            }
        }
        let last = code.floor_char_boundary(code.len().saturating_sub(1));
        let offset = span.map_or(last, |span| span_field(span, "byte_start") - START.len());
        failure.at(Some(Place::of(step, source, syntax.code_start + offset, 1)))
    };
    errors.first().map(describe).into_iter().collect()
}
