use tefter::prelude::*;

use crate::support::{between, labels, refusal, speaking};

#[test]
fn a_diagram_says_in_words_what_it_draws() {
    let board = Diagram::of("XO./.XO/..X").line(1, 9).highlight([3]);
    let alternative =
        |code| between(&speaking(code, || board.to_html()), "aria-label=\"", "\"")[0].to_owned();
    assert_eq!(alternative("hr"), "Ploča 3×3; X: 1, 5 i 9; O: 2 i 6; crta 1–9; istaknuto: 3");
    assert_eq!(alternative("tr"), "3×3 tahta; X: 1, 5 ve 9; O: 2 ve 6; çizgi 1–9; vurgulanan: 3");
}

#[test]
fn any_rectangle_is_numbered_row_by_row() {
    let html =
        speaking("hr", || Diagram::of("x...\r\n . . . o").numbered().label(2, "<").line(4, 1).to_html());
    assert!(html.contains("viewBox=\"0 0 40 20\"") && html.contains("d=\"M35 5L5 5\""));
    assert_eq!(labels(&html), ["&lt;", "3", "4", "5", "6", "7"]);
}

#[test]
fn a_gallery_captions_each_board_and_the_whole() {
    let boards = [Diagram::empty(3, 3).caption("<1>"), Diagram::of("X")];
    let html = speaking("hr", || Gallery::new(&boards).caption("sve").to_html());
    assert_eq!((html.matches("<figure").count(), html.matches("role=\"img\"").count()), (1, 2));
    assert!(html.contains("&lt;1&gt;</small>") && html.ends_with("<figcaption>sve</figcaption></figure>"));
}

#[test]
fn misuse_is_explained_at_the_callers_line() {
    assert_eq!(
        refusal(|| Diagram::empty(3, 3).highlight([0])),
        "the board has no square 0; its squares are 1 to 9"
    );
    assert!(refusal(|| Diagram::empty(3, 3).line(1, 10)).contains("no square 10"));
    assert!(refusal(|| Diagram::empty(3, 3).label(-1, "a")).ends_with("not −1"));
    assert!(refusal(|| Diagram::empty(0, 3)).ends_with("not 0 × 3"));
    for rows in ["", "XX/O", "X0./.../..."] {
        assert!(refusal(|| Diagram::of(rows)).contains("is not a board"));
    }
}

/// The counts are those of the Wikipedia article on tic-tac-toe.
#[test]
fn the_final_positions_are_counted_and_all_drawn_compactly() {
    for code in ["hr", "tr", "en"] {
        speaking(code, || {
            let game = Mnk::tic_tac_toe();
            let finals = game.final_table();
            let classes = finals.distinct(["class"]);
            assert_eq!((finals.len(), classes.len()), (958, 138));
            assert_eq!(classes.count_by(["winner"]).integers("count"), [44, 91, 3]);
            let html = game.gallery(classes.boards("class")).to_html();
            let alternatives: std::collections::HashSet<_> =
                between(&html, "aria-label=\"", "\"").into_iter().collect();
            assert_eq!(alternatives.len(), 138);
            assert_eq!(alternatives.iter().filter(|text| text.contains('–')).count(), 91 + 44);
            assert!(html.len() < 80_000, "{}", html.len());
        });
    }
    assert!(refusal(|| Mnk::new(1, 1, 1).final_table().boards("moves")).contains("does not hold boards"));
}

#[test]
fn a_game_move_by_move_names_each_move_and_marks_the_winning_line() {
    let html = speaking("en", || Mnk::new(2, 3, 2).move_by_move([2, 1, 6]).to_html());
    assert_eq!(between(&html, "margin:auto\">", "<"), ["X2", "O1", "X6"]);
    assert_eq!(
        between(&html, "aria-label=\"", "\"")[2],
        "2×3 board; X: 2 and 6; O: 1; line 2–6; highlighted: 6"
    );
}

#[test]
fn blank_boards_keep_squares_of_a_centimetre_however_many_there_are() {
    let html = speaking("en", || Gallery::blank(20, 3, 4).to_html());
    assert_eq!(html.matches("viewBox=\"0 0 40 30\" width=\"152\"").count(), 20);
    assert_eq!(
        refusal(|| Gallery::blank(1u64 << 32, 3, 3)),
        "there can be at most 100 empty boards, not 4294967296"
    );
    assert!(refusal(|| Gallery::blank(1, 0, 3)).ends_with("not 0 × 3"));
}
