use super::*;
use crate::games::{Mnk, Quantum, QuantumBoard, QuantumMove};
use crate::solve::described::notation::digits;

/// A position of its search costs about this many times less than one of the general solver.
const CHEAPER: u64 = 50;

pub const ENTRY: Entry =
    Entry { name: "quantum", aliases: &[], settings: &[Setting::switch("whole-wins-only")] };

pub fn game(chosen: &Chosen) -> Result<Quantum, Refusal> {
    Ok(if chosen.is_on("whole-wins-only") { Quantum::new().whole_wins_only() } else { Quantum::new() })
}

impl Described for Quantum {
    const MARKS: bool = true;

    fn name(&self) -> Phrase {
        phrase!("game-quantum")
    }

    fn rules(&self) -> Vec<Phrase> {
        let ending = phrase!("game-quantum-ending", whole = self.whole_wins_only);
        vec![phrase!("game-quantum-rules"), phrase!("game-quantum-collapse"), ending]
    }

    fn picture(&self, board: &QuantumBoard) -> Picture {
        let remark = match self.moves(board)[..] {
            [QuantumMove::Collapse(a), QuantumMove::Collapse(b)] => Some(phrase!("picture-cycle", a, b)),
            _ => None,
        };
        let squares = (1..=9).map(|square| board.marks_in(square)).collect();
        Picture::Spooky { settled: board.classical(), squares, remark }
    }

    fn notation() -> Phrase {
        phrase!("type-two-squares")
    }

    fn write(choice: &QuantumMove) -> String {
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

    fn label(choice: &QuantumMove) -> Phrase {
        match *choice {
            QuantumMove::Pair(a, b) => phrase!("game-quantum-pair", a, b),
            QuantumMove::Collapse(square) => phrase!("game-quantum-collapse-to", square),
            QuantumMove::Last(square) => phrase!("widget-square", value = square),
        }
    }

    fn squares(choice: &QuantumMove) -> Vec<usize> {
        match *choice {
            QuantumMove::Pair(a, b) => vec![a, b],
            QuantumMove::Collapse(square) | QuantumMove::Last(square) => vec![square],
        }
    }

    fn goals(&self) -> Vec<Vec<usize>> {
        Mnk::tic_tac_toe().lines()
    }

    fn why_over(&self, result: Value) -> Phrase {
        phrase!("ending-quantum", result, whole = self.whole_wins_only)
    }

    fn recipe(&self) -> Option<Recipe> {
        recipe(&ENTRY, &[("whole-wins-only", &self.whole_wins_only)])
    }

    fn theory(&self) -> Option<Box<dyn Theory<Self>>> {
        let game = *self;
        Some(Box::new(move |board: &QuantumBoard, limit: Limit| {
            game.value_while(board, |searched| limit(searched / CHEAPER)).ok()
        }))
    }
}

pub fn solve(chosen: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    let game = game(chosen)?;
    Ok(Answer::computed(game.value_while(game.start(), progress.counting("positions"))?))
}
