//! A position as paper, Jupyter and a page without scripts show it.

use super::grid;
use crate::games::{Board, Phrase, phrase};
use crate::lesson::Diagram;
use crate::lesson::html::{Colour, escape};
use crate::lesson::variants::spooky_diagram;
use crate::lesson::words::grouped;
use crate::solve::described::Picture;
use crate::words::{for_page, page};

/// A larger pile is given by its number alone.
pub(super) const MOST_DRAWN: u64 = 100;

pub(super) fn plain(picture: &Picture) -> String {
    match picture {
        &Picture::Pile(n) => page("widget-pile", &[("n", &n), ("stones", &grouped(n, &for_page()))]),
        Picture::Board(board) => board.to_string().replace('/', "\n"),
        _ => picture.text(&say),
    }
}

pub(super) fn markup(picture: &Picture) -> String {
    let sentence = || format!("<p>{}</p>", escape(&plain(picture)));
    match picture {
        &Picture::Pile(stones) if stones <= MOST_DRAWN => pile(stones) + &sentence(),
        Picture::Pile(_) | Picture::Words(_) => sentence(),
        Picture::Board(board) => numbered(board).svg(56),
        Picture::Shape(board) => board.diagram().highlight(board.squares(crate::games::Mark::X)).svg(22),
        Picture::Layers(board, height) => {
            let (rows, area) = (grid::rows(&board.to_string()), height * board.columns());
            let layer = |(before, rows): (usize, &[String])| {
                let free = (1..=area).filter(|square| board.mark(before * area + square).is_none());
                let labelled = |it: Diagram, square| it.label(square, before * area + square);
                let diagram = free.fold(Diagram::of(&rows.join("/")), labelled);
                (phrase!("picture-layer", number = before + 1), diagram)
            };
            side_by_side(rows.chunks(*height).enumerate().map(layer).collect(), 4)
        }
        Picture::Boards(panels, _) if panels.len() == 1 => numbered(&panels[0].board).svg(56),
        Picture::Boards(panels, across) => {
            side_by_side(panels.iter().map(|it| (it.title.clone(), numbered(&it.board))).collect(), *across)
        }
        Picture::Cards { hands, free } => {
            let card = |number: &usize| {
                let style =
                    "display:inline-block;margin:.15em;padding:.6em .55em;border:1px solid;border-radius:5px";
                format!("<b style=\"{style}\">{number}</b>")
            };
            let is_dealt = hands.iter().any(|hand| !hand.is_empty());
            let held =
                if is_dealt { format!("<pre>{}</pre>", escape(&plain(picture))) } else { String::new() };
            format!("<p>{}</p>{held}", Vec::from_iter(free.iter().map(card)).join(" "))
        }
        Picture::Spooky { settled, squares, .. } => spooky_diagram(settled, squares).numbered().svg(56),
    }
}

fn say(phrase: &Phrase) -> String {
    phrase.said(&for_page())
}

fn numbered(board: &Board) -> Diagram {
    board.diagram().numbered()
}

fn side_by_side(boards: Vec<(Phrase, Diagram)>, most_across: usize) -> String {
    let board = |(title, diagram): &(Phrase, Diagram)| {
        format!(
            "<div>{}<small style=\"display:block\">{}</small></div>",
            diagram.svg(32),
            escape(&say(title))
        )
    };
    format!(
        "<div style=\"display:grid;grid-template-columns:repeat({},minmax(0,auto));justify-content:center;gap:14px\">{}</div>",
        most_across.min(boards.len()),
        boards.iter().map(board).collect::<String>(),
    )
}

/// Rows of ten. The sentence below it says the same, so a screen reader skips it.
fn pile(stones: u64) -> String {
    let stone = |i| format!("<circle cx=\"{}\" cy=\"{}\" r=\"11\"/>", 14 + i % 10 * 28, 14 + i / 10 * 28);
    let (width, height) = (stones.min(10) * 28, stones.div_ceil(10) * 28);
    format!(
        "<svg aria-hidden=\"true\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         fill=\"{}\" stroke=\"{}\">{}</svg>",
        Colour::Shade,
        Colour::Ink,
        (0..stones).map(stone).collect::<String>(),
    )
}
