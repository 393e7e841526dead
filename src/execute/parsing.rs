//! Asks rustc about a cell that does not parse.

use super::brackets::unmatched_bracket;
use super::toolchain::Toolchain;
use crate::notebook::tr;
use crate::steps::{Failure, Fault, NESTING_LIMIT, Place, Syntax, primary_span, rustc_errors, span_field};

/// Why a cell does not parse, in rustc's words. Empty if it parses, or if rustc knows syntax that we do not.
pub fn syntax_errors(toolchain: &Toolchain, step: usize, source: &str, syntax: &Syntax) -> Vec<Failure> {
    const START: &str = "#[cfg(any())] fn cell() {\n";
    if syntax.nesting > NESTING_LIMIT {
        return vec![Failure::new(Fault::Limit, tr("brackets-deep", &[("limit", &NESTING_LIMIT)]))];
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
                let message = tr("brackets-unmatched", &[]);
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
