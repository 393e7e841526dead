//! The workshop as one file: its page and scripts, the course, and the modules.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tefter::browser::Bundle;
use tefter::words::{self, FALLBACK, Part, Words, ids};

use crate::embedded::WORKSHOP;
use crate::execute::key;
use crate::execute::wasm::{self, Built, pack};
use crate::notebook::{Notebook, Problem};
use crate::report::{self, Options};

/// In the order in which they need each other.
const SCRIPTS: [&str; 13] = [
    "client.js",
    "ui/dom.js",
    "ui/address.js",
    "ui/dialogue.js",
    "ui/edits.js",
    "ui/preview.js",
    "ui/rules.js",
    "ui/editor.js",
    "ui/text.js",
    "ui/class.js",
    "ui/keep.js",
    "ui/frame.js",
    "ui/main.js",
];

/// `built` are the renderer and the lessons, and `engine` is the script of the games.
pub fn write(
    notebooks: &[&Notebook],
    bundle: &Bundle,
    built: &[Built],
    engine: &str,
    options: &Options,
) -> Result<String, Problem> {
    let mut data = vec![
        block("course-data", "", &course(notebooks, bundle, options)?.to_string().replace('<', "\\u003c")),
        block("bundle", "", &pack(json!(bundle).to_string().as_bytes())),
        block("engine", "", engine),
        block("worker", "", &["wasi.js", "worker.js"].map(file).concat()),
    ];
    for (name, Built { stamp, packed, .. }) in ["renderer-module", "lessons-module"].into_iter().zip(built) {
        data.push(block(name, stamp, packed));
    }
    // Both modules are compiled from the same crates.
    data.extend(built.first().map(|own| block("licences", "", &own.notices)));
    let [colours, head] = ["colours.css", "head.js"].map(|name| report::template(name).unwrap_or_default());
    let parts = [
        ("/*STYLES*/", [colours, file("page.css"), file("text.css")].concat()),
        ("/*HEAD*/", head.to_owned()),
        ("<!--DATA-->", data.join("\n")),
        ("/*SCRIPTS*/", SCRIPTS.map(file).concat()),
    ];
    // From the end, so that no part is searched for the marks of another.
    let fill = |page: String, (mark, part): (&str, String)| page.replacen(mark, &part, 1);
    Ok(parts.into_iter().rev().fold(file("page.html").to_owned(), fill))
}

/// The module with this stamp in a page that [`write`] made.
pub fn module(page: &str, stamp: &str) -> Option<Built> {
    let content =
        |end_of_tag: &str| Some(page.split_once(end_of_tag)?.1.split_once("</script>")?.0.to_owned());
    let (packed, notices) = (content(&format!(" data-stamp=\"{stamp}\">"))?, content(" id=\"licences\">")?);
    Some(Built { stamp: stamp.to_owned(), packed, notices })
}

fn block(id: &str, stamp: &str, content: &str) -> String {
    let stamp = if stamp.is_empty() { String::new() } else { format!(" data-stamp=\"{stamp}\"") };
    format!("<script type=\"text/plain\" id=\"{id}\"{stamp}>{content}</script>")
}

fn file(name: &str) -> &'static str {
    WORKSHOP.iter().find(|(own, _)| *own == name).map_or("", |(_, text)| text)
}

/// The `Course` of `workshop/protocol.js`.
fn course(notebooks: &[&Notebook], bundle: &Bundle, options: &Options) -> Result<Value, Problem> {
    let mut codes = Vec::new();
    for code in notebooks.iter().flat_map(|notebook| notebook.languages()) {
        codes.extend((!codes.contains(&code)).then_some(code));
    }
    codes.extend(codes.is_empty().then_some(FALLBACK));
    let mut languages = Vec::new();
    for &code in &codes {
        let own = Words::new(code, &[&report::strings(options.world, options.templates, Some(code))?]);
        let parts = Part::ALL.iter().filter(|part| ["pages", "workshop"].contains(&part.name));
        let blanks: words::Arguments = &[("n", &"{n}"), ("total", &"{total}"), ("name", &"{name}")];
        let text = |id| Some((id, own.find(id, blanks)?));
        let texts: BTreeMap<_, _> =
            parts.flat_map(|part| part.text(FALLBACK)).flat_map(ids).filter_map(text).collect();
        let name = if own.has("language_name") { own.get("language_name", &[]) } else { code.to_owned() };
        let title = options.title.get(code).cloned().unwrap_or_default();
        languages.push(json!({ "code": code, "name": name, "title": title, "words": texts }));
    }
    let lesson = |(index, notebook): (usize, &&Notebook)| {
        let titles: BTreeMap<_, _> =
            codes.iter().map(|code| (code, bundle.titles(code).nth(index))).collect();
        let reason = |code| Some((code, words::speaking(code, || wasm::refusal(notebook))?));
        let refusal: Option<BTreeMap<_, _>> = codes.iter().copied().map(reason).collect();
        let rules = notebook.form("").map_or(0, |fields| fields.len());
        json!({ "stem": notebook.stem(), "titles": titles, "rules": rules, "refusal": refusal })
    };
    let lessons: Vec<_> = notebooks.iter().enumerate().map(lesson).collect();
    Ok(json!({ "id": key(options.title.values()), "languages": languages, "lessons": lessons }))
}
