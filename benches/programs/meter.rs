//! Runs a command, and then prints its wall time in seconds and its peak memory in kilobytes.
//!
//! A child's peak includes that of the process that forked it, so Python is too large to do this itself.

use std::process::{Command, ExitCode};
use std::time::Instant;

const RUSAGE_CHILDREN: i32 = -1;

unsafe extern "C" {
    /// On 64-bit Unix `struct rusage` is 18 words, and the fifth is the peak memory.
    fn getrusage(who: i32, usage: &mut [i64; 18]) -> i32;
}

fn main() -> std::io::Result<ExitCode> {
    let command: Vec<_> = std::env::args_os().skip(1).collect();
    let started = Instant::now();
    let status = Command::new(&command[0]).args(&command[1..]).status()?;
    let (seconds, mut usage) = (started.elapsed().as_secs_f64(), [0; 18]);
    // SAFETY: the array is as large as the structure that the call fills.
    if unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } != 0 {
        return Err(std::io::Error::last_os_error());
    }
    println!("{seconds} {}", if cfg!(target_os = "macos") { usage[4] / 1024 } else { usage[4] });
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
