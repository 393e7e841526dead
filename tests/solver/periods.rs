use proptest::prelude::*;
use tefter::prelude::*;
use tefter::solve::Unsolved;

use crate::stones::{any_rules, nesin};

#[test]
fn grundy_periods_are_those_of_oeis_a389690() {
    for (takes, expected) in [
        (&[1, 2, 3][..], (0, 4)),
        (&[2, 3], (0, 5)),
        (&[1, 3], (0, 2)),
        (&[3], (0, 6)),
        (&[1, 4, 10], (16, 11)),
    ] {
        let pattern = Stones::taking(takes).grundy_periodicity();
        assert_eq!((pattern.preperiod(), pattern.period()), expected, "{takes:?}");
    }
}

#[test]
fn outcomes_can_repeat_sooner_as_in_oeis_a389689() {
    let pattern = Stones::taking([1, 4, 10]).periodicity();
    assert_eq!((pattern.preperiod(), pattern.period()), (11, 11));
}

#[test]
fn long_periods_are_the_published_ones() {
    // Flammenkamp 1997.
    assert_eq!(Stones::taking([1, 3, 12, 21, 23, 24]).periodicity().period(), 1107);
    assert_eq!(Stones::taking([4, 10, 15, 20, 26, 30]).periodicity().period(), 5296);
    // Althöfer and Bültermann 1995: the takes s, 4s, 12s + 1 and 16s + 1.
    let periods =
        [118, 675, 2008, 4453, 8346, 14023, 21820, 32073, 45118, 61291, 80928, 104365, 131938, 163983];
    for (s, period) in (1..).zip(periods) {
        assert_eq!(Stones::taking([s, 4 * s, 12 * s + 1, 16 * s + 1]).periodicity().period(), period);
    }
    // Srikumar 2026.
    assert_eq!(Stones::taking([13, 24, 42, 53, 66]).periodicity().period(), 8_265_820);
}

#[test]
fn nesins_closing_exercise_has_two_answers() {
    let answer = |game: Stones| {
        let pattern = game.periodicity();
        (pattern.preperiod(), pattern.period(), pattern.losing_before(), pattern.losing_residues())
    };
    assert_eq!(answer(nesin(3).misere()), (2, 5, vec![1], vec![4]));
    assert_eq!(answer(nesin(3).stuck_loses()), (0, 5, vec![], vec![1]));
    assert_eq!(nesin(3).periodicity().winning_share(), Fraction::new(4, 5));
}

#[test]
fn a_proof_that_is_stopped_reports_no_period() {
    let stopped = Stones::taking([13, 24, 42, 53, 66]).periodicity_while(|rows| rows < 100_000);
    assert_eq!(stopped.unwrap_err(), Unsolved::Stopped);
}

/// The least period and preperiod that hold over the later half of a long list, by trying them all.
fn by_inspection<T: PartialEq>(list: &[T]) -> (u64, u64) {
    let differs = |n: usize, period: usize| list[n] != list[n + period];
    let period =
        (1..).find(|&period| !(list.len() / 2..list.len() - period).any(|n| differs(n, period))).unwrap();
    let preperiod = (0..list.len() / 2).rfind(|&n| differs(n, period)).map_or(0, |n| n + 1);
    (preperiod as u64, period as u64)
}

fn check(pattern: &Periodicity, rows: impl Fn(u64) -> Vec<Row>) {
    let length = 4 * (pattern.table_preperiod() + pattern.table_period()) + 200;
    let rows = rows(length);
    let table: Vec<_> = rows.iter().map(Row::entries).collect();
    let opening: Vec<_> = rows.iter().map(Row::opening).collect();
    assert_eq!((pattern.table_preperiod(), pattern.table_period()), by_inspection(&table));
    assert_eq!((pattern.preperiod(), pattern.period()), by_inspection(&opening));
    assert_eq!(pattern.rows(length - 9..=length), rows[length as usize - 9..]);

    let certificate = pattern.certificate();
    assert_eq!(certificate.rows().len() as u64, pattern.game().largest_take());
    for (row, again) in certificate.rows().iter().zip(certificate.second()) {
        assert_eq!(row, &rows[row.stones() as usize]);
        assert_eq!(row.entries(), table[again as usize]);
    }
}

#[test]
fn a_proof_through_many_bookmarks_is_the_least_too() {
    // The first window fits a word, and the second does not.
    for takes in [[7, 28, 85, 113], [8, 32, 97, 129]] {
        let game = Stones::taking(takes);
        check(&game.periodicity(), |last| game.recurrences().evaluate(0..=last));
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn proved_periods_are_the_least(game in any_rules()) {
        check(&game.periodicity(), |last| game.recurrences().evaluate(0..=last));
        let normal = game.with_ending(Ending::Normal);
        check(&normal.grundy_periodicity(), |last| normal.grundy_rows(0..=last));
    }
}
