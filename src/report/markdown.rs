//! Markdown to HTML, with maths, highlighted code and inline values.

use std::fmt::{self, Write};

use comrak::html::{ChildRendering, Context, format_document_with_formatter, format_node_default};
use comrak::nodes::NodeValue;
use comrak::{Arena, Node, Options};

use super::anchor::slug;
use super::html::escape;
use super::maths::{self, Maths};
use super::values::Values;
use super::{dialect, highlight};

/// A formula that shows as its source.
pub struct BadMaths {
    pub line: usize,
    pub reason: String,
}

struct State<'a> {
    values: &'a Values,
    maths: &'a mut Maths,
    bad_maths: Vec<BadMaths>,
}

/// Converts `text`, in which `values` are hidden. The author's own HTML passes through.
pub fn to_html(text: &str, values: &Values, maths: &mut Maths) -> (String, Vec<BadMaths>) {
    let mut options = Options::default();
    options.extension.table = true;
    options.extension.strikethrough = true;
    options.extension.autolink = true;
    options.extension.tasklist = true;
    options.extension.math_dollars = true;
    options.extension.math_dollars_block = true;
    options.render.r#unsafe = true;

    let arena = Arena::new();
    let root = comrak::parse_document(&arena, &dialect::to_commonmark(text), &options);
    for node in root.descendants() {
        if let NodeValue::Link(link) | NodeValue::Image(link) = &mut node.data_mut().value {
            link.url = values.in_text(&link.url);
        }
    }
    let mut html = String::new();
    let state = State { values, maths, bad_maths: Vec::new() };
    let written =
        format_document_with_formatter(root, &options, &mut html, &Default::default(), write, state);
    (values.in_html(&html), written.map(|state| state.bad_maths).unwrap_or_default())
}

fn write(out: &mut Context<State>, node: Node<'_>, entering: bool) -> Result<ChildRendering, fmt::Error> {
    let line = node.data().sourcepos.start.line;
    match (&node.data().value, entering) {
        (NodeValue::Math(maths), true) => formula(out, &maths.literal, maths.display_math, line)?,
        (NodeValue::MathBlock(maths), true) => formula(out, &maths.literal, true, line)?,
        (NodeValue::CodeBlock(code), true) => match code.info.split([' ', ',']).next().unwrap_or_default() {
            "math" => formula(out, &code.literal, true, line)?,
            "rust" | "rs" => writeln!(out, "<pre><code>{}</code></pre>", highlight::rust(&code.literal))?,
            _ => writeln!(out, "<pre><code>{}</code></pre>", escape(&code.literal))?,
        },
        (NodeValue::Math(_) | NodeValue::MathBlock(_) | NodeValue::CodeBlock(_), false) => {}
        (NodeValue::Heading(heading), true) => write!(out, "<h{} id=\"{}\">", heading.level, anchor(node))?,
        (NodeValue::TaskItem(task), true) => {
            write!(out, "<li class=\"task\">{} ", if task.symbol.is_some() { '☑' } else { '☐' })?;
        }
        (NodeValue::Table(_), true) => {
            out.write_str("<div class=\"wide\">")?;
            return format_node_default(out, node, entering);
        }
        (NodeValue::Table(_), false) => {
            format_node_default(out, node, entering)?;
            out.write_str("</div>\n")?;
        }
        _ => return format_node_default(out, node, entering),
    }
    Ok(ChildRendering::HTML)
}

fn formula(out: &mut Context<State>, latex: &str, block: bool, line: usize) -> fmt::Result {
    let State { values, maths, bad_maths } = &mut out.user;
    let html = maths.convert(latex, block, values).unwrap_or_else(|reason| {
        bad_maths.push(BadMaths { line, reason });
        maths::source(latex, block)
    });
    out.write_str(&html)
}

/// Inline values take no part in an anchor, so that links survive a change of parameters.
fn anchor(heading: Node<'_>) -> String {
    let mut words = String::new();
    for node in heading.descendants() {
        match &node.data().value {
            NodeValue::Text(text) => words.push_str(text),
            NodeValue::Code(code) => words.push_str(&code.literal),
            NodeValue::Math(maths) => words.push_str(&maths.literal),
            NodeValue::SoftBreak | NodeValue::LineBreak => words.push(' '),
            _ => {}
        }
    }
    slug(&words)
}
