//! Misère, wild, Number Scrabble, Notakto and Treblecross.

use std::collections::HashSet;

use tefter::prelude::*;
use tefter::solve::Unsolved;

/// The values of the openings in the order of the moves, as W, D and L.
fn openings<G: Game>(game: &G) -> String {
    let moves = Solver::new(game).analyse(game.start());
    moves.iter().map(|(_, score)| score.value().to_string()[..1].to_uppercase()).collect()
}

/// The reason that the last of these moves is refused.
pub fn refusal<G: Game>(game: &G, moves: &[G::Move]) -> String {
    let played = moves.iter().try_fold(game.start(), |position, choice| game.play(&position, choice));
    played.unwrap_err().reason().to_owned()
}

#[test]
fn only_the_centre_holds_misere_and_wins_wild() {
    let noughts = Mnk::tic_tac_toe();
    assert_eq!(openings(&noughts.misere()), "LLLLDLLLL");
    assert_eq!(openings(&Wild::new(&noughts)), "DDDDDDDDWWDDDDDDDD");
    assert_eq!(openings(&Wild::new(&noughts.misere())), "LLLLLLLLDDLLLLLLLL");
}

#[test]
fn number_scrabble_is_tic_tac_toe() {
    let matching = NumberScrabble.matching_positions();
    assert_eq!([matching.len(), Solver::new(&NumberScrabble).positions().len()], [5478; 2]);
    let boards: HashSet<Board> = matching.iter().map(|hands| hands.on_magic_square()).collect();
    assert_eq!(boards, Solver::new(&Mnk::tic_tac_toe()).positions().into_iter().collect());
    assert_eq!(NumberScrabble.triples(1..=9).len(), 8);
    assert_eq!(refusal(&NumberScrabble, &[5, 5]), "5 is already taken");
}

#[test]
fn two_numbers_that_make_fifteen_do_not_win() {
    let hands = [7, 1, 8].iter().fold(NumberScrabble.start(), |hands, n| NumberScrabble.after(&hands, n));
    assert_eq!(NumberScrabble.moves(&hands), [2, 3, 4, 5, 6, 9]);
}

#[test]
fn notakto_is_won_on_an_odd_number_of_boards() {
    // Counted with the misère quotient of Plambeck and Whitehead, arXiv 1301.1672.
    let counts = [(46, 18), (1081, 213), (17_296, 3282), (211_876, 42_423), (2_118_760, 352_876)];
    for (boards, expected) in (1..).zip(counts) {
        let (game, sums) = (Notakto::new(boards), Notakto::new(boards).sums());
        assert_eq!((sums.total(), sums.lost()), expected);
        assert_eq!(sums.value(game.start()).is_win(), boards % 2 == 1);
    }
}

#[test]
fn the_notakto_table_agrees_with_the_rules() {
    let game = Notakto::new(2);
    let (solver, sums) = (Solver::new(&game), Notakto::new(3).sums());
    for boards in solver.classes() {
        assert_eq!(sums.value(&boards), solver.value(&boards));
        assert_eq!(sums.winning_moves(&boards), solver.winning_moves(&boards));
    }
    assert_eq!(refusal(&game, &[(1, 1), (1, 2), (1, 3), (1, 4)]), "board 1 has a line, so it is dead");
    assert_eq!(refusal(&game, &[(0, 1)]), "the boards are numbered from 1 to 2");
}

#[test]
fn treblecross_has_the_values_of_the_octal_game() {
    // OEIS A071426: a row of n squares is a heap of n + 2 in the octal game 0.007.
    let values = [
        1, 1, 1, 2, 2, 0, 3, 3, 1, 1, 1, 0, 4, 3, 3, 3, 2, 2, 2, 4, 4, 0, 5, 5, 2, 2, 2, 3, 3, 0, 5, 0, 1, 1,
        1, 3, 3, 3, 5, 6, 4, 4, 1, 0, 5, 5, 6, 6, 2, 7, 7, 7, 8, 0, 1, 9, 2, 7, 2, 3,
    ];
    assert_eq!(Treblecross::grundy_values(60)[1..], values);
    let losing = [
        6, 12, 22, 30, 32, 44, 54, 64, 76, 86, 98, 110, 118, 130, 132, 162, 170, 184, 194, 202, 282, 290,
        302, 356, 1046, 2502, 2752, 2912, 3052, 3076, 7250, 7356, 7866, 16168,
    ];
    assert_eq!(Treblecross::losing_lengths(20_000), losing);
}

#[test]
fn grundy_values_find_the_winning_moves_of_treblecross() {
    for game in (3..=13).map(Treblecross::new) {
        let solver = Solver::new(&game);
        for row in solver.positions() {
            assert_eq!(game.winning_moves(row), solver.winning_moves(row), "{row}");
        }
    }
    let longest = Treblecross::new(64);
    assert_eq!(longest.winning_moves(longest.start()), [0_usize; 0]);
}

#[test]
fn limits_are_stated_and_long_work_stops() {
    assert_eq!(Notakto::try_new(8).unwrap_err().to_string(), "Notakto needs from 1 to 7 boards, not 8");
    assert!([2, 65].iter().all(|&length| Treblecross::try_new(length).is_err()));
    assert_eq!(Notakto::new(5).sums_while(|_| false).unwrap_err(), Unsolved::Stopped);
    assert_eq!(Treblecross::grundy_values_while(1_000_000, |_| false), Err(Unsolved::Stopped));
    assert!(matches!(Treblecross::grundy_values_while(usize::MAX, |_| true), Err(Unsolved::TooLarge { .. })));
}
