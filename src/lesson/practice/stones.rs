//! Questions about a stone game, and the takes that refute each wrong answer.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Exact, Form, Item, Practice, Row};
use crate::games::{Game, Pile, Stones};
use crate::lesson::language::{refuse, said};
use crate::lesson::number;

const MOST_PILES: u64 = 60;
const MOST_ROWS: u64 = 40;
/// A sentence answers at most this many takes.
const MOST_ANSWERED: usize = 6;
/// How many wrong piles on each side of the right one have a refutation.
const REFUTED: u64 = 15;
/// How far the next losing pile is sought before the period is.
const NEAR: u64 = 2 * Stones::MAX_TAKE;

/// Questions about a stone game.
impl Practice {
    /// Asks for every winning take, from `13` or from `(10, 3)`: 10 stones after a take of 3.
    #[track_caller]
    pub fn takes(game: &Stones, pile: impl Into<Pile>) -> Self {
        Self::takes_from(game, pile.into())
    }

    #[track_caller]
    fn takes_from(game: &Stones, pile: Pile) -> Self {
        let winning = game.winning_takes(pile);
        let options = game.takes().iter().map(|&take| {
            let wins = winning.contains(&take);
            Item::new(take, wins, (!wins).then(|| against_take(game, pile, take)))
        });
        let question = said!("lesson-practice-takes", pile = situation(pile));
        Self { reason: Some(verdict(game, pile)), ..Self::choice(question, true, options.collect()) }
            .helped(said!("lesson-practice-takes-hint"))
    }

    /// Asks who wins from this pile: the player to move, or the other.
    #[track_caller]
    pub fn winner(game: &Stones, pile: impl Into<Pile>) -> Self {
        Self::winner_from(game, pile.into())
    }

    #[track_caller]
    fn winner_from(game: &Stones, pile: Pile) -> Self {
        let (wins, why) = (game.wins(pile), verdict(game, pile));
        let options = [(said!("lesson-practice-me"), wins), (said!("lesson-practice-opponent"), !wins)];
        let options = options.map(|(label, right)| Item::new(label, right, (!right).then(|| why.clone())));
        let question = said!("lesson-practice-winner", pile = situation(pile));
        Self { reason: Some(why), ..Self::choice(question, false, options.into()) }
    }

    /// Asks which of these piles the starter loses.
    ///
    /// # Panics
    /// If there are no piles or more than 60.
    #[track_caller]
    pub fn losing_piles(game: &Stones, piles: RangeInclusive<u64>) -> Self {
        check_length(&piles, MOST_PILES);
        let options = game.rows(piles).into_iter().map(|row| {
            Item::new(row.stones(), row.opening() == 0, Some(verdict(game, Pile::new(row.stones()))))
        });
        Self::choice(said!("lesson-practice-losing"), true, options.collect())
            .helped(said!("lesson-practice-losing-hint"))
    }

    /// Asks for the smallest pile above `stones` that the starter loses. If there is none, it asks whether there is.
    #[track_caller]
    pub fn next_losing_pile(game: &Stones, stones: u64) -> Self {
        let Some(answer) = losing_above(game, stones) else {
            return Self::yes_or_no(said!("lesson-practice-any-above", n = number(stones)), false)
                .helped(said!("lesson-practice-losing-hint"));
        };
        let near = answer.saturating_sub(REFUTED)..=answer.saturating_add(REFUTED);
        let wrong = near.filter(|&n| n != answer).map(|n| {
            let told = if n <= stones {
                said!("lesson-practice-not-above", n = number(stones))
            } else if game.wins(n) {
                verdict(game, Pile::new(n))
            } else {
                said!("lesson-practice-not-least")
            };
            Item::new(format!("{n}/1"), false, Some(told))
        });
        let form = Form::Number {
            answer: Exact { numerator: answer.into(), denominator: 1 },
            wrong: wrong.collect(),
        };
        let practice = Self::new(said!("lesson-practice-next", n = number(stones)), form);
        Self { reason: Some(verdict(game, Pile::new(answer))), ..practice }
            .helped(said!("lesson-practice-losing-hint"))
    }

