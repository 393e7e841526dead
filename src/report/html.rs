//! Just enough HTML reading to adjust a few tags and leave every other byte alone.
//!
//! This is no defence against hostile markup: that is the job of `clean`.

use std::borrow::Cow;

/// How deep the elements of one cell or output may nest. Browsers flatten what lies below about 500.
pub const MAX_DEPTH: usize = 200;
/// The most attributes of one tag. The cleaner compares each with all those before it.
pub const MAX_ATTRIBUTES: usize = 200;

/// Elements whose content is text, whatever it looks like.
const RAW_TEXT: &[&str] = &["script", "style", "textarea", "xmp", "iframe", "noembed", "noframes"];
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
    if !text.bytes().any(|byte| matches!(byte, b'&' | b'<' | b'>' | b'"' | b'\'')) {
        return text.into();
    }
    let mut html = String::with_capacity(text.len() + 16);
    for character in text.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            '\'' => html.push_str("&#39;"),
            other => html.push(other),
        }
    }
    html.into()
}

/// Decodes numeric character references and the named ones that serialisers write.
pub fn unescape(html: &str) -> String {
    let mut pieces = html.split('&');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (character, rest) = piece
            .split_once(';')
            .and_then(|(name, rest)| Some((entity(name)?, rest)))
            .unwrap_or(('&', piece));
        text.push(character);
        text.push_str(rest);
    }
    text
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some('\u{a0}'),
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Token<'a> {
    Text(&'a str),
    /// The content of a script, a style sheet or the like.
    Raw(&'a str),
    Start(Tag<'a>),
    End(Tag<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// The whole tag, brackets included.
    pub source: &'a str,
    attributes: &'a str,
}

impl<'a> Token<'a> {
    pub fn source(&self) -> &'a str {
        match self {
            Self::Text(source) | Self::Raw(source) => source,
            Self::Start(tag) | Self::End(tag) => tag.source,
        }
    }
}

impl<'a> Tag<'a> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn is_one_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }

    /// Whether the tag ends in a slash of its own, as `<g/>` does and `<a href=folder/>` does not.
    fn closes_itself(&self) -> bool {
        let before = self.attributes.strip_suffix('/');
        before.is_some_and(|before| before.is_empty() || before.ends_with([' ', '\n', '\t', '"', '\'']))
    }

    fn attributes(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut rest = self.attributes;
        std::iter::from_fn(move || next_attribute(&mut rest))
    }

    /// The decoded value of an attribute.
    pub fn get(&self, name: &str) -> Option<String> {
        self.attributes().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| unescape(value))
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.get("class").is_some_and(|classes| classes.split_ascii_whitespace().any(|own| own == class))
    }

    /// The tag without some attributes and without its closing bracket, so that others can be added.
    pub fn reopened(&self, without: &[&str]) -> String {
        let mut html = format!("<{}", self.name);
        for (name, value) in self.attributes() {
            if !without.iter().any(|dropped| dropped.eq_ignore_ascii_case(name)) {
                html.extend([" ", name, "=\"", &value.replace('"', "&quot;"), "\""]);
            }
        }
        html
    }
}

/// Takes one attribute off the front of `rest`, or stops at the tag's closing bracket.
fn next_attribute<'a>(rest: &mut &'a str) -> Option<(&'a str, &'a str)> {
    take_until(rest, |byte| !byte.is_ascii_whitespace() && byte != b'/');
    if rest.is_empty() || rest.starts_with('>') {
        return None;
    }
    let name = take_until(rest, |byte| byte.is_ascii_whitespace() || matches!(byte, b'=' | b'>' | b'/'));
    let Some(value) = rest.trim_ascii_start().strip_prefix('=') else { return Some((name, "")) };
    *rest = value.trim_ascii_start();
    let Some(quote) = rest.chars().next().filter(|first| matches!(first, '"' | '\'')) else {
        return Some((name, take_until(rest, |byte| byte.is_ascii_whitespace() || byte == b'>')));
    };
    let (value, after) = rest[1..].split_once(quote).unwrap_or((&rest[1..], ""));
    *rest = after;
    Some((name, value))
}

fn take_until<'a>(rest: &mut &'a str, stop: impl Fn(u8) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.bytes().position(stop).unwrap_or(rest.len()));
    *rest = after;
    taken
}

/// The text and tags of `html`. Comments, declarations and a tag that never ends are left out.
pub fn tokens(html: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = html;
    let mut raw: Option<&str> = None;
    std::iter::from_fn(move || {
        if let Some(name) = raw.take() {
            let closes = |at: &usize| {
                rest.get(at + 2..at + 2 + name.len()).is_some_and(|own| own.eq_ignore_ascii_case(name))
            };
            let end = rest.match_indices("</").map(|(at, _)| at).find(closes).unwrap_or(rest.len());
            let (content, after) = rest.split_at(end);
            rest = after;
            return Some(Token::Raw(content));
        }
        loop {
            let start = rest;
            let opening = match rest.as_bytes() {
                [] => return None,
                [b'<', b'!' | b'?', ..] => {
                    let end = if rest.starts_with("<!--") { "-->" } else { ">" };
                    rest = rest[2..].split_once(end).map_or("", |(_, after)| after);
                    continue;
                }
                [b'<', first, ..] if first.is_ascii_alphabetic() => 1,
                [b'<', b'/', first, ..] if first.is_ascii_alphabetic() => 2,
                [b'<', ..] => {
                    rest = &rest[1..];
                    return Some(Token::Text("&lt;"));
                }
                _ => return Some(Token::Text(take_until(&mut rest, |byte| byte == b'<'))),
            };
            rest = &rest[opening..];
            let name =
                take_until(&mut rest, |byte| byte.is_ascii_whitespace() || matches!(byte, b'>' | b'/'));
            let attributes = rest;
            while next_attribute(&mut rest).is_some() {}
            let attributes = &attributes[..attributes.len() - rest.len()];
            rest = rest.strip_prefix('>')?;
            let tag = Tag { name, attributes, source: &start[..start.len() - rest.len()] };
            if opening == 2 {
                return Some(Token::End(tag));
            }
            raw = (tag.is_one_of(RAW_TEXT) && !tag.closes_itself()).then_some(name);
            return Some(Token::Start(tag));
        }
    })
}

/// The words that a reader sees in `html`, on one line.
pub fn text(html: &str) -> String {
    let text: String =
        tokens(html).filter(|token| matches!(token, Token::Text(_))).map(|t| t.source()).collect();
    unescape(&text).split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a tag has more than [`MAX_ATTRIBUTES`].
pub fn has_crowded_tag(html: &str) -> bool {
    tokens(html).any(|token| match token {
        Token::Start(tag) | Token::End(tag) => tag.attributes().nth(MAX_ATTRIBUTES).is_some(),
        Token::Text(_) | Token::Raw(_) => false,
    })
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
            Token::Start(tag) if tag.closes_itself() => {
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
