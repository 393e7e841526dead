use super::*;
use crate::games::Treblecross;

pub const ENTRY: Entry = Entry {
    name: "treblecross",
    aliases: &[],
    settings: &[Setting::new::<usize>("length", Form::Placed, "LENGTH")],
};

pub fn game(chosen: &Chosen) -> Result<Treblecross, Refusal> {
    Ok(Treblecross::try_new(chosen.get("length")?)?)
}

impl Described for Treblecross {
    move_is_a_square!();

    fn name(&self) -> Phrase {
        phrase!("game-treblecross")
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![phrase!("game-treblecross-rules")]
    }

    fn picture(&self, row: &Board) -> Picture {
        Picture::Board(*row)
    }

    fn goals(&self) -> Vec<Vec<usize>> {
        (3..=self.start().size()).map(|last| (last - 2..=last).collect()).collect()
    }

    fn why_over(&self, _: Value) -> Phrase {
        phrase!("ending-treblecross")
    }

    fn recipe(&self) -> Option<Recipe> {
        recipe(&ENTRY, &[("length", &self.start().size())])
    }

    fn theory(&self) -> Option<Box<dyn Theory<Self>>> {
        let game = *self;
        Some(Box::new(move |row: &Board, _: Limit| wins_by(&game.winning_moves(row))))
    }

    fn is_mastered(&self) -> bool {
        true
    }
}

/// Grundy values answer for rows far longer than a board.
pub fn solve(chosen: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    let length: usize = chosen.get("length")?;
    if length < 3 {
        return Err(phrase!("unfit-short-row", length).into());
    }
    let values = Treblecross::grundy_values_while(length, progress.counting("lengths"))?;
    let grundy = values[length];
    let mut answer = Answer::computed(if grundy == 0 { Value::Loss } else { Value::Win });
    if let Ok(game) = game(chosen) {
        answer = answer.with_winning_openings(&game, &game.winning_moves(game.start()));
    }
    let losing: Vec<usize> = (3..=length).filter(|&shorter| values[shorter] == 0).collect();
    let line = phrase!("solve-losing-lengths", length, lengths = Argument::commas(&losing));
    let answer = answer.and([phrase!("solve-grundy", grundy)], "grundy", json!(grundy));
    Ok(answer.and((!losing.is_empty()).then_some(line), "losing_lengths", json!(losing)))
}
