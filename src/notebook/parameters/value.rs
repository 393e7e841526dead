//! Values as people type them, read by the type that the notebook declares.

use std::cmp::Ordering;

use crate::notebook::{names, tr};

/// A value before its type is known.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// As typed after `--set NAME=`, or without quotes in `tefter.toml`.
    Loose(String),
    /// A quoted string, which as a text is taken exactly.
    Quoted(String),
    List(Vec<String>),
    /// Nothing follows the `=` in `tefter.toml`.
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Integer { least: i128, most: u128 },
    Float { single: bool },
    Bool,
    Str,
    String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    One,
    Vec,
    Slice,
    Array(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub scalar: Scalar,
    pub shape: Shape,
}

/// The range that a parameter declares for a number, or for each number of a list. The ends belong to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bounds {
    pub least: Option<String>,
    pub most: Option<String>,
}

/// Why a value was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Missing,
    Malformed,
    /// This item is not of the type.
    Item(String),
    /// This item is a number outside the range.
    Range(String),
    /// A comma that may be a decimal mark or a separator.
    Comma,
}

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '„', '‘', '’', '‚'];

impl Given {
    pub fn text(&self) -> String {
        match self {
            Self::Loose(text) | Self::Quoted(text) => text.clone(),
            Self::List(items) => format!("{items:?}"),
            Self::Missing => String::new(),
        }
    }

    /// The value as a list of texts.
    pub fn texts(&self) -> Vec<String> {
        match self {
            Self::List(items) => items.clone(),
            Self::Loose(text) | Self::Quoted(text) => split_texts(unbracket(text)),
            Self::Missing => Vec::new(),
        }
    }
}

impl Bounds {
    pub fn contains(&self, number: &str) -> bool {
        self.least.iter().all(|least| compare(least, number).is_le())
            && self.most.iter().all(|most| compare(number, most).is_le())
    }
}

/// Orders two numbers that [`Scalar::read`] gave. Integers may be too long for a float to tell apart.
fn compare(left: &str, right: &str) -> Ordering {
    let key = |text: &str| (text.parse::<f64>().ok(), text.parse::<u128>().ok(), text.parse::<i128>().ok());
    key(left).partial_cmp(&key(right)).unwrap_or(Ordering::Equal)
}

impl Type {
    /// The value, or each item of a list, as `FromStr` reads it.
    pub fn items(self, given: &Given) -> Result<Vec<String>, Fault> {
        let is_text = self.scalar.is_text();
        let items = match given {
            Given::Missing => return Err(Fault::Missing),
            Given::Loose(text) if text.is_empty() && !is_text && self.shape == Shape::One => {
                return Err(Fault::Missing);
            }
            Given::List(_) if self.shape == Shape::One => return Err(Fault::Malformed),
            Given::Quoted(text) if self.shape == Shape::One => vec![text.clone()],
            Given::Loose(text) if self.shape == Shape::One => vec![unquote_curly(text).to_owned()],
            Given::Loose(text) | Given::Quoted(text) if !is_text => {
                self.scalar.split(unbracket(bare(text)))?
            }
            _ => given.texts(),
        };
        let items = items.iter().map(|item| self.scalar.read(item)).collect::<Result<Vec<_>, _>>()?;
        match self.shape {
            Shape::Array(length) if length != items.len() => Err(Fault::Malformed),
            _ => Ok(items),
        }
    }

    /// A Rust expression for [`Self::items`], on one line, in which no text can be anything but text.
    pub fn literal(self, items: &[String]) -> String {
        let literal = |item: &String| match self.scalar {
            Scalar::Str => format!("{item:?}"),
            Scalar::String => format!("String::from({item:?})"),
            _ => item.clone(),
        };
        let list = items.iter().map(literal).collect::<Vec<_>>().join(", ");
        match self.shape {
            Shape::One => list,
            Shape::Vec => format!("vec![{list}]"),
            Shape::Slice => format!("&[{list}]"),
            Shape::Array(_) => format!("[{list}]"),
        }
    }

    /// [`Self::items`] as they would be typed after `--set NAME=`.
    pub fn typed(self, items: &[String]) -> String {
        let typed = |item: &String| {
            let reads_back = self.items(&Given::Loose(item.trim().to_owned())) == Ok(vec![item.clone()]);
            let is_plain = !self.scalar.is_text()
                || reads_back && (self.shape == Shape::One || !item.starts_with(QUOTES));
            if is_plain { item.clone() } else { format!("“{item}”") }
        };
        items.iter().map(typed).collect::<Vec<_>>().join(", ")
    }

