//! Turns `tefter.toml` as people type it into TOML, line for line. What is TOML already keeps its meaning.

use toml::de::DeValue;

const DOUBLE: [char; 4] = ['"', '“', '”', '„'];
const SINGLE: [char; 4] = ['\'', '‘', '’', '‚'];

/// The text without comments, with straight quotes, and with quotes around keys and values that need them.
pub fn mend(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let Some((statement, after)) = statement(rest) else {
            // An unclosed quote or bracket has no plain meaning, and the parser will point at it.
            return mended + rest;
        };
        let line_ends = rest[..rest.len() - after.len()].matches('\n').count();
        let statement = tidy(&statement);
        mended.push_str(&statement);
        mended.push_str(&"\n".repeat(line_ends.saturating_sub(statement.matches('\n').count())));
        rest = after;
    }
    mended
}

struct Statement {
    text: String,
    /// Where the `=` after the key is.
    equals: Option<usize>,
}

/// Reads one header, pair or blank line, and gives it with the text after it.
fn statement(mut rest: &str) -> Option<(Statement, &str)> {
    let mut statement = Statement { text: String::new(), equals: None };
    let (mut depth, mut previous) = (0_usize, '=');
    while let Some(character) = rest.chars().next() {
        let is_quote = DOUBLE.contains(&character) || SINGLE.contains(&character);
        // An apostrophe within a word opens nothing.
        if is_quote && "=[{,;.".contains(previous) {
            rest = string(rest, &mut statement.text)?;
            previous = '"';
            continue;
        }
        rest = &rest[character.len_utf8()..];
        match character {
            '\n' if depth == 0 => break,
            '#' => {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                continue;
            }
            '\u{feff}' | '\u{200b}' => continue,
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            '=' => statement.equals = statement.equals.or(Some(statement.text.len())),
            _ => {}
        }
        statement.text.push(if character.is_whitespace() && character != '\n' { ' ' } else { character });
        if !character.is_whitespace() {
            previous = character;
        }
    }
    (depth == 0).then_some((statement, rest))
}

/// Copies the string at the start of `text` as a TOML string, and gives the text after it.
fn string<'a>(text: &'a str, copy: &mut String) -> Option<&'a str> {
    if let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))
        && let Some(length) = straight_length(text, quote)
    {
        copy.push_str(&text[..length]);
        return Some(&text[length..]);
    }
    let family = if text.starts_with(DOUBLE) { DOUBLE } else { SINGLE };
    let inner = text.strip_prefix(family)?;
    let ends_value = |after: &str| {
        let after = after.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
        after.is_empty() || after.starts_with(['\n', ',', ';', ']', '}', '#', '=', '.'])
    };
    let (at, quote) = inner
        .match_indices(|c| c == '\n' || family.contains(&c))
        .take_while(|(_, mark)| *mark != "\n")
        .find(|(at, quote)| ends_value(&inner[at + quote.len()..]))?;
    copy.push_str(&quoted(&inner[..at]));
    Some(&inner[at + quote.len()..])
}

/// The length of the TOML string that `quote` opens at the start of `text`, if it closes.
fn straight_length(text: &str, quote: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = quote.len();
    while !bytes.get(at..)?.starts_with(quote.as_bytes()) {
        match bytes.get(at)? {
            b'\n' if quote.len() == 1 => return None,
            b'\\' if quote.starts_with('"') => at += 2,
            _ => at += 1,
        }
    }
    let closing = bytes[at..].iter().take_while(|&&byte| byte == bytes[0]).count();
    Some(at + if quote.len() == 1 { 1 } else { closing })
}

fn tidy(statement: &Statement) -> String {
    let Some(equals) = statement.equals else {
        let text = statement.text.trim();
        let header = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            .filter(|name| !name.starts_with('['));
        return header.map_or_else(|| text.to_owned(), |name| format!("[{}]", key(name)));
    };
    let value = statement.text[equals + 1..].trim().trim_end_matches([';', ',', ' ']);
    let stays = value.is_empty() || value.starts_with(['"', '\'']) || DeValue::parse(value).is_ok();
    format!("{} = {}", key(&statement.text[..equals]), if stays { value.to_owned() } else { quoted(value) })
}

/// Quotes the parts of a dotted key, so that they may hold spaces and letters such as `č`.
fn key(dotted: &str) -> String {
    if dotted.contains(['"', '\'', '[', '\n']) {
        return dotted.to_owned();
    }
    dotted.split('.').map(|part| quoted(part.trim())).collect::<Vec<_>>().join(".")
}

/// The text as a TOML string, whose escapes include JSON's.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
