//! HTML as html5ever reads it, in slices of the source, so that a few tags can be adjusted and every other
//! byte left alone.

use std::cell::RefCell;

use html5ever::Attribute;
use html5ever::tokenizer::states::{RawKind, State};
use html5ever::tokenizer::{
    self as lexer, BufferQueue, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
};

/// The most attributes of one tag. html5ever compares each with all those before it.
pub const MAX_ATTRIBUTES: usize = 200;

/// Elements whose content is text, whatever it looks like.
const RAW_TEXT: &[&str] = &["script", "style", "textarea", "xmp", "iframe", "noembed", "noframes"];

/// Decodes character references.
pub fn unescape(html: &str) -> String {
    let lexer = Lexer::new(State::RawData(RawKind::Rcdata));
    let piece =
        |token| if let lexer::CharacterTokens(text) = token { Some(String::from(text)) } else { None };
    lexer.read(html).into_iter().chain(lexer.finish()).filter_map(piece).collect()
}

/// html5ever's tokenizer, which is given a text piece by piece and says what each piece completes.
struct Lexer(Tokenizer<Found>, BufferQueue);

#[derive(Default)]
struct Found(RefCell<Vec<lexer::Token>>);

impl TokenSink for Found {
    type Handle = ();

    fn process_token(&self, token: lexer::Token, _line: u64) -> TokenSinkResult<()> {
        let is_raw = matches!(&token, lexer::TagToken(tag)
            if tag.kind == lexer::StartTag && !tag.self_closing && RAW_TEXT.contains(&&*tag.name));
        if !matches!(token, lexer::ParseError(_) | lexer::EOFToken) {
            self.0.borrow_mut().push(token);
        }
        if is_raw { TokenSinkResult::RawData(RawKind::Rawtext) } else { TokenSinkResult::Continue }
    }
}

impl Lexer {
    fn new(state: State) -> Self {
        let options = TokenizerOpts { discard_bom: false, initial_state: Some(state), ..Default::default() };
        Self(Tokenizer::new(Found::default(), options), BufferQueue::default())
    }

    fn read(&self, piece: &str) -> Vec<lexer::Token> {
        self.1.push_back(piece.into());
        let _ = self.0.feed(&self.1);
        self.0.sink.0.take()
    }

    fn finish(&self) -> Vec<lexer::Token> {
        self.0.end();
        self.0.sink.0.take()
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
    /// Whether it ends in a slash of its own, as `<g/>` does and `<a href=folder/>` does not.
    pub(super) closes_itself: bool,
    has_attributes: bool,
}

impl<'a> Token<'a> {
    pub fn source(&self) -> &'a str {
        match self {
            Self::Text(source) | Self::Raw(source) => source,
            Self::Start(tag) | Self::End(tag) => tag.source,
        }
    }
}

impl Tag<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_one_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }

    fn attributes(&self) -> Vec<Attribute> {
        let token = self.has_attributes.then(|| Lexer::new(State::Data).read(self.source).pop());
        if let Some(Some(lexer::TagToken(tag))) = token { tag.attrs } else { Vec::new() }
    }

    /// The decoded value of an attribute, whose name is given in lower case.
    pub fn get(&self, name: &str) -> Option<String> {
        self.attributes().into_iter().find(|own| &*own.name.local == name).map(|own| own.value.into())
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.get("class").is_some_and(|classes| classes.split_ascii_whitespace().any(|own| own == class))
    }

    /// The tag without some attributes and without its closing bracket, so that others can be added.
    pub fn reopened(&self, without: &[&str]) -> String {
        let mut html = format!("<{}", self.name);
        for own in self.attributes().iter().filter(|own| !without.contains(&&*own.name.local)) {
            html += &format!(
                " {}=\"{}\"",
                own.name.local,
                own.value.replace('&', "&amp;").replace('"', "&quot;")
            );
        }
        html
    }
}

