//! One moment of a game, as `PlayScene` of `templates/widgets/play-views.js`.

use super::{Say, Turn, signed};
use crate::games::{Board, Mark, Phrase, Player, phrase};
use crate::solve::described::{Described, Picture};
use crate::solve::described::{Json, json};

pub fn scene<G: Described>(game: &G, turn: &Turn<G>, made: &[(Turn<G>, G::Move)], say: Say) -> Json {
    let describe = |turn: &Turn<G>, choice: &G::Move| {
        let name = G::SQUARE.is_none().then(|| say(&G::label(choice)));
        let after = || game.picture(&game.after(&turn.position, choice));
        let squares = G::squares(choice);
        let sign = if G::MARKS {
            Some(mark(turn.player))
        } else {
            squares.first().and_then(|&at| sign(&after(), at))
        };
        json!({ "squares": squares, "sign": sign.map(String::from), "name": name })
    };
    let (moves, picture) = (game.moves(&turn.position), game.picture(&turn.position));
    let filled = filled(&picture, game.goals());
    let ending = moves.is_empty().then(|| {
        let result = game.result(&turn.position);
        let last = made.last().and_then(|(_, choice)| Some(G::SQUARE?(choice)));
        let decisive = filled.iter().filter(|goal| last.is_none_or(|square| goal.contains(&square)));
        let why: Vec<Phrase> = decisive.map(|goal| G::filled(goal)).chain([game.why_over(result)]).collect();
        json!({ "value": signed(result), "why": paragraph(&why, say) })
    });
    json!({
        "name": say(&game.name()),
        "rules": paragraph(&game.rules(), say),
        "figure": game.figure().map(|figure| figure.signs()),
        "isPerfect": game.is_mastered(),
        "picture": drawn(&picture, say),
        "lit": filled.concat(),
        "moves": moves.iter().map(|choice| describe(turn, choice)).collect::<Json>(),
        "last": made.last().map(|(turn, choice)| describe(turn, choice)),
        "seats": made.iter().map(|(turn, _)| turn.player as usize).collect::<Json>(),
        "seat": turn.player as usize,
        "ending": ending,
    })
}

fn paragraph(phrases: &[Phrase], say: Say) -> String {
    Vec::from_iter(phrases.iter().map(say)).join(" ")
}

fn mark(player: Player) -> char {
    if player == Player::First { 'X' } else { 'O' }
}

/// The sign in a square, unless it is empty.
fn sign(picture: &Picture, square: usize) -> Option<char> {
    picture.signs().chars().filter(|&sign| sign != '/').nth(square - 1).filter(|&sign| sign != '.')
}

/// The goals that one sign fills.
fn filled(picture: &Picture, mut goals: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let signs: Vec<char> = picture.signs().chars().filter(|&sign| sign != '/').collect();
    let at = |square: &usize| signs.get(square - 1).filter(|&&sign| sign != '.');
    goals.retain(|goal| at(&goal[0]).is_some() && goal.iter().all(|square| at(square) == at(&goal[0])));
    goals
}

/// A panel's `first` is the number that its first square shows.
fn drawn(picture: &Picture, say: Say) -> Json {
    let panel = |board: &Board| json!({ "columns": board.columns(), "signs": board.to_string().replace('/', ""), "first": 1 });
    match picture {
        Picture::Board(board) | Picture::Shape(board) => json!({ "panels": [panel(board)] }),
        Picture::Layers(board, height) => {
            let (signs, area) = (board.to_string().replace('/', ""), height * board.columns());
            let layer = |(number, start): (usize, usize)| {
                let signs = &signs[start..signs.len().min(start + area)];
                let title = say(&phrase!("picture-layer", number));
                json!({ "columns": board.columns(), "signs": signs, "first": start + 1, "title": title })
            };
            json!({ "panels": (1..).zip((0..signs.len()).step_by(area)).map(layer).collect::<Json>() })
        }
        Picture::Boards(panels, across) => {
            let each = (1_usize..).zip(panels).map(|(number, own)| {
                let mut drawn = panel(&own.board);
                drawn["title"] = json!(say(&phrase!("picture-board", number)));
                drawn["owner"] = json!(own.owner.map(|mark| mark.to_string()));
                drawn
            });
            // Boards in several rows are the squares of a larger one.
            json!({ "panels": each.collect::<Json>(), "nested": (panels.len() > *across).then_some(across) })
        }
        Picture::Spooky { settled, squares, remark } => {
            let mark = |(mark, ply): &(Mark, usize)| json!([mark.to_string(), ply]);
            let mut drawn = panel(settled);
            drawn["marks"] = squares.iter().map(|marks| marks.iter().map(mark).collect::<Json>()).collect();
            json!({ "panels": [drawn], "remark": remark.as_ref().map(say) })
        }
        Picture::Cards { .. } => json!({ "cards": picture.signs() }),
        &Picture::Pile(n) => json!({ "stones": n, "text": say(&phrase!("widget-pile", n, stones = n)) }),
        Picture::Words(phrase) => json!({ "text": say(phrase) }),
    }
}
