//! Harary's animals, cubes, quantum and ultimate tic-tac-toe, and the opponent that searches.

use std::collections::HashSet;

use QuantumMove::{Collapse, Last, Pair};
use tefter::prelude::*;
use tefter::solve::Unsolved;

use crate::variants::refusal;

#[test]
fn the_seven_smallest_winners_have_hararys_numbers() {
    // Wikipedia, "Harary's generalized tic-tac-toe".
    let known =
        [("I1", 1, 1), ("I2", 2, 2), ("I3", 4, 3), ("V3", 3, 3), ("L4", 4, 4), ("T4", 5, 4), ("Z4", 3, 5)];
    for (name, b, m) in known {
        assert_eq!(Animal::of(name).least_win(), Some((b, m)), "{name}");
        assert!(!Animal::of(name).is_stopped_by_bricks());
    }
}

#[test]
fn the_n_pentomino_wins_on_a_smaller_board_than_is_published() {
    // Wikipedia gives side 6. A separate search that tries every reply also wins on side 5 in 6 moves, not in 5.
    assert_eq!(Animal::of("N5").least_win(), Some((5, 6)));
}

#[test]
fn the_race_agrees_with_the_solver() {
    fn moves_of_x(game: &impl Game) -> Option<usize> {
        let score = Solver::new(game).score(game.start());
        score.value().is_win().then_some(score.distance().div_ceil(2) as usize)
    }
    for picture in ["I1", "I2", "I3", "V3", "L4", "T4", "Z4", "O4", "XXX/XX.", "XX./.XX/.X.", "XXX/X.X"] {
        for game in (1..=3).map(|side| Harary::new(&Animal::of(picture), side)) {
            assert_eq!(game.moves_to_win(), moves_of_x(&game), "{game:?}");
        }
    }
    for game in [(2, 1), (2, 2), (2, 3), (3, 1), (3, 2)].map(|(n, d)| Hypercube::new(n, d)) {
        assert_eq!(game.moves_to_win(), moves_of_x(&game), "{game:?}");
    }
}

#[test]
fn bricks_stop_the_square() {
    let square = Animal::of("O4");
    assert!(square.is_stopped_by_bricks());
    assert_eq!(square.least_win(), None);
    let game = Harary::new(&square, 8);
    assert_eq!(game.placements().len(), 49);
    assert!(game.is_stopped_by(&game.bricks()));
    assert!(!game.is_stopped_by(&game.bricks()[1..]));
    assert!(!game.is_stopped_by(&[game.bricks(), vec![(2, 3)]].concat()), "square 2 is in two pairs");
}

#[test]
fn an_animal_is_any_joined_picture() {
    assert_eq!(Animal::of("..../.xx./.x.."), Animal::of(" v3 "));
    assert_eq!(Harary::new(&Animal::of("L4"), 3).placements().len(), 16);
    for (text, message) in [("X./.X", "not all joined"), ("..", "not an animal"), ("Q9", "name one of I1")] {
        assert!(text.parse::<Animal>().unwrap_err().to_string().contains(message), "{text}");
    }
}

#[test]
fn cubes_have_the_lines_of_the_formula() {
    for (n, d, lines) in [(3, 2, 8), (3, 3, 49), (4, 3, 76), (2, 6, 2016), (8, 2, 18), (64, 1, 1)] {
        assert_eq!(Hypercube::new(n, d).lines().len(), lines);
        assert_eq!(Hypercube::count_lines(n, d), Some(lines as u128));
    }
    assert_eq!(Hypercube::count_lines(3, 1000), None);
    assert!(
        [(5, 3), (1, 2), (3, 0), (2, usize::MAX)].iter().all(|&(n, d)| Hypercube::try_new(n, d).is_err())
    );
}

#[test]
fn the_small_cube_is_won_in_four_moves() {
    let cube = Hypercube::new(3, 3);
    assert_eq!(cube.moves_to_win(), Some(4));
    let openings: HashSet<_> =
        (1..=27).map(|cell| cube.canonical(&cube.after(&cube.start(), &cell))).collect();
    assert_eq!(openings.len(), 4, "a corner, an edge, a face and the centre");
    assert_eq!(Hypercube::new(4, 3).moves_to_win_while(|_| false), Err(Unsolved::Stopped));
}

