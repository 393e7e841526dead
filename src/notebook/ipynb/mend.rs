//! Turns the documents that editors really write into valid nbformat 4. A valid one is left as it is.

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use super::{joined, version3};
use crate::notebook::model::MOST_CELLS;
use crate::notebook::{Problem, tr};

type Check = fn(&Value) -> bool;

/// Metadata to which the schema gives a type. A value of another type means nothing to any reader.
const NOTEBOOK_KEYS: [(&str, Check); 4] = [
    ("kernelspec", Value::is_object),
    ("language_info", |info| info["name"].is_string()),
    ("title", Value::is_string),
    ("authors", Value::is_array),
];
const CELL_KEYS: [(&str, Check); 5] = [
    ("collapsed", Value::is_boolean),
    ("scrolled", |scrolled| scrolled.is_boolean() || scrolled == "auto"),
    ("name", |name| name.as_str().is_some_and(|name| !name.is_empty())),
    ("jupyter", Value::is_object),
    ("execution", |times| times.as_object().is_some_and(|times| times.values().all(Value::is_string))),
];

pub fn document(document: &mut Value) -> Result<(), Problem> {
    let lacks = |key: &str| Problem::new(tr("notebook-lacks", &[("key", &key)]));
    let root = document.as_object_mut().ok_or_else(|| lacks("cells"))?;
    let implied = if root.contains_key("worksheets") { 3 } else { 4 };
    match number(root.get("nbformat")).unwrap_or(implied) {
        3 => version3::upgrade(root).map_err(lacks)?,
        4 => {}
        version => {
            let problem = Problem::new(tr("notebook-version", &[("version", &version)]));
            return Err(problem.help(tr("notebook-version-help", &[])));
        }
    }
    let mut minor = number(root.get("nbformat_minor")).unwrap_or(0);
    metadata(root, &NOTEBOOK_KEYS);
    let cells = root.get_mut("cells").and_then(Value::as_array_mut).ok_or_else(|| lacks("cells"))?;
    if cells.len() > MOST_CELLS {
        return Err(Problem::new(tr("notebook-too-many-cells", &[("limit", &MOST_CELLS)])));
    }
    for (index, value) in cells.iter_mut().enumerate() {
        cell(value)
            .map_err(|key| Problem::new(tr("cell-damaged", &[("number", &(index + 1)), ("key", &key)])))?;
    }
    // Ids came with 4.5, but VS Code and Colab also write them into older versions.
    if minor >= 5 || cells.iter().any(|cell| cell.get("id").is_some()) {
        minor = minor.max(5);
        let mut ids: Vec<String> =
            cells.iter().map(|cell| cell["id"].as_str().unwrap_or_default().to_owned()).collect();
        fresh_ids(ids.iter_mut().collect());
        for (cell, id) in cells.iter_mut().zip(ids) {
            cell["id"] = id.into();
        }
    }
    root.insert("nbformat".into(), 4.into());
    root.insert("nbformat_minor".into(), minor.into());
    if let Some(kernel) = document["metadata"].get_mut("kernelspec").and_then(Value::as_object_mut) {
        let name = ["name", "display_name"].iter().find_map(|key| kernel.get(*key)?.as_str());
        let name = Value::from(name.unwrap_or("tefter"));
        ensure(kernel, "name", Value::is_string, name.clone());
        ensure(kernel, "display_name", Value::is_string, name);
    }
    Ok(())
}

/// Mends one cell, or names the key that has no plain meaning.
fn cell(value: &mut Value) -> Result<(), &'static str> {
    let cell = value.as_object_mut().ok_or("cell_type")?;
    version3::heading(cell);
    let is_code = match cell.get("cell_type").and_then(Value::as_str).ok_or("cell_type")? {
        "code" => true,
        "markdown" | "raw" => false,
        _ => return Ok(()),
    };
    ensure(cell, "source", |source| !source.is_null(), json!([]));
    joined(&cell["source"]).ok_or("source")?;
    metadata(cell, &CELL_KEYS);
    if let Some(tags) = cell["metadata"].get_mut("tags") {
        *tags = tag_list(tags).ok_or("tags")?;
    }
    if is_code {
        ensure(cell, "outputs", Value::is_array, json!([]));
        ensure(cell, "execution_count", Value::is_u64, Value::Null);
    }
    for key in if is_code { &["attachments"][..] } else { &["outputs", "execution_count", "attachments"] } {
        let is_empty =
            |value: &Value| value.is_null() || *value == json!([]) || (is_code && *value == json!({}));
        if cell.get(*key).is_some_and(is_empty) {
            cell.shift_remove(*key);
        }
    }
    Ok(())
}

/// Tags as a list without repeats. A tag cannot hold a comma, so `"a, b"` is two.
fn tag_list(tags: &Value) -> Option<Value> {
    let texts: Vec<&str> = match tags {
        Value::Null => Vec::new(),
        Value::Array(list) => list.iter().map(Value::as_str).collect::<Option<_>>()?,
        other => vec![other.as_str()?],
    };
    let mut seen = HashSet::new();
    Some(
        texts
            .iter()
            .flat_map(|text| text.split(','))
            .filter(|tag| !tag.is_empty() && seen.insert(*tag))
            .collect(),
    )
}

fn metadata(owner: &mut Map<String, Value>, checks: &[(&str, Check)]) {
    ensure(owner, "metadata", Value::is_object, json!({}));
    if let Some(metadata) = owner["metadata"].as_object_mut() {
        metadata.retain(|key, value| checks.iter().all(|(known, is_valid)| key != known || is_valid(value)));
    }
}

fn ensure(object: &mut Map<String, Value>, key: &str, is_valid: Check, default: Value) {
    if !object.get(key).is_some_and(is_valid) {
        object.insert(key.to_owned(), default);
    }
}

fn number(value: Option<&Value>) -> Option<u64> {
    value?.as_u64().or_else(|| value?.as_str()?.trim().parse().ok())
}

/// Replaces each missing, malformed or repeated id by one made from the cell's position.
pub fn fresh_ids(ids: Vec<&mut String>) {
    let is_valid = |id: &str| {
        (1..=64).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let mut taken = HashSet::new();
    let bad: Vec<_> =
        (1..).zip(ids).filter(|(_, id)| !(is_valid(id) && taken.insert((**id).clone()))).collect();
    for (number, id) in bad {
        *id = format!("cell-{number}");
        let mut attempt = 1;
        while !taken.insert(id.clone()) {
            attempt += 1;
            *id = format!("cell-{number}-{attempt}");
        }
    }
}
