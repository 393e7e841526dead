//! What a position looks like, and its two plain forms.

use crate::games::{Argument, Board, Mark, Phrase, phrase};

/// A larger pile is written as its number alone.
const MOST_WRITTEN_STONES: u64 = 30;

/// A position as people see it. It holds no rule, so whoever draws it needs none.
#[derive(Clone, Debug)]
pub enum Picture {
    Pile(u64),
    Board(Board),
    /// A shape of crosses, whose squares have no numbers.
    Shape(Board),
    /// A board cut into layers of this many rows, whose numbers run on from one to the next.
    Layers(Board, usize),
    /// Boards of one size, this many side by side.
    Boards(Vec<Panel>, usize),
    /// The cards of the first and of the second player, and those still free. Together they are 1, 2, 3, ….
    Cards {
        hands: [Vec<usize>; 2],
        free: Vec<usize>,
    },
    /// Marks with the numbers of their moves, several to a square until `settled` has one there.
    Spooky {
        settled: Board,
        squares: Vec<Vec<(Mark, usize)>>,
        remark: Option<Phrase>,
    },
    /// For a game that needs no drawing.
    Words(Phrase),
}

/// One of several boards.
#[derive(Clone, Debug)]
pub struct Panel {
    pub title: Phrase,
    pub board: Board,
    /// Whether the next mark may go here.
    pub is_open: bool,
    /// Who has won it.
    pub owner: Option<Mark>,
}

impl Picture {
    /// One grid, written as a [`Board`] prints, with several boards one below another. It is empty for a
    /// picture that is no grid.
    pub fn signs(&self) -> String {
        match self {
            Self::Board(board) | Self::Shape(board) | Self::Layers(board, _) => board.to_string(),
            Self::Spooky { settled, .. } => settled.to_string(),
            Self::Boards(panels, _) => Vec::from_iter(panels.iter().map(|it| it.board.to_string())).join("/"),
            Self::Cards { hands: [first, second], free } => {
                let held = |card| [first, second].iter().take_while(|hand| !hand.contains(&card)).count();
                (1..=first.len() + second.len() + free.len())
                    .map(|card| ['X', 'O', '.'][held(card)])
                    .collect()
            }
            Self::Pile(_) | Self::Words(_) => String::new(),
        }
    }

    /// Lines of text for a font of fixed width.
    pub fn text(&self, say: &dyn Fn(&Phrase) -> String) -> String {
        match self {
            &Self::Pile(stones) => {
                let drawn = if stones <= MOST_WRITTEN_STONES { stones as usize } else { 0 };
                say(&phrase!("picture-stones", stones)) + &" o".repeat(drawn)
            }
            Self::Board(board) => grid(board, true),
            Self::Shape(board) => board.to_string().replace('/', "\n"),
            Self::Layers(board, height) => {
                let whole = grid(board, true);
                let rows: Vec<&str> = whole.lines().collect();
                tiled(&Vec::from_iter(rows.chunks(*height).map(|layer| layer.join("\n"))), 4)
            }
            Self::Boards(panels, across) => {
                let panel = |it: &Panel| format!("{}\n{}", say(&it.title), grid(&it.board, it.is_open));
                tiled(&Vec::from_iter(panels.iter().map(panel)), *across)
            }
            Self::Cards { hands: [first, second], free } => {
                let owners = [1, 2].map(|number| phrase!("game-player", number));
                let owners = [&owners[0], &owners[1], &phrase!("picture-free")].map(|owner| say(owner) + ":");
                let width = widest(owners.iter().map(String::as_str));
                let line = |(owner, cards): (&String, &Vec<usize>)| {
                    let listed =
                        phrase!("picture-cards", count = cards.len(), cards = Argument::commas(cards));
                    format!("{owner:width$} {}", say(&listed))
                };
                Vec::from_iter(owners.iter().zip([first, second, free]).map(line)).join("\n")
            }
            Self::Spooky { settled, squares, remark } => {
                let square = |(square, marks): (usize, &Vec<(Mark, usize)>)| {
                    let marks: Vec<String> = marks.iter().map(|(mark, ply)| format!("{mark}{ply}")).collect();
                    match settled.mark(square) {
                        Some(_) => marks.concat(),
                        None => format!("{} ({square})", marks.join(" ").to_lowercase()),
                    }
                };
                let texts: Vec<String> = (1..).zip(squares).map(square).collect();
                let board = table(&texts, settled.columns(), widest(texts.iter().map(String::as_str)), " | ");
                Vec::from_iter([board].into_iter().chain(remark.iter().map(say))).join("\n")
            }
            Self::Words(phrase) => say(phrase),
        }
    }
}

/// The marks of a board. An empty square shows its number if it can be played, and a dot if not.
fn grid(board: &Board, is_open: bool) -> String {
    let empty = |square: usize| if is_open { square.to_string() } else { ".".to_owned() };
    let sign = |square| board.mark(square).map_or_else(|| empty(square), |mark| mark.to_string());
    table(&Vec::from_iter((1..=board.size()).map(sign)), board.columns(), board.size().to_string().len(), " ")
}

/// Texts in rows of `columns`, each at the right of `width` characters.
fn table(texts: &[String], columns: usize, width: usize, gap: &str) -> String {
    let row = |row: &[String]| row.iter().map(|text| format!("{text:>width$}")).collect::<Vec<_>>().join(gap);
    texts.chunks(columns).map(row).collect::<Vec<_>>().join("\n")
}

/// Pictures side by side, in rows of `columns`.
fn tiled(pictures: &[String], columns: usize) -> String {
    let width = widest(pictures.iter().flat_map(|picture| picture.lines()));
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

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(|text| text.chars().count()).max().unwrap_or(0)
}
