//! What the workshop asks of Tefter. `workshop/protocol.js` describes the same requests from the page's side.
//!
//! The module is a WASI command that answers one request. It reads the [`Bundle`] and the request from its input, a
//! line of JSON each, and whenever it needs a lesson's outputs it asks the [`Host`] to run the lessons' own module.

mod archive;
mod blocks;
mod bundle;
mod changes;
mod edits;
mod lesson;
#[cfg(test)]
mod tests;
mod told;
mod values;

use std::io::{self, Write};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::archive::Stored;
pub use self::bundle::Bundle;
use self::changes::Change;
use self::lesson::{Draft, Lesson};
use self::told::Told;
use crate::steps::Invocation;
use crate::words;

/// Whoever can run the lessons' module, and waits for the answer.
trait Host {
    fn run(&mut self, invocation: &Invocation) -> Printed;

    fn progress(&mut self, done: usize, total: usize);
}

#[derive(Default, Deserialize)]
struct Printed {
    stdout: String,
    stderr: String,
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
enum Request {
    Show { draft: Draft },
    Edit { draft: Draft, change: Change },
    ClassSet { draft: Draft, pupils: Vec<u8> },
    Save { draft: Draft },
    Open { files: Vec<Stored>, language: String },
}

/// The entry point of the renderer's module.
pub fn main() -> io::Result<()> {
    let (bundle, request) = (Streams::read()?, Streams::read()?);
    let answer = answer(&bundle, request, &mut Streams);
    Streams::write(&json!({ "answer": answer }))
}

/// A refusal has the same keys as an answer, and says why in `problems`.
fn answer(bundle: &Bundle, request: Request, host: &mut dyn Host) -> Value {
    words::speak(match &request {
        Request::Open { language, .. } => language,
        Request::Show { draft }
        | Request::Edit { draft, .. }
        | Request::ClassSet { draft, .. }
        | Request::Save { draft } => &draft.language,
    });
    let mut answer = json!({
        "fields": [], "blocks": [], "values": [], "fits": [], "count": 0, "problems": [], "warnings": [],
        "pages": null, "edits": null, "file": null, "draft": null,
    });
    if let Err(problems) = fill(&mut answer, bundle, request, host) {
        answer["problems"] = json!(problems);
    }
    answer
}

fn fill(answer: &mut Value, bundle: &Bundle, request: Request, host: &mut dyn Host) -> Result<(), Vec<Told>> {
    match request {
        Request::Show { draft } => {
            let mut lesson = Lesson::open(bundle, &draft)?;
            let settled = lesson.set(&draft.settings);
            answer["fields"] = json!(lesson.edited.form(&draft.language).unwrap_or_default());
            settled?;
            let runs = lesson.run(host)?;
            let listing = blocks::list(&lesson, &runs);
            (answer["blocks"], answer["values"]) = (json!(listing.blocks), json!(listing.values));
            answer["fits"] = json!(listing.fits);
            let (pages, warnings) = lesson.pages(&runs.edited)?;
            (answer["pages"], answer["warnings"]) = (json!(pages), json!(warnings));
        }
        Request::Edit { draft, change } => {
            answer["edits"] = json!(change.apply(&Lesson::open(bundle, &draft)?).map_err(Told::all)?);
        }
        Request::ClassSet { draft, pupils } => {
            let mut lesson = Lesson::open(bundle, &draft)?;
            lesson.set(&draft.settings)?;
            let set = lesson.class_set(pupils, host)?;
            answer["pages"] = json!({ "sheets": set.sheets, "key": set.key });
            (answer["count"], answer["warnings"]) = (set.count.into(), json!(set.warnings));
        }
        Request::Save { draft } => {
            let mut lesson = Lesson::open(bundle, &draft)?;
            lesson.set(&draft.settings)?;
            answer["file"] = json!(archive::save(&lesson).map_err(Told::all)?);
        }
        Request::Open { files, language } => {
            let (draft, warnings) = archive::open(bundle, files, &language)?;
            (answer["draft"], answer["warnings"]) = (json!(draft), json!(warnings));
        }
    }
    Ok(())
}

/// The worker, at the other end of standard input and output.
struct Streams;

impl Streams {
    fn read<T: DeserializeOwned>() -> io::Result<T> {
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }

    fn write(message: &Value) -> io::Result<()> {
        io::stdout().write_all((message.to_string() + "\n").as_bytes())
    }
}

impl Host for Streams {
    /// A lesson that could not be run has printed nothing, which reads as a crash.
    fn run(&mut self, invocation: &Invocation) -> Printed {
        Self::write(&json!({ "run": invocation })).and_then(|()| Self::read()).unwrap_or_default()
    }

    fn progress(&mut self, done: usize, total: usize) {
        let _ = Self::write(&json!({ "progress": [done, total] }));
    }
}
