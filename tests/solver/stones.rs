//! The games are those of Ali Nesin's article "Taş Eksiltme Oyunları". The normal table of the third game is
//! printed there; the other tables come from an independent brute-force program.

use proptest::prelude::*;
use tefter::prelude::*;

/// Any rule set on takes up to 7: a pair of takes is forbidden where its bit is set.
pub fn any_rules() -> impl Strategy<Value = Stones> {
    let pairs = prop_oneof![Just(0), any::<u64>(), any::<(u64, u64)>().prop_map(|(a, b)| a & b)];
    let ending = proptest::sample::select(vec![Ending::Normal, Ending::Misere, Ending::MisereStuckLoses]);
    (proptest::collection::vec(1..=7u64, 1..=5), pairs, ending).prop_map(|(takes, pairs, ending)| {
        Stones::taking(takes).forbid(|last, next| pairs >> (8 * last + next) & 1 == 1).with_ending(ending)
    })
}

pub fn nesin(number: u8) -> Stones {
    let first = Stones::taking([1, 2, 3]);
    [first.clone(), first.forbid_repeat(), first.forbid_sum(4)][usize::from(number) - 1].clone()
}

#[test]
fn nesins_tables_from_0_to_30_stones() {
    // The rows before the repetition, and the rows that repeat: a(n,1) a(n,2) a(n,3) a(n).
    for (number, ending, head, cycle) in [
        (1, Ending::Normal, "", "0000 1111 1111 1111"),
        (1, Ending::Misere, "", "1111 0000 1111 1111"),
        (1, Ending::MisereStuckLoses, "", "1111 0000 1111 1111"),
        (2, Ending::Normal, "", "0000 0111 1111 1101"),
        (2, Ending::Misere, "1111 1000 0000 1111", "1111 1101 0000 0111"),
        (2, Ending::MisereStuckLoses, "1111", "0000 0111 1111 1101"),
        (3, Ending::Normal, "", "0000 1101 1011 0111 1111"),
        (3, Ending::Misere, "1111 0010 1101 1011 0000 1111", "1011 0111 1111 0000 1101"),
        (3, Ending::MisereStuckLoses, "", "1111 0000 1101 1011 0111"),
    ] {
        let game = nesin(number).with_ending(ending);
        let [head, cycle] = [head, cycle].map(|rows| rows.split_whitespace().collect::<Vec<_>>());
        let expected: Vec<_> = head.iter().chain(cycle.iter().cycle()).take(31).copied().collect();
        let rows: Vec<_> = game.rows(0..=30).iter().map(|row| row.to_string().replace(' ', "")).collect();
        assert_eq!(rows, expected, "{game:?}");
        let pattern = game.periodicity();
        assert_eq!(
            (pattern.table_preperiod(), pattern.table_period()),
            (head.len() as u64, cycle.len() as u64)
        );
    }
}

#[test]
fn the_third_games_recurrences_are_nesins() {
    let recurrences = nesin(3).recurrences();
    assert_eq!(
        recurrences.to_string(),
        "a(n,1) = 1 - a(n-1,1)·a(n-2,2)\n\
         a(n,2) = 1 - a(n-1,1)·a(n-3,3)\n\
         a(n,3) = 1 - a(n-2,2)·a(n-3,3)\n\
         a(n) = 1 - a(n-1,1)·a(n-2,2)·a(n-3,3)"
    );
    assert_eq!(recurrences.after(3).latex(), r"a_{n,3} = 1 - a_{n-2,2} \cdot a_{n-3,3}");
}

#[test]
fn a_game_without_memory_has_one_recurrence() {
    let latex = Stones::taking([4, 1, 1]).recurrences().latex();
    assert_eq!(latex, "\\begin{aligned}\na_{n} &= 1 - a_{n-1} \\cdot a_{n-4}\n\\end{aligned}");
}

#[test]
fn a_column_that_allows_nothing_is_a_constant() {
    let game = Stones::taking([1]).forbid_repeat();
    let formula = |game: Stones| game.recurrences().after(1).to_string();
    assert_eq!(
        [game.misere(), game.stuck_loses(), game].map(formula),
        ["a(n,1) = 1", "a(n,1) = 0", "a(n,1) = 0"]
    );
}

