//! Rewrites what Jupyter's Markdown accepts and CommonMark does not. Every line keeps its number.

use std::borrow::Cow;

pub fn to_commonmark(markdown: &str) -> String {
    let mut text = String::with_capacity(markdown.len());
    let (mut in_code, mut in_maths, mut maths_in_paragraph) = (false, false, false);
    // Where an environment without `$$` starts in `text`, and the command that ends it.
    let mut environment: Option<(usize, String)> = None;
    for line in markdown.split_inclusive('\n') {
        let trimmed = line.trim();
        in_code ^= trimmed.starts_with("```") || trimmed.starts_with("~~~");
        if in_code || trimmed.is_empty() {
            (environment, maths_in_paragraph) = (None, false);
            text.push_str(line);
            continue;
        }
        if environment.is_some() || maths_in_paragraph {
            // Indented, a line of a formula cannot start a list or underline a heading.
            text.extend([if line.starts_with(['-', '+', '*', '=']) { "    " } else { "" }, line]);
        } else if in_maths || line.contains('`') || line.starts_with("    ") {
            text.push_str(line);
        } else {
            let name = line.strip_prefix("\\begin{").and_then(|rest| rest.split_once('}'));
            environment = name.map(|(name, _)| (text.len(), format!("\\end{{{name}}}")));
            text.push_str(&bracket_attachments(&tighten_dollars(line)));
        }
        if trimmed.split('`').step_by(2).map(|prose| prose.matches("$$").count()).sum::<usize>() % 2 == 1 {
            in_maths = !in_maths;
            maths_in_paragraph = in_maths;
        }
        if let Some((start, _)) = environment.take_if(|(_, end)| trimmed.ends_with(end.as_str())) {
            let formula = text.split_off(start);
            text.extend(["$$", formula.trim_end(), "$$\n"]);
        }
    }
    text
}

/// `$ x^2 $` is maths, but `5 $ or 6 $` is money: only a sign that prose lacks tells them apart.
fn tighten_dollars(line: &str) -> Cow<'_, str> {
    if !line.contains("$ ") || line.contains("$$") || line.contains("\\$") {
        return line.into();
    }
    let mut pieces: Vec<&str> = line.split('$').collect();
    if pieces.len() % 2 == 1 {
        for piece in pieces.iter_mut().skip(1).step_by(2) {
            if piece.starts_with(' ')
                && piece.contains(['\\', '^', '_', '='])
                && piece.contains(char::is_alphabetic)
            {
                *piece = piece.trim();
            }
        }
    }
    pieces.join("$").into()
}

/// The classic notebook names a pasted picture as it is, spaces and all.
fn bracket_attachments(line: &str) -> String {
    const OPENING: &str = "](attachment:";
    let mut pieces = line.split(OPENING);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut depth = 1;
        let end = piece.find(|character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth == 0
        });
        match end.map(|end| piece.split_at(end)) {
            Some((name, rest)) if name.contains(' ') && !name.ends_with(['"', '\'']) => {
                text.extend(["](<attachment:", name, ">", rest]);
            }
            _ => text.extend([OPENING, piece]),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::to_commonmark;

    #[test]
    fn jupyter_forms_become_commonmark() {
        for (jupyter, commonmark) in [
            ("So $ x^2 $ and $y$.", "So $x^2$ and $y$."),
            ("\\begin{align}\na\n- b\n\\end{align}\nc", "$$\\begin{align}\na\n    - b\n\\end{align}$$\nc"),
            ("$$a\n=\nb$$\n- c", "$$a\n    =\nb$$\n- c"),
            ("![](attachment:a (1).png).", "![](<attachment:a (1).png>)."),
        ] {
            assert_eq!(to_commonmark(jupyter), commonmark);
        }
    }

    #[test]
    fn money_code_and_what_is_already_right_stay() {
        for text in [
            "5 $ ili 6 $",
            "$5, so $x$ = $y$",
            "`$ a_b $` and `$$`\n- c",
            "```\n\\begin{a}\n\\end{a}\n$ a_b $\n```",
            "$$\n\\begin{aligned}\na\n\\end{aligned}\n$$",
            "\\begin{a}\n\n\\end{a}",
            "![](attachment:a.png \"a title\")",
        ] {
            assert_eq!(to_commonmark(text), text);
        }
    }
}
