//! Writing a `tefter.toml` that explains itself, in the user's language.

use std::collections::BTreeMap;

use super::Route;
use crate::notebook::parameters::quoted;
use crate::notebook::{Notebook, Parameter, Problem, tr};
use crate::words;

/// The file for a course of these lessons, with every parameter at its current value.
pub fn write(
    title: &BTreeMap<String, String>,
    routes: &[Route],
    lessons: &[Notebook],
    messages: Option<&str>,
) -> Result<String, Problem> {
    let order: String = lessons.iter().map(|lesson| format!("    {},\n", quoted(&lesson.stem()))).collect();
    let titles: String = title.iter().map(|(code, title)| format!("\n{code} = {}", quoted(title))).collect();
    let language = match messages {
        Some(code) => format!("messages = {}", quoted(code)),
        None => format!("# messages = {}", quoted(words::for_user().language())),
    };
    let parts = [
        ("new-comment-file", "version = 1".to_owned()),
        ("new-comment-messages", language),
        ("new-comment-workshop", "workshop = false".to_owned()),
        ("new-comment-order", format!("order = [\n{order}]")),
        ("new-comment-title", format!("[title]{titles}")),
    ];
    let mut text = parts.map(|(id, setting)| format!("{}{setting}\n", comment(&tr(id, &[])))).join("\n");
    if !routes.is_empty() {
        let tables: Vec<_> = routes.iter().map(route).collect();
        text += &format!("\n{}{}", comment(&tr("new-comment-routes", &[])), tables.join("\n"));
    }
    for lesson in lessons {
        let entries: Vec<_> = lesson.settable()?.iter().filter_map(entry).collect();
        if !entries.is_empty() {
            text += &format!("\n[parameters.{}]\n{}", key(&lesson.stem()), entries.concat().trim_start());
        }
    }
    Ok(text)
}

fn route(Route { name, title, about, lessons }: &Route) -> String {
    let lessons: String = lessons.iter().map(|stem| format!("    {},\n", quoted(stem))).collect();
    let mut text = format!("[routes.{}]\nlessons = [\n{lessons}]\n", key(name));
    for (name, texts) in [("title", title), ("about", about)] {
        text.extend(texts.iter().map(|(code, text)| format!("{name}.{code} = {}\n", quoted(text))));
    }
    text
}

/// A parameter's line under its words in the user's language, or in every language if it has none in theirs.
fn entry(parameter: &Parameter) -> Option<String> {
    let (kind, description) = (parameter.kind?, &parameter.description);
    let value = kind.toml(parameter.items.as_ref()?);
    let own = description.in_language(words::for_user().language());
    let labels = own.map_or(description.labels.as_slice(), std::slice::from_ref);
    let mut lines: Vec<String> = Vec::new();
    for label in labels {
        lines.extend([&label.text].into_iter().chain(&label.help).cloned());
    }
    lines.extend(description.remarks.iter().cloned());
    if description.bounds != Default::default() {
        lines.push(tr("new-comment-range", &[("form", &kind.expected(&description.bounds))]));
    }
    let gap = if lines.len() > 1 { "\n" } else { "" };
    Some(format!("{gap}{}{} = {value}\n", comment(&lines.join("\n")), key(&parameter.name)))
}

fn comment(text: &str) -> String {
    text.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n").collect()
}

fn key(name: &str) -> String {
    let is_bare = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if is_bare { name.to_owned() } else { quoted(name) }
}
