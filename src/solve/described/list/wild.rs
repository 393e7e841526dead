use super::*;
use crate::games::{Mark, Mnk, Wild};

pub const ENTRY: Entry = Entry { name: "wild", aliases: &[], settings: &[Setting::switch("misere")] };

pub fn game(chosen: &Chosen) -> Result<Wild, Refusal> {
    let plain = Mnk::tic_tac_toe();
    Ok(Wild::new(&if chosen.is_on("misere") { plain.misere() } else { plain }))
}

impl Described for Wild {
    const SQUARE: Option<fn(&(usize, Mark)) -> usize> = Some(|choice| choice.0);

    fn name(&self) -> Phrase {
        phrase!("game-wild")
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![phrase!("game-wild-rules", k = self.0.k(), misere = self.0.is_misere())]
    }

    fn picture(&self, board: &Board) -> Picture {
        Picture::Board(*board)
    }

    fn goals(&self) -> Vec<Vec<usize>> {
        self.0.lines()
    }

    fn notation() -> Phrase {
        phrase!("type-mark-and-square")
    }

    fn write((square, mark): &(usize, Mark)) -> String {
        format!("{mark}{square}")
    }

    fn read(_: &Board, text: &str) -> Option<(usize, Mark)> {
        [('x', Mark::X), ('o', Mark::O)].into_iter().find_map(|(letter, mark)| {
            let square = text.strip_prefix(letter).or_else(|| text.strip_suffix(letter))?;
            Some((square.trim_matches([' ', ',']).parse().ok()?, mark))
        })
    }

    fn why_over(&self, result: Value) -> Phrase {
        line_ending(result, self.0.is_misere())
    }

    fn recipe(&self) -> Option<Recipe> {
        let is_listed = (self.0.rows(), self.0.columns(), self.0.k()) == (3, 3, 3);
        recipe(&ENTRY, &[("misere", &self.0.is_misere())]).filter(|_| is_listed)
    }

    fn is_mastered(&self) -> bool {
        self.start().size() <= 9
    }
}

pub fn solve(chosen: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    Answer::by_solver(&game(chosen)?, progress)
}
