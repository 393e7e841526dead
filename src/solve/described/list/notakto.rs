use std::cell::LazyCell;

use super::*;
use crate::games::{Mnk, Notakto};

/// The table for more boards would keep a player waiting.
const MAX_TABULATED_BOARDS: usize = 5;

pub const ENTRY: Entry = Entry {
    name: "notakto",
    aliases: &[],
    settings: &[Setting::new::<usize>("boards", Form::Placed, "BOARDS").or("1")],
};

pub fn game(chosen: &Chosen) -> Result<Notakto, Refusal> {
    Ok(Notakto::try_new(chosen.get("boards")?)?)
}

impl Described for Notakto {
    const SQUARE: Option<fn(&(usize, usize)) -> usize> = Some(|(board, square)| 9 * (board - 1) + square);

    fn name(&self) -> Phrase {
        phrase!("game-notakto")
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![phrase!("game-notakto-rules")]
    }

    fn picture(&self, boards: &Vec<Board>) -> Picture {
        let panel = |(number, &board): (usize, &Board)| {
            let is_open = !self.is_dead(board);
            let title = if is_open { phrase!("picture-board", number) } else { phrase!("picture-dead") };
            Panel { title, board, is_open, owner: None }
        };
        Picture::Boards((1..).zip(boards).map(panel).collect(), Self::MAX_BOARDS)
    }

    fn goals(&self) -> Vec<Vec<usize>> {
        let lines = Mnk::tic_tac_toe().lines();
        let on = |board| lines.iter().map(move |line| line.iter().map(|square| 9 * board + square).collect());
        (0..self.boards()).flat_map(on).collect()
    }

    fn notation() -> Phrase {
        phrase!("type-board-and-square")
    }

    fn write((board, square): &(usize, usize)) -> String {
        format!("{board}-{square}")
    }

    fn read(boards: &Vec<Board>, text: &str) -> Option<(usize, usize)> {
        board_and_square(text, &Vec::from_iter(1..=boards.len()))
    }

    fn why_over(&self, _: Value) -> Phrase {
        phrase!("ending-notakto")
    }

    fn recipe(&self) -> Option<Recipe> {
        recipe(&ENTRY, &[("boards", &self.boards())])
    }

    fn theory(&self) -> Option<Box<dyn Theory<Self>>> {
        let game = Self::new(self.boards().min(MAX_TABULATED_BOARDS));
        let sums = LazyCell::new(move || game.sums());
        Some(Box::new(move |boards: &Vec<Board>, _: Limit| {
            let live = Vec::from_iter(boards.iter().filter(|board| !game.is_dead(*board)));
            (live.len() <= game.boards()).then(|| sums.value(live))
        }))
    }

    fn is_mastered(&self) -> bool {
        self.boards() <= MAX_TABULATED_BOARDS
    }
}

pub fn solve(chosen: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    let game = game(chosen)?;
    let sums = game.sums_while(progress.counting("positions"))?;
    let line = phrase!("solve-live", total = Count(sums.total()), lost = Count(sums.lost()));
    Ok(Answer::computed(sums.value(game.start()))
        .with_winning_openings(&game, &sums.winning_moves(game.start()))
        .and([line], "live_classes", json!({ "total": sums.total(), "lost": sums.lost() })))
}
