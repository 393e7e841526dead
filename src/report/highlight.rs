//! Colours for Rust source, from the compiler's own lexer.

use ra_ap_rustc_lexer::{FrontmatterAllowed, LiteralKind, TokenKind, tokenize};

use super::html::escape;

const KEYWORDS: &[&str] = &[
    "as", "async", "await", "break", "const", "continue", "crate", "dyn", "else", "enum", "extern", "false",
    "fn", "for", "if", "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return",
    "self", "Self", "static", "struct", "super", "trait", "true", "type", "unsafe", "use", "where", "while",
];
const PRIMITIVES: &[&str] = &[
    "bool", "char", "str", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32",
    "u64", "u128", "usize",
];

/// `source` as the content of a `<code>` element.
pub fn rust(source: &str) -> String {
    let mut html = String::with_capacity(source.len() * 2);
    let mut rest = source;
    // evcxr's commands come first in a cell, and their arguments are not Rust.
    while let Some(line) = rest.split_inclusive('\n').next().filter(|line| is_command(line)) {
        span(&mut html, Some("keyword"), line);
        rest = &rest[line.len()..];
    }
    for token in tokenize(rest, FrontmatterAllowed::No) {
        let (text, after) = rest.split_at(token.len as usize);
        rest = after;
        span(&mut html, class(token.kind, text, after), text);
    }
    html
}

fn is_command(line: &str) -> bool {
    line.trim_start().strip_prefix(':').is_some_and(|name| name.starts_with(char::is_alphabetic))
}

fn class(kind: TokenKind, text: &str, after: &str) -> Option<&'static str> {
    Some(match kind {
        TokenKind::LineComment { .. } | TokenKind::BlockComment { .. } => "comment",
        TokenKind::Literal { kind: LiteralKind::Int { .. } | LiteralKind::Float { .. }, .. } => "number",
        TokenKind::Literal { .. } => "string",
        TokenKind::Lifetime { .. } => "keyword",
        TokenKind::Ident if KEYWORDS.contains(&text) => "keyword",
        TokenKind::Ident if text.starts_with(char::is_uppercase) || PRIMITIVES.contains(&text) => "type",
        TokenKind::Ident if ["(", "!(", "![", "!{"].iter().any(|call| after.starts_with(call)) => "call",
        _ => return None,
    })
}

fn span(html: &mut String, class: Option<&str>, text: &str) {
    match class {
        Some(class) => html.extend(["<span class=\"rs-", class, "\">", &escape(text), "</span>"]),
        None => html.push_str(&escape(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::rust;

    #[test]
    fn tokens_get_their_classes() {
        assert_eq!(
            rust("let n: u8 = f(\"<\", 1); // x"),
            "<span class=\"rs-keyword\">let</span> n: <span class=\"rs-type\">u8</span> = \
             <span class=\"rs-call\">f</span>(<span class=\"rs-string\">&quot;&lt;&quot;</span>, \
             <span class=\"rs-number\">1</span>); <span class=\"rs-comment\">// x</span>"
        );
    }

    #[test]
    fn a_quote_in_a_command_does_not_open_a_string() {
        assert_eq!(rust(":dep a\"\nb"), "<span class=\"rs-keyword\">:dep a&quot;\n</span>b");
    }
}
