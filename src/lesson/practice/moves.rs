//! Questions about a position of any game, and the replies that refute each wrong move.

use std::borrow::Borrow;
use std::fmt::Display;

use super::{Item, Practice, Refutation};
use crate::games::{Board, Game, Value};
use crate::lesson::Diagram;
use crate::lesson::language::{refuse, said};
use crate::solve::Solver;

/// A longer way to the end of the game is not written out.
const LONGEST_LINE: usize = 12;

/// What the solver knows of one legal move.
struct Judged {
    name: String,
    value: Value,
    /// The names of the best moves from there to the end.
    line: Vec<String>,
    /// Whether the first of those is the opponent's.
    is_answered: bool,
    board: Option<Diagram>,
}

/// Questions about any game that [`Solver`] can solve.
impl Practice {
    /// Asks for every move that wins or, if none does and some draw, for every move that draws. `name` gives the
    /// text of a move.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let game = Mnk::tic_tac_toe();
    /// let board = game.position("X1 O2");
    /// Practice::moves(&game, board, |square| *square).on(board);
    /// ```
    ///
    /// # Panics
    /// If the game is over, or there are more than 100 moves or two with one name.
    #[track_caller]
    pub fn moves<G: Game, M: Display>(
        game: &G,
        position: impl Borrow<G::Position>,
        name: impl Fn(&G::Move) -> M,
    ) -> Self {
        Self::every_move(judge(game, position.borrow(), &|choice| name(choice).to_string(), &|_, _| None))
    }

    /// Asks for a square that wins or, if none does, for one that draws. In a lost position it asks for the
    /// square that holds out longest.
    ///
    /// # Panics
    /// If the game is over.
    #[track_caller]
    pub fn square<G: Game<Position = Board, Move = usize>>(game: &G, board: impl Borrow<Board>) -> Self {
        let board = board.borrow();
        let draw = |after: &Board, squares: &[usize]| Some(after.diagram().numbered().highlight(squares));
        let moves = judge(game, board, &usize::to_string, &draw);
        let mark = game.moves(board).first().and_then(|square| game.after(board, square).mark(*square));
        Self::one_square(moves, &mark.unwrap_or(board.turn()).to_string()).tapped_on(&board.diagram())
    }

    #[track_caller]
    fn every_move(moves: Vec<Judged>) -> Self {
        let draws = moves.iter().map(|it| it.value).max() == Some(Value::Draw);
        let options = moves.iter().map(|it| it.item(it.value.is_win() || draws && it.value == Value::Draw));
        let question = if draws { "lesson-practice-drawing-moves" } else { "lesson-practice-winning-moves" };
        Self::choice(said!(question), true, options.collect()).helped(said!("lesson-practice-moves-hint"))
    }

    #[track_caller]
    fn one_square(moves: Vec<Judged>, mark: &str) -> Self {
        let best = moves.iter().map(|it| it.value).max().unwrap_or(Value::Loss);
        let longest = moves.iter().map(|it| it.line.len()).max();
        let (question, is_right): (_, &dyn Fn(&Judged) -> bool) = match best {
            Value::Draw => ("lesson-practice-drawing-square", &|it| it.value == Value::Draw),
            _ if best.is_win() => ("lesson-practice-winning-square", &|it| it.value.is_win()),
            _ => ("lesson-practice-longest-square", &|it| Some(it.line.len()) == longest),
        };
        let options = moves.iter().map(|it| it.item(is_right(it)));
        Self::choice(said!(question, mark = mark), false, options.collect())
            .helped(said!("lesson-practice-moves-hint"))
    }
}

/// The picture of a position, and of the moves that have just led to it.
type Draw<'a, G> = &'a dyn Fn(&<G as Game>::Position, &[<G as Game>::Move]) -> Option<Diagram>;

#[track_caller]
fn judge<G: Game>(
    game: &G,
    position: &G::Position,
    name: &dyn Fn(&G::Move) -> String,
    draw: Draw<G>,
) -> Vec<Judged> {
    let (solver, mut moves) = (Solver::new(game), Vec::new());
    for (choice, score) in solver.analyse(position) {
        let mut after = game.after(position, &choice);
        let line = solver.best_line(&after);
        let reply = line.first().filter(|_| !game.moves_again(position, &choice));
        let mut played = vec![choice.clone()];
        if let Some(reply) = reply {
            after = game.after(&after, reply);
            played.push(reply.clone());
        }
        moves.push(Judged {
            name: name(&choice),
            value: score.value(),
            line: line.iter().map(name).collect(),
            is_answered: reply.is_some(),
            board: draw(&after, &played),
        });
    }
    if moves.is_empty() {
        refuse!("lesson-practice-game-over");
    }
    moves
}

impl Judged {
    fn item(&self, right: bool) -> Item {
        let refutation = (!right).then(|| Refutation { text: self.refutation(), board: self.board.clone() });
        Item { label: self.name.clone(), right, refutation }
    }

    fn refutation(&self) -> String {
        let (choice, outcome) = (&self.name, self.value.in_words());
        let text = match self.line.as_slice() {
            [] => return said!("lesson-practice-move-ends", choice = choice, outcome = outcome),
            _ if !self.is_answered => said!("lesson-practice-move-gives", choice = choice, outcome = outcome),
            [reply] if self.value.is_loss() => {
                return said!("lesson-practice-move-lost", choice = choice, reply = reply);
            }
            [reply, ..] if self.value.is_loss() => {
                said!("lesson-practice-move-loses", choice = choice, reply = reply)
            }
            [reply, ..] => said!("lesson-practice-move-draws", choice = choice, reply = reply),
        };
        if !(2..=LONGEST_LINE).contains(&self.line.len()) {
            return text;
        }
        format!(
            "{text} {}",
            said!("lesson-practice-line", moves = format!("{choice} → {}", self.line.join(" → ")))
        )
    }
}
