use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Project, Ran};

pub fn solve(arguments: &str) -> Ran {
    Project::new().tefter(&["solve"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
}

pub fn answer(arguments: &str) -> Value {
    let ran = solve(&format!("{arguments} --json")).succeeds();
    serde_json::from_str(&ran.stdout).unwrap()
}

/// Runs a command with the flag for each language. The others may share with English only names and what is typed.
#[track_caller]
pub fn has_no_english(run: impl Fn(&str) -> Ran) {
    const SHARED: &str = "period mod grundy notakto harary patashnik arxiv misère tefter solve stones pile weak timeout side json xxxx";
    let words = |language: &str| {
        let ran = run(&format!("--messages {language}"));
        let text = format!("{} {}", ran.stdout, ran.stderr).to_lowercase();
        let words = text.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 2);
        words
            .filter(|word| SHARED.split(' ').all(|it| it != *word))
            .map(String::from)
            .collect::<BTreeSet<_>>()
    };
    let english = words("en");
    for own in ["hr", "tr"].map(words) {
        assert!(!own.is_empty() && own.is_disjoint(&english), "{:?} in {own:?}", own.intersection(&english));
    }
}

fn pattern(preperiod: u64, period: u64, before: &[u64], residues: &[u64]) -> Value {
    json!({ "preperiod": preperiod, "period": period, "losing_before": before, "losing_residues": residues })
}

#[test]
fn nesins_games_as_json() {
    for (rules, expected) in [
        ("", pattern(0, 4, &[], &[0])),
        (" --forbid repeat --misere", pattern(2, 4, &[1], &[2])),
        (" --forbid sum=4", pattern(0, 5, &[], &[0])),
        (" --forbid sum=4 --misere", pattern(2, 5, &[1], &[4])),
        (" --forbid sum=4 --misere --stuck-loses", pattern(0, 5, &[], &[1])),
    ] {
        assert_eq!(answer(&format!("stones --take 1,2,3{rules}")), expected, "{rules}");
    }
}

#[test]
fn grundy_values_have_their_own_preperiod() {
    // OEIS A389689 and A389690.
    assert_eq!(answer("stones --take 1,4,10")["preperiod"], 11);
    assert_eq!(answer("stones --take 1,4,10 --grundy")["preperiod"], 16);
}

#[test]
fn long_lists_are_left_out() {
    let long = answer("stones --take 14,56,169,225");
    assert_eq!(long["period"], 163_983);
    assert!(long.get("losing_before").is_none() && long.get("losing_residues").is_none());
    assert_eq!(answer("stones --take 10000")["losing_residues"].as_array().unwrap().len(), 10_000);
}

#[test]
fn stones_for_people() {
    assert_eq!(
        solve("stones --take 1,2,3 --forbid sum=4 --misere --pile 4").succeeds().stdout,
        "Wins and losses repeat with period 5 from n = 2 stones on.\n\
         From there on the starter loses exactly when n mod 5 is 4.\n\
         Below that the starter loses at n = 1.\n\
         Proof: rows 6 to 8 of the table come again as rows 11 to 13, and any 3 rows decide the next.\n\
         At n = 4 the starter loses.\n"
    );
}

#[test]
fn answers_and_refusals_are_in_the_users_language_and_json_is_not() {
    for game in [
        "stones --take 1,2,3 --forbid sum=4 --misere --pile 5",
        "stones --take 40 --grundy --pile 3",
        "stones --take 1-101",
        "mnk 3 3 3",
        "mnk 5 5 4",
        "mnk 9 9 5",
        "wild",
        "notakto 2",
        "notakto 8",
        "treblecross 12",
        "treblecross 1000001",
        "harary V3",
        "harary O4",
        "harary L5 --timeout 0.01",
        "cube 4 3",
        "cube 5 4",
        "cube 3 99",
    ] {
        has_no_english(|flag| solve(&format!("{game} {flag}")));
    }
    assert!(solve("mnk 4 3 3 --messages tr").stdout.contains("Konum sayısı: 111.973;"));
    assert!(solve("stones --take 1,3,4 --messages hr").stdout.contains("n mod 7 jednako 0 ili 2."));
    solve("stones --take 1,dva --messages hr").exits(2).says("\"dva\" nije broj kamenčića");
    solve("harary X./.X --messages tr").exits(2).says("kenarlarından bağlı değil");
    assert_eq!(answer("wild --messages hr"), answer("wild"));
}

#[test]
fn the_largest_pile_is_answered() {
    let pile = &answer("stones --take 1-3 --pile 18446744073709551615")["pile"];
    assert_eq!(pile, &json!({ "stones": u64::MAX, "value": "win", "winning_takes": [3] }));
}

#[test]
fn rules_are_read_as_people_type_them() {
    for takes in ["1;2;3", "1, 2, 3", "1 , 2 , 3", "3 2 1", "1-3", "[1,2,3]", "1,2,2,3,", "1,2 --take 3"] {
        assert_eq!(
            answer(&format!("stones --take {takes} --forbid SUM=4")),
            pattern(0, 5, &[], &[0]),
            "{takes}"
        );
    }
}

#[test]
fn tic_tac_toe() {
    let finals = json!({ "x": 91, "o": 44, "draw": 3 });
    assert_eq!(
        answer("mnk 3 3 3"),
        json!({ "value": "draw", "positions": 5478, "classes": 765, "terminal_classes": finals })
    );
    assert_eq!(
        solve("mnk 3 3 3 --misere").succeeds().stdout,
        "With perfect play the game is a draw.\n\
         Openings that draw: 5.\n\
         Openings that lose: 1, 2, 3, 4, 6, 7, 8, 9.\n\
         Positions: 5,478, or 765 up to symmetry.\n\
         Final positions up to symmetry: 44 won by X, 91 won by O, 3 drawn.\n"
    );
}

#[test]
fn a_weak_solve_gives_the_value_alone() {
    assert_eq!(answer("mnk 6 5 4 --weak"), json!({ "value": "win" }));
    assert_eq!(answer("mnk 2 2 2 --weak --misere"), json!({ "value": "loss" }));
}

#[test]
fn a_game_past_a_limit_is_refused_with_the_limit() {
    solve("mnk 5 5 4").exits(1).says("25 squares, and a full solve takes at most 20").says("add --weak");
    solve("mnk 5 5 4 --weak --misere").exits(1).says("misère play needs the full solve");
    solve("mnk 15 15 5 --weak").exits(1).says("from 1 to 64 squares");
    solve("stones --take 1-18446744073709551615").exits(1).says("from 1 to 10000 stones");
    solve("stones --take ,").exits(1).says("different takes, not 0");
    solve("stones --take 1-101").exits(1).says("from 1 to 100 different takes");
}

#[test]
fn wrong_usage_says_what_is_expected() {
    solve("mnk 3 0 3").exits(2).says("not a whole number above 0");
    solve("stones --take 1,two").exits(2).says("\"two\" is not a take");
    solve("stones --take 0,1").exits(2).says("\"0\" is not a take");
    solve("stones --take 1 --forbid twice").exits(2).says("expected repeat, or a sum such as sum=4");
    solve("stones --take 1 --stuck-loses").exits(2).says("--misere");
    solve("stones --take 1 --misere --grundy").exits(2).says("cannot be used with");
}

#[test]
fn a_long_solve_shows_progress_and_keeps_its_time_limit() {
    let ran = solve("mnk 8 8 5 --weak --json --timeout 1").exits(1);
    assert_eq!(
        ran.says("solving: ").says("no answer within the time limit of 1 s").says("--timeout").stdout,
        ""
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_solve() {
    use std::io::BufRead;
    use std::os::unix::process::ExitStatusExt;

    let project = Project::new();
    let mut command = project.command(&["solve", "mnk", "8", "8", "5", "--weak", "--timeout", "30"]);
    crate::support::hearing_ctrl_c(&mut command);
    let mut child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let progress = std::io::BufReader::new(child.stderr.take().unwrap()).lines().next();
    assert!(progress.unwrap().unwrap().starts_with("solving: "));
    // SAFETY: `kill` takes no pointers, and the child has not been waited for, so the id is still its own.
    unsafe { libc::kill(child.id().try_into().unwrap(), libc::SIGINT) };
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGINT));
}
