//! A session's hold on its worker process.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::WORKER;
use super::protocol::{Reply, Request};
use super::workspace::Workspace;
use crate::execute::stream::Event;
use crate::execute::tools::Tools;
use crate::notebook::{Problem, Stream};
use crate::os;

pub struct Link {
    process: Child,
    input: Option<ChildStdin>,
    /// Closes when the worker has ended.
    pub replies: Receiver<Reply>,
}

impl Link {
    /// Starts a worker whose cells run in `folder`. It takes requests at once and answers when it is ready.
    pub fn start(
        tools: &Tools,
        workspace: &Workspace,
        support: &Path,
        folder: &Path,
        language: Option<&str>,
    ) -> Result<Self, Problem> {
        let mut command = Command::new(&tools.executable);
        command.arg(WORKER).arg(support).arg(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        tools.prepare(&mut command, language);
        workspace.prepare(&mut command);
        let path = std::env::var_os("PATH").unwrap_or_default();
        if let Ok(path) =
            std::env::join_paths(std::env::split_paths(&path).chain([tools.toolchain.programs().into()]))
        {
            command.env("PATH", path);
        }
        os::lead_group(&mut command);
        let mut process = command.spawn().map_err(|error| Problem::io("run", &tools.executable, &error))?;

        let (sender, replies) = mpsc::sync_channel(256);
        if let Some(stderr) = process.stderr.take() {
            let sender = sender.clone();
            let mut lines = BufReader::new(stderr).lines().map_while(Result::ok);
            thread::spawn(move || lines.try_for_each(|line| sender.send(Reply::Log(line)).ok()));
        }
        if let Some(stdout) = process.stdout.take() {
            // Some of evcxr's commands print straight to the worker's stdout.
            let parse = |line: String| {
                serde_json::from_str(&line)
                    .unwrap_or_else(|_| Reply::Event(Event::Text(Stream::Stdout, line + "\n")))
            };
            let mut lines = BufReader::new(stdout).lines().map_while(Result::ok);
            thread::spawn(move || lines.try_for_each(|line| sender.send(parse(line)).ok()));
        }
        Ok(Self { input: process.stdin.take(), process, replies })
    }

    /// A worker that has ended shows in `replies`, so a failed write needs no handling here.
    pub fn send(&mut self, request: &Request) {
        if let (Some(input), Ok(line)) = (&mut self.input, serde_json::to_string(request)) {
            let _ = writeln!(input, "{line}");
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.input = None;
        let _ = self.process.wait();
    }
}
