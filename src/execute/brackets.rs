//! Whether a text that does not parse is unfinished or wrong.

use ra_ap_rustc_lexer::{FrontmatterAllowed, LiteralKind, TokenKind};

use crate::steps::Syntax;

/// What a console should do with the lines typed so far.
#[derive(Debug, PartialEq, Eq)]
pub enum Completeness {
    Complete,
    /// More may follow, inside this many brackets.
    Open(usize),
    Invalid,
}

impl Completeness {
    pub fn of(source: &str) -> Self {
        let syntax = Syntax::of(source);
        let parses_with = |ending| Syntax::of(&format!("{source}\n{ending}")).statements.is_some();
        match open_brackets(&source[syntax.code_start..]) {
            _ if syntax.statements.is_some() => Self::Complete,
            Ok(open) if !open.is_empty() => Self::Open(open.len()),
            Ok(_) if [";", "x;", "{}", "fn x() {}"].into_iter().any(parses_with) => Self::Open(0),
            _ => Self::Invalid,
        }
    }
}

/// The byte of the first bracket that closes nothing, or else of the last one that stays open.
pub fn unmatched_bracket(code: &str) -> Option<usize> {
    open_brackets(code).map_or_else(Some, |open| open.last().copied())
}

/// The bytes of the brackets, quotes and comments that stay open, or else of a bracket that closes nothing.
fn open_brackets(code: &str) -> Result<Vec<usize>, usize> {
    use TokenKind::{
        BlockComment, CloseBrace, CloseBracket, CloseParen, Literal, OpenBrace, OpenBracket, OpenParen,
    };
    let (mut open, mut at) = (Vec::new(), 0);
    for token in ra_ap_rustc_lexer::tokenize(code, FrontmatterAllowed::No) {
        match token.kind {
            OpenBrace => open.push((at, CloseBrace)),
            OpenBracket => open.push((at, CloseBracket)),
            OpenParen => open.push((at, CloseParen)),
            BlockComment { terminated: false, .. }
            | Literal {
                kind: LiteralKind::Str { terminated: false } | LiteralKind::RawStr { n_hashes: None },
                ..
            } => {
                open.push((at, TokenKind::Eof));
            }
            CloseBrace | CloseBracket | CloseParen
                if open.pop().is_none_or(|(_, closer)| closer != token.kind) =>
            {
                return Err(at);
            }
            _ => {}
        }
        at += token.len as usize;
    }
    Ok(open.into_iter().map(|(at, _)| at).collect())
}

#[cfg(test)]
mod tests {
    use super::Completeness::{self, Complete, Invalid, Open};

    #[test]
    fn unfinished_code_is_told_from_wrong_code() {
        let cases = [
            ("1 + 1", Complete),
            (":vars", Complete),
            ("fn f() { if a {", Open(2)),
            ("let s = \"a)", Open(1)),
            ("let x =", Open(0)),
            ("#[derive(Debug)]", Open(0)),
            ("f(]", Invalid),
            ("let = 3;", Invalid),
        ];
        for (code, expected) in cases {
            assert_eq!(Completeness::of(code), expected, "{code}");
        }
    }
}
