//! What follows `// %%`: a title, `[markdown]` or `[raw]`, and metadata such as `tags=["lang:hr"]`.

use serde_json::{Map, Value};

use crate::notebook::Kind;

const KINDS: [(&str, &str); 3] = [("[markdown]", "markdown"), ("[md]", "markdown"), ("[raw]", "raw")];
const DEEPEST: usize = 64;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '„', '‘'];

/// The cell's type and metadata, or `None` if they cannot be read.
pub fn parse(line: &str) -> Option<(&'static str, Map<String, Value>)> {
    let depth = line.bytes().take_while(|&byte| byte == b'%').count();
    let line = &line[depth..];
    let pairs_start = match line.find(['=', '{']) {
        Some(at) if line[at..].starts_with('=') => {
            line[..at].trim_end().trim_end_matches(|c: char| !c.is_whitespace() && c != ']').len()
        }
        Some(at) => at,
        None => line.len(),
    };
    let (mut title, mut rest) = (line[..pairs_start].to_owned(), line[pairs_start..].trim());
    let mut kind = "code";
    for (word, named) in KINDS {
        if let Some(at) = title.to_ascii_lowercase().find(word) {
            title.replace_range(at..at + word.len(), "");
            kind = named;
        }
    }
    let mut metadata = Map::new();
    if rest.starts_with('{') {
        let (Value::Object(object), "") = literal(rest, 0)? else { return None };
        (metadata, rest) = (object, "");
    }
    while !rest.is_empty() {
        let (key, after) =
            rest.split_at(rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len()));
        let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
            Some(value) if value.starts_with(char::is_alphanumeric) || value.starts_with('-') => {
                let (word, after) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
                (word_value(word), after)
            }
            Some(value) => literal(value, 0)?,
            None => (Value::Null, after),
        };
        // A tag that went unseen could put a solution on the pupils' page.
        let key = ["tags", "lang"].into_iter().find(|known| known.eq_ignore_ascii_case(key)).unwrap_or(key);
        metadata.insert(is_key(key).then_some(key)?.to_owned(), value);
        rest = after.trim_start_matches([',', ';']).trim_start();
    }
    if title.contains("[\"") {
        return None;
    }
    if !title.trim().is_empty() {
        metadata.insert("title".into(), title.trim().into());
    }
    if depth > 0 {
        metadata.insert("cell_depth".into(), depth.into());
    }
    Some((kind, metadata))
}

pub fn write(kind: Kind, metadata: Map<String, Value>) -> String {
    let mut line = match kind {
        Kind::Code => String::new(),
        Kind::Markdown => " [markdown]".to_owned(),
        Kind::Raw => " [raw]".to_owned(),
    };
    if !metadata.keys().all(|key| is_key(key)) {
        return format!("{line} {}", Value::Object(metadata));
    }
    for (key, value) in &metadata {
        line = format!("{line} {key}={}", spaced(value));
    }
    line
}

/// JSON on one line with a space after each comma and colon, as jupytext writes it.
fn spaced(value: &Value) -> String {
    format!("{value:#}")
        .lines()
        .map(|line| line.trim_start().to_owned() + if line.ends_with(',') { " " } else { "" })
        .collect()
}

/// The value at the start of the text, as JSON or Python writes it or a person types it, and the text after it.
fn literal(text: &str, depth: usize) -> Option<(Value, &str)> {
    let text = (depth < DEEPEST).then(|| text.trim_start())?;
    if text.starts_with(QUOTES) {
        return string(text).map(|(string, rest)| (string.into(), rest.trim_start()));
    }
    let is_map = text.starts_with('{');
    let Some(mut rest) = text.strip_prefix(['[', '{']) else {
        let (word, rest) = text.split_at(text.find([',', ';', ']', '}']).unwrap_or(text.len()));
        return (!word.is_empty() && !word.contains(QUOTES)).then(|| (word_value(word.trim()), rest));
    };
    let (mut list, mut map) = (Vec::new(), Map::new());
    loop {
        rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix(if is_map { '}' } else { ']' }) {
            return Some((if is_map { map.into() } else { list.into() }, after.trim_start()));
        }
        let value;
        if is_map {
            let bare = || rest.find(':').map(|at| (rest[..at].trim().to_owned(), &rest[at..]));
            let (key, after) = if rest.starts_with(QUOTES) { string(rest) } else { bare() }?;
            (value, rest) = literal(after.trim_start().strip_prefix(':')?, depth + 1)?;
            map.insert(key, value);
        } else {
            (value, rest) = literal(rest, depth + 1)?;
            list.push(value);
        }
        rest = rest.strip_prefix([',', ';']).or_else(|| rest.starts_with([']', '}']).then_some(rest))?;
    }
}

fn string(text: &str) -> Option<(String, &str)> {
    if text.starts_with('"') {
        let mut json = serde_json::Deserializer::from_str(text).into_iter();
        return Some((json.next()?.ok()?, &text[json.byte_offset()..]));
    }
    let closers: &[char] = if text.starts_with('\'') { &['\''] } else { &['”', '“', '’', '"'] };
    text.strip_prefix(QUOTES)?.split_once(closers).map(|(string, rest)| (string.to_owned(), rest))
}

fn word_value(word: &str) -> Value {
    match word {
        "null" | "None" => Value::Null,
        "true" | "True" => true.into(),
        "false" | "False" => false.into(),
        _ => word.parse().map_or_else(|_| word.into(), Value::Number),
    }
}

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.@/-".contains(&byte))
}
