//! The expected chances come from an independent brute-force program.

use proptest::prelude::*;
use tefter::prelude::*;

use crate::stones::nesin;

#[test]
fn chances_in_tic_tac_toe() {
    let game = Mnk::tic_tac_toe();
    let solver = Solver::new(&game);
    let opponents = [Opponent::Random, Opponent::Blocker, Opponent::RandomOnce, Opponent::Perfect];
    let chance =
        |line, square, opponent| solver.win_chance_after(game.position(line), square, opponent).to_string();
    assert_eq!([1, 2, 5].map(|square| chance("", square, Opponent::Random)), ["191/192", "379/384", "95/96"]);
    assert_eq!(opponents.map(|opponent| chance("X1 O5", 9, opponent)), ["11/12", "1/3", "1/3", "0"]);
    assert_eq!(opponents.map(|opponent| chance("X1 O5", 6, opponent)), ["43/48", "5/12", "1/3", "0"]);
    assert_eq!(
        [2, 3, 8, 9].map(|square| chance("X1 O5 X6", square, Opponent::Random)),
        ["14/15", "4/5", "14/15", "3/5"]
    );
    assert_eq!(
        [2, 3, 8, 9].map(|square| chance("X1 O5 X6", square, Opponent::Blocker)),
        ["0", "0", "0", "1/5"]
    );
    assert_eq!(
        opponents.map(|opponent| solver.win_chance(game.position("X1 O2"), opponent)),
        [Fraction::from(1); 4]
    );
}

#[test]
fn chances_from_lost_piles() {
    for (number, stones, expected) in [
        (1, 4, "[(1, 2/3), (2, 1/2), (3, 0)]"),
        (1, 8, "[(1, 8/9), (2, 8/9), (3, 8/9)]"),
        (2, 12, "[(1, 7/8), (2, 5/8), (3, 3/4)]"),
        (3, 5, "[(1, 1/4), (2, 1/2), (3, 0)]"),
        (3, 10, "[(1, 3/4), (2, 3/4), (3, 5/8)]"),
    ] {
        let chances = Solver::new(&nesin(number)).win_chances(Pile::new(stones), Opponent::Random);
        assert_eq!(format!("{chances:?}"), expected);
    }
}

#[test]
#[should_panic(expected = "needs more than 38 digits")]
fn a_chance_is_never_rounded() {
    Solver::new(&nesin(1)).win_chance(Pile::new(400), Opponent::Random);
}

#[test]
fn fractions_print_in_lowest_terms() {
    assert_eq!([Fraction::new(6, 8).latex(), Fraction::new(6, 3).latex()], [r"\frac{3}{4}", "2"]);
    assert_eq!(Fraction::new(6, 8).to_f64(), 0.75);
}

#[test]
fn fractions_use_all_their_digits_and_refuse_more() {
    let [a, b] = [u64::MAX, u64::MAX - 1].map(|n| Fraction::new(n - 1, n) * Fraction::new(n - 1, n));
    assert_eq!(a.denominator(), u128::from(u64::MAX).pow(2));
    assert!(b < a && a < Fraction::from(1));
    assert!(std::panic::catch_unwind(|| a * a).is_err());
    assert!(std::panic::catch_unwind(|| Fraction::new(1, 3) - Fraction::new(1, 2)).is_err());
}

#[test]
fn the_generator_is_splitmix64() {
    // The test vector of Vigna's reference implementation.
    let mut random = Random::seeded(1_234_567);
    let words = [(); 3].map(|()| random.number(0..=u64::MAX));
    assert_eq!(words, [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423]);
}

#[test]
fn a_shuffle_gives_every_order_about_equally_often() {
    let (mut random, mut seen) = (Random::seeded(1), std::collections::BTreeMap::new());
    for _ in 0..6000 {
        *seen.entry(random.shuffled([1, 2, 3])).or_insert(0) += 1;
    }
    assert!(seen.len() == 6 && seen.values().all(|times| (900..1100).contains(times)), "{seen:?}");
    assert_eq!(random.choose::<u8>(&[]), None);
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn fractions_follow_school_arithmetic(a in 0..50u64, b in 1..50u64, c in 0..50u64, d in 1..50u64) {
        let (left, right) = (Fraction::new(a, b), Fraction::new(c, d));
        prop_assert_eq!(left + right, Fraction::new(a * d + c * b, b * d));
        prop_assert_eq!(left * right, Fraction::new(a * c, b * d));
        prop_assert_eq!(left + right - right, left);
        prop_assert_eq!(left.cmp(&right), (a * d).cmp(&(c * b)));
    }
}