    /// [`Self::items`] as a value in `tefter.toml`.
    pub fn toml(self, items: &[String]) -> String {
        let toml = |item: &String| if self.scalar.is_text() { quoted(item) } else { item.clone() };
        let list = items.iter().map(toml).collect::<Vec<_>>().join(", ");
        if self.shape == Shape::One { list } else { format!("[{list}]") }
    }

    /// Reads `1..=60`, `1..` or `..=60`. Not `1..60`, by which people mean either of two ranges.
    pub fn bounds(self, range: &str) -> Option<Bounds> {
        let (least, most) = range.split_once("..=").or_else(|| Some((range.strip_suffix("..")?, "")))?;
        let end = |text: &str| (!text.trim().is_empty()).then(|| self.scalar.read(text)).transpose().ok();
        let bounds = Bounds { least: end(least)?, most: end(most)? };
        let is_number = matches!(self.scalar, Scalar::Integer { .. } | Scalar::Float { .. });
        (is_number && bounds.contains(bounds.least.as_ref().or(bounds.most.as_ref())?)).then_some(bounds)
    }

    /// What to tell a user who broke the `declared` range or the type's. A wide type's limits are noise,
    /// apart from the one that the value has passed.
    pub fn limits(self, declared: &Bounds, fault: &Fault) -> Bounds {
        let Scalar::Integer { least, most } = self.scalar else { return declared.clone() };
        let is_narrow = most <= u128::from(u16::MAX);
        let passed = match fault {
            Fault::Range(item) if declared.contains(item) => Some(item.starts_with('-')),
            _ => None,
        };
        Bounds {
            least: declared.least.clone().or((is_narrow || passed.is_some()).then(|| least.to_string())),
            most: declared.most.clone().or((is_narrow || passed == Some(false)).then(|| most.to_string())),
        }
    }

    /// The form of a value, in the user's language.
    pub fn expected(self, bounds: &Bounds) -> String {
        let number = |kind: &str| match (&bounds.least, &bounds.most) {
            (Some(least), Some(most)) => {
                tr(&format!("expected-{kind}-between"), &[("least", least), ("most", most)])
            }
            (Some(least), None) => tr(&format!("expected-{kind}-from"), &[("least", least)]),
            (None, Some(most)) => tr(&format!("expected-{kind}-to"), &[("most", most)]),
            (None, None) => tr(&format!("expected-{kind}"), &[]),
        };
        let (item, example) = match self.scalar {
            Scalar::Integer { .. } => (number("integer"), "1, 3, 4"),
            Scalar::Float { .. } => (number("float"), "0.5, 1.5"),
            Scalar::Bool => (tr("expected-bool", &[]), "true, false"),
            Scalar::Str | Scalar::String => (tr("expected-text", &[]), "Ana, Can"),
        };
        match self.shape {
            Shape::One => item,
            Shape::Array(length) => tr("expected-array", &[("length", &length), ("item", &item)]),
            Shape::Vec | Shape::Slice => tr("expected-list", &[("example", &example), ("item", &item)]),
        }
    }
}

impl Scalar {
    fn is_text(self) -> bool {
        matches!(self, Self::Str | Self::String)
    }

    /// One value as `FromStr` reads it.
    pub fn read(self, text: &str) -> Result<String, Fault> {
        let unfit = || Fault::Item(text.trim().to_owned());
        match self {
            Self::Str | Self::String => Ok(text.to_owned()),
            Self::Bool => match names::fold(bare(text)).as_str() {
                "true" | "yes" | "on" | "1" | "da" | "tocno" | "evet" | "dogru" => Ok("true".into()),
                "false" | "no" | "off" | "0" | "ne" | "netocno" | "hayir" | "yanlis" => Ok("false".into()),
                _ => Err(unfit()),
            },
            Self::Integer { least, most } => {
                let digits = number(text).ok_or_else(unfit)?;
                let unsigned = digits.strip_prefix(['+', '-']).unwrap_or(&digits);
                if unsigned.is_empty() || !unsigned.bytes().all(|byte| byte.is_ascii_digit()) {
                    return Err(unfit());
                }
                let positive =
                    digits.parse::<u128>().ok().filter(|value| *value <= most).map(|value| value.to_string());
                let negative = || digits.parse::<i128>().ok().filter(|value| (least..=0).contains(value));
                positive.or_else(|| Some(negative()?.to_string())).ok_or_else(|| Fault::Range(digits.clone()))
            }
            Self::Float { single } => {
                let digits = number(text).ok_or_else(unfit)?;
                // 1,250 is a thousand and more to an English reader, and little over one to a Croatian.
                if let Some((whole, fraction)) = digits.trim_start_matches(['+', '-']).split_once(',')
                    && (1..=3).contains(&whole.len())
                    && !whole.starts_with('0')
                    && fraction.len() == 3
                {
                    return Err(Fault::Comma);
                }
                let value: f64 = digits.replace(',', ".").parse().map_err(|_| unfit())?;
                let largest = if single { f32::MAX.into() } else { f64::MAX };
                (value.abs() <= largest).then(|| format!("{value:?}")).ok_or_else(unfit)
            }
        }
    }

