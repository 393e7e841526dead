//! The third game's table and its dependencies are from Ali Nesin's article on stone-taking games.
//! The chances against random play were worked out by an independent brute-force program.

use tefter::prelude::*;

use crate::support::{between, labels, refusal, speaking};

fn third_game() -> Stones {
    Stones::taking([1, 2, 3]).forbid_sum(4)
}

fn attribute(element: &str, name: &str) -> f64 {
    between(&format!(" {element}"), &format!(" {name}=\""), "\"")[0].parse().unwrap()
}

/// The row and column of the cell nearest to a point, with the headers in row 0 and n in column 0.
fn place(html: &str, columns: usize, (x, y): (f64, f64)) -> (usize, usize) {
    let distance = |text: &str| (attribute(text, "x") - x).hypot(attribute(text, "y") - 5.0 - y);
    let texts = between(html, "<text ", ">").into_iter().enumerate();
    let (nearest, _) = texts.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).unwrap();
    (nearest / columns, nearest % columns)
}

/// The cells at the tail and the head of each arrow, and whether it is dashed.
fn arrows(html: &str, columns: usize) -> Vec<([(usize, usize); 2], bool)> {
    let curves = between(html, "<path d=\"M", "/>").into_iter().filter(|path| path.contains('Q'));
    let arrow = |path: &str| {
        let (points, rest) = path.split_once('"').unwrap();
        let at: Vec<f64> = points.split([' ', 'Q']).map(|number| number.parse().unwrap()).collect();
        ([(at[0], at[1]), (at[4], at[5])].map(|end| place(html, columns, end)), rest.contains("dasharray"))
    };
    curves.map(arrow).collect()
}

#[test]
fn an_entry_points_at_the_entries_of_its_recurrence() {
    speaking("hr", || {
        let diagram = third_game().dependency_diagram(Some(1));
        assert_eq!(diagram.to_string(), "Vrijednosti o kojima ovisi a(n,1): a(n−1,1) i a(n−2,2).");
        assert_eq!(arrows(&diagram.to_html(), 5), [([(4, 1), (3, 1)], false), ([(4, 1), (2, 2)], false)]);
        let opening = arrows(&third_game().dependency_diagram(None).to_html(), 5);
        assert_eq!(opening, [(3, 1), (2, 2), (1, 3)].map(|source| ([(4, 4), source], false)));
    });
}

#[test]
fn a_game_without_bans_is_drawn_in_one_column() {
    speaking("en", || {
        let game = Stones::taking([1, 3]);
        assert_eq!(game.dependency_diagram(Some(3)).to_string(), "a(n) depends on: a(n−1) and a(n−3).");
        let path = game.trace(4, [1, 3]);
        assert_eq!(path.to_string(), "a(4) = 0 → a(3) = 1 → a(0) = 0");
        assert_eq!(arrows(&path.to_html(), 2), [([(5, 1), (4, 1)], false), ([(4, 1), (1, 1)], true)]);
    });
}

#[test]
fn a_trace_crosses_the_table_with_the_players_told_apart() {
    speaking("tr", || {
        let html = third_game().trace(13, [3, 2, 3]).caption("<b>").to_html();
        // Row 1 of the picture is n = 5.
        assert_eq!(
            arrows(&html, 5),
            [([(9, 4), (6, 3)], false), ([(6, 3), (4, 2)], true), ([(4, 2), (1, 3)], false)]
        );
        assert_eq!(labels(&html)[5..15], ["5", "0", "0", "0", "0", "6", "1", "1", "0", "1"]);
        assert_eq!(html.matches("<rect").count(), 4);
        assert!(html.contains("<figcaption>&lt;b&gt;</figcaption>"));
    });
}

#[test]
fn an_illegal_take_and_an_oversized_picture_are_refused() {
    let game = third_game();
    assert_eq!(refusal(|| game.trace(13, [3, 1])), "a take of 1 is illegal in A(10,3); legal: 2 or 3");
    assert!(refusal(|| game.trace(100, [3; 20])).contains("at most 60 rows"));
    assert!(refusal(|| Stones::taking([60]).dependency_diagram(None)).contains("at most 60 rows"));
    assert!(refusal(|| game.dependency_diagram(Some(4))).contains("cannot be 4"));
}

#[test]
fn the_general_table_names_its_rows_by_remainder() {
    speaking("en", || {
        let table = third_game().periodicity().general_table();
        assert_eq!(table.texts("n"), ["5k", "5k+1", "5k+2", "5k+3", "5k+4"]);
        assert_eq!(table.integers("a(n,3)"), [0, 0, 1, 1, 1]);
        let late = third_game().misere().periodicity().general_table();
        assert_eq!(late.only("a(n)", 0).texts("n"), ["5k+4"]);
        assert!(late.to_string().contains("n ≥ 6"));
    });
}

#[test]
fn the_chance_table_has_a_column_for_each_take() {
    speaking("en", || {
        let table = third_game().chance_table([2, 5, 10], Opponent::Random);
        assert_eq!(table.texts("1"), ["0", "1/4", "3/4"]);
        assert_eq!(table.texts("2"), ["1", "1/2", "3/4"]);
        assert_eq!(table.texts("3"), ["", "0", "5/8"]);
    });
}
