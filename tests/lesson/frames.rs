use tefter::polars::prelude::{DataType, df};
use tefter::prelude::*;

use crate::support::{between, printed, speaking};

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

#[test]
fn the_prelude_shares_no_name_with_those_of_polars_and_plotters() {
    use tefter::plotters::prelude::*;
    use tefter::polars::prelude::*;

    // An ambiguous name is an error only where it is used.
    #[allow(unused_imports)]
    use {Bars as _, Diagram as _, Gallery as _, HeatMap as _, ShowFrame as _, Verdict as _, WinPlot as _};
    let frame: DataFrame = df!("red" => [i32::from(RED.0)]).unwrap();
    assert_eq!(Table::from_polars(&frame).total("red"), 255);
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
        let types =
            [DataType::Int64, DataType::UInt64, DataType::Float64, DataType::Boolean, DataType::String];
        assert_eq!(table.to_polars().dtypes(), types);
        let table = Table::from_polars(&table.to_polars());
        assert_eq!(table.integers("u"), [i128::from(u64::MAX), 0]);
        assert_eq!(
            ["i", "f", "b"].map(|name| table.texts(name)),
            [["−1", ""], ["0,5", "12.345"], ["evet", "hayır"]]
        );
    });
}

#[test]
fn a_frame_keeps_its_types_through_a_table() {
    let frame =
        df!("n" => [3i32, 1, 2, 1], "x" => [0.1f32, 0.2, 0.3, 0.4], "odd" => [true, true, false, true]);
    let table = Table::from_polars(&frame.unwrap()).only("odd", true).sort_by(["n"]).select(["x", "n"]);
    assert_eq!(table.to_polars(), df!("x" => [0.2f32, 0.4, 0.1], "n" => [1i32, 1, 3]).unwrap());
    assert_eq!(table.count_by(["n"]).to_polars().dtypes(), [DataType::Int32, DataType::Int64]);
}

#[test]
fn a_frame_is_shown_like_anything_else() {
    fn plain(item: &impl tefter::lesson::Show) {
        show!(item);
    }
    let cell = printed(|| {
        let frame = df!("n" => [1]).unwrap();
        show!(frame, Table::from_polars(&frame));
        plain(&frame);
    });
    assert_eq!(cell.types(), ["text/html", "text/plain", "text/html", "text/plain"]);
    assert_eq!(cell.blocks[0].1.matches("<table>").count(), 2);
}