/// The text and tags of `html`. Comments, declarations and a tag that never ends are left out, and everything
/// from a tag with more than [`MAX_ATTRIBUTES`] on is [`Token::Raw`].
pub fn tokens(mut html: &str) -> impl Iterator<Item = Token<'_>> {
    let (lexer, mut raw) = (Lexer::new(State::Data), None);
    let step = move || {
        let within = raw.take();
        let (text, markup) = (!html.is_empty()).then(|| next_markup(&lexer, &mut html, within))?;
        if let Some(Token::Start(tag)) = markup {
            raw = (tag.is_one_of(RAW_TEXT) && !tag.closes_itself).then_some(tag.name);
        }
        let (content, text) = if within.is_some() { (Some(Token::Raw(text)), "") } else { (None, text) };
        let words =
            text.split('<').flat_map(|words| ["&lt;", words]).skip(1).filter(|words| !words.is_empty());
        Some(words.map(Token::Text).chain(content).chain(markup))
    };
    std::iter::from_fn(step).flatten()
}

/// Takes a text and the tag or comment after it off the front of `rest`, inside the `raw` element if one is open.
///
/// html5ever gives no positions, so each piece that it gets ends at a bracket: markup starts at the first `<`
/// after the last text, and ends with its piece.
fn next_markup<'a>(lexer: &Lexer, rest: &mut &'a str, raw: Option<&str>) -> (&'a str, Option<Token<'a>>) {
    let (html, mut start, mut end) = (std::mem::take(rest), None, 0);
    for piece in html.split_inclusive(['<', '>']) {
        end += piece.len();
        let found = lexer.read(piece).pop();
        start = start.filter(|_| !is_text(&found));
        match start {
            Some(start) if found.is_some() || &html[start..end] == "</>" => {
                *rest = &html[end..];
                return (&html[..start], found.and_then(|found| tag(found, &html[start..end])));
            }
            None if piece.ends_with('<') && is_crowded(&html[end - 1..], raw) => {
                return (&html[..end - 1], Some(Token::Raw(&html[end - 1..])));
            }
            None if piece.ends_with('<') => start = Some(end - 1),
            _ => {}
        }
    }
    (&html[..start.filter(|_| !is_text(&lexer.finish().pop())).unwrap_or(html.len())], None)
}

fn tag(found: lexer::Token, source: &str) -> Option<Token<'_>> {
    let lexer::TagToken(own) = found else { return None };
    let name = source.trim_start_matches(['<', '/']).split(ends_name).next()?;
    let tag = Tag { name, source, closes_itself: own.self_closing, has_attributes: !own.attrs.is_empty() };
    Some(if own.kind == lexer::StartTag { Token::Start(tag) } else { Token::End(tag) })
}

fn is_text(token: &Option<lexer::Token>) -> bool {
    matches!(token, Some(lexer::CharacterTokens(_) | lexer::NullCharacterToken))
}

fn ends_name(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, '/' | '>')
}

/// Whether `html` starts with a tag that has more than [`MAX_ATTRIBUTES`]. html5ever would take quadratic time
/// to tell, so they are counted before it sees them.
fn is_crowded(html: &str, raw: Option<&str>) -> bool {
    let name = match (html.strip_prefix("</"), raw) {
        (Some(end), Some(raw)) => end.split_at_checked(raw.len()).and_then(|(own, after)| {
            (own.eq_ignore_ascii_case(raw) && after.starts_with(ends_name)).then_some(end)
        }),
        (None, Some(_)) => None,
        (end, None) => end.or(html.strip_prefix('<')),
    };
    let name = name.filter(|name| name.starts_with(|first: char| first.is_ascii_alphabetic()));
    let attributes = name.map(|name| name.trim_start_matches(|c| !ends_name(c)));
    std::iter::successors(attributes, |rest| after_attribute(rest)).nth(MAX_ATTRIBUTES + 1).is_some()
}

fn after_attribute(tag: &str) -> Option<&str> {
    let name = tag.trim_start_matches(|c| ends_name(c) && c != '>').strip_prefix(|c| c != '>')?;
    let rest = name.trim_start_matches(|c| !ends_name(c) && c != '=').trim_ascii_start();
    let Some(value) = rest.strip_prefix('=').map(str::trim_ascii_start) else { return Some(rest) };
    Some(match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split_once(quote).map_or("", |(_, after)| after),
        _ => value.trim_start_matches(|c: char| !c.is_ascii_whitespace() && c != '>'),
    })
}

/// Whether a tag has more than [`MAX_ATTRIBUTES`].
pub fn has_crowded_tag(html: &str) -> bool {
    matches!(tokens(html).last(), Some(Token::Raw(rest)) if is_crowded(rest, None))
}
