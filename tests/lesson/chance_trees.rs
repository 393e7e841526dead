use proptest::prelude::*;
use tefter::prelude::*;

use crate::support::{between, labels, refusal, seeded, speaking};

/// From 7 the opponent goes wrong twice in three. From 4 we take 1, and then it goes wrong twice in three again.
#[test]
fn the_tree_of_the_first_game_from_eight_stones() {
    let tree = Stones::taking([1, 2, 3]).chance_tree(8, 1, Opponent::Random);
    assert_eq!(tree.to_string(), "1/3 + 1/3 + 1/3·1/3 + 1/3·1/3 = 8/9");
    let html = speaking("hr", || tree.caption("<b>").to_html());
    let moves: Vec<_> = labels(&html).into_iter().filter(|label| label.contains('−')).collect();
    assert_eq!(moves, ["8−1=7", "7−1=6", "7−2=5", "7−3=4", "4−1=3", "3−1=2", "3−2=1", "3−3=0"]);
    assert_eq!((html.matches("<circle").count(), html.matches("<line").count()), (4, 2));
    assert!(html.contains("<figcaption>&lt;b&gt;") && html.contains("viewBox=\"0 0 400 "));
}

#[test]
fn two_of_six_replies_lose_after_opposite_corners() {
    let game = Mnk::tic_tac_toe();
    let tree = |opponent| game.chance_tree(game.position("X1 O5"), 9, opponent);
    assert_eq!(tree(Opponent::RandomOnce).to_string(), "1/6 + 1/6 = 1/3");
    assert_eq!(tree(Opponent::Random).chance(), Fraction::new(11, 12));
    assert_eq!(tree(Opponent::Perfect).to_string(), "0");
    assert!(
        refusal(|| game.chance_tree(game.position("X1"), 1, Opponent::Random)).contains("not a legal move")
    );
}

#[test]
fn a_long_game_is_cut_and_says_so_and_a_finished_one_has_no_branch() {
    let game = Stones::taking([1, 2, 3]);
    let html = speaking("en", || game.chance_tree(16, 1, Opponent::Random).to_html());
    assert!(html.contains("1/3·1/3·1/3·2/3 = 80/81") && html.contains("the game goes on"));
    assert_eq!(game.chance_tree(2, 2, Opponent::Random).to_string(), "1");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..seeded() })]

    #[test]
    fn the_paths_add_up_to_the_solvers_chance_inside_the_picture(
        pile in 3..25u64, take in 1..=3u64, sum in 3..=5u64, misere: bool, opponent in 0..4usize,
    ) {
        let game = Stones::taking([1, 2, 3]).forbid_sum(sum);
        let game = if misere { game.misere() } else { game };
        let opponent = [Opponent::Random, Opponent::RandomOnce, Opponent::Blocker, Opponent::Perfect][opponent];
        let tree = game.chance_tree(pile, take, opponent);
        prop_assert_eq!(tree.chance(), Solver::new(&game).win_chance_after(Pile::new(pile), take, opponent));
        let html = speaking("en", || tree.to_html());
        let height: i32 = between(&html, "viewBox=\"0 0 ", "\"")[0].split_once(' ').unwrap().1.parse().unwrap();
        prop_assert!(between(&html, " y=\"", "\"").iter().all(|y| (7..height).contains(&y.parse().unwrap())));
    }
}
