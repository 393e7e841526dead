//! Running code in a language, reading what it prints, and catching its refusals.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, Location};
use std::process::Command;
use std::sync::{Mutex, Once, PoisonError};

use proptest::test_runner::{Config, RngSeed};
use tefter::prelude::*;

/// The language belongs to the process, so tests take turns with it.
pub fn speaking<T>(code: &str, run: impl FnOnce() -> T) -> T {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    set_language(code);
    run()
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// What a cell printed.
pub struct Printed {
    /// MIME type and content.
    pub blocks: Vec<(String, String)>,
    pub stderr: String,
}

impl Printed {
    pub fn types(&self) -> Vec<&str> {
        self.blocks.iter().map(|(mime, _)| mime.as_str()).collect()
    }
}

/// Runs the calling test again in a child process with no language set. The child runs `cell` and exits.
pub fn printed(cell: impl FnOnce()) -> Printed {
    const CHILD: &str = "TEFTER_TEST_CHILD";
    if std::env::var_os(CHILD).is_some() {
        println!();
        cell();
        std::process::exit(0);
    }
    let output = Command::new(std::env::current_exe().unwrap())
        .args([std::thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(CHILD, "1")
        .env_remove("TEFTER_LANG")
        .output()
        .unwrap();
    let (stdout, stderr) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(output.status.success(), "{stderr}");
    let blocks = stdout.split("\nEVCXR_BEGIN_CONTENT ").skip(1).map(|block| {
        let (mime, rest) = block.split_once('\n').unwrap();
        (mime.to_owned(), rest.split_once("\nEVCXR_END_CONTENT").unwrap().0.to_owned())
    });
    Printed { blocks: blocks.collect(), stderr }
}

/// The English message of a misuse, which must point into the calling test's file.
#[track_caller]
pub fn refusal<T>(misuse: impl FnOnce() -> T) -> String {
    thread_local!(static FILE: Cell<String> = const { Cell::new(String::new()) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            FILE.set(info.location().unwrap().file().to_owned());
            usual(info);
        }));
    });
    let payload = speaking("en", || panic::catch_unwind(AssertUnwindSafe(misuse))).err().expect("a refusal");
    assert_eq!(FILE.take(), Location::caller().file());
    *payload.downcast::<String>().unwrap()
}

/// Every piece of `text` that stands between `open` and `close`.
pub fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

/// The contents of the `<text>` elements of a picture.
pub fn labels(html: &str) -> Vec<&str> {
    between(html, "<text ", "</text>").into_iter().map(|element| element.split_once('>').unwrap().1).collect()
}

/// What a widget hands its script.
pub fn script_table(html: &str) -> serde_json::Value {
    let text = between(html, "data-table='", "'")[0];
    serde_json::from_str(&text.replace("&#39;", "'").replace("&amp;", "&")).unwrap()
}
