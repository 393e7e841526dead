//! Finds the languages of each `say!(hr: "…", tr: "…")` in a cell, so that a missing one can be reported.

use ra_ap_rustc_lexer::{FrontmatterAllowed, TokenKind, tokenize};

/// The line of each `say!`, counted from 1, with the language codes that it has.
pub fn sayings(code: &str) -> Vec<(usize, Vec<&str>)> {
    let (mut rest, mut line) = (code, 1);
    let mut tokens = Vec::new();
    for token in tokenize(code, FrontmatterAllowed::No) {
        let text;
        (text, rest) = rest.split_at(token.len as usize);
        if !matches!(
            token.kind,
            TokenKind::Whitespace | TokenKind::LineComment { .. } | TokenKind::BlockComment { .. }
        ) {
            tokens.push((text, line));
        }
        line += text.matches('\n').count();
    }
    let text = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", |(text, _)| *text);
    let mut found: Vec<(usize, Vec<&str>)> = Vec::new();
    // For each open bracket, the saying that it opens, if any.
    let mut open = Vec::new();
    for (at, &(token, line)) in tokens.iter().enumerate() {
        let (before, after) = (|back| text(at.checked_sub(back)), |ahead| text(Some(at + ahead)));
        match token {
            "(" | "[" | "{" if (before(2), before(1)) == ("say", "!") => {
                open.push(Some(found.len()));
                found.push((line, Vec::new()));
            }
            "(" | "[" | "{" => open.push(None),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {
                if let Some(&Some(saying)) = open.last()
                    && matches!(before(1), "(" | "[" | "{" | ",")
                    && after(1) == ":"
                    && after(2) != ":"
                {
                    found[saying].1.push(token);
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn codes_are_told_from_paths_values_and_inner_sayings() {
        let code = "// say!(de: \"\")\nf(say!(hr: hr::with(say!(en: \"\")),\n tr: \"a, b: c\", n = 1));";
        assert_eq!(super::sayings(code), [(2, vec!["hr", "tr"]), (2, vec!["en"])]);
    }
}
