use super::*;
use crate::games::{Animal, Harary, RuleError};

pub const ENTRY: Entry = Entry {
    name: "harary",
    aliases: &[],
    settings: &[
        Setting::new::<Animal>("animal", Form::Placed, "ANIMAL"),
        Setting::new::<usize>("side", Form::Optional, "SIDE").only(Purpose::Solve),
        Setting::new::<usize>("side", Form::Optional, "SIDE").or("5").only(Purpose::Play),
    ],
};

impl Typed for Animal {
    fn typed(text: &str) -> Result<Self, Phrase> {
        text.parse().map_err(RuleError::phrase)
    }
}

pub fn game(chosen: &Chosen) -> Result<Harary, Refusal> {
    Ok(Harary::try_new(&chosen.get("animal")?, chosen.get("side")?)?)
}

impl Described for Harary {
    const MARKS: bool = true;
    move_is_a_square!();

    fn name(&self) -> Phrase {
        phrase!("game-harary")
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![phrase!("game-harary-rules")]
    }

    fn figure(&self) -> Option<Picture> {
        Some(Picture::Shape(self.animal.board()))
    }

    fn picture(&self, board: &Board) -> Picture {
        Picture::Board(*board)
    }

    fn goals(&self) -> Vec<Vec<usize>> {
        self.placements()
    }

    fn filled(goal: &[usize]) -> Phrase {
        phrase!("ending-shape", squares = Argument::commas(goal))
    }

    fn why_over(&self, result: Value) -> Phrase {
        phrase!("ending-animal", result)
    }

    fn recipe(&self) -> Option<Recipe> {
        recipe(&ENTRY, &[("animal", &self.animal.name()), ("side", &self.start().rows())])
    }

    fn theory(&self) -> Option<Box<dyn Theory<Self>>> {
        duel(self, self.goals.words())
    }

    fn is_mastered(&self) -> bool {
        self.start().size() <= MASTERED_BOARD
    }
}

/// Without a side, this finds the least board that wins.
pub fn solve(chosen: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    let keep_going = progress.counting("positions");
    if chosen.optional::<usize>("side")?.is_some() {
        return Ok(Answer::race(game(chosen)?.moves_to_win_while(keep_going)?));
    }
    let animal: Animal = chosen.get("animal")?;
    let paired = animal.is_stopped_by_bricks();
    let least = animal.least_win_while(keep_going);
    let least = least.map_err(|unsolved| Refusal::from(unsolved).note(phrase!("unsolved-animal-note")))?;
    let answer = match least {
        Some((_, moves)) => Answer::race(Some(moves)),
        None if paired => Answer::race(None),
        None => Answer::unknown(phrase!("solve-no-board", limit = Harary::MAX_SIDE)),
    };
    let side = least.map(|(side, _)| side);
    let answer = answer.and(side.map(|side| phrase!("solve-least-board", side)), "side", json!(side));
    Ok(answer.and(paired.then(|| phrase!("solve-bricks")), "stopped_by_bricks", json!(paired)))
}
