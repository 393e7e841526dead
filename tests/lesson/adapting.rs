//! What a lesson says when a teacher chooses its rules.

use tefter::prelude::*;

use crate::stone_rules::Rules;
use crate::support::{refusal, speaking};

#[test]
fn the_losing_piles_of_random_rules_are_said_truly() {
    let (mut preperiods, mut long_periods) = (0, 0);
    for seed in 0..400 {
        let rules = Rules::random(seed);
        let game = Stones::taking(&rules.takes).forbid_sum(rules.forbid_sum);
        let game = if rules.forbid_repeat { game.forbid_repeat() } else { game };
        let game = match (rules.misere, rules.stuck_loses) {
            (false, _) => game,
            (true, false) => game.misere(),
            (true, true) => game.stuck_loses(),
        };
        let expected = rules.pattern();
        for language in ["hr", "tr"] {
            expected.assert_said_by(&speaking(language, || game.periodicity().in_words()), language);
        }
        preperiods += usize::from(expected.preperiod > 0);
        long_periods += usize::from(expected.period > 50);
    }
    assert!(preperiods >= 40 && long_periods >= 3, "{preperiods} and {long_periods}");
}

#[test]
fn a_requirement_stops_the_cell_only_when_it_is_not_met() {
    let pile = 0;
    require!(pile == 0, en: "not shown");
    assert_eq!(
        refusal(|| require!(pile > 0, en: "pile = {pile}, not {least}", least = 1)),
        "pile = 0, not 1"
    );
}

#[test]
fn a_refusal_leaves_the_language_as_it_was() {
    speaking("pt-br", || {
        assert!(std::panic::catch_unwind(|| require!(false, en: "no")).is_err());
        assert_eq!(language(), "pt-br");
    });
}
