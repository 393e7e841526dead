//! Boards of the m,n,k games as a cell shows them.

use std::borrow::Borrow;
use std::fmt::Display;

use super::language::{refuse, said};
use super::show::displays;
use super::table::Datum;
use super::{Diagram, Entry, Gallery, Table};
use crate::games::{Board, Game, Mnk, Value};
use crate::solve::Solver;

impl Board {
    /// A picture of this board, to number, highlight or caption. [`Mnk::diagram`] adds the winning line.
    pub fn diagram(&self) -> Diagram {
        Diagram::of(&self.to_string())
    }
}

impl From<Board> for Diagram {
    fn from(board: Board) -> Self {
        board.diagram()
    }
}

impl From<&Board> for Diagram {
    fn from(board: &Board) -> Self {
        board.diagram()
    }
}

/// What a lesson shows of a board game.
impl Mnk {
    /// A picture of `board` with every completed line marked.
    pub fn diagram(&self, board: impl Borrow<Board>) -> Diagram {
        let board = board.borrow();
        let lines = self.completed_lines(board);
        lines.iter().fold(board.diagram(), |diagram, line| diagram.line(line[0], line[line.len() - 1]))
    }

    /// The [`diagram`](Self::diagram) of each board.
    pub fn gallery(&self, boards: impl IntoIterator<Item = impl Borrow<Board>>) -> Gallery {
        Gallery::new(boards.into_iter().map(|board| self.diagram(board)))
    }

    /// A game move by move: a board for each, with the new mark highlighted and a caption such as `X1`.
    ///
    /// # Panics
    /// If a move is illegal.
    #[track_caller]
    pub fn move_by_move(&self, moves: impl IntoIterator<Item = impl Borrow<usize>>) -> Gallery {
        self.boards_after(&mut moves.into_iter().map(|square| *square.borrow()))
    }

    #[track_caller]
    fn boards_after(&self, moves: &mut dyn Iterator<Item = usize>) -> Gallery {
        let (mut played, mut diagrams) = (Vec::new(), Vec::new());
        for square in moves {
            played.push(square);
            let board = self.board(&played);
            diagrams.push(
                self.diagram(board).highlight([square]).caption(format!("{}{square}", board.turn().other())),
            );
        }
        Gallery::new(diagrams)
    }

    /// Every final position, with the columns `board`, `class` (the board that stands for its symmetry
    /// class), `winner` (`O`, `X` or the word for a draw, which sort in that order) and `moves`.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let classes = Mnk::tic_tac_toe().final_table().distinct(["class"]);
    /// assert_eq!(classes.count_by(["winner"]).integers("count"), [44, 91, 3]);
    /// ```
    #[track_caller]
    pub fn final_table(&self) -> Table {
        let draw = Value::Draw.in_words();
        let rows = Solver::new(self).final_positions().into_iter().map(|board| {
            let winner = match self.winner(board) {
                Some(mark) => mark.datum(),
                None => Datum::Term(draw.clone(), "draw".to_owned()),
            };
            (board, board.canonical(), winner, board.ply())
        });
        Table::from_rows(["board", "class", "winner", "moves"], rows)
            .header("board", said!("lesson-finals-board"))
            .header("class", said!("lesson-finals-class"))
            .header("winner", said!("lesson-finals-winner"))
            .header("moves", said!("lesson-finals-moves"))
            .caption(said!("lesson-finals"))
    }
}

impl Table {
    /// A column of boards, such as `board` in [`Mnk::final_table`].
    #[track_caller]
    pub fn boards(&self, column: impl Display) -> Vec<Board> {
        match self.texts(&column).iter().map(|text| text.parse()).collect() {
            Ok(boards) => boards,
            Err(_) => refuse!("lesson-table-not-boards", name = column),
        }
    }
}

displays!(Board => |board| board.diagram().content());
displays!(Mnk => |game| game.start().diagram().numbered().content());
