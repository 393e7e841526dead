use tefter::prelude::*;

use crate::stones::nesin;

#[test]
fn only_two_games_draw_against_the_plan_for_x() {
    let game = Mnk::tic_tac_toe();
    let solver = Solver::new(&game);
    let plan = solver.strategy_tree(game.start(), Player::First);
    assert_eq!(plan.drawn_games(), [[1, 5, 2, 3, 7, 4, 6, 8, 9], [1, 5, 2, 3, 7, 4, 6, 9, 8]]);
    // The fewest draws after each other second move, from an independent brute-force program.
    let draws = |square| solver.strategy_tree(game.board([1, 5, square]), Player::Second).drawn_games().len();
    assert_eq!([3, 4, 6, 7, 8, 9].map(draws), [4, 2, 5, 4, 5, 4]);
}

#[test]
fn the_plan_for_o_answers_every_opening_and_never_loses() {
    let game = Mnk::tic_tac_toe();
    let plan = Solver::new(&game).strategy_tree(game.start(), Player::Second);
    assert_eq!((plan.choice(), plan.value()), (None, Value::Draw));
    let answers: Vec<_> = plan.replies().iter().map(|(_, next)| *next.choice().unwrap()).collect();
    assert_eq!(answers, [5, 5, 5, 5, 1, 5, 5, 5, 5]);
    for (moves, value) in plan.games() {
        let line = game.replay_moves(moves);
        assert!(line.is_legal() && game.is_over(line.board()));
        assert_eq!(line.winner(), value.is_win().then_some(Mark::O));
    }
}

#[test]
#[should_panic(expected = "too large to write out")]
fn a_huge_plan_is_refused() {
    Solver::new(&nesin(1)).strategy_tree(Pile::new(101), Player::First);
}

#[test]
fn nesins_strategy_for_the_second_game_never_receives_a_multiple_of_four() {
    let game = nesin(2);
    let strategy = |pile: &Pile| {
        let legal = game.legal_takes(pile);
        if legal.contains(&(pile.stones() % 4)) { vec![pile.stones() % 4] } else { legal }
    };
    // There are too many games from this pile to count, but that does not stop the trial.
    let trial = Solver::new(&game).follow(Pile::new(599), Player::First, strategy);
    assert!(trial.never_loses());
    assert!(trial.faced().len() > 300 && trial.faced().iter().all(|pile| pile.stones() % 4 != 0));
}

#[test]
fn a_poor_strategy_is_caught() {
    // Always taking 1 from 5 leaves 4.
    let trial = Solver::new(&nesin(1)).follow(Pile::new(5), Player::First, |_| vec![1]);
    // Won: 1 1 1 1 1 and 1 3 1. Lost: 1 1 1 2 and 1 2 1 1.
    assert_eq!((trial.games(), trial.wins(), trial.draws(), trial.losses()), (4, 2, 0, 2));
    assert_eq!(
        (trial.example_loss(), trial.example_missed_win()),
        (Some(&[1, 1, 1, 2][..]), Some(&[1, 1, 1][..]))
    );
}

#[test]
#[should_panic(expected = "in A(8) the strategy gives [0], but must choose from [1, 2, 3]")]
fn a_strategy_must_give_legal_moves() {
    Solver::new(&nesin(1)).follow(Pile::new(8), Player::First, |pile| vec![pile.stones() % 4]);
}
