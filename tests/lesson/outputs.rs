use tefter::polars::prelude::df;
use tefter::prelude::*;

use crate::support::{between, printed};

#[test]
fn one_cell_shows_several_things_in_order() {
    let cell = printed(|| {
        let table = Table::new().column("n", [1]);
        show!(maths("x^2"), table, &Diagram::empty(3, 3), prose("*a*\nEVCXR_END_CONTENT\nb"));
    });
    assert_eq!(cell.types(), ["text/latex", "text/html", "text/plain", "text/markdown"]);
    assert_eq!(cell.blocks[0].1, "$$x^2$$");
    assert_eq!(between(&cell.blocks[1].1, "<figure class=\"", "\""), ["tefter-table", "tefter-figure"]);
    assert_eq!(cell.blocks[2].1, "n\n1\n\n...\n...\n...");
    assert_eq!(cell.blocks[3].1, "*a*\n EVCXR_END_CONTENT\nb");
}

#[test]
fn a_polars_frame_shows_as_an_escaped_and_abridged_table() {
    let cell = printed(|| {
        let names: Vec<Option<&str>> = (0..1000).map(|n| (n > 0).then_some("<b>")).collect();
        df!("<n>" => (0..1000).collect::<Vec<i32>>(), "name" => names).unwrap().evcxr_display();
    });
    assert_eq!(cell.types(), ["text/html", "text/plain"]);
    let html = &cell.blocks[0].1;
    assert_eq!(between(html, "<th scope=\"col\">", "</th>"), ["&lt;n&gt;", "name"]);
    let cells = between(html, "<td>", "</td>");
    assert_eq!(cells[..6], ["i32", "str", "0", "null", "1", "&lt;b&gt;"]);
    assert_eq!((cells.len(), cells[60]), (62, "999"));
    assert!(html.contains("1000 × 2") && cell.blocks[1].1.starts_with("shape: (1_000, 2)"));
}
