//! The part of YAML that notebook metadata needs: maps, lists and scalars, in block or flow style.
//! Anchors, tags and complex keys are refused.

use serde_json::{Map, Value};

const DEEPEST: usize = 64;
const CURLY: [char; 3] = ['“', '”', '„'];

/// Reads a map, or gives the index of a line that cannot be read.
pub fn parse(lines: &[&str]) -> Result<Map<String, Value>, usize> {
    let mut parser = Parser {
        lines: lines.iter().map(|line| (line.len() - line.trim_start().len(), line.trim())).collect(),
        at: 0,
    };
    let root = match parser.peek() {
        Some((indent, _)) => parser.map(indent, 0).ok_or(parser.at.saturating_sub(1))?,
        None => Map::new(),
    };
    if parser.peek().is_some() { Err(parser.at) } else { Ok(root) }
}

/// Writes maps in block style, and all else in flow style.
pub fn write(value: &Value) -> String {
    let entry = |(key, value): (&String, &Value)| {
        let is_plain = key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
            && key.len() > 3
            && plain(key).is_string();
        let key = if is_plain { key.clone() } else { write_flow(&key.as_str().into()) };
        if value.as_object().is_none_or(Map::is_empty) {
            return format!("{key}: {}\n", write_flow(value));
        }
        write(value).lines().fold(format!("{key}:\n"), |text, line| text + "  " + line + "\n")
    };
    value.as_object().into_iter().flatten().map(entry).collect()
}

/// JSON on one line with a space after each comma and colon, as jupytext writes it.
pub fn write_flow(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(write_flow).collect::<Vec<_>>().join(", ")),
        Value::Object(map) => {
            let entry =
                |(key, value): (&String, _)| format!("{}: {}", Value::from(key.as_str()), write_flow(value));
            format!("{{{}}}", map.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        scalar => scalar.to_string(),
    }
}

struct Parser<'a> {
    /// Each line's indentation and text.
    lines: Vec<(usize, &'a str)>,
    at: usize,
}

impl<'a> Parser<'a> {
    /// The next line that is not blank or a comment.
    fn peek(&mut self) -> Option<(usize, &'a str)> {
        self.at += self.lines[self.at..]
            .iter()
            .take_while(|(_, text)| text.is_empty() || text.starts_with('#'))
            .count();
        self.lines.get(self.at).copied()
    }

    fn map(&mut self, indent: usize, depth: usize) -> Option<Map<String, Value>> {
        let mut map = Map::new();
        while let Some((_, text)) = self.peek().filter(|(own, _)| *own == indent) {
            self.at += 1;
            let (key, rest) = split_key(text)?;
            let value = match self.peek_block(indent, rest) {
                Some(inner) => self.block(inner, depth + 1)?,
                None => self.scalar(indent, rest)?,
            };
            map.insert(key, value);
        }
        Some(map)
    }

    /// The indentation of the block that is a key's value, if the key's own line has none.
    fn peek_block(&mut self, indent: usize, rest: &str) -> Option<usize> {
        let (inner, text) = (rest.is_empty() || rest.starts_with('#')).then(|| self.peek())??;
        (inner > indent || (inner == indent && item(text).is_some())).then_some(inner)
    }

    fn block(&mut self, indent: usize, depth: usize) -> Option<Value> {
        let (_, text) = self.peek().filter(|_| depth < DEEPEST)?;
        if item(text).is_none() {
            if split_key(text).is_some() {
                return self.map(indent, depth).map(Value::Object);
            }
            self.at += 1;
            return self.scalar(indent.saturating_sub(1), text);
        }
        let mut items = Vec::new();
        while let Some((_, text)) = self.peek().filter(|(own, _)| *own == indent) {
            let Some(rest) = item(text) else { break };
            // What follows the dash is read as a line of its own.
            self.lines[self.at] = (indent + text.len() - rest.len(), rest);
            let inner = self.peek().map(|(inner, _)| inner).filter(|inner| *inner > indent);
            items.push(inner.map_or(Some(Value::Null), |inner| self.block(inner, depth + 1))?);
        }
        Some(items.into())
    }

