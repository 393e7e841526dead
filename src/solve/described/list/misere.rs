//! A short name for one m,n,k game, with the answer of a variant.

use super::*;
use crate::games::Mnk;

pub const ENTRY: Entry = Entry { name: "misere", aliases: &[], settings: &[] };

pub fn game(_: &Chosen) -> Result<Mnk, Refusal> {
    Ok(Mnk::tic_tac_toe().misere())
}

pub fn solve(chosen: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    Answer::by_solver(&game(chosen)?, progress)
}
