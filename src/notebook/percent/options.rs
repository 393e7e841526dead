//! What follows `// %%`: a title, `[markdown]` or `[raw]`, and metadata such as `tags=["lang:hr"]`.

use serde_json::{Map, Value};

use super::yaml;
use crate::notebook::Kind;

const KINDS: [(&str, &str); 3] = [("[markdown]", "markdown"), ("[md]", "markdown"), ("[raw]", "raw")];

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
        let (Value::Object(object), "") = yaml::flow(rest, 0)? else { return None };
        (metadata, rest) = (object, "");
    }
    while !rest.is_empty() {
        let (key, after) =
            rest.split_at(rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len()));
        let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
            Some(value) if value.starts_with(char::is_alphanumeric) || value.starts_with('-') => {
                let (word, after) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
                (yaml::plain(word), after)
            }
            Some(value) => yaml::flow(value, 0)?,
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
        line = format!("{line} {key}={}", yaml::write_flow(value));
    }
    line
}

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.@/-".contains(&byte))
}
