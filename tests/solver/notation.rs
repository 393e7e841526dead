//! The lines are from the Croatian Wikipedia article "Kružić i križić".

use proptest::prelude::*;
use tefter::prelude::*;

fn written(text: &str) -> Vec<String> {
    let lines = Mnk::tic_tac_toe().replay(text);
    lines.iter().map(|line| line.written().iter().map(usize::to_string).collect()).collect()
}

#[test]
fn brackets_and_slashes_go_in_step() {
    let text =
        "X1 → O5 → X6 → O9 → X8 → O2 (3, 4, 7) → X4/7 (4/7, 2/3, 2/3) → O7/4 (7/4, 3/2, 3/2) → X3 (2, 7, 4)";
    let lines = [
        "156982473",
        "156982743",
        "156983472",
        "156983742",
        "156984237",
        "156984327",
        "156987234",
        "156987324",
    ];
    assert_eq!(written(text), lines);

    let game = Mnk::tic_tac_toe();
    let wrong: Vec<_> = game.replay(text).into_iter().filter(|line| !line.is_draw()).collect();
    assert_eq!(wrong.len(), 2);
    for line in wrong {
        assert_eq!((line.winner(), line.played().len(), line.boards().len()), (Some(Mark::O), 8, 8));
        assert_eq!(line.error().unwrap().reason(), "the game is over");
        assert_eq!(Solver::new(&game).mistakes_in(line.played()), [7]);
    }
}

#[test]
fn slashes_are_chosen_apart_from_brackets() {
    assert_eq!(written("X1 O4 (6) X7/9"), ["147", "149", "167", "169"]);
}

#[test]
fn lines_are_read_as_people_type_them() {
    for text in
        ["X1->O5->X9", "x1 o5 x9.", "1, 5, 9", "X1O5X9", "X 1 – O 5 – X 9", "\u{feff}X1\u{a0}→ 05\r\n→ X9"]
    {
        assert_eq!(written(text), ["159"], "{text:?}");
    }
}

#[test]
fn unreadable_text_is_refused_at_its_move() {
    for (text, message) in [
        ("X1 X5", "move 2 of the line: it is marked X, but it is O's turn"),
        ("X1 → O", "move 2 of the line: expected the number of a square, but found the end of the text"),
        ("X1 pa O5", "move 2 of the line: expected the number of a square, but found \"pa O5\""),
        ("X1 (2 O5", "move 1 of the line: expected a comma or a closing bracket, but found \"O5\""),
        ("X1 (2) O5 (6, 7)", "move 2 of the line: it has 3 options in brackets, but move 1 has 2"),
        ("X1/2/3 O5/6", "move 2 of the line: it has 2 options with slashes, but move 1 has 3"),
        (
            &format!("X1{}", "/2".repeat(64)),
            "move 1 of the line: it has 65 options with slashes, and the limit is 64",
        ),
        (&"1 ".repeat(1001), "move 1001 of the line: a line can have at most 1000 moves"),
    ] {
        assert_eq!(Mnk::tic_tac_toe().try_replay(text).unwrap_err().to_string(), message);
    }
}

#[test]
#[should_panic(expected = "square 5 already holds an O; the legal moves are 2, 3, 4, 6, 7, 8, 9")]
fn a_position_needs_legal_moves() {
    Mnk::tic_tac_toe().position("X1 O5 X5");
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn a_printed_line_reads_back(moves in proptest::collection::vec(0..12usize, 0..12)) {
        let game = Mnk::tic_tac_toe();
        let line = game.replay_moves(&moves);
        prop_assert_eq!(game.replay(&line.to_string()), [line]);
    }

    #[test]
    fn any_text_gives_lines_of_one_length_or_an_error(text in "([XO]?[0-9]{1,2}| |→|/[1-9]|\\([1-9](,[1-9])?\\)|\\PC){0,8}") {
        match Mnk::tic_tac_toe().try_replay(&text) {
            Ok(lines) => prop_assert!(lines.iter().all(|line| line.written().len() == lines[0].written().len())),
            Err(error) => prop_assert!(error.to_string().starts_with("move ")),
        }
    }
}
