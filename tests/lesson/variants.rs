use QuantumMove::{Collapse, Pair};
use tefter::prelude::*;

use crate::support::speaking;

#[track_caller]
fn says(html: String, expected: &str) {
    assert!(html.contains(expected), "{expected:?} is not in {html}");
}

#[test]
fn the_small_variants_can_be_played_in_a_page() {
    let noughts = Mnk::tic_tac_toe();
    let widgets = speaking("en", || {
        [
            Wild::new(&noughts.misere()).widget(),
            NumberScrabble.widget(),
            Notakto::new(1).widget(),
            Treblecross::new(12).widget(),
            Harary::new(&Animal::of("Z4"), 3).widget(),
        ]
    });
    assert!(widgets.iter().all(Widget::is_playable));
    says(widgets[0].to_html(), "in a line loses");
    says(speaking("hr", || Wild::new(&noughts).widget().to_html()), "niz od tri jednaka znaka, pobjeđuje.");
}

#[test]
fn moves_are_valued_for_the_player_who_makes_them() {
    speaking("en", || {
        let game = Mnk::tic_tac_toe().misere();
        let solver = Solver::new(&game);
        assert_eq!(solver.move_table(game.start()).only("value", Value::Draw).texts("move"), ["5"]);
        says(solver.move_map(game.start(), |square| *square).to_html(), "square 4: −; square 5: =");
        // An X in square 3 wins, and an O there does not.
        let board: Board = "XX./.../...".parse().unwrap();
        let wild = Solver::new(&Wild::new(&Mnk::tic_tac_toe()));
        says(wild.move_map(board, |&(square, _)| square).to_html(), "square 3: +");
    });
}

#[test]
fn pictures_put_each_mark_in_its_place() {
    speaking("en", || {
        let ultimate = Ultimate::won_boards_close().board([(5, 3), (3, 7)]).diagram().to_html();
        says(ultimate, "X: 33; O: 25; highlighted: 55, 56, 57, 64,");
        let quantum = Quantum::new().board([Pair(1, 2), Pair(1, 2), Collapse(1), Pair(5, 9), Pair(5, 6)]);
        says(quantum.diagram().to_html(), "X: 2; O: 1; square 1: 2; square 2: 1; square 5: x₃o₄");
        says(NumberScrabble.after(&NumberScrabble.start(), &9).diagram().to_html(), "X: 4; square 1: 2");
        says(Harary::new(&Animal::of("O4"), 3).brick_diagram().to_html(), "line 1–2; line 5–6; line 7–8");
        let cube = Hypercube::new(3, 3);
        let won = [1, 2, 14, 3, 27].iter().fold(cube.start(), |board, cell| cube.after(&board, cell));
        says(cube.layers(won).to_html(), "X: 9; highlighted: 9");
    });
}
