use std::borrow::Borrow;
use std::collections::HashMap;

use super::Meter;
use crate::games::{Game, Quantum, QuantumBoard, QuantumMove, Value, or_panic};
use crate::solve::Unsolved;

/// Positions with more marks are quicker to search again than to look up.
const MAX_REMEMBERED_PLY: usize = 5;

impl Quantum {
    /// How perfect play ends for the player to move. The game is too large for a [`Solver`](crate::solve::Solver),
    /// so this search leaves out the moves that cannot change the answer.
    pub fn value(&self, board: impl Borrow<QuantumBoard>) -> Value {
        or_panic(value(*self, board.borrow(), &|_| true))
    }

    /// Like [`value`](Self::value), for as long as `keep_going(positions searched)` agrees.
    pub fn value_while(
        &self,
        board: impl Borrow<QuantumBoard>,
        keep_going: impl Fn(u64) -> bool,
    ) -> Result<Value, Unsolved> {
        value(*self, board.borrow(), &keep_going)
    }
}

fn value(game: Quantum, board: &QuantumBoard, keep_going: &dyn Fn(u64) -> bool) -> Result<Value, Unsolved> {
    let meter = Meter::new(keep_going);
    let mut search = Search { game, known: HashMap::new(), refutations: [None; 10], meter };
    for bound in [Value::HalfWin, Value::Draw, Value::HalfLoss, Value::Loss] {
        if search.exceeds(board, bound)? {
            return Ok(next_better(bound));
        }
    }
    Ok(Value::Loss)
}

fn next_better(value: Value) -> Value {
    match value {
        Value::Loss => Value::HalfLoss,
        Value::HalfLoss => Value::Draw,
        Value::Draw => Value::HalfWin,
        Value::HalfWin | Value::Win => Value::Win,
    }
}

struct Search<'a> {
    game: Quantum,
    known: HashMap<(QuantumBoard, Value), bool>,
    /// For each ply, the pair that last succeeded there. It often does again.
    refutations: [Option<QuantumMove>; 10],
    meter: Meter<'a>,
}

impl Search<'_> {
    /// Whether the player to move can force more than `bound`.
    fn exceeds(&mut self, board: &QuantumBoard, bound: Value) -> Result<bool, Unsolved> {
        if board.ply() > MAX_REMEMBERED_PLY {
            return self.search(board, bound);
        }
        let key = (self.game.canonical(board), bound);
        if let Some(&exceeds) = self.known.get(&key) {
            return Ok(exceeds);
        }
        let exceeds = self.search(board, bound)?;
        self.known.insert(key, exceeds);
        Ok(exceeds)
    }

    fn search(&mut self, board: &QuantumBoard, bound: Value) -> Result<bool, Unsolved> {
        self.meter.tick()?;
        let (mut moves, ply) = (self.game.moves(board), board.ply());
        if moves.is_empty() {
            return Ok(self.game.result(board) > bound);
        }
        if let Some(place) = moves.iter().position(|&choice| Some(choice) == self.refutations[ply]) {
            moves.swap(0, place);
        }
        for choice in moves {
            let next = self.game.after(board, &choice);
            if self.game.moves_again(board, &choice) {
                if self.exceeds(&next, bound)? {
                    return Ok(true);
                }
            } else if !self.exceeds(&next, -next_better(bound))? {
                self.refutations[ply] = Some(choice);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