    /// Asks for these rows of [`Stones::table`]. The earlier rows that decide them are shown filled in.
    ///
    /// # Panics
    /// If there are no rows or more than 40.
    #[track_caller]
    pub fn table(game: &Stones, piles: RangeInclusive<u64>) -> Self {
        check_length(&piles, MOST_ROWS);
        let first = *piles.start();
        let reached =
            piles.clone().flat_map(|n| game.takes().iter().filter_map(move |&take| n.checked_sub(take)));
        let given: BTreeSet<u64> = reached.filter(|&n| n < first).collect();
        let previous: Vec<Option<u64>> =
            game.takes().iter().filter(|_| game.is_restricted()).copied().map(Some).chain([None]).collect();
        let mut rows = Vec::new();
        for n in given.into_iter().chain(piles) {
            let (row, is_given) = (game.row(n), n < first);
            let cells = previous.iter().map(|&last| {
                let (pile, entry) = match last {
                    Some(take) => (Pile::after(n, take), row.after(take)),
                    None => (Pile::new(n), row.opening()),
                };
                let label = pile.to_string().to_lowercase();
                Item::new(label, entry == 1, (!is_given).then(|| verdict(game, pile)))
            });
            rows.push(Row { name: number(n), is_given, cells: cells.collect() });
        }
        let header = |last: &Option<u64>| last.map_or("a_{n}".to_owned(), |take| format!("a_{{n,{take}}}"));
        let headers = ["n".to_owned()].into_iter().chain(previous.iter().map(header)).collect();
        Self::new(said!("lesson-practice-table"), Form::Table { headers, rows })
            .helped(said!("lesson-practice-table-hint"))
    }
}

#[track_caller]
fn check_length(piles: &RangeInclusive<u64>, most: u64) {
    if piles.is_empty() || piles.end() - piles.start() >= most {
        refuse!("lesson-practice-piles", most = most);
    }
}

#[track_caller]
fn losing_above(game: &Stones, stones: u64) -> Option<u64> {
    let first = stones.checked_add(1)?;
    for reach in [REFUTED, NEAR] {
        if let Some(&pile) = game.losing_piles(first..=first.saturating_add(reach)).first() {
            return Some(pile);
        }
    }
    let pattern = game.periodicity();
    pattern.losing_in(first..first.max(pattern.preperiod()).saturating_add(pattern.period())).next()
}

/// A sentence that sets the scene: "There are 10 stones, and your opponent has just taken 3."
fn situation(pile: Pile) -> String {
    let (n, count) = (pile.stones(), number(pile.stones()));
    match pile.last_take() {
        Some(take) => said!("lesson-practice-pile-after", n = n, count = count, take = take),
        None => said!("lesson-practice-pile", n = n, count = count),
    }
}

/// Why the player to move wins or loses: a winning take, or the opponent's answer to each take.
fn verdict(game: &Stones, pile: Pile) -> String {
    let legal = game.legal_takes(pile);
    let why = if let Some(&take) = game.winning_takes(pile).first() {
        let left = game.after(&pile, &take);
        let id =
            if game.legal_takes(left).is_empty() { "lesson-practice-win-now" } else { "lesson-practice-win" };
        said!(id, take = take, left = number(left.stones()))
    } else if legal.is_empty() {
        said!(if game.wins(pile) { "lesson-practice-stuck-win" } else { "lesson-practice-stuck-loss" })
    } else {
        let answer = |&take: &u64| match reply(game, pile, take) {
            Some((reply, left)) => {
                said!("lesson-practice-answered", take = take, reply = reply, left = number(left.stones()))
            }
            None => said!("lesson-practice-unanswered", take = take),
        };
        let more = (legal.len() > MOST_ANSWERED).then(|| "…".to_owned());
        let answers: Vec<String> = legal.iter().take(MOST_ANSWERED).map(answer).chain(more).collect();
        said!("lesson-practice-loss", answers = answers.join("; "))
    };
    format!("{} {why}", situation(pile))
}

/// The opponent's winning answer to a losing take, and what it leaves. There is none if that take ends the game.
fn reply(game: &Stones, pile: Pile, take: u64) -> Option<(u64, Pile)> {
    let left = game.after(&pile, &take);
    let reply = *game.winning_takes(left).first()?;
    Some((reply, game.after(&left, &reply)))
}

/// Why a take does not win.
fn against_take(game: &Stones, pile: Pile, take: u64) -> String {
    if take > pile.stones() {
        return said!("lesson-practice-too-many", take = take);
    }
    if !game.legal_takes(pile).contains(&take) {
        return said!("lesson-practice-forbidden", take = take);
    }
    let Some((reply, left)) = reply(game, pile, take) else {
        return said!("lesson-practice-take-ends", take = take);
    };
    let id = if game.legal_takes(left).is_empty() {
        "lesson-practice-take-lost"
    } else {
        "lesson-practice-take-loses"
    };
    said!(id, take = take, reply = reply, left = number(left.stones()))
}
