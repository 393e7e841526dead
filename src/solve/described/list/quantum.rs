use super::*;
use crate::games::{Quantum, QuantumBoard, QuantumMove};
use crate::solve::described::notation::digits;

/// The search for each of the computer's moves.
const POSITIONS_PER_MOVE: u64 = 100_000;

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

    /// The moves of the best value, once few enough are left to search them all at once.
    fn theory(&self) -> Theory<Self> {
        let game = *self;
        Box::new(move |board| {
            let valued = |choice| {
                let next = game.after(board, &choice);
                let value = game.value_while(next, |searched| searched < POSITIONS_PER_MOVE).ok()?;
                Some((choice, if game.moves_again(board, &choice) { value } else { -value }))
            };
            let values: Vec<_> = game.moves(board).into_iter().map(valued).collect::<Option<_>>()?;
            let best = values.iter().map(|&(_, value)| value).max()?;
            Some(values.into_iter().filter_map(|(choice, value)| (value == best).then_some(choice)).collect())
        })
    }
}

pub fn solve(chosen: &Chosen, progress: Progress) -> Result<Answer, Refusal> {
    let game = game(chosen)?;
    Ok(Answer::computed(game.value_while(game.start(), progress.counting("positions"))?))
}
