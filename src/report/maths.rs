//! LaTeX to MathML.

use std::thread;

use math_core::{LatexToMathML, MathDisplay};

use super::html::{self, escape};
use super::values::Values;
use crate::notebook::tr;

/// The most commands, groups and scripts in one formula.
const MAX_PARTS: usize = 5000;
/// math-core recurses, at worst once for each part, and has no limit of its own. A formula with more
/// parts than this is converted on a stack made to measure.
const PARTS_ON_ANY_STACK: usize = 12;
const STACK_PER_PART: usize = if cfg!(debug_assertions) { 128 << 10 } else { 16 << 10 };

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
        let parts = latex.matches(['\\', '{', '^', '_']).count();
        if parts > MAX_PARTS {
            return Err(tr("report-maths-long", &[("limit", &MAX_PARTS)]));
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

/// Puts `$$` around the environments that Jupyter takes for maths without it. Lines keep their numbers.
pub fn fence_environments(markdown: &str) -> String {
    let mut fenced = String::with_capacity(markdown.len());
    let (mut in_code, mut in_maths) = (false, false);
    // Where the open environment starts in `fenced`, and the command that ends it.
    let mut open: Option<(usize, String)> = None;
    for line in markdown.split_inclusive('\n') {
        let text = line.trim();
        in_code ^= text.starts_with("```") || text.starts_with("~~~");
        if text.is_empty() {
            open = None;
        } else if !in_code && !in_maths && open.is_none() {
            let name = line.strip_prefix("\\begin{").and_then(|rest| rest.split_once('}'));
            open = name.map(|(name, _)| (fenced.len(), format!("\\end{{{name}}}")));
        }
        in_maths ^= !in_code && text.matches("$$").count() % 2 == 1;
        fenced.push_str(line);
        if let Some((start, _)) = open.take_if(|(_, end)| text.ends_with(end.as_str())) {
            // A line of the formula that starts with `-` or `=` must not start a list or end a heading.
            let formula = fenced.split_off(start);
            fenced.extend(["$$", &formula.trim_end().replace('\n', "\n    "), "$$\n"]);
        }
    }
    fenced
}
