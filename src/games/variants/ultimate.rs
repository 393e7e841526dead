use std::borrow::Borrow;
use std::fmt;

use super::{NINE, has_line, mark_after, moved, no_such_board, numbers, small_board};
use crate::games::{Board, Game, Mark, Reason, Value, or_panic, reason, symmetries};

/// Ultimate tic-tac-toe: nine small boards form a large one. The first line on a small board wins that board,
/// and a line of won boards wins the game.
///
/// A move is a board and a square, both from 1 to 9. The square names the board of the opponent's next move;
/// if that board takes no more marks, the opponent may choose any that does.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Ultimate::won_boards_close();
/// assert!(game.moves(&game.board([(5, 3)])).iter().all(|&(board, _)| board == 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ultimate {
    pub(crate) won_boards_close: bool,
}

/// A position of [`Ultimate`] tic-tac-toe.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct UltimateBoard {
    /// The squares of X and of O on each small board.
    small: [[u16; 2]; 9],
    /// The boards that X and O have won.
    won: [u16; 2],
    /// The boards on which the next mark may go.
    allowed: u16,
}

impl Ultimate {
    /// The rules under which a board takes no more marks once it is won.
    pub fn won_boards_close() -> Self {
        Self { won_boards_close: true }
    }

    /// The rules under which a won board takes marks until it is full, and keeps its winner.
    pub fn won_boards_stay_open() -> Self {
        Self { won_boards_close: false }
    }

    /// The position after these moves from the start.
    ///
    /// # Panics
    /// If a move is illegal. [`Game::play`] returns that as an error.
    #[track_caller]
    pub fn board(&self, moves: impl IntoIterator<Item = impl Borrow<(usize, usize)>>) -> UltimateBoard {
        or_panic(moves.into_iter().try_fold(self.start(), |board, choice| self.play(&board, choice.borrow())))
    }

    fn open_boards(self, position: &UltimateBoard) -> u16 {
        let closed = if self.won_boards_close { position.won[0] | position.won[1] } else { 0 };
        (1..=9).filter(|&board| position.free(board) != 0).fold(0, |open, board| open | 1 << (board - 1))
            & !closed
    }
}

impl UltimateBoard {
    /// The nine small boards, in the order of their numbers.
    pub fn small_boards(&self) -> [Board; 9] {
        self.small.map(small_board)
    }

    /// The large board, with the mark of each small board's winner.
    pub fn large_board(&self) -> Board {
        small_board(self.won)
    }

    /// The boards on which the next mark may go. There are none when the game is over.
    pub fn allowed_boards(&self) -> Vec<usize> {
        numbers(self.allowed).collect()
    }

    fn free(&self, board: usize) -> u16 {
        let [x, o] = self.small[board - 1];
        NINE & !(x | o)
    }

    fn turn(&self) -> Mark {
        mark_after(self.small.iter().fold(0, |all, [x, o]| all ^ x ^ o).count_ones() as usize)
    }

    fn is_won(&self) -> bool {
        self.won.into_iter().any(has_line)
    }
}

impl Game for Ultimate {
    type Position = UltimateBoard;
    type Move = (usize, usize);

    fn start(&self) -> UltimateBoard {
        UltimateBoard { small: [[0; 2]; 9], won: [0; 2], allowed: NINE }
    }

    fn moves(&self, position: &UltimateBoard) -> Vec<(usize, usize)> {
        let mut moves = Vec::with_capacity(9 * position.allowed.count_ones() as usize);
        for board in numbers(position.allowed) {
            moves.extend(numbers(position.free(board)).map(|square| (board, square)));
        }
        moves
    }

    fn after(&self, position: &UltimateBoard, &(board, square): &(usize, usize)) -> UltimateBoard {
        let (mut next, player) = (*position, position.turn() as usize);
        let (here, there) = (1 << (board - 1), 1 << (square - 1));
        next.small[board - 1][player] |= there;
        if next.won[1 - player] & here == 0 && has_line(next.small[board - 1][player]) {
            next.won[player] |= here;
        }
        let open = if next.is_won() { 0 } else { self.open_boards(&next) };
        next.allowed = if open & there == 0 { open } else { there };
        next
    }

    fn result(&self, position: &UltimateBoard) -> Value {
        if position.is_won() { Value::Loss } else { Value::Draw }
    }

    fn canonical(&self, position: &UltimateBoard) -> UltimateBoard {
        let images = symmetries(3, 3).map(|image| {
            let mut small = [[0; 2]; 9];
            for (board, marks) in position.small.iter().enumerate() {
                small[image(board)] = marks.map(|word| moved(word, &image));
            }
            let won = position.won.map(|word| moved(word, &image));
            UltimateBoard { small, won, allowed: moved(position.allowed, &image) }
        });
        images.fold(*position, Ord::min)
    }

    fn reason_against(&self, position: &UltimateBoard, &(board, square): &(usize, usize)) -> Reason {
        match position.allowed_boards()[..] {
            _ if !(1..=9).contains(&board) => no_such_board(9),
            ref allowed if allowed.contains(&board) => position.small_boards()[board - 1].not_free(square),
            [only] => reason!("illegal-elsewhere", "this move must be on board {only}", only),
            _ if position.free(board) == 0 => reason!("illegal-full", "board {board} is full", board),
            _ => reason!("illegal-closed", "board {board} is won, so it is closed", board),
        }
    }
}

impl fmt::Debug for UltimateBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("UltimateBoard")
            .field("small", &self.small_boards())
            .field("large", &self.large_board())
            .field("allowed", &self.allowed_boards())
            .finish()
    }
}
