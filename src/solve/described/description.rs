use super::Picture;
use crate::games::{Game, Mark, Phrase, Player, phrase};

/// The best moves of a position, where a game has a quicker way to them than the general solver.
pub type Theory<G> = Box<dyn Fn(&<G as Game>::Position) -> Option<Vec<<G as Game>::Move>>>;

/// What people need to know of a game beside its rules, in a terminal and in a page alike.
pub trait Described: Game + 'static {
    /// Whether the first player is called X and the second O.
    const MARKS: bool = false;
    /// Where a move is made among the [`Picture::signs`], from 1, if every move has such a place.
    const SQUARE: Option<fn(&Self::Move) -> usize> = None;

    fn name(&self) -> Phrase;

    /// The rules, a sentence or two at a time.
    fn rules(&self) -> Vec<Phrase>;

    /// A figure that the rules speak of.
    fn figure(&self) -> Option<Picture> {
        None
    }

    fn picture(&self, position: &Self::Position) -> Picture;

    /// The sets of squares that end the game when one sign fills them.
    fn goals(&self) -> Vec<Vec<usize>> {
        Vec::new()
    }

    /// What to type for a move.
    fn notation() -> Phrase;

    /// The move as it is typed.
    fn write(choice: &Self::Move) -> String;

    /// The move that a trimmed text in lower case names, legal or not.
    fn read(position: &Self::Position, text: &str) -> Option<Self::Move>;

    /// The move on a button.
    fn label(choice: &Self::Move) -> Phrase {
        phrase!("game-verbatim", text = Self::write(choice))
    }

    fn player(player: Player) -> Phrase {
        match Self::MARKS {
            true => phrase!("game-verbatim", text = [Mark::X, Mark::O][player as usize]),
            false => phrase!("game-player", number = player as usize + 1),
        }
    }

    fn theory(&self) -> Theory<Self> {
        Box::new(|_| None)
    }
}

/// Whatever can take any game of the list: a dialogue in a terminal, or a widget.
pub trait Host {
    type Output;

    fn take<G: Described>(self, game: G) -> Self::Output;
}

/// For a [`Theory`] that names the winning moves, and has no advice where there are none.
pub(super) fn some<T>(moves: Vec<T>) -> Option<Vec<T>> {
    (!moves.is_empty()).then_some(moves)
}
