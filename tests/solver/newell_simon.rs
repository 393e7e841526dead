//! The expected counts come from an independent brute-force program.

use tefter::prelude::*;

/// Games, losses, and whether some tie-break is safe.
type Outcome = (u64, u64, bool);

/// As X, as X with corner openings, and as O; then the same when only adjacent marks are seen.
#[rustfmt::skip]
const READINGS: [(ForkDefence, [Outcome; 6]); 7] = [
    (ForkDefence::ForceElseBlock, [
        (408, 0, true), (1128, 0, true), (1312, 0, true),
        (352, 8, false), (1232, 24, false), (1600, 176, false),
    ]),
    (ForkDefence::ForceAlwaysElseBlock, [
        (728, 0, true), (2592, 32, true), (1408, 0, true),
        (688, 16, true), (9696, 1176, true), (1696, 176, false),
    ]),
    (ForkDefence::ForceOnly, [
        (408, 0, true), (1128, 0, true), (1312, 0, true),
        (352, 8, false), (1232, 24, false), (1600, 176, false),
    ]),
    (ForkDefence::SingleBlockElseForce, [
        (408, 0, true), (1128, 0, true), (976, 0, true),
        (352, 8, false), (1232, 24, false), (1248, 144, false),
    ]),
    (ForkDefence::Either, [
        (408, 0, true), (1128, 0, true), (1824, 48, true),
        (352, 8, false), (1232, 24, false), (3040, 720, false),
    ]),
    (ForkDefence::BlockFirst, [
        (408, 0, true), (1128, 0, true), (1184, 48, false),
        (352, 8, false), (1232, 24, false), (2336, 640, false),
    ]),
    (ForkDefence::ForceUnguarded, [
        (408, 0, true), (1128, 0, true), (1792, 112, true),
        (352, 8, false), (1232, 24, false), (2296, 416, false),
    ]),
];

#[test]
fn every_reading_against_every_opponent() {
    assert_eq!(READINGS.map(|(defence, _)| defence), ForkDefence::ALL);
    for (defence, expected) in READINGS {
        let plain = NewellSimon::new().fork_defence(defence);
        for player in [plain.last_corner_only(), plain] {
            let trials = [player.clone(), player.adjacent_only()].map(|player| {
                [player.trial(Mark::X), player.corner_opening().trial(Mark::X), player.trial(Mark::O)]
            });
            let found = trials
                .as_flattened()
                .iter()
                .map(|trial| (trial.games(), trial.losses(), trial.can_avoid_loss()));
            assert_eq!(found.collect::<Vec<_>>(), expected, "{player:?}");
        }
    }
}

#[test]
fn examples_are_the_shortest() {
    let player = NewellSimon::new();
    assert_eq!(
        player.fork_defence(ForkDefence::Either).trial(Mark::O).example_loss(),
        Some(&[1, 5, 9, 3, 7, 4, 8][..])
    );
    assert_eq!(player.corner_opening().trial(Mark::X).example_missed_win(), Some(&[1, 3, 5][..]));
    assert_eq!(player.trial(Mark::X).example_missed_win(), None);
}

#[test]
fn some_rule_applies_in_every_unfinished_position() {
    let (player, positions) = (NewellSimon::new(), Solver::new(&Mnk::tic_tac_toe()).positions());
    let mut uses = [0; 8];
    positions
        .iter()
        .filter_map(|board| player.advice(board))
        .for_each(|advice| uses[advice.rule().number() - 1] += 1);
    assert_eq!(uses, [2358, 1484, 192, 254, 129, 28, 55, 20]);
}