    /// Splits a list of numbers or truth values.
    fn split(self, list: &str) -> Result<Vec<String>, Fault> {
        let list = list.trim().trim_end_matches([',', ';']);
        let commas = list.matches(',').count();
        let is_float = matches!(self, Self::Float { .. }) && !list.contains('.');
        let items: Vec<&str> = if list.is_empty() {
            Vec::new()
        } else if is_float && list.contains(';') {
            list.split(';').collect()
        } else if is_float && list.contains(char::is_whitespace) {
            list.split_whitespace()
                .map(|item| item.trim_matches(','))
                .filter(|item| !item.is_empty())
                .collect()
        } else if is_float && commas % 2 == 1 {
            return Err(Fault::Comma);
        } else if list.contains([',', ';']) {
            list.split([',', ';']).collect()
        } else {
            list.split_whitespace().collect()
        };
        // The 000 of "1 000" or "1,000" is no item.
        let is_group = |item: &&str| {
            item.len() == 3 && item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit())
        };
        if items.iter().any(is_group) {
            return Err(Fault::Malformed);
        }
        Ok(items.into_iter().map(str::to_owned).collect())
    }
}

/// A number without its spaces between thousands, and with a plain minus.
fn number(text: &str) -> Option<String> {
    let text = bare(text).replace(['−', '–'], "-").replace('_', "");
    let mut groups = text.split_whitespace();
    let first = groups.next().unwrap_or_default();
    let starts_well = first.trim_start_matches(['+', '-']).len() <= 3;
    let is_grouped =
        groups.all(|group| starts_well && group.bytes().take_while(u8::is_ascii_digit).count() == 3);
    is_grouped.then(|| text.split_whitespace().collect())
}

/// The text as a TOML string, whose escapes include JSON's.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\x7f', "\\u007f")
}

/// The text without spaces, quotes or a closing semicolon around it.
fn bare(text: &str) -> &str {
    text.trim().trim_end_matches(';').trim_matches(QUOTES).trim()
}

/// A shell removes straight quotes, so those that arrive are meant. It leaves a word processor's curly ones.
fn unquote_curly(text: &str) -> &str {
    let (text, curly) = (text.trim(), &QUOTES[2..]);
    let inner = text.strip_prefix(curly).and_then(|rest| rest.strip_suffix(curly));
    inner.filter(|inner| !inner.contains(['“', '”', '„'])).unwrap_or(text)
}

fn unbracket(text: &str) -> &str {
    let text = text.trim();
    let inner = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [("[", "]"), ("vec![", "]"), ("{", "}")].into_iter().find_map(inner).unwrap_or(text)
}

/// Splits at commas and semicolons. An item in quotes may hold either.
fn split_texts(list: &str) -> Vec<String> {
    let mut items = Vec::new();
    let mut rest = list.trim();
    let mut may_be_quoted = true;
    while !rest.is_empty() {
        let quoted = rest.strip_prefix(QUOTES).filter(|_| may_be_quoted).and_then(|inner| {
            let ends_item = |after: &str| after.is_empty() || after.starts_with([',', ';']);
            let mut closers = inner
                .match_indices(QUOTES)
                .map(|(at, quote)| (&inner[..at], inner[at + quote.len()..].trim_start()));
            let closed = closers.find(|(_, after)| ends_item(after));
            may_be_quoted = closed.is_some();
            closed
        });
        let (item, after) = quoted.unwrap_or_else(|| {
            let (item, after) = rest.split_at(rest.find([',', ';']).unwrap_or(rest.len()));
            (item.trim(), after)
        });
        items.push(item.to_owned());
        rest = after.get(1..).unwrap_or_default().trim_start();
    }
    items
}
