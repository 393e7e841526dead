//! JSON to write, for what is linked into notebooks.
//!
//! serde_json may not be: it lets numbers be compared with its values, and then a cell with
//! `game.winning_takes(4) == []` no longer compiles, for want of a type.

use std::fmt::{self, Display, Write};
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, Default)]
pub enum Json {
    #[default]
    Null,
    /// A number or a truth value, as it is written.
    Bare(String),
    Text(String),
    List(Vec<Json>),
    Map(Vec<(String, Json)>),
}

/// `json!({ "key": value })`, `json!([value, value])` or `json!(value)`. Each value is an expression, and is borrowed.
macro_rules! json {
    ({ $($key:literal: $value:expr),* $(,)? }) => {
        $crate::solve::described::Json::Map(vec![$(($key.to_owned(), json!($value))),*])
    };
    ([$($value:expr),* $(,)?]) => { $crate::solve::described::Json::List(vec![$(json!($value)),*]) };
    ($value:expr) => { $crate::solve::described::ToJson::to_json(&$value) };
}
pub(crate) use json;

pub trait ToJson {
    fn to_json(&self) -> Json;
}

macro_rules! to_json {
    ($([$($generics:tt)*] $type:ty, |$own:ident| $json:expr;)*) => {$(
        impl<$($generics)*> ToJson for $type {
            fn to_json(&self) -> Json {
                let $own = self;
                $json
            }
        }
    )*};
    ($variant:ident: $($type:ty)*) => { to_json!($([] $type, |own| Json::$variant(own.to_string());)*); };
}

to_json!(Bare: bool i8 i32 u8 u32 u64 u128 usize);
to_json!(Text: char str String);
to_json! {
    [] Json, |own| own.clone();
    [T: ToJson + ?Sized] &T, |own| T::to_json(own);
    [T: ToJson] Option<T>, |own| own.as_ref().map_or(Json::Null, T::to_json);
    [T: ToJson] [T], |own| own.iter().map(T::to_json).collect();
    [T: ToJson] Vec<T>, |own| own[..].to_json();
    [T: ToJson, const N: usize] [T; N], |own| own[..].to_json();
    [A: ToJson, B: ToJson] (A, B), |own| json!([own.0, own.1]);
}

impl Json {
    pub fn map<K: Into<String>>(entries: impl IntoIterator<Item = (K, impl ToJson)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value.to_json())).collect())
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl<T: ToJson> FromIterator<T> for Json {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(|item| item.to_json()).collect())
    }
}

/// A missing key gives `Null`.
impl Index<&str> for Json {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let Self::Map(entries) = self else { return &Self::Null };
        entries.iter().find(|(own, _)| own == key).map_or(&Self::Null, |(_, value)| value)
    }
}

/// A missing key is added at the end.
impl IndexMut<&str> for Json {
    fn index_mut(&mut self, key: &str) -> &mut Self {
        let Self::Map(entries) = self else { unreachable!("only a map is given keys") };
        let place = entries.iter().position(|(own, _)| own == key).unwrap_or_else(|| {
            entries.push((key.to_owned(), Self::Null));
            entries.len() - 1
        });
        &mut entries[place].1
    }
}

impl Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let comma = |place| if place == 0 { "" } else { "," };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bare(text) => out.write_str(text),
            Self::Text(text) => quote(text, out),
            Self::List(items) => {
                out.write_char('[')?;
                for (place, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(place))?;
                }
                out.write_char(']')
            }
            Self::Map(entries) => {
                out.write_char('{')?;
                for (place, (key, value)) in entries.iter().enumerate() {
                    out.write_str(comma(place))?;
                    quote(key, out)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

fn quote(text: &str, out: &mut fmt::Formatter) -> fmt::Result {
    out.write_char('"')?;
    for letter in text.chars() {
        match letter {
            '"' | '\\' => write!(out, "\\{letter}")?,
            '\n' => out.write_str("\\n")?,
            ..' ' => write!(out, "\\u{:04x}", letter as u32)?,
            _ => out.write_char(letter)?,
        }
    }
    out.write_char('"')
}

#[cfg(all(test, feature = "pages"))]
mod tests {
    #[test]
    fn serde_json_reads_back_what_is_written() {
        let text: String = ('\0'..='\u{17f}').chain(['\u{2028}', '🎲']).collect();
        let mut own =
            json!({ "a\"b": text, "list": json!([1_u8, -2_i8, true, None::<u8>, ('x', [0_u8; 0])]) });
        own["later"] = json!({});
        let read: serde_json::Value = serde_json::from_str(&own.to_string()).unwrap();
        assert_eq!(
            read,
            serde_json::json!({ "a\"b": text, "list": [1, -2, true, null, ["x", []]], "later": {} })
        );
    }
}
