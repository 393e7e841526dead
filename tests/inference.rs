//! Code that stops compiling once serde_json is linked, whose `Value` compares with numbers. The other tests of the
//! library link it themselves.
#![cfg(all(feature = "lesson", not(feature = "tool")))]

use tefter::prelude::*;

#[test]
fn a_cell_may_leave_the_types_of_a_comparison_to_the_compiler() {
    let game = Stones::taking([1, 2, 3]);
    assert_eq!(game.winning_takes(4), []);
    assert_eq!(6_u64, game.legal_takes(4).iter().sum());
}
