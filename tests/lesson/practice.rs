//! Practice: its answers and refutations, against games worked out by hand and a brute force.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use tefter::prelude::*;

use crate::stone_rules::{Rules, numbers};
use crate::support::{between, refusal, script_table, seeded, speaking};

fn table(practice: impl FnOnce() -> Practice) -> Json {
    script_table(&speaking("en", || practice().to_html()))
}

fn items(table: &Json) -> &[Json] {
    table["items"].as_array().unwrap()
}

fn right(table: &Json) -> Vec<&str> {
    items(table)
        .iter()
        .filter(|item| item["right"] == true)
        .map(|item| item["label"].as_str().unwrap())
        .collect()
}

fn told<'a>(table: &'a Json, label: &str) -> &'a str {
    items(table).iter().find(|item| item["label"] == label).unwrap()["told"].as_str().unwrap()
}

fn first_game() -> Stones {
    Stones::taking([1, 2, 3])
}

#[test]
fn a_wrong_take_is_met_with_the_reply_that_beats_it() {
    let asked = table(|| Practice::takes(&first_game(), 13));
    assert_eq!(right(&asked), ["1"]);
    assert_eq!(
        told(&asked, "2"),
        "If you take 2, your opponent takes 3 and leaves you 8. From there you lose."
    );
    let asked = table(|| Practice::takes(&first_game(), 2));
    assert_eq!(told(&asked, "1"), "If you take 1, your opponent takes 1. You then have no move, and lose.");
    assert_eq!(told(&asked, "3"), "You cannot take 3: the pile is too small.");
    assert!(
        told(&table(|| Practice::takes(&first_game().misere(), 2)), "2").contains("opponent has no move")
    );
    assert!(
        told(&table(|| Practice::takes(&first_game().forbid_sum(4), (10, 3))), "1").contains("rules do not")
    );
}

#[test]
fn a_lost_pile_has_an_answer_to_every_take() {
    let asked = table(|| Practice::losing_piles(&first_game(), 0..=9));
    assert_eq!(right(&asked), ["0", "4", "8"]);
    assert_eq!(numbers(told(&asked, "8")), [8, 1, 3, 4, 2, 2, 4, 3, 1, 4]);
    assert!(told(&asked, "6").ends_with("take 2 and leave 4, where your opponent loses."));
    assert!(told(&asked, "0").ends_with("You have no move, so you lose."));
    assert_eq!(table(|| Practice::takes(&first_game(), 8))["words"]["answer"], "Answer: none.");
    assert_eq!(right(&table(|| Practice::winner(&first_game(), 8))), ["my opponent"]);
}

#[test]
fn the_next_losing_pile_is_a_number_unless_there_is_none() {
    let asked = table(|| Practice::next_losing_pile(&first_game(), 20));
    assert_eq!(asked["number"], "24/1");
    assert!(told(&asked, "22/1").contains("take 2 and leave 20"));
    assert!(told(&asked, "20/1").contains("larger than 20") && told(&asked, "28/1").contains("smaller pile"));
    assert_eq!(table(|| Practice::next_losing_pile(&Stones::taking([500]), 499))["number"], "1000/1");
    // The one take cannot be repeated, so whoever can start wins.
    assert_eq!(right(&table(|| Practice::next_losing_pile(&Stones::taking([1]).forbid_repeat(), 5))), ["no"]);
}

#[test]
fn a_table_shows_the_rows_that_decide_its_blanks() {
    let html = speaking("en", || Practice::table(&first_game(), 6..=8).to_html());
    assert_eq!(between(&html, "<th scope=\"row\">", "<"), ["3", "4", "5", "6", "7", "8"]);
    assert_eq!(between(&html, "<td>", "<"), ["1", "0", "1"]);
    assert_eq!(right(&script_table(&html)), ["a(6)", "a(7)"]);
    // With one stone left, only a player who may not take 1 loses.
    let restricted = table(|| Practice::table(&first_game().forbid_sum(4), 1..=1));
    assert_eq!(right(&restricted), ["a(1,1)", "a(1,2)", "a(1)"]);
}

#[test]
fn a_wrong_square_is_refuted_on_a_board() {
    let game = Mnk::tic_tac_toe();
    let asked = table(|| Practice::square(&game, game.position("X1 O5 X9")));
    assert_eq!((right(&asked), &asked["board"]), (vec!["2", "4", "6", "8"], &json!([3, 3])));
    assert!(told(&asked, "3").starts_with("If you play 3, your opponent answers 7, and you cannot escape."));
    assert!(items(&asked)[1]["picture"].as_str().unwrap().contains("X: 1, 7 and 9; O: 3 and 5"));

    let asked = table(|| Practice::square(&game, game.position("X1 O4 X2 O5")));
    assert_eq!(right(&asked), ["3"]);
    assert_eq!(told(&asked, "9"), "If you play 9, your opponent plays 6 and wins.");
    assert!(told(&asked, "6").contains("answers 3 and holds the draw"));

    let lost = table(|| Practice::square(&game, game.position("X1 O2 X4")));
    assert_eq!(right(&lost), ["7"]);
    let misere = table(|| Practice::square(&game.misere(), game.position("X1 O4 X2 O5")));
    assert_eq!(told(&misere, "3"), "The move 3 ends the game. Your result: loss.");
}

