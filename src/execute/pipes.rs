//! Reads a running child's streams.

use std::io::Read;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::notebook::Stream;
use crate::steps::{Event, Parser};

/// The events of a child's piped streams. The channel closes when both have ended.
pub fn listen(child: &mut Child) -> Receiver<(Stream, Event)> {
    let (sender, events) = mpsc::sync_channel(256);
    if let Some(pipe) = child.stdout.take() {
        let sender = sender.clone();
        thread::spawn(move || read(pipe, Stream::Stdout, &sender));
    }
    if let Some(pipe) = child.stderr.take() {
        thread::spawn(move || read(pipe, Stream::Stderr, &sender));
    }
    events
}

/// Stops early, with `None`, when nobody listens any more.
fn read(mut pipe: impl Read, stream: Stream, sender: &SyncSender<(Stream, Event)>) -> Option<()> {
    let send =
        |events: Vec<Event>| events.into_iter().try_for_each(|event| sender.send((stream, event)).ok());
    let mut parser = Parser::new(stream);
    let mut buffer = vec![0; 1 << 16];
    loop {
        match pipe.read(&mut buffer) {
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => return send(parser.finish()),
            Ok(length) => send(parser.feed(&buffer[..length]))?,
        }
    }
}
