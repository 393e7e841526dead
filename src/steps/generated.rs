//! Generated code that remembers where each piece of the author's text went.

use std::ops::Range;

use super::syntax::Statement;

#[derive(Default)]
pub struct Generated {
    pub text: String,
    pieces: Vec<Piece>,
}

/// `length` bytes at `start` of the generated text are a step's source from `offset`.
struct Piece {
    start: usize,
    length: usize,
    step: usize,
    offset: usize,
}

impl Generated {
    pub fn push(&mut self, code: &str) {
        self.text.push_str(code);
    }

    pub fn copy(&mut self, step: usize, source: &str, bytes: Range<usize>) {
        self.pieces.push(Piece { start: self.text.len(), length: bytes.len(), step, offset: bytes.start });
        self.text.push_str(&source[bytes]);
    }

    /// Copies a statement, and makes each of its `?` report its line when it meets an error. The default of one
    /// of the `parameters` stays for when no value is given.
    pub fn copy_statement(
        &mut self,
        step: usize,
        source: &str,
        statement: &Statement,
        parameters: &[(String, Range<usize>)],
    ) {
        let report =
            |&(at, line)| (at, format!(r#".inspect_err(|_| std::eprintln!("\x1etefter:try {line}"))"#));
        let mut additions: Vec<_> = statement.tries.iter().map(report).collect();
        for (name, default) in parameters.iter().filter(|(_, own)| statement.bytes.contains(&own.start)) {
            let given =
                format!("if tefter_support::is_given({name:?}) {{ tefter_support::given({name:?}) }}");
            additions.extend([(default.start, given + " else { "), (default.end, " }".into())]);
        }
        additions.sort_by_key(|(at, _)| *at);
        let mut from = statement.bytes.start;
        for (at, code) in additions {
            self.copy(step, source, from..at);
            self.push(&code);
            from = at;
        }
        self.copy(step, source, from..statement.bytes.end);
    }

    /// The step, and the byte of its source, that a byte of the generated text came from.
    pub fn origin(&self, byte: usize) -> Option<(usize, usize)> {
        let piece = &self.pieces[self.pieces.partition_point(|piece| piece.start <= byte).checked_sub(1)?];
        (byte < piece.start + piece.length).then(|| (piece.step, piece.offset + byte - piece.start))
    }

    /// Like [`Self::origin`], for the first of the author's bytes on a line counted from 1.
    pub fn origin_of_line(&self, line: usize) -> Option<(usize, usize)> {
        line_bytes(&self.text, line)?.find_map(|byte| self.origin(byte))
    }
}

/// The statement that announces the statement on `line`.
pub fn announcement(line: usize) -> String {
    format!(r#"std::println!("\x1etefter:at {line}");"#)
}

/// The bytes of a line counted from 1, with its line end.
pub fn line_bytes(text: &str, line: usize) -> Option<Range<usize>> {
    let mut lines = text.split_inclusive('\n');
    let start = lines.by_ref().take(line.checked_sub(1)?).map(str::len).sum();
    Some(start..start + lines.next()?.len())
}
