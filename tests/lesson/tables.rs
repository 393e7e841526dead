use tefter::prelude::*;

use crate::support::{between, refusal, speaking};

fn results() -> Table {
    Table::from_rows(["winner", "moves"], [("X", 7), ("O", 6), ("X", 5), ("X", 7), ("O", 8)])
}

#[test]
fn rows_are_grouped_counted_sorted_and_filtered() {
    speaking("tr", || {
        let counts = results().header("winner", "kazanan").count_by(["winner", "moves"]);
        assert_eq!(
            counts.to_string(),
            "kazanan  moves  sayı\n      O      6     1\n      O      8     1\n      X      5     1\n      X      7     2"
        );
        assert_eq!(counts.only("kazanan", "X").total("count"), 3);
        assert_eq!(counts.count_by(["count"]).integers("count_"), [3, 1]);
        assert_eq!(results().sort_by(["moves"]).reversed().texts("winner"), ["O", "X", "X", "O", "X"]);
        assert!(results().only("moves", 9).count_by(["winner"]).is_empty());
    });
}

#[test]
fn columns_keep_their_types_and_every_digit() {
    speaking("tr", || {
        let table = Table::new()
            .column("i", [Some(-1), None])
            .column("u", [u64::MAX, 0])
            .column("f", [0.5, 12_345.0])
            .column("b", [true, false])
            .column("huge", [u128::MAX, 1]);
        assert_eq!(table.integers("u"), [i128::from(u64::MAX), 0]);
        assert_eq!(
            ["i", "f", "b"].map(|name| table.texts(name)),
            [["−1", ""], ["0,5", "12.345"], ["evet", "hayır"]]
        );
    });
}

#[test]
fn sorting_is_stable_with_nan_after_numbers_and_empty_cells_last() {
    let reals = [None, Some(f64::NAN), Some(0.0), Some(-1.5), Some(-0.0), None, Some(f64::NAN), Some(1e300)];
    let table = Table::new().column("x", reals).column("row", 1..=8);
    assert_eq!(table.sort_by(["x"]).integers("row"), [4, 3, 5, 8, 2, 7, 1, 6]);
    assert_eq!(table.distinct(["x"]).integers("row"), [1, 2, 3, 4, 8]);
    assert_eq!(table.count_by(["x"]).integers("count"), [1, 2, 1, 2, 2]);
    assert_eq!(Table::new().column("n", [10, -2, 9, -10]).sort_by(["n"]).integers("n"), [-10, -2, 9, 10]);
}

#[test]
fn a_table_can_go_to_another_thread() {
    let table = results();
    std::thread::scope(|scope| assert_eq!(scope.spawn(|| table.total("moves")).join().unwrap(), 33));
    assert_eq!(std::thread::spawn(move || table.len()).join().unwrap(), 5);
}

#[test]
fn a_table_too_wide_to_print_goes_on_below_itself() {
    let start = Table::new().column("n", ["a(n)"]);
    let wide = (0..107).fold(start, |table, n| table.column(n, [n % 2])).highlight_cell("a(n)", 105);
    let html = speaking("en", || wide.to_html());
    let mut headers = Vec::new();
    for band in between(&html, "<table>", "</table>") {
        assert!(band.contains("<var>n</var>") && band.contains(">a(n)</td>"));
        let own = between(band, "<th scope=\"col\">", "</th>");
        assert!((1..=20).contains(&own.len()), "{own:?}");
        assert_eq!(band.matches("<td>").count(), own.len());
        assert_eq!(band.contains("outline"), own.contains(&"105"));
        headers.extend(own);
    }
    assert_eq!(headers, (0..107).map(|n| n.to_string()).collect::<Vec<_>>());
    assert_eq!(html.matches("tefter-csv").count(), 1);

    let sentence = "words that can wrap ".repeat(9);
    let prose = Table::from_rows(["a", "b", "c"], [[&sentence; 3]]);
    assert_eq!(speaking("en", || prose.to_html()).matches("<table>").count(), 1);
}

