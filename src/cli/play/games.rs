//! How each game looks in a terminal, and how its moves are typed.

use tefter::games::{
    Board, Ending, Game, Hands, Harary, Hypercube, Mark, Mnk, Notakto, NumberScrabble, Pile, Player, Quantum,
    QuantumBoard, QuantumMove, Stones, Treblecross, Ultimate, UltimateBoard, Wild,
};

use super::picture::{grid, numbered, table, tiled};

/// A game that can be played in a terminal.
pub trait Playable: Game {
    /// What to type, after the word "type".
    const MOVE: &str;
    const PLAYERS: [&str; 2] = ["Player 1", "Player 2"];

    fn picture(&self, position: &Self::Position) -> String;

    /// The move as it is typed.
    fn name(choice: &Self::Move) -> String;

    /// The move that a trimmed line in lower case names, legal or not.
    fn read(position: &Self::Position, text: &str) -> Option<Self::Move>;
}

const MARKS: [&str; 2] = ["X", "O"];

/// The items of [`Playable`] for a game whose move is one number.
macro_rules! move_is_a_number {
    ($what:literal) => {
        const MOVE: &str = $what;

        fn name(choice: &Self::Move) -> String {
            choice.to_string()
        }

        fn read(_: &Self::Position, text: &str) -> Option<Self::Move> {
            text.parse().ok()
        }
    };
}

/// The items of [`Playable`] for a game on several small boards.
macro_rules! move_is_a_board_and_a_square {
    () => {
        const MOVE: &str = "a board and a square, such as 1-5";

        fn name((board, square): &Self::Move) -> String {
            format!("{board}-{square}")
        }
    };
}

/// One digit or two, with or without something between them.
fn digits(text: &str) -> Option<(usize, Option<usize>)> {
    let digit = |sign: char| sign.to_digit(10).map(|digit| digit as usize);
    let mut signs = text.chars();
    let first = digit(signs.next()?)?;
    let mut rest = signs.filter(|&sign| !sign.is_whitespace() && !"-–,;.:/".contains(sign));
    match (rest.next(), rest.next()) {
        (None, _) => Some((first, None)),
        (Some(second), None) => Some((first, Some(digit(second)?))),
        _ => None,
    }
}

/// A board and a square, or the square alone if only one of `boards` can be meant.
fn board_and_square(text: &str, boards: &[usize]) -> Option<(usize, usize)> {
    match (digits(text)?, boards) {
        ((board, Some(square)), _) | ((square, None), &[board]) => Some((board, square)),
        _ => None,
    }
}

fn listed(numbers: &[impl ToString]) -> String {
    let names: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}

pub fn stone_rules(game: &Stones) -> String {
    let pairs = game.forbidden_pairs();
    let pairs: Vec<String> = pairs.iter().map(|(last, take)| format!("{take} after {last}")).collect();
    let forbidden = if pairs.is_empty() { String::new() } else { format!(" Forbidden: {}.", listed(&pairs)) };
    let fate = match game.ending() {
        Ending::Normal => "loses",
        Ending::Misere => "wins",
        _ => "wins if the pile is empty, and loses if not",
    };
    format!("Takes: {}.{forbidden} A player who cannot move {fate}.", listed(game.takes()))
}

impl Playable for Stones {
    move_is_a_number!("how many stones you take");

    fn picture(&self, pile: &Pile) -> String {
        let drawn = if pile.stones() <= 30 { " o".repeat(pile.stones() as usize) } else { String::new() };
        format!("Stones: {}{drawn}", pile.stones())
    }
}

impl Playable for Mnk {
    const PLAYERS: [&str; 2] = MARKS;
    move_is_a_number!("the number of a square");

    fn picture(&self, board: &Board) -> String {
        numbered(board)
    }
}

impl Playable for Harary {
    const PLAYERS: [&str; 2] = MARKS;
    move_is_a_number!("the number of a square");

    fn picture(&self, board: &Board) -> String {
        numbered(board)
    }
}

impl Playable for Treblecross {
    move_is_a_number!("the number of a square");

    fn picture(&self, row: &Board) -> String {
        numbered(row)
    }
}

impl Playable for Hypercube {
    const PLAYERS: [&str; 2] = MARKS;
    move_is_a_number!("the number of a cell");

    fn picture(&self, board: &Board) -> String {
        let whole = numbered(board);
        let rows: Vec<&str> = whole.lines().collect();
        tiled(&Vec::from_iter(rows.chunks(self.side()).map(|layer| layer.join("\n"))), 4)
    }
}

