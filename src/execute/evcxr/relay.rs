//! The process that evcxr takes for its runtime. It hands evcxr the few markers that evcxr acts on, and
//! wraps all events as lines of JSON, which evcxr passes on untouched and in order.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::protocol::Reply;
use super::{Fallible, RUNTIME, STARTING};
use crate::execute::pipes;
use crate::os;
use crate::steps::Event;

/// How evcxr asks for a compiled cell to be run.
pub const RUN: &str = "LOAD_AND_RUN ";

/// Set while evcxr runs the cells of its own start, one or two of them: it waits until their output is
/// read, before anybody can read it.
static MUTED: AtomicBool = AtomicBool::new(false);

pub fn main(support: &OsStr) -> Fallible {
    let mut command = Command::new(std::env::args_os().next().ok_or("no program name")?);
    command.arg(RUNTIME).arg(support).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // These are meant for evcxr and its analyzer, not for what a cell runs.
    for variable in ["EVCXR_IS_RUNTIME", "EVCXR_TMPDIR", "RUSTFLAGS", "RUST_SRC_PATH"] {
        command.env_remove(variable);
    }
    if let Some(folder) = std::env::var_os(super::worker::FOLDER) {
        command.current_dir(folder);
    }
    let mut runtime = command.spawn()?;
    let mut input = runtime.stdin.take().ok_or("no input pipe")?;
    let events = pipes::listen(&mut runtime);

    thread::spawn(move || {
        for line in std::io::stdin().lines().map_while(Result::ok) {
            if line.starts_with(RUN) {
                MUTED.store(Path::new(STARTING).exists(), Ordering::Release);
                pass_on(Event::Started);
            }
            let _ = writeln!(input, "{line}");
        }
        end_all();
    });

    let forwarder = thread::spawn(move || {
        let mut ended = 0;
        for (_, event) in events {
            if event != Event::End {
                pass_on(event);
                continue;
            }
            ended += 1;
            if ended % 2 == 0 {
                say("EVCXR_EXECUTION_COMPLETE");
            }
        }
    });
    let exit = os::describe_exit(runtime.wait()?);
    // A process that the cell started may hold the pipes open, so their end is awaited only briefly.
    for _ in 0..100 {
        if forwarder.is_finished() {
            break;
        }
        thread::sleep(std::time::Duration::from_millis(5));
    }
    pass_on(Event::Exited(exit));
    end_all()
}

fn pass_on(event: Event) {
    if MUTED.load(Ordering::Acquire) {
        return;
    }
    let for_evcxr = match &event {
        Event::Panicked => Some("EVCXR_PANIC_NOTIFICATION".to_owned()),
        Event::Returned => Some("EVCXR_ERROR_OCCURRED".to_owned()),
        Event::Redefined(name) => Some(format!("EVCXR_VARIABLE_CHANGED_TYPE:{name}")),
        Event::Input { .. } => Some("EVCXR_INPUT_REQUEST:".to_owned()),
        _ => None,
    };
    // evcxr looks for its block marker anywhere in a line.
    say(&Reply::Event(event).to_line().replace("EVCXR_", r"EVCXR\u005f"));
    for_evcxr.as_deref().map(say);
}

fn say(line: &str) {
    if writeln!(std::io::stdout(), "{line}").is_err() {
        end_all();
    }
}

/// Ends this process, the runtime and whatever its cells started.
fn end_all() -> ! {
    os::kill_group(std::process::id());
    std::process::exit(1)
}
