//! `tefter serve`: builds on every save, and serves the pages with a script that follows the builds.

mod http;
mod watch;

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::build::BuildArgs;
use super::workshop::Missing;
use super::{Failure, console};
use crate::notebook::{Problem, tr};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    build: BuildArgs,
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

/// How the builds have gone, as `reload.js` reads it.
#[derive(Clone, Default, serde::Serialize)]
struct Builds {
    /// Names the last build that succeeded.
    version: String,
    /// What is wrong since then.
    failure: Option<String>,
    /// The page to open first.
    #[serde(skip)]
    front: Option<String>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let mut saves = watch::Saves::of(&args.build.sources.inputs(), args.build.class_list(), &args.build.out)?;
    let builds = Arc::new(Mutex::new(Builds::default()));
    let port = http::serve(args.port, args.build.out.clone(), Arc::clone(&builds))?;
    writeln!(out, "http://127.0.0.1:{port}/")?;
    out.flush()?;
    let mut compiling: Option<JoinHandle<bool>> = None;
    let mut can_compile = true;
    for number in 0_u64.. {
        let (started, mut missing) = (Instant::now(), Missing::default());
        let result = args.build.build(Some(&mut missing));
        if let Some(ended) = compiling.take_if(|thread| thread.is_finished()) {
            can_compile = ended.join().unwrap_or(false);
        }
        if !missing.is_empty() && can_compile && compiling.is_none() {
            let (ring, out) = (saves.bell(), args.build.out.clone());
            compiling = Some(thread::spawn(move || missing.compile(&out).then(ring).is_some()));
        }
        let mut builds = builds.lock().unwrap_or_else(PoisonError::into_inner);
        match result {
            Ok(front) => {
                *builds = Builds {
                    version: format!("{}-{number}", std::process::id()),
                    failure: None,
                    front: Some(front),
                };
                let time = started.elapsed();
                let hundredths = format!("{:02}", time.subsec_millis() / 10);
                console::say(&tr(
                    "serve-built",
                    &[("seconds", &time.as_secs()), ("hundredths", &hundredths)],
                ));
            }
            Err(failure @ Failure::Usage(_)) if number == 0 => return Err(failure),
            Err(Failure::Usage(problems) | Failure::Problems(problems)) => {
                problems.iter().for_each(console::error);
                let texts = problems.iter().map(Problem::to_string).chain([tr("build-failed", &[])]);
                builds.failure = Some(texts.collect::<Vec<_>>().join("\n\n"));
            }
            Err(failure) => return Err(failure),
        }
        drop(builds);
        saves.wait();
    }
    Ok(())
}

/// Whether no part of a relative path is hidden.
fn is_visible(path: &Path) -> bool {
    !path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."))
}
