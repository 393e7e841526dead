use proptest::prelude::*;

use super::{seeded, soup};
use crate::notebook::inline::{fill, find, strays};

/// The expressions, with a `$` before those in maths.
fn found(markdown: &str) -> Vec<String> {
    let mark = |in_maths| if in_maths { "$" } else { "" };
    find(markdown)
        .into_iter()
        .map(|value| format!("{}{}", mark(value.in_maths), &markdown[value.expression]))
        .collect()
}

#[test]
fn finds_values_where_they_are_prose_or_maths() {
    for (markdown, expected) in [
        ("# {eval}`a` i `{rust} b + 1` $x = \\eval{c}$", &["a", "b + 1", "$c"][..]),
        ("{eval}`` f('`') `` č{eval}`b`", &["f('`')", "b"]),
        (
            r#"$\eval{format!("{} }} $", if a { '}' } else { 'b' })}$"#,
            &[r#"$format!("{} }} $", if a { '}' } else { 'b' })"#],
        ),
        ("$$\na\n- \\eval{b}\n$$\n\n{eval}`c`", &["$b", "c"]),
        ("\\begin{align}\n\\begin{cases}a\\end{cases}\n- \\eval{b}\n\\end{align}", &["$b"]),
        ("```math\n\\eval{a}\n```", &["$a"]),
        ("$n = {eval}`a`$", &["$a"]),
        ("$5 or {eval}`a` or $6", &["a"]),
        ("- one\n\n    {eval}`a`\n> {eval}`b`", &["a", "b"]),
        ("| a | b |\n|-|-|\n| {eval}`v.map(|x| x)` | ` |\n| {eval}`c` | d |", &["v.map(|x| x)", "c"]),
        ("<details>\n<summary>{eval}`a`</summary>\n</details>", &["a"]),
        ("a stray `\n\n{eval}`a`\r\n\r\n{eval}`b`\n===", &["a", "b"]),
        ("\\\\{eval}`a`", &["a"]),
    ] {
        assert_eq!(found(markdown), expected, "{markdown}");
    }
}

#[test]
fn quoted_values_are_not_values() {
    for markdown in [
        "```\n{eval}`a`\n```",
        "> ~~~rust\n> `{rust} a`",
        "````\n```\n{eval}`a`\n````",
        "text\n\n    {eval}`a`",
        "`` {eval}`a` `` and `` `{rust} a` `` and ``{rust} a``",
        "\\{eval}`a` and \\`{rust} a\\`",
        "<!-- {eval}`a` --> <code>{eval}`a`</code>",
        "`$\\eval{a}$` \\$\\eval{a}\\$ $\\\\eval{a}$",
        "{eval}` ` `{rusty} a` {eval}`open",
    ] {
        assert_eq!(found(markdown), [""; 0], "{markdown}");
    }
}

#[test]
fn an_eval_outside_maths_is_a_stray() {
    assert_eq!(strays("$ \\eval{a} $ $\\eval{b}$"), [2]);
    assert_eq!(strays("$\\eval{a$").len(), 0, "the formula itself is reported when it is converted");
}

#[test]
fn filled_values_stay_text() {
    let filled = |markdown: &str, value: &str| fill(markdown, &[value.to_owned()]);
    assert_eq!(filled("Ima {eval}`n` kamenčića.", "15"), "Ima 15 kamenčića.");
    assert_eq!(filled("{eval}`n` taş, {eval}`m`", "3"), "3 taş, {eval}`m`");
    assert_eq!(filled("$2^\\eval{n}$", "3,14"), "$2^{3{,}14}$");
    assert_eq!(filled("$\\eval{n}$", "%50"), "${\\text{}{\\%}\\text{50}}$");
    let html = |markdown: &str, value| {
        comrak::markdown_to_html(&filled(markdown, value), &comrak::Options::default())
    };
    assert_eq!(html("{eval}`n`. potez", "3"), "<p>3. potez</p>\n");
    assert_eq!(html("{eval}`n`", "- *a* <b>\n# [c](d)"), "<p>- *a* &lt;b&gt; # [c](d)</p>\n");
}

const PIECES: &[&str] = &[
    "{eval}",
    "`",
    "``",
    "```",
    "{rust} ",
    "\\eval{",
    "}",
    "{",
    "$",
    "$$",
    "\\",
    "\n",
    "\n\n",
    "\r",
    " ",
    "    ",
    "\t",
    "č",
    "a",
    "\"",
    "'",
    "> ",
    "- ",
    "<!--",
    "-->",
    "|",
    "\n|-|\n",
    "\\begin{a}",
    "\\end{a}",
    "[a]: b",
    "#",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_are_ordered_and_within_the_text(markdown in soup(PIECES)) {
        let mut end = 0;
        for value in find(&markdown) {
            prop_assert!(end <= value.span.start && value.span.start < value.expression.start);
            prop_assert!(value.expression.end < value.span.end);
            prop_assert!(markdown.get(value.span.clone()).is_some() && markdown.get(value.expression).is_some());
            end = value.span.end;
        }
    }

    #[test]
    fn a_filled_value_adds_no_value(value in soup(PIECES)) {
        let filled = fill("a {eval}`x` $\\eval{y}$", &[value.clone(), value]);
        prop_assert_eq!(found(&filled), [""; 0]);
    }
}
