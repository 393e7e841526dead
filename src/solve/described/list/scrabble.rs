use super::*;
use crate::games::{Hands, NumberScrabble, Player};

pub const ENTRY: Entry = Entry { name: "scrabble", aliases: &["number-scrabble"], settings: &[] };

pub fn game(_: &Chosen) -> Result<NumberScrabble, Refusal> {
    Ok(NumberScrabble)
}

impl Described for NumberScrabble {
    move_is_a_square!("type-free-number");

    fn name(&self) -> Phrase {
        phrase!("game-scrabble")
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![phrase!("game-scrabble-rules")]
    }

    fn picture(&self, hands: &Hands) -> Picture {
        let hands = [Player::First, Player::Second].map(|player| hands.of(player));
        let free = (1..=9).filter(|number| !hands.iter().any(|hand| hand.contains(number))).collect();
        Picture::Cards { hands, free }
    }

    fn goals(&self) -> Vec<Vec<usize>> {
        self.triples(1..=9).into_iter().map(Vec::from).collect()
    }

    fn filled(goal: &[usize]) -> Phrase {
        let terms = Vec::from_iter(goal.iter().map(usize::to_string)).join(" + ");
        phrase!("game-verbatim", text = format!("{terms} = {}.", goal.iter().sum::<usize>()))
    }

    fn why_over(&self, result: Value) -> Phrase {
        phrase!("ending-fifteen", result)
    }

    fn recipe(&self) -> Option<Recipe> {
        recipe(&ENTRY, &[])
    }

    fn is_mastered(&self) -> bool {
        true
    }
}

pub fn solve(_: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    let answer = Answer::by_solver(&NumberScrabble, progress)?;
    let matching = NumberScrabble.matching_positions().len() as u64;
    let line = phrase!("solve-matching", positions = Count(matching));
    Ok(answer.and([line], "positions_matching_tic_tac_toe", json!(matching)))
}
