//! Inline values in Markdown: `` {eval}`expr` ``, `` `{rust} expr` `` and, inside maths, `\eval{expr}`.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inline {
    /// The bytes of the whole construct, which the value replaces.
    pub span: Range<usize>,
    /// The bytes of the Rust expression.
    pub expression: Range<usize>,
    pub in_maths: bool,
}

/// The inline values of a Markdown text, in order.
pub fn find(markdown: &str) -> Vec<Inline> {
    let mut found = Vec::new();
    for (start, opening) in markdown.match_indices("{eval}`") {
        let from = start + opening.len();
        if let Some(length) = markdown[from..].find('`') {
            found.push(Inline {
                span: start..from + length + 1,
                expression: from..from + length,
                in_maths: false,
            });
        }
    }
    found
}
