//! Lines of play as people write them: `X1 → O5 → X4 (7)`.

use std::borrow::Borrow;
use std::error::Error;
use std::fmt;

use super::{Board, Game, IllegalMove, Mark, Mnk, or_panic};

/// The most alternatives in one pair of brackets, or between slashes.
const MAX_ALTERNATIVES: usize = 64;
/// Far more than a board has squares. It bounds the memory of all the lines together.
const MAX_MOVES: usize = 1000;

/// One line of play, played on the board for as long as its moves are legal.
#[derive(Clone, PartialEq, Eq)]
pub struct Replay {
    written: Vec<usize>,
    /// The start, and the board after each legal move.
    boards: Vec<Board>,
    winner: Option<Mark>,
    error: Option<IllegalMove>,
}

impl Replay {
    /// Every move as written, legal or not.
    pub fn written(&self) -> &[usize] {
        &self.written
    }

    /// The moves before the first illegal one.
    pub fn played(&self) -> &[usize] {
        &self.written[..self.boards.len() - 1]
    }

    /// The board after each move that was played.
    pub fn boards(&self) -> &[Board] {
        &self.boards[1..]
    }

    /// The board after the last move that was played.
    pub fn board(&self) -> Board {
        self.boards[self.boards.len() - 1]
    }

    /// Why the line breaks off, if it does. A move after the end of the game is illegal too.
    pub fn error(&self) -> Option<&IllegalMove> {
        self.error.as_ref()
    }

    /// Whether every move is legal.
    pub fn is_legal(&self) -> bool {
        self.error.is_none()
    }

    /// Who has won on the last [`board`](Self::board).
    pub fn winner(&self) -> Option<Mark> {
        self.winner
    }

    /// Whether this is a whole, legal game that nobody wins.
    pub fn is_draw(&self) -> bool {
        self.is_legal() && self.winner.is_none() && self.board().free_word() == 0
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<_> =
            self.written.iter().enumerate().map(|(ply, square)| format!("{}{square}", mover(ply))).collect();
        f.write_str(&moves.join(" → "))
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn mover(ply: usize) -> Mark {
    if ply.is_multiple_of(2) { Mark::X } else { Mark::O }
}

/// Text that is not a line of play. The message names the move and says what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    number: usize,
    problem: String,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} of the line: {}", self.number, self.problem)
    }
}

impl Error for NotationError {}

impl Mnk {
    /// Plays every line that a text describes.
    ///
    /// Moves are parted by arrows, dashes, commas or spaces, and their letters may be left out. Brackets hold
    /// alternatives that are chosen in step: the first in one move goes with the first in every other.
    /// Slashes do the same within each of those lines.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let lines = Mnk::tic_tac_toe().replay("X1 → O5 → X6 → O3 → X7 → O4 → X8 (9) → O9 (8) → X2");
    /// assert_eq!(lines[1].written(), [1, 5, 6, 3, 7, 4, 9, 8, 2]);
    /// assert!(lines.iter().all(|line| line.is_draw()));
    /// ```
    ///
    /// # Panics
    /// If the text cannot be read. An illegal move is not that: see [`Replay::error`].
    #[track_caller]
    pub fn replay(&self, text: &str) -> Vec<Replay> {
        or_panic(self.try_replay(text))
    }

    /// Like [`replay`](Self::replay), but returns the error.
    pub fn try_replay(&self, text: &str) -> Result<Vec<Replay>, NotationError> {
        let steps = Reader { rest: text, ply: 0 }.steps()?;
        let mut lines = Vec::new();
        for branch in in_step(&steps, "in brackets")? {
            lines.extend(in_step(&branch, "with slashes")?.into_iter().map(|moves| self.replay_moves(moves)));
        }
        Ok(lines)
    }

    /// Plays one line that is given as squares. It prints in the notation.
    pub fn replay_moves(&self, moves: impl IntoIterator<Item = impl Borrow<usize>>) -> Replay {
        let written: Vec<usize> = moves.into_iter().map(|square| *square.borrow()).collect();
        let (mut board, mut boards) = (self.start(), vec![self.start()]);
        let outcome = written.iter().try_for_each(|square| {
            board = self.play(&board, square)?;
            boards.push(board);
            Ok(())
        });
        Replay { winner: self.winner(board), error: outcome.err(), written, boards }
    }

