//! Strategy maps, forks, and the names of Newell and Simon's rules.

use std::collections::HashSet;

use tefter::prelude::*;

use crate::support::{between, labels, script_table, speaking};

/// The points at which the shaded squares of each level begin, as shares of the picture's width.
fn choices(html: &str) -> Vec<Vec<(f64, f64)>> {
    let width: f64 = between(html, "viewBox=\"0 0 ", " ")[0].parse().unwrap();
    let shaded = between(html, "<path ", "/>").into_iter().filter(|path| path.contains("fill="));
    let point = |text: &str| {
        let (x, y) = text.split_once(' ').unwrap();
        (x.parse::<f64>().unwrap() / width, y.parse::<f64>().unwrap() / width)
    };
    shaded.map(|path| between(path, "M", "h").into_iter().map(point).collect()).collect()
}

/// The square of the outer board that holds a point, and the square of the board inside that one.
fn squares((x, y): (f64, f64)) -> (usize, usize) {
    let square = |x: f64, y: f64| (y * 3.0) as usize * 3 + (x * 3.0) as usize + 1;
    let (x, y) = (x + 0.04, y + 0.04);
    (square(x, y), square((x * 3.0).fract(), (y * 3.0).fract()))
}

#[test]
fn the_map_for_o_answers_the_centre_with_a_corner_and_a_corner_with_the_centre() {
    let game = Mnk::tic_tac_toe();
    let levels = choices(&game.strategy_map(game.start(), Mark::O).depth(1).to_html());
    assert_eq!(levels.len(), 1);
    let answers: Vec<_> = levels[0].iter().copied().map(squares).collect();
    assert_eq!(answers.iter().map(|answer| answer.0).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert!([1, 3, 7, 9].iter().all(|&corner| answers.contains(&(corner, 5))));
    assert!([1, 3, 7, 9].contains(&answers[4].1));
}

#[test]
fn a_still_map_has_a_move_for_every_reply_and_stops_where_it_cannot_be_read() {
    let game = Mnk::tic_tac_toe();
    let html = game.strategy_map(game.start(), Mark::X).depth(u64::MAX).to_html();
    assert_eq!(choices(&html).iter().map(Vec::len).collect::<Vec<_>>(), [1, 8, 8 * 6]);
    assert!(!html.contains("data-widget"));
}

/// Follows a map's table from one step by the rules alone. Gives the number of games, and of the owner's moves.
fn follow(table: &serde_json::Value, step: usize, mut board: Board, owner: Mark) -> (usize, usize) {
    let (game, step) = (Mnk::tic_tac_toe(), &table["steps"][step]);
    let own = board.turn() == owner && !game.is_over(board);
    if own {
        board = game.play(&board, &(step[1].as_u64().unwrap() as usize)).unwrap();
    }
    assert_eq!(step[0], board.to_string().replace('/', ""));
    let replies: Vec<(usize, usize)> = serde_json::from_value(step[2].clone()).unwrap();
    assert_eq!(replies.iter().map(|reply| reply.0).collect::<Vec<_>>(), game.moves(&board));
    if replies.is_empty() {
        assert_ne!(game.winner(board), Some(owner.other()));
        let ending = game.winner(board).map_or("The game is drawn.".into(), |mark| format!("{mark} wins."));
        assert_eq!(table["words"]["endings"][step[3].as_u64().unwrap() as usize], ending);
    }
    let below = replies.iter().map(|(square, next)| follow(table, *next, game.after(&board, square), owner));
    below.fold((replies.is_empty().into(), own.into()), |sum, part| (sum.0 + part.0, sum.1 + part.1))
}

#[test]
fn both_maps_go_to_the_end_of_every_game_on_a_screen_and_on_paper() {
    let game = Mnk::tic_tac_toe();
    for owner in [Mark::X, Mark::O] {
        let html = speaking("en", || game.strategy_map(game.start(), owner).to_html());
        let (games, moves) = follow(&script_table(&html), 0, game.start(), owner);
        assert!(owner == Mark::X || games == 457, "{games}");
        let parts = html.split_once("map-parts").unwrap().1;
        let printed = choices(parts).concat().len() + labels(parts).len();
        // X's first move is in the overview.
        assert_eq!(printed + usize::from(owner == Mark::X), moves);
        assert!(html.len() < 130_000, "{}", html.len());
    }
}

#[test]
fn a_map_has_the_shape_of_its_board_and_a_caption_that_stays_text() {
    let game = Mnk::new(2, 4, 3);
    let html = game.strategy_map(game.start(), Mark::X).caption("<b>").to_html();
    assert!(html.contains("viewBox=\"0 0 4000 2000\"") && html.contains("<figcaption>&lt;b&gt;"));
    assert!(choices(&html).concat().iter().all(|&(x, y)| x < 1.0 && y < 0.5));
}

#[test]
fn the_map_of_a_finished_game_has_no_move() {
    let game = Mnk::tic_tac_toe();
    assert!(choices(&game.strategy_map(game.board([1, 4, 2, 5, 3]), Mark::O).to_html()).is_empty());
}

#[test]
fn a_map_names_its_first_moves_in_the_readers_language() {
    let game = Mnk::tic_tac_toe();
    let html = speaking("tr", || game.strategy_map(game.position("X1"), Mark::O).to_html());
    assert!(
        between(&html, "aria-label=\"", "\"")[0]
            .starts_with("O için strateji haritası: O5; X2 → O3; X3 → O2")
    );
}

#[test]
fn a_fork_is_drawn_with_both_of_its_lines() {
    let game = Mnk::tic_tac_toe();
    let fork = Diagram::of("X.X/OOX/...").numbered().highlight([2, 9]).line(1, 3).line(3, 9);
    assert_eq!(game.threat_diagram(game.position("X1 O5 X6 O4 X3")), fork);
    assert_eq!(game.threat_diagram(game.position("X1")), Diagram::of("X../.../...").numbered());
}

#[test]
fn the_player_names_the_rule_that_it_uses() {
    let game = Mnk::tic_tac_toe();
    let drawn = |code, line| speaking(code, || NewellSimon::new().diagram(game.position(line)));
    let sides = Diagram::of("X../.O./..X").numbered().highlight([2, 4, 6, 8]);
    assert_eq!(drawn("hr", "X1 O5 X9"), sides.caption("O: 4. Spriječi račvu"));
    assert_eq!(drawn("tr", "X1 O5 X9"), sides.caption("O: 4. Çatalı engelle"));
    assert_eq!(drawn("hr", "X1 O4 X2 O5 X3"), Diagram::of("XXX/OO./...").line(1, 3));
}

#[test]
fn every_rule_and_reading_has_its_own_name_in_each_language() {
    let names = ["hr", "tr", "en"].into_iter().flat_map(|code| {
        speaking(code, || {
            let readings = ForkDefence::ALL.iter().map(|reading| reading.in_words());
            readings.chain(Rule::ALL.map(Rule::in_words)).collect::<Vec<_>>()
        })
    });
    assert_eq!(names.collect::<HashSet<_>>().len(), 3 * (7 + 8));
}