#[test]
fn subtract_a_square_has_the_losing_piles_of_oeis_a030193() {
    let game = Stones::taking((1..=10).map(|root| root * root));
    let losing = [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95, 109, 119];
    assert_eq!(game.losing_piles(0..=120), losing);
}

#[test]
fn the_largest_piles_are_answered() {
    // 2^64 - 1 is a multiple of 5, and 3 more than a multiple of 4.
    assert!(!nesin(3).wins(u64::MAX));
    assert_eq!(nesin(3).winning_takes(u64::MAX - 2), [3]);
    assert_eq!(nesin(1).grundy(u64::MAX), 3);
    assert_eq!(nesin(3).losing_piles(u64::MAX - 6..=u64::MAX), [u64::MAX - 5, u64::MAX]);
    assert_eq!(nesin(3).losing_piles(1_000_001..=1_000_010), [1_000_005, 1_000_010]);
}

#[test]
fn an_illegal_take_says_why_and_lists_the_legal_ones() {
    let refusal = |pile, take| nesin(3).play(&pile, &take).unwrap_err().to_string();
    assert_eq!(
        refusal(Pile::after(10, 3), 1),
        "1 is not a legal move: a take of 1 may not follow a take of 3; the legal moves are 2, 3"
    );
    assert_eq!(
        refusal(Pile::new(2), 3),
        "3 is not a legal move: the pile has only 2; the legal moves are 1, 2"
    );
    assert!(refusal(Pile::new(9), 4).contains("the rules have no take of 4"));
    assert_eq!(refusal(Pile::after(1, 3), 1), "1 is not a legal move: the game is over");
}

#[test]
fn rules_past_the_limits_are_refused() {
    let refusal = |takes: Vec<u64>| Stones::try_taking(takes).unwrap_err().to_string();
    assert_eq!(refusal(vec![]), "a game needs from 1 to 100 different takes, not 0");
    assert_eq!(refusal((1..=101).collect()), "a game needs from 1 to 100 different takes, not 101");
    assert_eq!(refusal(vec![1, 0]), "a take must be from 1 to 10000 stones, not 0");
    assert_eq!(refusal(vec![10_001]), "a take must be from 1 to 10000 stones, not 10001");
}

#[test]
fn rules_at_the_limits_are_solved() {
    assert_eq!(Stones::taking(1..=100).grundy_periodicity().period(), 101);
    assert_eq!(Stones::taking([10_000]).periodicity().period(), 20_000);
}

#[test]
#[should_panic(expected = "the previous take cannot be 4")]
fn a_previous_take_must_be_one_of_the_games() {
    nesin(3).wins((10, 4));
}

#[test]
#[should_panic(expected = "Grundy values describe normal play")]
fn misere_play_has_no_grundy_values() {
    nesin(1).misere().grundy(3);
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn recurrences_table_and_search_agree(game in any_rules()) {
        let (solver, rows) = (Solver::new(&game), game.recurrences().evaluate(0..=40));
        prop_assert_eq!(&rows, &game.rows(0..=40));
        for row in rows {
            let after = game.takes().iter().map(|&take| Pile::after(row.stones(), take));
            for (pile, entry) in after.chain([Pile::new(row.stones())]).zip(row.entries()) {
                prop_assert_eq!(solver.value(pile).is_win(), entry == 1);
            }
        }
        prop_assert_eq!(game.winning_takes(23), solver.winning_moves(Pile::new(23)));
    }

    #[test]
    fn a_grundy_value_is_the_least_that_no_move_reaches(game in any_rules(), stones in 0..60u64) {
        let game = game.with_ending(Ending::Normal);
        for pile in [Pile::new(stones), Pile::after(stones, game.largest_take())] {
            let next: Vec<_> = game.moves(&pile).iter().map(|take| game.grundy(game.after(&pile, take))).collect();
            prop_assert_eq!(Some(game.grundy(pile)), (0..).find(|value| !next.contains(value)));
        }
    }
}
