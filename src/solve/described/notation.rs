//! The ways of typing a move that several games share.

/// The items of [`Described`](super::Described) for a game whose move is one number, which `$what` explains.
macro_rules! move_is_a_number {
    ($what:literal) => {
        fn notation() -> $crate::games::Phrase {
            $crate::games::phrase!($what)
        }

        fn write(choice: &Self::Move) -> String {
            choice.to_string()
        }

        fn read(_: &Self::Position, text: &str) -> Option<Self::Move> {
            text.parse().ok()
        }
    };
}

/// The same for a game whose move is a square of its picture.
macro_rules! move_is_a_square {
    () => {
        move_is_a_square!("type-square");
    };
    ($what:literal) => {
        const SQUARE: Option<fn(&usize) -> usize> = Some(|square| *square);
        $crate::solve::described::notation::move_is_a_number!($what);
    };
}

pub(super) use {move_is_a_number, move_is_a_square};

/// One digit or two, with or without something between them.
pub(super) fn digits(text: &str) -> Option<(usize, Option<usize>)> {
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
pub(super) fn board_and_square(text: &str, boards: &[usize]) -> Option<(usize, usize)> {
    match (digits(text)?, boards) {
        ((board, Some(square)), _) | ((square, None), &[board]) => Some((board, square)),
        _ => None,
    }
}
