//! LaTeX to MathML.

use std::thread;

use math_core::{LatexToMathML, MathDisplay};

use super::html::{self, escape};
use super::values::Values;
use crate::notebook::tr;

/// The most commands, groups, scripts, ties and primes in one formula.
const MAX_PARTS: usize = 5000;
/// math-core takes quadratic time on some long formulas.
const MAX_KILOBYTES: usize = 50;
/// math-core recurses, at worst once for each part, and has no limit of its own. A formula with more
/// parts than this is converted on a stack made to measure.
const PARTS_ON_ANY_STACK: usize = 12;
const STACK_PER_PART: usize = if cfg!(debug_assertions) { 128 << 10 } else { 32 << 10 };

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
        let mut convert = || match self.0.convert_with_global_state(&latex, display) {
            Ok(converted) => Ok(converted.mathml),
            Err(error) => Err(error.error_message()),
        };
        let mathml = if parts <= PARTS_ON_ANY_STACK {
            convert()?
        } else {
            thread::scope(|scope| {
                let builder = thread::Builder::new().stack_size((parts + 16) * STACK_PER_PART);
                let worker = builder.spawn_scoped(scope, convert).map_err(|error| error.to_string())?;
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })?
        };
        let mathml =
            html::balance(&mathml).ok_or_else(|| tr("report-too-deep", &[("limit", &html::MAX_DEPTH)]))?;
        Ok(if block { format!("<span class=\"formula\">{mathml}</span>") } else { mathml })
    }
}

/// What stands in for a formula that cannot be converted.
pub fn source(latex: &str, block: bool) -> String {
    let (class, fence) = if block { ("latex formula", "$$") } else { ("latex", "$") };
    format!("<code class=\"{class}\">{fence}{}{fence}</code>", escape(latex))
}