    /// The board after a line such as `X1 O5 X9`.
    ///
    /// # Panics
    /// If the text cannot be read, has alternatives or has an illegal move.
    #[track_caller]
    pub fn position(&self, text: &str) -> Board {
        match self.replay(text).as_slice() {
            [line] => or_panic(line.error().map_or(Ok(line.board()), Err)),
            lines => {
                panic!("this text describes {} lines, not one position; `replay` plays them all", lines.len())
            }
        }
    }
}

/// Makes the i-th line from the i-th option of every step. A step with one option serves all lines.
fn in_step<T: Clone>(steps: &[Vec<T>], kind: &str) -> Result<Vec<Vec<T>>, NotationError> {
    let mut choices = steps.iter().map(Vec::len).zip(1..).filter(|&(options, _)| options > 1);
    let (lines, first) = choices.next().unwrap_or((1, 1));
    let refuse = |number, problem| Err(NotationError { number, problem });
    if lines > MAX_ALTERNATIVES {
        return refuse(first, format!("it has {lines} options {kind}, and the limit is {MAX_ALTERNATIVES}"));
    }
    if let Some((options, number)) = choices.find(|&(options, _)| options != lines) {
        return refuse(number, format!("it has {options} options {kind}, but move {first} has {lines}"));
    }
    Ok((0..lines)
        .map(|line| steps.iter().map(|options| options[line % options.len()].clone()).collect())
        .collect())
}

/// Reads `step*`, where `step = option ["(" option ("," option)* ")"]` and `option = square ("/" square)*`.
struct Reader<'a> {
    rest: &'a str,
    ply: usize,
}

impl Reader<'_> {
    fn steps(mut self) -> Result<Vec<Vec<Vec<usize>>>, NotationError> {
        let mut steps = Vec::new();
        loop {
            self.skip(|c| "→⟶⇒➔➝-–—=>,;.".contains(c));
            if self.rest.is_empty() {
                return Ok(steps);
            }
            if self.ply == MAX_MOVES {
                return Err(self.error(format!("a line can have at most {MAX_MOVES} moves")));
            }
            let mut options = vec![self.option()?];
            if self.eat(&['(', '[']) {
                options.push(self.option()?);
                while self.eat(&[',', ';']) {
                    options.push(self.option()?);
                }
                if !self.eat(&[')', ']']) {
                    return Err(self.expected("a comma or a closing bracket"));
                }
            }
            steps.push(options);
            self.ply += 1;
        }
    }

    fn option(&mut self) -> Result<Vec<usize>, NotationError> {
        let mut squares = vec![self.square()?];
        while self.eat(&['/']) {
            squares.push(self.square()?);
        }
        Ok(squares)
    }

    fn square(&mut self) -> Result<usize, NotationError> {
        let turn = mover(self.ply);
        let mark = if self.eat(&['X', 'x', '×']) {
            Some(Mark::X)
        } else {
            self.eat(&['O', 'o']).then_some(Mark::O)
        };
        if mark == Some(turn.other()) {
            return Err(self.error(format!("it is marked {}, but it is {turn}'s turn", turn.other())));
        }
        self.skip(|_| false);
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let square = self.rest[..digits].parse().map_err(|_| self.expected("the number of a square"))?;
        self.rest = &self.rest[digits..];
        Ok(square)
    }

    /// Skips these characters and blanks, the invisible ones that come with pasted text included.
    fn skip(&mut self, also: impl Fn(char) -> bool) {
        self.rest = self
            .rest
            .trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c) || also(c));
    }

    fn eat(&mut self, signs: &[char]) -> bool {
        self.skip(|_| false);
        self.rest.strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> NotationError {
        let found: String = self.rest.chars().take(12).collect();
        let found = if found.is_empty() { "the end of the text".to_owned() } else { format!("{found:?}") };
        self.error(format!("expected {what}, but found {found}"))
    }

    fn error(&self, problem: String) -> NotationError {
        NotationError { number: self.ply + 1, problem }
    }
}