impl Playable for NumberScrabble {
    move_is_a_number!("a free number");

    fn picture(&self, hands: &Hands) -> String {
        let [first, second] = [Player::First, Player::Second].map(|player| hands.of(player));
        let free: Vec<usize> =
            (1..=9).filter(|number| !first.contains(number) && !second.contains(number)).collect();
        format!("Player 1: {}\nPlayer 2: {}\nFree:     {}", listed(&first), listed(&second), listed(&free))
    }
}

impl Playable for Wild {
    const MOVE: &str = "a mark and a square, such as X5";

    fn picture(&self, board: &Board) -> String {
        numbered(board)
    }

    fn name((square, mark): &(usize, Mark)) -> String {
        format!("{mark}{square}")
    }

    fn read(_: &Board, text: &str) -> Option<(usize, Mark)> {
        [('x', Mark::X), ('o', Mark::O)].into_iter().find_map(|(letter, mark)| {
            let square = text.strip_prefix(letter).or_else(|| text.strip_suffix(letter))?;
            Some((square.trim_matches([' ', ',']).parse().ok()?, mark))
        })
    }
}

impl Playable for Notakto {
    move_is_a_board_and_a_square!();

    fn picture(&self, boards: &Vec<Board>) -> String {
        let picture = |(number, board): (usize, &Board)| match self.is_dead(board) {
            true => format!("dead\n{}", grid(board, |_| ".".to_owned())),
            false => format!("board {number}\n{}", numbered(board)),
        };
        tiled(&Vec::from_iter((1..).zip(boards).map(picture)), Self::MAX_BOARDS)
    }

    fn read(boards: &Vec<Board>, text: &str) -> Option<(usize, usize)> {
        board_and_square(text, &Vec::from_iter(1..=boards.len()))
    }
}

impl Playable for Ultimate {
    const PLAYERS: [&str; 2] = MARKS;
    move_is_a_board_and_a_square!();

    fn picture(&self, position: &UltimateBoard) -> String {
        let (allowed, large) = (position.allowed_boards(), position.large_board());
        let picture = |(number, board): (usize, Board)| {
            let title = large
                .mark(number)
                .map_or_else(|| format!("board {number}"), |mark| format!("{number}: {mark} won"));
            let empty =
                |square: usize| if allowed.contains(&number) { square.to_string() } else { ".".to_owned() };
            format!("{title}\n{}", grid(&board, empty))
        };
        tiled(&Vec::from_iter((1..).zip(position.small_boards()).map(picture)), 3)
    }

    fn read(position: &UltimateBoard, text: &str) -> Option<(usize, usize)> {
        board_and_square(text, &position.allowed_boards())
    }
}

impl Playable for Quantum {
    const MOVE: &str = "two squares, such as 1-5, or one square for a collapse or the last mark";
    const PLAYERS: [&str; 2] = MARKS;

    fn picture(&self, board: &QuantumBoard) -> String {
        let square = |square| {
            let marks: Vec<String> =
                board.marks_in(square).iter().map(|(mark, ply)| format!("{mark}{ply}")).collect();
            match board.classical().mark(square) {
                Some(_) => marks.concat(),
                None => format!("{} ({square})", marks.join(" ").to_lowercase()),
            }
        };
        let squares: Vec<String> = (1..=9).map(square).collect();
        let picture = table(&squares, 3, squares.iter().map(String::len).max().unwrap_or(0), " | ");
        match self.moves(board)[..] {
            [QuantumMove::Collapse(a), QuantumMove::Collapse(b)] => {
                format!("{picture}\nA cycle: the last mark must collapse to square {a} or {b}.")
            }
            _ => picture,
        }
    }

    fn name(choice: &QuantumMove) -> String {
        match choice {
            QuantumMove::Pair(a, b) => format!("{a}-{b}"),
            QuantumMove::Collapse(square) | QuantumMove::Last(square) => square.to_string(),
        }
    }

    fn read(board: &QuantumBoard, text: &str) -> Option<QuantumMove> {
        Some(match digits(text)? {
            (a, Some(b)) => QuantumMove::Pair(a.min(b), a.max(b)),
            (square, None) if board.must_collapse() => QuantumMove::Collapse(square),
            (square, None) => QuantumMove::Last(square),
        })
    }
}