    /// Reads a value that starts with `first` and goes on over the lines that are indented past `indent`.
    fn scalar(&mut self, indent: usize, first: &str) -> Option<Value> {
        let more = self.lines[self.at..].iter().take_while(|(own, text)| *own > indent || text.is_empty());
        let more: Vec<&str> = more.map(|(_, text)| *text).collect();
        self.at += more.len();
        if first.starts_with(['|', '>']) {
            let text = more.join(if first.starts_with('|') { "\n" } else { " " });
            return Some([text.trim_end(), if first.contains('-') { "" } else { "\n" }].concat().into());
        }
        let is_quoted = first.starts_with(['"', '\'']);
        let mut text = first.to_owned();
        let mut separator = " ";
        for line in more.into_iter().filter(|line| is_quoted || !line.starts_with('#')) {
            let backslashes = text.bytes().rev().take_while(|&byte| byte == b'\\').count();
            if first.starts_with('"') && backslashes % 2 == 1 {
                text.pop();
                separator = "";
            }
            text.extend(if line.is_empty() { ["\n", ""] } else { [separator, line] });
            separator = if line.is_empty() { "" } else { " " };
        }
        if is_quoted || text.starts_with(['[', '{']) || text.starts_with(CURLY) {
            let (value, rest) = flow(&text, 0)?;
            return (rest.is_empty() || rest.starts_with('#')).then_some(value);
        }
        let text = text.split(" #").next().filter(|text| !text.starts_with('#')).unwrap_or_default().trim();
        (!text.starts_with(['&', '*', '!']) && !text.contains(": ")).then(|| plain(text))
    }
}

/// What follows the dash of a list item.
fn item(text: &str) -> Option<&str> {
    text.strip_prefix('-').filter(|rest| rest.is_empty() || rest.starts_with(' ')).map(str::trim_start)
}

fn split_key(text: &str) -> Option<(String, &str)> {
    let (key, rest) = match quoted(text) {
        Some(quoted) => quoted,
        None if text.starts_with(['[', '{', '?', '"', '\'']) => return None,
        None => {
            let at = text.find(": ").or_else(|| text.strip_suffix(':').map(str::len))?;
            (text[..at].trim().to_owned(), &text[at..])
        }
    };
    Some((key, rest.trim_start().strip_prefix(':')?.trim_start()))
}

/// The value of a scalar without quotes.
pub fn plain(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "None" => Value::Null,
        "true" | "True" => true.into(),
        "false" | "False" => false.into(),
        _ => text.parse().map_or_else(|_| text.into(), Value::Number),
    }
}

/// Reads a flow value, which takes in JSON and Python's literals, and gives it with the text after it.
pub fn flow(text: &str, depth: usize) -> Option<(Value, &str)> {
    let text = (depth < DEEPEST).then(|| text.trim_start())?;
    if let Some((string, rest)) = quoted(text) {
        return Some((string.into(), rest.trim_start()));
    }
    let is_map = text.starts_with('{');
    let Some(mut rest) = text.strip_prefix(['[', '{']) else {
        let (word, rest) = text.split_at(text.find([',', ';', ']', '}']).unwrap_or(text.len()));
        let is_word = !word.is_empty() && !word.contains(['"', '\'']) && !word.contains(CURLY);
        return is_word.then(|| (plain(word.trim()), rest));
    };
    let (mut list, mut map) = (Vec::new(), Map::new());
    loop {
        rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix(if is_map { '}' } else { ']' }) {
            return Some((if is_map { map.into() } else { list.into() }, after.trim_start()));
        }
        let value;
        if is_map {
            let (key, after) = split_key(rest)?;
            (value, rest) = flow(after, depth + 1)?;
            map.insert(key, value);
        } else {
            (value, rest) = flow(rest, depth + 1)?;
            list.push(value);
        }
        rest = rest.strip_prefix([',', ';']).or_else(|| rest.starts_with([']', '}']).then_some(rest))?;
    }
}

/// The string in quotes at the start of the text, and the text after it.
fn quoted(text: &str) -> Option<(String, &str)> {
    if let Some(inner) = text.strip_prefix(CURLY).or_else(|| text.strip_prefix('‘')) {
        let (string, rest) = inner.split_once(['”', '“', '’', '"'])?;
        return Some((string.to_owned(), rest));
    }
    let quote = text.chars().next().filter(|first| ['"', '\''].contains(first))?;
    let mut characters = text[1..].chars();
    let mut units = Vec::new();
    loop {
        let character = match characters.next()? {
            '\'' if quote == '\'' && characters.as_str().starts_with('\'') => characters.next()?,
            character if character == quote => {
                return Some((String::from_utf16(&units).ok()?, characters.as_str()));
            }
            '\\' if quote == '"' => match characters.next()? {
                escape @ ('x' | 'u' | 'U') => {
                    let length =
                        [('x', 2), ('u', 4), ('U', 8)].into_iter().find(|(own, _)| *own == escape)?.1;
                    let code = u32::from_str_radix(&characters.by_ref().take(length).collect::<String>(), 16)
                        .ok()?;
                    // JSON writes a character past U+FFFF as two halves.
                    if let Ok(unit) = u16::try_from(code) {
                        units.push(unit);
                        continue;
                    }
                    char::from_u32(code)?
                }
                escape => unescape(escape)?,
            },
            character => character,
        };
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
}

fn unescape(escape: char) -> Option<char> {
    Some(match escape {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'b' => '\x08',
        'f' => '\x0c',
        'e' => '\x1b',
        '_' => '\u{a0}',
        '"' | '\\' | '/' | ' ' => escape,
        _ => return None,
    })
}
