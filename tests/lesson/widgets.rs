//! The tables that the widgets' scripts read. `tests/browser/widgets.test.js` plays the games.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use tefter::prelude::*;

use crate::support::{between, printed, refusal, seeded, speaking};

/// The packed numbers of one field of a widget's table.
fn numbers(html: &str, field: &str) -> Vec<usize> {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let text = between(html, &format!("\"{field}\":\""), "\"")[0];
    let digits: Vec<usize> = text.chars().map(|digit| DIGITS.find(digit).unwrap()).collect();
    let value = |digits: &[usize]| digits.iter().rev().fold(0, |number, digit| number * 32 + digit % 32);
    digits.split_inclusive(|&digit| digit < 32).map(value).collect()
}

/// The items of a list of lists that ends where the field `next` begins, each split at its commas.
fn entries<'a>(html: &'a str, field: &str, next: &str) -> Vec<Vec<&'a str>> {
    let list = between(html, &format!("\"{field}\":[["), &format!("]],\"{next}\""))[0];
    list.split("],[").map(|entry| entry.split(',').collect()).collect()
}

/// Whether the starter wins each pile below `piles`, straight from the rules.
fn starter_wins(
    takes: &[usize],
    forbids: impl Fn(usize, usize) -> bool,
    ending: usize,
    piles: usize,
) -> Vec<bool> {
    let mut wins: Vec<[bool; 7]> = Vec::new();
    for n in 0..piles {
        wins.push(std::array::from_fn(|last| {
            let legal: Vec<_> =
                takes.iter().filter(|&&t| t <= n && (last == 0 || !forbids(last, t))).collect();
            if legal.is_empty() {
                [false, true, n == 0][ending]
            } else {
                legal.iter().any(|&&t| !wins[n - t][t])
            }
        }));
    }
    wins.iter().map(|row| row[0]).collect()
}

