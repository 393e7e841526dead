//! LaTeX to MathML.

use math_core::{LatexError, LatexToMathML, MathDisplay};

use super::html::{self, escape};
use super::values::Values;
use crate::notebook::tr;
use crate::words::{self, FALLBACK};

/// The most commands, groups, scripts, ties and primes in one formula. math-core recurses, at worst once for
/// each, and has no limit of its own.
const MAX_PARTS: usize = 5000;
/// math-core takes quadratic time on some long formulas.
const MAX_KILOBYTES: usize = 50;

/// Converts the formulas of one page, and numbers its equations.
#[derive(Default)]
pub struct Maths(LatexToMathML);

impl Maths {
    /// The formula as MathML, still with its stand-ins for values, or why it cannot be converted.
    pub fn convert(&mut self, latex: &str, block: bool, values: &Values) -> Result<String, String> {
        let latex = values.replace(latex, |stand_in, value| {
            let digits = value.strip_prefix('-').unwrap_or(value);
            if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
                format!("{{{value}}}").into()
            } else {
                format!("{{\\text{{{stand_in}}}}}").into()
            }
        });
        let parts = latex.matches(['\\', '{', '^', '_', '~', '\'']).count();
        if parts > MAX_PARTS || latex.len() > MAX_KILOBYTES * 1000 {
            return Err(tr("report-maths-long", &[("limit", &MAX_PARTS), ("size", &MAX_KILOBYTES)]));
        }
        let display = if block { MathDisplay::Block } else { MathDisplay::Inline };
        let converted = self.0.convert_with_global_state(&latex, display);
        let mathml = converted.map_err(|error| explain(&error, &latex, values))?.mathml;
        let mathml =
            html::balance(&mathml).ok_or_else(|| tr("report-too-deep", &[("limit", &html::MAX_DEPTH)]))?;
        Ok(if block { format!("<span class=\"formula\">{mathml}</span>") } else { mathml })
    }
}

/// math-core speaks only English. Other users are told where it stopped.
fn explain(error: &LatexError, latex: &str, values: &Values) -> String {
    if words::for_user().language() == FALLBACK {
        return error.error_message();
    }
    let rest: String = latex.get(error.0.start..).unwrap_or_default().chars().take(30).collect();
    match values.in_text(&rest).lines().next() {
        Some(text) => tr("report-maths-at", &[("text", &text)]),
        None => tr("report-maths-unfinished", &[]),
    }
}

/// What stands in for a formula that cannot be converted.
pub fn source(latex: &str, block: bool) -> String {
    let (class, fence) = if block { ("latex formula", "$$") } else { ("latex", "$") };
    format!("<code class=\"{class}\">{fence}{}{fence}</code>", escape(latex))
}