#[test]
fn the_moves_of_any_game_are_asked_by_name() {
    let game = Mnk::tic_tac_toe();
    let moves = |line| table(|| Practice::moves(&game, game.position(line), |square| format!("#{square}")));
    assert_eq!(right(&moves("X1 O2")), ["#4", "#5", "#7"]);
    assert_eq!(right(&moves("X5")), ["#1", "#3", "#7", "#9"]);
    assert!(right(&moves("X1 O2 X4")).is_empty());
}

#[test]
fn an_authors_words_replace_the_librarys() {
    let asked = table(|| {
        Practice::takes(&first_game(), 13)
            .hint("A")
            .hint("B")
            .if_answer(2, "C")
            .if_answer(1, "D")
            .because("E")
    });
    assert_eq!(
        (&asked["hints"], told(&asked, "2"), &asked["reason"]),
        (&json!(["A", "B"]), "C", &json!("E"))
    );
    assert_eq!(items(&asked)[0], json!({ "label": "1", "right": true }));
    assert_eq!(right(&table(|| Practice::yes_or_no("?", false))), ["no"]);
}

#[test]
fn paper_has_blanks_and_a_folded_answer_and_text_stays_text() {
    let (html, plain) = speaking("tr", || {
        let practice = Practice::all_of("<q>'", ["<a>", "b"], ["<a>"]).hint("</div>").because("\"&");
        (practice.to_html(), practice.to_string())
    });
    assert_eq!(plain, "<q>'\n□\u{a0}<a>  □\u{a0}b  □\u{a0}hiçbiri");
    assert_eq!(between(&html, "</summary><p>", "</p>"), ["Yanıt: &lt;a&gt;. &quot;&amp;"]);
    assert!(!html.contains("<q>") && !html.contains("<a>"));
    assert_eq!(script_table(&html)["hints"], json!(["</div>"]));
    assert!(speaking("hr", || Practice::number("?", 255_168).to_html()).contains("Odgovor: 255\u{a0}168."));
}

#[test]
fn a_question_that_cannot_be_answered_is_refused() {
    let (game, none) = (Mnk::tic_tac_toe(), [0; 0]);
    assert!(refusal(|| Practice::number("?", 0.5)).starts_with("“0.5” is not a whole number"));
    assert!(refusal(|| Practice::number("?", 1).if_answer("1/0", "")).starts_with("“1/0”"));
    assert!(refusal(|| Practice::one_of("?", 1..=3, none)).starts_with("no option is right"));
    assert!(refusal(|| Practice::all_of("?", 1..=3, [4])).ends_with("which are: 1, 2 and 3"));
    assert!(refusal(|| Practice::all_of("?", [1, 1], none)).starts_with("two options"));
    assert!(refusal(|| Practice::all_of("?", 0.., [500])).contains("at most 100"));
    assert!(refusal(|| Practice::all_of("?", [10], none).on(game.start())).contains("no square 10"));
    assert!(refusal(|| Practice::number("?", 1).on(game.start())).contains("with options"));
    assert!(refusal(|| Practice::yes_or_no("?", true).if_answer(1, "")).contains("not among"));
    assert!(refusal(|| Practice::table(&first_game(), 0..=u64::MAX)).contains("1 to 40 piles"));
    assert!(refusal(|| Practice::square(&game, game.board([1, 4, 2, 5, 3]))).starts_with("the game is over"));
}

fn game_of(rules: &Rules) -> Stones {
    let game = Stones::taking(&rules.takes).forbid_sum(rules.forbid_sum);
    let game = if rules.forbid_repeat { game.forbid_repeat() } else { game };
    match (rules.misere, rules.stuck_loses) {
        (_, true) => game.stuck_loses(),
        (true, _) => game.misere(),
        _ => game,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn questions_follow_any_rule(seed: u64, pile in 0..40u64) {
        let rules = Rules::random(seed);
        let (game, truth) = (game_of(&rules), rules.winning_takes());
        let texts = |numbers: Vec<u64>| numbers.iter().map(u64::to_string).collect::<Vec<_>>();
        let takes = table(|| Practice::takes(&game, pile));
        prop_assert_eq!(right(&takes), texts(truth[pile as usize].clone().unwrap_or_default()));
        prop_assert!(items(&takes).iter().all(|item| item["right"] == true || item["told"].is_string()));
        let losing = table(|| Practice::losing_piles(&game, 0..=pile));
        prop_assert_eq!(right(&losing), texts((0..=pile).filter(|&n| truth[n as usize].is_none()).collect()));
        let next = (pile + 1..1000).find(|&n| truth[n as usize].is_none()).map(|n| format!("{n}/1"));
        prop_assert_eq!(&table(|| Practice::next_losing_pile(&game, pile))["number"], &json!(next));
        for language in ["hr", "tr", "en"] {
            let html = speaking(language, || Practice::table(&game, pile..=pile + 2).to_html());
            prop_assert!(!html.contains("lesson-"), "a message is missing in {}", language);
        }
    }
}
