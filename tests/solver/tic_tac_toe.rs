use tefter::prelude::*;

fn solver() -> Solver<Mnk> {
    Solver::new(&Mnk::tic_tac_toe())
}

#[test]
fn positions_and_classes() {
    let solver = solver();
    assert_eq!((solver.positions().len(), solver.classes().len()), (5478, 765));
    // OEIS A008907.
    let per_ply: Vec<_> = (0..=10).map(|ply| solver.classes_after(ply).len()).collect();
    assert_eq!(per_ply, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15, 0]);
    assert_eq!(solver.positions_after(2).len(), 9 * 8);
}

#[test]
fn final_positions() {
    let solver = solver();
    let by_winner = |boards: Vec<Board>| {
        [Some(Mark::X), Some(Mark::O), None]
            .map(|winner| boards.iter().filter(|&board| solver.game().winner(board) == winner).count())
    };
    // Aha's Tic-Tac-Toe Endgame data set (UCI, doi:10.24432/C5688J) has 958 boards, 626 of them won by X.
    assert_eq!(by_winner(solver.final_positions()), [626, 316, 16]);
    assert_eq!(by_winner(solver.final_classes()), [91, 44, 3]);
}

#[test]
fn games_are_those_of_oeis_a061526_to_a061530() {
    for (side, expected, perfect) in [(2, [24, 24, 0, 0], 24), (3, [255_168, 131_184, 77_904, 46_080], 3584)]
    {
        let solver = Solver::new(&Mnk::new(side, side, side));
        let games = solver.games();
        assert_eq!(
            [games.total(), games.won_by(Player::First), games.won_by(Player::Second), games.drawn()],
            expected
        );
        assert_eq!(solver.perfect_games().total(), perfect);
    }
}

#[test]
fn wins_by_length_are_those_of_oeis_a061221() {
    let games = solver().games();
    let wins: Vec<_> = (1..=9).map(|moves| games.won_after(moves)).collect();
    assert_eq!(wins, [0, 0, 0, 0, 1440, 5328, 47952, 72576, 81792]);
    assert_eq!(games.lasting(9), 81_792 + 46_080);
}

#[test]
fn games_under_the_two_kinds_of_symmetry() {
    assert_eq!(solver().games_over_classes().total(), 26_830);
    assert_eq!(solver().games_up_to_symmetry(), 31_896);
    // On one row of three, the 3! orders of the squares pair off by reflection.
    assert_eq!(Solver::new(&Mnk::new(1, 3, 3)).games_up_to_symmetry(), 3);
    // The first mark wins: a corner, a side or the centre.
    assert_eq!(Solver::new(&Mnk::new(3, 3, 1)).games_up_to_symmetry(), 3);
}

#[test]
fn correct_and_losing_moves() {
    let solver = solver();
    for (line, correct, losing) in [
        ("X1", &[5][..], &[2, 3, 4, 6, 7, 8, 9][..]),
        ("X5", &[1, 3, 7, 9], &[2, 4, 6, 8]),
        ("X1 O5 X9", &[2, 4, 6, 8], &[3, 7]),
        ("X1 O5 X6 O9", &[2, 3, 7, 8], &[4]),
    ] {
        let board = solver.game().position(line);
        assert_eq!(solver.correct_moves(board), correct);
        assert_eq!(solver.losing_moves(board), losing);
    }
}

#[test]
fn the_winner_hurries_and_the_loser_holds_out() {
    let solver = solver();
    let board = solver.game().position("X1 O2 X5 O3");
    assert_eq!(solver.score(board).to_string(), "win in 1");
    assert!(solver.winning_moves(board).contains(&4));
    assert_eq!(solver.best_moves(board), [9]);
    let lost = solver.game().position("X1 O2 X5");
    assert_eq!((solver.score(lost).to_string().as_str(), solver.best_moves(lost)), ("loss in 4", vec![9]));
}

#[test]
fn only_the_centre_holds_the_misere_game() {
    let game = Mnk::tic_tac_toe().misere();
    let solver = Solver::new(&game);
    assert_eq!((solver.value(game.start()), solver.correct_moves(game.start())), (Value::Draw, vec![5]));
}

#[test]
fn threats_forks_and_lines() {
    let game = Mnk::tic_tac_toe();
    assert_eq!(game.lines().len(), 8);
    assert_eq!(game.forks(game.position("X1 O5 X9"), Mark::X), [3, 7]);
    let forked = game.position("X1 O2 X5 O9 X7");
    assert_eq!((game.threats(forked, Mark::X), game.threats(forked, Mark::O)), (vec![3, 4], vec![]));
    assert_eq!(game.completed_lines(forked.with(3, Mark::X)), [[3, 5, 7]]);
}

#[test]
fn reachable_boards_are_exactly_those_that_play_reaches() {
    let game = Mnk::tic_tac_toe();
    let mut boards = vec![game.start()];
    for square in 1..=9 {
        boards = boards
            .iter()
            .flat_map(|board| [*board, board.with(square, Mark::X), board.with(square, Mark::O)])
            .collect();
    }
    boards.retain(|board| game.is_reachable(board));
    let mut played = solver().positions();
    boards.sort();
    played.sort();
    assert_eq!(boards, played);
}

#[test]
fn boards_are_read_as_people_type_them() {
    let board: Board = " o x o\r\nxxo / OOX\n".parse().unwrap();
    assert_eq!(board.swapped().to_string(), "XOX/OOX/XXO");
    let refusal = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(refusal("XO./X."), "row 2 has 2 squares, but row 1 has 3");
    assert_eq!(refusal("X0"), "square 2 is '0'; write X, O or a dot");
    assert_eq!(refusal(""), "a board needs from 1 to 64 squares, not 0 by 0");
}
