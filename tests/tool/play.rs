use std::fs::File;

use crate::solve::has_no_english;
use crate::support::{Project, Ran};

const GAMES: [&str; 13] = [
    "stones --take 1,2,3 --forbid sum=4",
    "mnk 5 6 4",
    "misere",
    "wild",
    "wild --misere",
    "scrabble",
    "notakto 3",
    "treblecross 64",
    "harary Y5 --side 8",
    "cube 4 3",
    "quantum",
    "ultimate",
    "ultimate --won-boards-stay-open",
];

fn play(arguments: &str, typed: impl AsRef<[u8]>) -> Ran {
    let project = Project::new();
    let input = File::open(project.write("typed", typed).path("typed")).unwrap();
    let arguments: Vec<&str> = ["play", "--seed", "1"].into_iter().chain(arguments.split(' ')).collect();
    Ran::of(project.command(&arguments).stdin(input))
}

#[track_caller]
fn shows(arguments: &str, typed: impl AsRef<[u8]>, expected: &str) {
    let printed = play(arguments, typed).succeeds().stdout;
    assert!(printed.contains(expected), "{expected:?} is not in:\n{printed}");
}

#[test]
fn every_game_is_played_to_its_end_and_a_seed_repeats_it() {
    for game in GAMES {
        let [once, again] =
            [(); 2].map(|()| play(&format!("{game} --computer both --random"), "").succeeds().stdout);
        let last = once.lines().last().unwrap();
        assert!(last.contains(" wins") || last.contains("a draw"), "{once}");
        assert_eq!(once, again);
    }
}

#[test]
fn every_game_accepts_the_moves_that_it_prints() {
    for game in GAMES {
        let watched = play(&format!("{game} --computer both --random"), "").stdout.replace(" (computer)", "");
        let moves = watched.lines().filter_map(|line| line.split_once(" plays ")?.1.strip_suffix('.'));
        let typed = play(&format!("{game} --computer none"), moves.collect::<Vec<_>>().join("\r\n")).stdout;
        assert!(!typed.contains(" is not "), "{typed}");
        assert_eq!(typed.lines().last(), watched.lines().last());
    }
}

#[test]
fn the_computer_plays_small_games_perfectly() {
    for (game, ending) in [
        ("stones --take 1,2,3 --forbid sum=4 --pile 100", "Player 2 (computer) wins."),
        ("mnk 3 3 3", "The game is a draw."),
        ("misere", "The game is a draw."),
        ("wild", "Player 1 (computer) wins."),
        ("notakto 2", "Player 2 (computer) wins."),
        ("treblecross 12", "Player 2 (computer) wins."),
        ("harary Z4 --side 3", "X (computer) wins."),
    ] {
        shows(&format!("{game} --computer both"), "", ending);
    }
    shows("mnk 3 3 3", "1\n", "O (computer) plays 5.\n\nX 2 3\n4 O 6\n7 8 9\n");
    shows("stones --take 1-3 --pile 7", "hint\n", "Try 3.");
}

#[test]
fn an_illegal_move_says_why_and_lists_the_legal_ones() {
    for (game, typed, reply) in [
        ("mnk 2 2 2", "1\n1", "1 is not legal: square 1 already holds an X. The legal moves are 2, 3, 4."),
        (
            "mnk 2 2 2",
            "-1",
            "\"-1\" is not a move: type the number of a square. The legal moves are 1, 2, 3, 4.",
        ),
        (
            "stones --take 1-3 --forbid repeat",
            "2\n2",
            "may not follow a take of 2. The legal moves are 1, 3.",
        ),
        ("wild", "5 o\nX5", "square 5 already holds an O. The legal moves are X1, O1, X2,"),
        ("notakto 2", "3 1", "the boards are numbered from 1 to 2. The legal moves are 1-1, 1-2,"),
        (
            "quantum",
            "2,1\n12\n3",
            "closed a cycle, so choose one of its two squares for it. The legal moves are 1, 2.",
        ),
        ("quantum", "4 4", "the two squares must differ"),
        ("ultimate", "5 3\n5 1", "this move must be on board 3. The legal moves are 3-1, 3-2,"),
    ] {
        shows(&format!("{game} --computer none"), typed, reply);
    }
    shows("misere --computer none", b"\xff\n5\n", "4 X 6");
}

#[test]
fn the_end_of_input_or_quit_leaves_cleanly() {
    for typed in ["", "\n\n", "QUIT\n5\n"] {
        let ran = play("misere", typed).succeeds();
        assert!(ran.stdout.ends_with("\nThe game was left unfinished.\n") && !ran.stdout.contains("plays"));
        assert_eq!(ran.stderr, "");
    }
}

#[test]
fn a_game_past_a_limit_is_refused_with_the_limit() {
    for (game, limit) in [
        ("mnk 9 9 5", "64 squares"),
        ("cube 5 3", "at most 64 cells"),
        ("treblecross 65", "from 3 to 64 squares"),
        ("notakto 0", "from 1 to 7 boards"),
        ("stones --take 1 --pile 10001", "at most 10000 stones"),
    ] {
        assert_eq!(play(game, "").exits(1).says(limit).stdout, "");
    }
}

#[test]
fn a_player_types_the_words_of_their_own_language() {
    for (language, offer, typed, hint, end) in [
        ("hr", "i savjet, potezi ili kraj.", "Savjet\npotezi\nKRAJ\n3", "Pokušaj 3.", "nedovršena.\n"),
        ("tr", ": ipucu, hamleler, çık.", "ipucu\nhamleler\nçık\n3", "Şunu dene: 3.", "yarım kaldı.\n"),
        ("tr", ": ipucu, hamleler, çık.", "İPUCU\nYARDIM\nÇIK\n3", "Şunu dene: 3.", "yarım kaldı.\n"),
        ("tr", ": ipucu, hamleler, çık.", "hint\n?\nquit\n3", "Şunu dene: 3.", "yarım kaldı.\n"),
    ] {
        let printed =
            play(&format!("stones --take 1-3 --pile 7 --messages {language}"), typed).succeeds().stdout;
        assert!(printed.contains(offer) && printed.contains(hint) && printed.ends_with(end), "{printed}");
        assert_eq!(
            (printed.matches(": 1, 2, 3.").count(), printed.matches("> ").count()),
            (1, 3),
            "{printed}"
        );
    }
}

#[test]
fn no_game_is_played_in_english_for_someone_who_chose_another_language() {
    for game in GAMES {
        has_no_english(|flag| play(&format!("{game} --computer none {flag}"), "0\n0 0\nx0\n§\n?"));
        has_no_english(|flag| play(&format!("{game} --computer both --random {flag}"), ""));
    }
    has_no_english(|flag| play(&format!("stones --take 1 --pile 10001 {flag}"), ""));
}

#[test]
fn boards_stand_in_line_under_titles_with_letters_outside_ascii() {
    shows("notakto 2 --messages hr", "", "ploča 1    ploča 2\n1 2 3      1 2 3\n");
    shows(
        "scrabble --computer none --messages hr",
        "5",
        "Igrač 1:  5\nIgrač 2:  nijedan\nSlobodni: 1, 2, 3, 4, 6,",
    );
}