#[test]
fn a_collapse_reaches_the_cycle_and_its_stems_alone() {
    let (game, moves) = (Quantum::new(), [Pair(1, 2), Pair(2, 3), Pair(8, 9), Pair(2, 5), Pair(1, 5)]);
    let cycle = game.board(moves);
    assert_eq!(game.moves(&cycle), [Collapse(1), Collapse(5)]);
    assert!(game.moves_again(&cycle, &Collapse(1)));
    assert_eq!(format!("{:?}", game.after(&cycle, &Collapse(1))), "[X1:2 O2:3 X3:8-9 O4:5 X5:1]");
    assert_eq!(format!("{:?}", game.after(&cycle, &Collapse(5))), "[X1:1 O2:3 X3:8-9 O4:2 X5:5]");
    assert_eq!(
        refusal(&game, &[Pair(1, 2), Pair(1, 2), Collapse(1), Pair(1, 3)]),
        "square 1 already holds an O"
    );
}

#[test]
fn the_older_of_two_lines_wins_by_half_or_draws() {
    let columns = [1, 2, 3].map(|top| [Pair(top, top + 3), Pair(top, top + 3), Collapse(top + 3)]);
    let mut moves = vec![Pair(1, 4), Pair(2, 4), Pair(2, 5), Pair(3, 5), Pair(3, 6), Pair(1, 6), Collapse(6)];
    let both = Quantum::new().board(&moves);
    assert_eq!(both.classical().to_string(), "XXX/OOO/...");
    assert_eq!(Quantum::new().result(&both), Value::HalfWin);
    assert_eq!(Quantum::new().whole_wins_only().result(&both), Value::Draw);
    moves = columns[..2].concat();
    moves.extend([Pair(3, 6), Pair(3, 6), Collapse(3), Pair(7, 8), Pair(7, 8), Collapse(8)]);
    assert_eq!(Quantum::new().moves(&Quantum::new().board(moves)), [Last(9)]);
}

#[test]
fn the_quantum_search_agrees_with_the_solver() {
    let mut random = Random::seeded(1);
    for game in [Quantum::new(), Quantum::new().whole_wins_only()].repeat(10) {
        let step = |board, _| random.choose(&game.moves(&board)).map_or(board, |m| game.after(&board, &m));
        let board = (0..7).fold(game.start(), step);
        assert_eq!(game.value(board), Solver::new(&game).value(board), "{board:?}");
    }
}

#[test]
fn quantum_is_won_by_half_a_point() {
    let game = Quantum::new();
    assert_eq!(game.value(game.start()), Value::HalfWin);
    assert_eq!(game.whole_wins_only().value(game.start()), Value::Draw);
}

#[test]
fn a_won_board_closes_or_stays_open() {
    // O wins board 5 with its top row, and is then sent there.
    let moves = [(5, 5), (5, 1), (1, 5), (5, 2), (2, 5), (5, 3), (3, 1), (1, 4), (4, 5)];
    let (closing, open) = (Ultimate::won_boards_close(), Ultimate::won_boards_stay_open());
    assert_eq!(closing.board(moves).large_board().to_string(), ".../.O./...");
    assert_eq!(closing.board(moves).allowed_boards(), [1, 2, 3, 4, 6, 7, 8, 9]);
    assert_eq!(refusal(&closing, &[&moves[..], &[(5, 9)]].concat()), "board 5 is won, so it is closed");
    assert_eq!(refusal(&open, &[&moves[..], &[(1, 9)]].concat()), "this move must be on board 5");
}

#[test]
fn a_board_keeps_its_first_winner() {
    let (game, mut random, mut contested) = (Ultimate::won_boards_stay_open(), Random::seeded(1), 0);
    for _ in 0..20 {
        let mut position = game.start();
        while let Some(choice) = random.choose(&game.moves(&position)) {
            let (before, next) = (position.large_board().mark(choice.0), game.after(&position, &choice));
            assert!(before.is_none() || next.large_board() == position.large_board());
            let small = next.small_boards()[choice.0 - 1];
            let lines = Mnk::tic_tac_toe().completed_lines(small);
            contested += usize::from(lines.iter().any(|line| small.mark(line[0]) != small.mark(lines[0][0])));
            position = next;
        }
    }
    assert!(contested > 0);
}

#[test]
fn the_search_beats_random_play() {
    fn wins(game: &impl Game) -> usize {
        let mut search = TreeSearch::new(100, 1);
        let sides = [Player::First, Player::Second].repeat(5);
        sides.into_iter().filter(|&side| search.against_random(game, side).is_win()).count()
    }
    assert!(wins(&Ultimate::won_boards_close()) >= 9);
    assert!(wins(&Ultimate::won_boards_stay_open()) >= 9);
    assert!(wins(&Hypercube::new(4, 3)) >= 9);
}
