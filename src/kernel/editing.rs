//! Help while the user types. Jupyter counts the cursor in characters, and evcxr in bytes.

use jupyter_protocol::{CompleteRequest, InspectRequest};
use serde_json::{Map, Value, json};

use crate::execute::{Client, Completeness, Session};

fn byte_of(code: &str, character: usize) -> usize {
    code.char_indices().nth(character).map_or(code.len(), |(byte, _)| byte)
}

fn character_of(code: &str, byte: usize) -> usize {
    code[..code.floor_char_boundary(byte)].chars().count()
}

pub fn completeness(code: &str) -> Value {
    match Completeness::of(code) {
        Completeness::Complete => json!({ "status": "complete" }),
        Completeness::Open(depth) => {
            json!({ "status": "incomplete", "indent": "    ".repeat(depth.min(20)) })
        }
        Completeness::Invalid => json!({ "status": "invalid" }),
    }
}

pub fn complete(session: Option<&mut Session>, request: &CompleteRequest, client: &dyn Client) -> Value {
    let cursor = byte_of(&request.code, request.cursor_pos);
    let found = session.and_then(|session| session.complete(&request.code, cursor, client));
    let (bytes, matches) = found.map_or((cursor..cursor, Vec::new()), |found| (found.bytes, found.matches));
    let [start, end] = [bytes.start, bytes.end].map(|byte| character_of(&request.code, byte));
    let kinds: Vec<_> = matches
        .iter()
        .map(|(text, kind)| json!({ "text": text, "type": kind, "start": start, "end": end }))
        .collect();
    json!({
        "status": "ok",
        "matches": matches.iter().map(|(text, _)| text).collect::<Vec<_>>(),
        "cursor_start": start,
        "cursor_end": end,
        "metadata": { "_jupyter_types_experimental": kinds },
    })
}

pub fn inspect(session: Option<&mut Session>, request: &InspectRequest, client: &dyn Client) -> Value {
    let name = name_at(&request.code, byte_of(&request.code, request.cursor_pos));
    let mut data = Map::new();
    if let Some(session) = session.filter(|_| !name.is_empty()) {
        // evcxr finds a method only as the start of a call.
        let mut forms = [name.to_owned(), format!("{name}(")].into_iter();
        let found =
            forms.find_map(|form| Some(session.document(&form, client)).filter(|found| !found.is_empty()));
        data.extend(found.into_iter().flatten().map(|(mime, text)| (mime, text.into())));
    }
    json!({ "status": "ok", "found": !data.is_empty(), "data": data, "metadata": {} })
}

/// The path or chain of fields that ends with the word at the cursor, or just before its opening bracket.
fn name_at(code: &str, cursor: usize) -> &str {
    let in_word = |character: char| character.is_alphanumeric() || character == '_';
    let end = code.len() - code[cursor..].trim_start_matches(in_word).len();
    let text = code[..end].trim_end_matches('(');
    let start = text.trim_end_matches(|character| in_word(character) || matches!(character, '.' | ':')).len();
    text[start..].trim_matches(['.', ':'])
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_name_at_the_cursor_includes_its_path() {
        for (before, after, name) in
            [("let š = Vec::ne", "w();", "Vec::new"), ("f(game.table(", "", "game.table"), ("1 + ", "", "")]
        {
            assert_eq!(super::name_at(&format!("{before}{after}"), before.len()), name);
        }
    }
}