#[test]
fn the_explorer_has_every_game_with_its_least_period_and_preperiod() {
    let html = speaking("hr", || rule_explorer().to_html());
    assert!(html.len() < 100_000, "{}", html.len());
    let (patterns, mut games) = (entries(&html, "patterns", "games"), numbers(&html, "games").into_iter());
    for set in 1..64 {
        let takes: Vec<usize> = (1..=6).filter(|take| set >> (take - 1) & 1 == 1).collect();
        for (restriction, ending) in (0..13).flat_map(|restriction| [0, 1, 2].map(|it| (restriction, it))) {
            let pattern = &patterns[games.next().unwrap()];
            let rules = games.nth(1).unwrap();
            games.nth(rules - 1);

            let forbids =
                |last, take| if restriction == 1 { last == take } else { last + take == restriction };
            let wins = starter_wins(&takes, forbids, ending, 400);
            let period = (1..100).find(|period| (200..300).all(|n| wins[n] == wins[n + period])).unwrap();
            let preperiod = (0..200).rfind(|&n| wins[n] != wins[n + period]).map_or(0, |n| n + 1);
            let digits: String =
                wins[..preperiod + period].iter().map(|&win| if win { '1' } else { '0' }).collect();
            assert_eq!(
                pattern[..2],
                [preperiod.to_string(), format!("\"{digits}\"")],
                "{takes:?} {restriction} {ending}"
            );
        }
    }
    assert_eq!(games.next(), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_stone_table_has_exactly_the_legal_takes_and_knows_which_win(
        takes in prop::collection::btree_set(1..8_u64, 1..5),
        sum in 0..10_u64,
        ending in prop::sample::select(&[Ending::Normal, Ending::Misere, Ending::MisereStuckLoses]),
        stones in 7..40_u64,
    ) {
        let game = Stones::taking(&takes).forbid_sum(sum).with_ending(ending);
        let html = speaking("tr", || game.widget(stones).to_html());
        let names = between(&html, "\"names\":[", "]")[0].split('"');
        let names: Vec<u64> = names.filter_map(|name| name.strip_suffix(" taş")?.parse().ok()).collect();
        let scores = entries(&html, "scores", "value");
        let (left, graph) = (numbers(&html, "stones"), numbers(&html, "graph"));
        // The table starts with the lesson's pile, and then the others that a reader may choose.
        let starts = [stones].into_iter().chain((1..=30).filter(|&other| other != stones));
        let (mut piles, mut rest) = (Vec::from_iter(starts.map(Pile::new)), graph.as_slice());
        for (index, &left) in left.iter().enumerate() {
            let (pile, moves) = (piles[index], &rest[2..2 + 3 * rest[1]]);
            rest = &rest[2 + moves.len()..];
            prop_assert_eq!(pile.stones(), left as u64);
            let (mut legal, mut winning) = (Vec::new(), Vec::new());
            for step in moves.chunks(3) {
                let take = names[step[0] / 2];
                legal.push(take);
                winning.extend((scores[step[1]][0] == "2").then_some(take));
                if step[2] == piles.len() {
                    piles.push(game.after(&pile, &take));
                }
                prop_assert_eq!(piles[step[2]], game.after(&pile, &take));
            }
            prop_assert_eq!((legal, winning), (game.legal_takes(pile), game.winning_takes(pile)));
        }
        prop_assert!(rest.is_empty());
    }
}

#[test]
fn tic_tac_toe_is_one_entry_for_each_of_its_765_classes_but_the_empty_board() {
    let [html, again] = speaking("hr", || [(); 2].map(|()| Mnk::tic_tac_toe().widget().to_html()));
    assert_eq!(numbers(&html, "boards").len(), 2 * 764);
    assert!(html.len() < 6_500, "{}", html.len());
    assert_eq!(html, again);
}

/// Three squares are filled in turn, and the last move wins. `in_order` forbids square 3 as the second move
/// after square 1, which leads to a board that other moves reach.
#[derive(Clone)]
struct Fill {
    in_order: bool,
}

impl Game for Fill {
    type Position = [char; 3];
    type Move = usize;

    fn start(&self) -> [char; 3] {
        ['.'; 3]
    }

    fn moves(&self, row: &[char; 3]) -> Vec<usize> {
        if self.in_order && *row == ['#', '.', '.'] {
            return vec![2];
        }
        (1..=3).filter(|square| row[square - 1] == '.').collect()
    }

    fn after(&self, row: &[char; 3], square: &usize) -> [char; 3] {
        std::array::from_fn(|at| if at + 1 == *square { '#' } else { row[at] })
    }
}

fn fill(in_order: bool) -> Widget {
    Widget::grid(&Fill { in_order }, |row| String::from_iter(row), |square| *square)
}

#[test]
fn moves_are_listed_when_the_boards_alone_would_allow_an_illegal_one() {
    let [free, in_order] = speaking("en", || [false, true].map(|in_order| fill(in_order).to_html()));
    assert!(free.contains("\"boards\":") && !free.contains("\"graph\":"));
    // A cube has 8 corners and 12 edges, and one edge is forbidden.
    assert_eq!(numbers(&in_order, "graph").len(), 2 * 8 + 3 * 11);
}

#[test]
fn a_game_that_is_too_large_shows_its_start_with_a_note() {
    for (language, note) in [("hr", "previše pozicija"), ("tr", "sığmayacak kadar çok")] {
        let html = speaking(language, || Stones::taking([1, 2]).widget(u64::MAX).to_html());
        assert!(html.contains(note) && !html.contains("data-widget"), "{html}");
    }
}

#[test]
fn a_game_of_the_list_that_has_no_room_for_a_table_is_left_to_the_engine() {
    for widget in [Stones::taking([1, 2]).widget(5_000), Mnk::new(8, 8, 5).widget()] {
        let html = widget.to_html();
        assert!(widget.is_playable() && html.contains("\"listed\":") && !html.contains("\"scores\":"));
    }
}

#[test]
fn a_cell_shows_the_rules_and_the_first_position_without_a_script() {
    let cell = printed(|| Stones::taking([1, 2]).widget(22).evcxr_display());
    assert_eq!(cell.types(), ["text/html", "text/plain"]);
    let (html, plain) = (&cell.blocks[0].1, &cell.blocks[1].1);
    assert_eq!(html.matches("<circle").count(), 22);
    assert!(!html.contains("<script") && !html.contains(" id="));
    let still = html.split_once("widget-still").unwrap().1;
    for words in ["1 ili 2 kamenčića", "Na hrpi su 22 kamenčića.", "može igrati u pregledniku"] {
        assert!(still.contains(words) && plain.contains(words), "{words}");
    }
}

#[test]
fn a_teachers_words_stay_text() {
    let text = "<b a='1'>&lt;";
    let widget = Widget::text(&Stones::taking([1]), |_| text, |_| text).rules(text).caption(text);
    let html = speaking("en", || widget.to_html());
    assert!(!html.contains("<b ") && !html.contains("a='1'"));
    assert_eq!(html.matches("&amp;lt;").count(), 5);
}

#[test]
fn moves_that_a_reader_could_not_make_or_tell_apart_are_refused() {
    let (game, row) = (Fill { in_order: false }, |row: &[char; 3]| String::from_iter(row));
    assert!(refusal(|| Widget::grid(&game, row, |square| square - 1)).contains("there is no square 0"));
    assert!(refusal(|| Widget::grid(&game, |_| "...", |_| 1)).contains("the same sign in square 1"));
    let growing = |it: &[char; 3]| row(it).replace('#', "##");
    assert!(refusal(|| Widget::grid(&game, growing, |square| *square)).contains("as many squares"));
    assert!(refusal(|| Widget::grid(&game, |_| "", |square| *square)).contains("is not a board"));
    assert!(refusal(|| Widget::text(&game, row, |_| "go")).contains("are called “go”"));
}

/// The table of a widget, as its script reads it.
fn table(html: &str) -> Json {
    serde_json::from_str(between(html, "data-table='", "'>")[0]).unwrap()
}

fn exploring(game: &Stones) -> (Json, String) {
    let explorer = rule_explorer().starting_with(game);
    speaking("hr", || (table(&explorer.to_html()), explorer.to_string()))
}

#[test]
fn the_explorer_sets_its_controls_to_the_lessons_rule() {
    let (found, plain) = exploring(&Stones::taking([1, 3, 4]).misere());
    assert_eq!(
        (&found["first"], &found["chosen"], &found["own"]),
        (&json!([1, 3, 4]), &json!([0, 1]), &Json::Null)
    );
    assert!(plain.contains("ostatak 1 ili 3."), "{plain}");
    assert_eq!(exploring(&Stones::taking([2, 6]).forbid_repeat().stuck_loses()).0["chosen"], json!([1, 2]));
    assert_eq!(exploring(&Stones::taking([1, 2, 3]).forbid_sum(4)).0["chosen"], json!([4, 0]));
}

#[test]
fn a_rule_that_the_controls_lack_is_shown_as_it_is() {
    let own = |game: Stones| exploring(&game).0["own"].clone();
    // With one take of 7, the starter wins when an odd number of sevens fits.
    let sevens = own(Stones::taking([7]));
    assert_eq!((&sevens["numbers"], &sevens["wins"]), (&json!([0, 14]), &json!("00000001111111")));

    let both = own(Stones::taking([1, 2, 3]).forbid_repeat().forbid_sum(4));
    let (rules, wins) = (both["rules"].as_str().unwrap(), both["wins"].as_str().unwrap());
    assert!(
        rules.contains("koliko je protivnik upravo uzeo") && rules.contains("ne smije biti 4."),
        "{rules}"
    );
    let expected = starter_wins(&[1, 2, 3], |last, take| last == take || last + take == 4, 0, wins.len());
    assert_eq!(Vec::from_iter(wins.chars().map(|digit| digit == '1')), expected);

    let long = own(Stones::taking([100]));
    assert_eq!((&long["numbers"], &long["wins"]), (&json!([0, 200]), &Json::Null));
}

#[test]
fn a_game_of_the_list_is_a_widget_by_its_name() {
    speaking("en", || {
        let named = Widget::named("stones", &[("take", "1-3"), ("forbid", "sum=4")]);
        assert_eq!(named.to_html(), Stones::taking([1, 2, 3]).forbid_sum(4).widget(13).to_html());
        assert!(Widget::named("cube", &[("n", "2"), ("d", "3")]).is_playable());
        assert!(Widget::named("ultimate", &[]).is_playable());
    });
    assert!(refusal(|| Widget::named("chess", &[])).contains("the games are stones, mnk,"));
    assert!(refusal(|| Widget::named("notakto", &[("side", "2")])).contains("its settings are boards"));
    assert!(refusal(|| Widget::named("notakto", &[("boards", "8")])).contains("from 1 to 7 boards"));
    assert!(refusal(|| Widget::named("treblecross", &[])).contains("needs the setting “length”"));
    assert!(refusal(|| Widget::named("wild", &[("misere", "da")])).contains("neither true nor false"));
    let stuck = [("take", "2"), ("stuck-loses", "true")];
    assert!(refusal(|| Widget::named("stones", &stuck)).contains("only together with “misere”"));
}

#[test]
fn a_third_language_gets_its_rules_and_widgets_from_a_fluent_file() {
    const GERMAN: &str = "list-or = { $most } oder { $last }
game-stones-rules = Nimm { $takes } Steine.
game-stones-normal = Wer nicht ziehen kann, verliert.
game-stones-take = { $n ->\n [one] ein Stein\n *[other] { $stones } Steine\n}
widget-square = Feld { $value }";
    let html = speaking("de", || {
        // SAFETY: as for `set_language`, no thread reads the environment from C.
        unsafe { std::env::set_var("TEFTER_STRINGS", GERMAN) };
        let html = Stones::taking([1, 2, 3]).widget(5).to_html();
        // SAFETY: the same.
        unsafe { std::env::remove_var("TEFTER_STRINGS") };
        html
    });
    assert!(html.contains("Nimm 1, 2 oder 3 Steine. Wer nicht ziehen kann, verliert."), "{html}");
    let found = table(&html);
    assert_eq!(found["names"], json!(["ein Stein", "2 Steine", "3 Steine"]));
    assert_eq!([&found["words"]["square"], &found["words"]["youWon"]], ["Feld {}", "You win!"]);
}

#[test]
fn every_word_of_the_scripts_is_in_the_catalogue() {
    for html in speaking("tr", || [Treblecross::new(3).widget().to_html(), rule_explorer().to_html()]) {
        let words = table(&html)["words"].to_string();
        assert!(
            words.contains("{}") && !words.contains("widget-") && !words.contains("explorer-"),
            "{words}"
        );
    }
}
