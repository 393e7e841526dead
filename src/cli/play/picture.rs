//! Boards as text.

use tefter::games::Board;

/// The marks of a board, with `empty(square)` in the other squares.
pub fn grid(board: &Board, empty: impl Fn(usize) -> String) -> String {
    let sign = |square| board.mark(square).map_or_else(|| empty(square), |mark| mark.to_string());
    table(&Vec::from_iter((1..=board.size()).map(sign)), board.columns(), board.size().to_string().len(), " ")
}

/// A board with its number in each empty square.
pub fn numbered(board: &Board) -> String {
    grid(board, |square| square.to_string())
}

/// Texts in rows of `columns`, each at the right of `width` characters.
pub fn table(texts: &[String], columns: usize, width: usize, gap: &str) -> String {
    let row = |row: &[String]| row.iter().map(|text| format!("{text:>width$}")).collect::<Vec<_>>().join(gap);
    texts.chunks(columns).map(row).collect::<Vec<_>>().join("\n")
}

/// Pictures side by side, in rows of `columns`.
pub fn tiled(pictures: &[String], columns: usize) -> String {
    let width = pictures.iter().flat_map(|picture| picture.lines()).map(str::len).max().unwrap_or(0);
    let row = |row: &[String]| {
        let line = |number| {
            let parts =
                row.iter().map(|picture| format!("{:width$}", picture.lines().nth(number).unwrap_or("")));
            parts.collect::<Vec<_>>().join("    ").trim_end().to_owned()
        };
        (0..row[0].lines().count()).map(line).collect::<Vec<_>>().join("\n")
    };
    pictures.chunks(columns).map(row).collect::<Vec<_>>().join("\n\n")
}
