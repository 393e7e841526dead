//! Turns `tefter.toml` as people type it into TOML, line for line. What is TOML already keeps its meaning.

use toml::de::DeValue;

use crate::notebook::parameters::quoted;

const DOUBLE: [char; 4] = ['"', '“', '”', '„'];
const SINGLE: [char; 4] = ['\'', '‘', '’', '‚'];

/// What has no plain meaning: the text from that place on, and the id of the message about it.
type Fault<'a> = (&'a str, &'static str);

/// The text without comments, with straight quotes, and with quotes around keys and values that need them.
/// A missing value becomes an empty table.
pub fn mend(text: &str) -> Result<String, Fault<'_>> {
    let mut mended = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let (statement, after) = statement(rest)?;
        let line_ends = rest[..rest.len() - after.len()].matches('\n').count();
        let statement = tidy(&statement).map_err(|id| (rest, id))?;
        mended.push_str(&statement);
        mended.push_str(&"\n".repeat(line_ends.saturating_sub(statement.matches('\n').count())));
        rest = after;
    }
    Ok(mended)
}

struct Statement {
    text: String,
    /// Where the `=` after the key is.
    equals: Option<usize>,
}

/// Reads one header, pair or blank line, and gives it with the text after it.
fn statement(start: &str) -> Result<(Statement, &str), Fault<'_>> {
    let mut statement = Statement { text: String::new(), equals: None };
    let (mut rest, mut previous) = (start, '=');
    // The brackets that are open, and whether a line has ended inside them.
    let (mut open, mut has_wrapped) = (Vec::new(), false);
    while let Some(character) = rest.chars().next() {
        let is_quote = DOUBLE.contains(&character) || SINGLE.contains(&character);
        // An apostrophe within a word opens nothing.
        if is_quote && "=[{,;.".contains(previous) {
            rest = string(rest, &mut statement.text).ok_or((rest, "config-open-quote"))?;
            previous = '"';
            continue;
        }
        rest = &rest[character.len_utf8()..];
        match character {
            '\n' if open.is_empty() => break,
            '\n' => has_wrapped = true,
            '#' => {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                continue;
            }
            '\u{feff}' | '\u{200b}' => continue,
            '[' | '{' => open.push(character),
            ']' | '}' => _ = open.pop(),
            // No list holds a `=`, so this is the next setting.
            '=' if has_wrapped && open.last() == Some(&'[') => break,
            '=' => statement.equals = statement.equals.or(Some(statement.text.len())),
            _ => {}
        }
        statement.text.push(if character.is_whitespace() && character != '\n' { ' ' } else { character });
        if !character.is_whitespace() {
            previous = character;
        }
    }
    if open.is_empty() { Ok((statement, rest)) } else { Err((start, "config-open-bracket")) }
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

fn tidy(statement: &Statement) -> Result<String, &'static str> {
    let Some(equals) = statement.equals else {
        let text = statement.text.trim();
        let header = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            .filter(|name| !name.starts_with('['));
        return match header {
            Some(name) => Ok(format!("[{}]", key(name))),
            None if text.is_empty() || text.starts_with('[') => Ok(text.to_owned()),
            None if text.ends_with(']') && !text.contains('[') => Err("config-stray-bracket"),
            None => Err("config-no-equals"),
        };
    };
    let name =
        Some(&statement.text[..equals]).filter(|name| !name.trim().is_empty()).ok_or("config-no-name")?;
    let value = match statement.text[equals + 1..].trim().trim_end_matches([';', ',', ' ']) {
        "" => "{}".to_owned(),
        value if value.starts_with(['"', '\'']) || DeValue::parse(value).is_ok() => value.to_owned(),
        value => quoted(value),
    };
    Ok(format!("{} = {value}", key(name)))
}

/// Quotes the parts of a dotted key, so that they may hold spaces and letters such as `č`.
fn key(dotted: &str) -> String {
    if dotted.contains(['"', '\'', '[', '\n']) {
        return dotted.to_owned();
    }
    dotted.split('.').map(|part| quoted(part.trim())).collect::<Vec<_>>().join(".")
}