#[test]
fn headers_have_subscripts_and_all_text_is_escaped() {
    let table = Table::new().column("a_{n,1}", [1]).column("<i>", ["<script>"]).caption("a & <b>");
    let html = speaking("hr", || table.to_html());
    assert!(
        html.contains("<var>a<sub>n,1</sub></var>")
            && html.contains("<figcaption>a &amp; &lt;b&gt;</figcaption>")
    );
    assert!(!html.contains("<i>") && !html.contains("<script>"));
    assert_eq!((table.total("a(n,1)"), table.total("a_{n,1}")), (1, 1));
}

#[test]
fn highlights_show_without_colour() {
    let table = Table::new().column("n", 1..=3).column("v", 4..=6).highlight("v", [5]).highlight_cell(3, "v");
    speaking("hr", || {
        assert_eq!(between(&table.to_html(), "<strong>", "</strong>"), ["2", "5"]);
        assert!(between(&table.to_html(), "<strong style=\"outline", "</strong>")[0].ends_with(">6"));
        assert_eq!(table.to_string(), " n   v\n 1   4\n*2  *5\n 3  *6");
    });
}

#[test]
fn a_long_table_is_abridged_but_its_download_is_whole() {
    speaking("tr", || {
        let table = Table::new().column("n", 1..=500);
        let html = table.to_html();
        let shown: Vec<String> = (1..=20).chain(491..=500).map(|n| n.to_string()).collect();
        assert_eq!(between(&html, "<td>", "</td>"), shown);
        assert!(html.contains("Toplam 500 satır.") && html.contains("%0D%0A250%0D%0A"));
        assert_eq!(between(&table.unabridged().to_html(), "<td>", "</td>").len(), 500);
        assert!(!Table::new().column("n", 0..60_000).to_html().contains("tefter-csv"));
    });
}

#[test]
fn csv_suits_the_readers_spreadsheet() {
    let table = Table::from_rows(
        ["a_{n}", "=č"],
        [(-1.5, "=1+1"), (255_168.0, "a;\"b\""), (0.0, " @x"), (2.0, "1/3")],
    );
    let expected = "\u{feff}a(n);'=č\r\n-1,5;'=1+1\r\n255168;\"a;\"\"b\"\"\"\r\n0;' @x\r\n2;1⁄3\r\n";
    assert_eq!(["hr", "tr"].map(|code| speaking(code, || table.to_csv())), [expected; 2]);
    assert!(speaking("en", || table.to_csv()).contains("\r\n-1.5,'=1+1\r\n"));
    let html = speaking("hr", || table.caption("Tko / gubi?").to_html());
    assert!(html.contains(
        "download=\"Tko-gubi.csv\" href=\"data:text/csv;charset=utf-8,%EF%BB%BFa(n);%27%3D%C4%8D%0D%0A"
    ));
}

#[test]
fn misuse_is_explained_at_the_callers_line() {
    let unknown = "the table has no column “winer”; its columns are: winner and moves";
    assert_eq!(refusal(|| results().count_by(["winer"])), unknown);
    assert_eq!(refusal(|| results().sort_by(["winer"])), unknown);
    assert_eq!(refusal(|| results().highlight("winer", [1])), unknown);
    assert_eq!(
        refusal(|| results().column("n", 1..3)),
        "the column “n” has 2 values, but the columns before it have 5"
    );
    assert_eq!(refusal(|| results().column("moves", 0..5)), "the table already has a column “moves”");
    assert_eq!(
        refusal(|| Table::from_rows(["a"], [[1, 2]])),
        "row 1 has 2 values, but the table has 1 columns"
    );
    assert_eq!(refusal(|| results().select(["moves", "moves"])), "the table already has a column “moves”");
    assert_eq!(refusal(|| results().total("winner")), "the column “winner” does not hold whole numbers only");
    assert_eq!(refusal(|| results().highlight_cell("Z", "moves")), "no row of the table starts with Z");
}

#[test]
fn a_table_gives_bars_under_its_headers() {
    let bars = speaking("en", || results().count_by(["winner"]).bars("winner", "count").to_string());
    assert_eq!(bars, "Bar chart (winner: count). O: 2; X: 3.");
    assert_eq!(refusal(|| results().bars("moves", "winner")), "the value for “7” is not a finite number");
}
