use std::borrow::Borrow;

use super::spooky_diagram;
use crate::games::{
    Animal, Board, Game, Hands, Harary, Hypercube, Mark, Mnk, NumberScrabble, QuantumBoard, UltimateBoard,
};
use crate::lesson::show::displays;
use crate::lesson::{Diagram, Gallery};
use crate::words::page;

impl Hands {
    /// The magic square, with the first player's numbers as crosses and the second's as noughts.
    pub fn diagram(&self) -> Diagram {
        let marks = Mnk::tic_tac_toe().diagram(self.on_magic_square());
        (1..)
            .zip(NumberScrabble::MAGIC_SQUARE)
            .fold(marks, |marks, (square, number): (usize, _)| marks.label(square, number))
    }
}

impl Animal {
    /// The animal in shaded crosses.
    pub fn diagram(&self) -> Diagram {
        self.board().diagram().highlight(self.board().squares(Mark::X))
    }
}

impl Harary {
    /// The empty board with a band over each of its [`bricks`](Self::bricks).
    pub fn brick_diagram(&self) -> Diagram {
        self.bricks().into_iter().fold(self.start().diagram(), |wall, (left, right)| wall.line(left, right))
    }
}

impl Hypercube {
    /// The layers of the cube side by side, with the cells of every completed line highlighted.
    pub fn layers(&self, board: impl Borrow<Board>) -> Gallery {
        let (board, area) = (board.borrow(), self.side() * self.side());
        let is_complete = |line: &Vec<usize>| {
            board.mark(line[0]).is_some() && line.iter().all(|&cell| board.mark(cell) == board.mark(line[0]))
        };
        let won: Vec<usize> = self.lines().into_iter().filter(is_complete).flatten().collect();
        let text = board.to_string();
        let rows: Vec<&str> = text.split('/').collect();
        Gallery::new(rows.chunks(self.side()).enumerate().map(|(layer, rows)| {
            let here = won.iter().filter(|&cell| (cell - 1) / area == layer).map(|cell| cell - layer * area);
            let caption = page("picture-layer", &[("number", &(layer + 1))]);
            Diagram::of(&rows.join("/")).highlight(here).caption(caption)
        }))
    }
}

impl QuantumBoard {
    /// Spooky marks as small letters and classical ones as large marks, each with the number of its move.
    pub fn diagram(&self) -> Diagram {
        spooky_diagram(&self.classical(), &Vec::from_iter((1..=9).map(|square| self.marks_in(square))))
    }
}

impl UltimateBoard {
    /// All 81 squares, with the line that won each small board. If the next mark must go on one board,
    /// its free squares are highlighted.
    pub fn diagram(&self) -> Diagram {
        let place = |board: usize, square: usize| {
            let (board, square) = (board - 1, square - 1);
            (board / 3 * 3 + square / 3) * 9 + board % 3 * 3 + square % 3 + 1
        };
        let mut signs = ['.'; 81];
        let (mut lines, mut open) = (Vec::new(), Vec::new());
        for (number, board) in (1..).zip(self.small_boards()) {
            for (square, sign) in (1..).zip(board.to_string().replace('/', "").chars()) {
                signs[place(number, square) - 1] = sign;
            }
            let winning = |line: &Vec<usize>| board.mark(line[0]) == self.large_board().mark(number);
            let line = Mnk::tic_tac_toe().completed_lines(board).into_iter().find(winning);
            lines.extend(line.map(|line| (place(number, line[0]), place(number, line[2]))));
            if self.allowed_boards() == [number] {
                open.extend(board.free_squares().into_iter().map(|square| place(number, square)));
            }
        }
        let rows: Vec<String> = signs.chunks(9).map(String::from_iter).collect();
        let marks = Diagram::of(&rows.join("/")).in_blocks_of(3).highlight(open);
        lines.into_iter().fold(marks, |marks, (from, to)| marks.line(from, to))
    }
}

displays!(Hands, Animal, QuantumBoard, UltimateBoard => |position| position.diagram().content());
