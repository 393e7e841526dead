//! Writing HTML, and keeping one cell's from reshaping the page.
//!
//! This is no defence against hostile markup: that is the job of `clean`.

mod tokens;

use std::borrow::Cow;

pub use tokens::{MAX_ATTRIBUTES, Tag, Token, has_crowded_tag, tokens, unescape};

/// How deep the elements of one cell or output may nest. Browsers flatten what lies below about 500.
pub const MAX_DEPTH: usize = 200;

/// Elements that have no end tag, or cannot nest without another element between them.
const NEVER_LEFT_OPEN: &[&str] = &[
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr",
    "p", "tr", "td", "th", "thead", "tbody", "tfoot", "colgroup",
];
/// Elements that the start of the next one closes.
const ITEMS: &[&str] = &["li", "dt", "dd", "option"];
/// Tags of a whole document, which have no place inside a page.
const DOCUMENT: &[&str] = &["html", "head", "body", "plaintext"];

/// `text` as HTML, for content or a quoted attribute.
pub fn escape(text: &str) -> Cow<'_, str> {
    let signs = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    signs.iter().fold(
        text.into(),
        |html, &(sign, name)| {
            if html.contains(sign) { html.replace(sign, name).into() } else { html }
        },
    )
}

/// The words that a reader sees in `html`, on one line.
pub fn text(html: &str) -> String {
    let text: String =
        tokens(html).filter(|token| matches!(token, Token::Text(_))).map(|t| t.source()).collect();
    unescape(&text).split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// Closes what `html` leaves open and drops what it closes without opening, so that one cell cannot
/// reshape the page around it. `None` if it nests deeper than [`MAX_DEPTH`].
pub fn balance(html: &str) -> Option<String> {
    let mut balanced = String::with_capacity(html.len());
    let mut open: Vec<Tag> = Vec::new();
    let close = |balanced: &mut String, open: &mut Vec<Tag>, from: usize| {
        balanced.extend(open.drain(from..).rev().flat_map(|tag| ["</", tag.name, ">"]));
    };
    for token in tokens(html) {
        match token {
            Token::Start(tag) | Token::End(tag) if tag.is_one_of(DOCUMENT) => {}
            Token::Start(tag) | Token::End(tag) if tag.is_one_of(NEVER_LEFT_OPEN) => balanced += tag.source,
            // Only SVG and MathML honour the slash of `<name/>`; a pair of tags means the same everywhere.
            Token::Start(tag) if tag.closes_itself => {
                balanced.extend([
                    tag.source[..tag.source.len() - 1].trim_end_matches(['/', ' ', '\n', '\t']),
                    "></",
                    tag.name,
                    ">",
                ]);
            }
            Token::Start(tag) => {
                if tag.is_one_of(ITEMS) && open.last().is_some_and(|last| last.is_one_of(ITEMS)) {
                    let last = open.len() - 1;
                    close(&mut balanced, &mut open, last);
                }
                balanced += tag.source;
                open.push(tag);
                if open.len() > MAX_DEPTH {
                    return None;
                }
            }
            Token::End(tag) => {
                if let Some(from) = open.iter().rposition(|outer| outer.is(tag.name)) {
                    close(&mut balanced, &mut open, from);
                }
            }
            Token::Text(text) | Token::Raw(text) => balanced += text,
        }
    }
    close(&mut balanced, &mut open, 0);
    Some(balanced)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn attributes_are_read_in_every_spelling() {
        let Some(Token::Start(tag)) = tokens("<IMG alt = 'a > \"b\"' SRC=x&amp;y&#x10D; hidden/>").next()
        else {
            panic!("no start tag");
        };
        assert_eq!(tag.get("src").as_deref(), Some("x&yč"));
        assert_eq!(tag.reopened(&["src"]), "<IMG alt=\"a > &quot;b&quot;\" hidden=\"\"");
    }

    #[test]
    fn balancing_leaves_sound_markup_alone() {
        let html = "<script>if (a<b) f('<div>')</script><a href=b/>c</a><table><tr><td>d<td>e</table>";
        assert_eq!(balance(html).as_deref(), Some(html));
    }

    #[test]
    fn balancing_mends_the_rest() {
        let html = "</div><span/><ul><li>a<li>b</ul>1 < 2<!-- note --><div><b>a</div><style>b";
        assert_eq!(
            balance(html).unwrap(),
            "<span></span><ul><li>a</li><li>b</li></ul>1 &lt; 2<div><b>a</b></div><style>b</style>"
        );
    }

    #[test]
    fn text_has_every_character_reference_decoded() {
        assert_eq!(text("<b>&ccaron;&copy;</b> <style>p {}</style>1 <2 &#x15F; &x &amp"), "č© 1 <2 ş &x &");
    }

    #[test]
    fn attributes_are_counted_as_a_browser_parts_them() {
        let many = |attribute: &str, count| {
            (0..count).map(|n| attribute.replace('N', &format!("a{n}"))).collect::<String>()
        };
        for attribute in [" N", "/N", " N = 'b > c'", " N=b=\"", " N=\"\"/"] {
            for opening in ["<p", "</><p", "<style></style"] {
                assert!(!has_crowded_tag(&format!("{opening}{}>", many(attribute, 200))), "{attribute}");
                assert!(has_crowded_tag(&format!("{opening}{}>", many(attribute, 201))), "{attribute}");
            }
        }
        for around in ["<p d='N'>", "<!-- <p N -->", "<script>a <b /</g N</script>", "1 < N"] {
            assert!(!has_crowded_tag(&around.replace('N', &many(" N", 300))), "{around}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_is_balanced_stays_as_it_is(html in "(</?(div|p|svg|script|body)|<!--|-->|[<>>/ ='\"ač&]){0,30}") {
            let balanced = balance(&html).unwrap();
            prop_assert_eq!(balance(&balanced), Some(balanced));
        }

        #[test]
        fn escaped_text_is_one_token_and_comes_back(text in "([<>&;'\"#ač1]|amp|lt){1,20}") {
            let html = escape(&text);
            prop_assert_eq!(tokens(&html).map(|token| unescape(token.source())).collect::<Vec<_>>(), [text.as_str()]);
        }
    }
}
