//! Questions that a page marks at once.
//!
//! Every answer and every word is settled here. `templates/widgets/practice.js` only compares and shows.

mod moves;
mod stones;
mod view;

use std::fmt::Display;

use super::language::{refuse, said};
use super::{Diagram, list_and, number};

const MOST_OPTIONS: usize = 100;

/// A question that a built page marks at once. A wrong answer is met with what refutes it, and then with hints.
///
/// [`takes`](Self::takes), [`losing_piles`](Self::losing_piles), [`next_losing_pile`](Self::next_losing_pile),
/// [`winner`](Self::winner), [`table`](Self::table), [`square`](Self::square) and [`moves`](Self::moves) are
/// written and refuted by the solver. [`number`](Self::number), [`yes_or_no`](Self::yes_or_no),
/// [`one_of`](Self::one_of) and [`all_of`](Self::all_of) ask anything else. All texts are plain text.
///
/// The answer is in the page, so a practice does not belong on a worksheet.
///
/// ```
/// use tefter::prelude::*;
///
/// let game = Stones::taking([1, 2, 3]);
/// show!(Practice::takes(&game, 13));
/// show!(Practice::number("How many piles up to 100 lose?", game.losing_piles(1..=100).len())
///     .if_answer(26, "Leave out the empty pile.")
///     .hint("Every fourth pile loses."));
/// ```
#[derive(Clone, Debug)]
pub struct Practice {
    question: String,
    form: Form,
    /// What is said with the right answer.
    reason: Option<String>,
    hints: Vec<String>,
    /// The library's hint, for a question that has none of the author's.
    first_hint: Option<String>,
    picture: Option<Diagram>,
    is_guess: bool,
}

#[derive(Clone, Debug)]
enum Form {
    /// `wrong` holds the mistakes that have a refutation, each labelled with its number in bare digits.
    Number {
        answer: Exact,
        wrong: Vec<Item>,
    },
    /// With a `board`, each label is the number of a square.
    Choice {
        several: bool,
        options: Vec<Item>,
        board: Option<Diagram>,
    },
    Table {
        headers: Vec<String>,
        rows: Vec<Row>,
    },
}

/// Something that a pupil says yes or no to: an option, or a cell that holds 1 if it is `right`.
#[derive(Clone, Debug)]
struct Item {
    label: String,
    right: bool,
    /// What a pupil who misjudges it is told.
    refutation: Option<Refutation>,
}

#[derive(Clone, Debug)]
struct Refutation {
    text: String,
    board: Option<Diagram>,
}

#[derive(Clone, Debug)]
struct Row {
    name: String,
    is_given: bool,
    cells: Vec<Item>,
}

/// A whole number or a fraction.
#[derive(Clone, Copy, Debug)]
struct Exact {
    numerator: i128,
    denominator: u128,
}

impl Item {
    fn new(label: impl Display, right: bool, refutation: Option<String>) -> Self {
        let refutation = refutation.map(|text| Refutation { text, board: None });
        Self { label: label.to_string(), right, refutation }
    }
}

impl Exact {
    #[track_caller]
    fn read(text: &str) -> Self {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        match (above.parse(), below.parse()) {
            (Ok(numerator), Ok(denominator @ 1..)) => Self { numerator, denominator },
            _ => refuse!("lesson-practice-not-a-number", text = text),
        }
    }

    /// As the script reads it.
    fn digits(self) -> String {
        format!("{}/{}", self.numerator, self.denominator)
    }

    /// As a pupil reads it.
    fn written(self) -> String {
        match self.denominator {
            1 => number(self.numerator),
            below => format!("{}/{}", number(self.numerator), number(below)),
        }
    }
}

fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().take(MOST_OPTIONS + 1).map(|item| item.to_string()).collect()
}

impl Practice {
    fn new(question: String, form: Form) -> Self {
        Self {
            question,
            form,
            reason: None,
            hints: Vec::new(),
            first_hint: None,
            picture: None,
            is_guess: false,
        }
    }

    #[track_caller]
    fn choice(question: String, several: bool, options: Vec<Item>) -> Self {
        if options.len() > MOST_OPTIONS {
            refuse!("lesson-practice-limit", most = MOST_OPTIONS);
        }
        for (place, option) in options.iter().enumerate() {
            if options[..place].iter().any(|earlier| earlier.label == option.label) {
                refuse!("lesson-practice-option-twice", option = option.label);
            }
        }
        if !several && !options.iter().any(|option| option.right) {
            refuse!("lesson-practice-no-answer");
        }
        Self::new(question, Form::Choice { several, options, board: None })
    }

    fn helped(self, hint: String) -> Self {
        Self { first_hint: Some(hint), ..self }
    }

    /// Asks for a whole number or a [`Fraction`](crate::solve::Fraction). The pupil may write it in any equal form,
    /// such as `2/4`, `0,5` or `50 %`.
    ///
    /// # Panics
    /// If `answer` is anything else.
    #[track_caller]
    pub fn number(question: impl Display, answer: impl Display) -> Self {
        let answer = Exact::read(&answer.to_string());
        Self::new(question.to_string(), Form::Number { answer, wrong: Vec::new() })
    }

    /// Asks for one of the `options`, with one tap. Any of `right` will do.
    ///
    /// # Panics
    /// If `right` is empty, and where [`all_of`](Self::all_of) does.
    #[track_caller]
    pub fn one_of(
        question: impl Display,
        options: impl IntoIterator<Item = impl Display>,
        right: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        Self::among(question.to_string(), false, texts(options), texts(right))
    }

    /// Asks whether something is so.
    pub fn yes_or_no(question: impl Display, answer: bool) -> Self {
        let options = [(said!("lesson-table-yes"), answer), (said!("lesson-table-no"), !answer)];
        let options = options.map(|(label, right)| Item::new(label, right, None));
        Self::choice(question.to_string(), false, options.into())
    }

    /// Asks for all of `right` among the `options`. The pupil can also answer "none".
    ///
    /// # Panics
    /// If there are more than 100 options, two read the same, or one of `right` is not among them.
    #[track_caller]
    pub fn all_of(
        question: impl Display,
        options: impl IntoIterator<Item = impl Display>,
        right: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        Self::among(question.to_string(), true, texts(options), texts(right))
    }

    #[track_caller]
    fn among(question: String, several: bool, options: Vec<String>, right: Vec<String>) -> Self {
        let stranger = right.iter().find(|answer| !options.contains(answer));
        if let Some(stranger) = stranger.filter(|_| options.len() <= MOST_OPTIONS) {
            refuse!("lesson-practice-no-option", option = stranger, known = list_and(&options));
        }
        let items = options.iter().map(|label| Item::new(label, right.contains(label), None));
        Self::choice(question, several, items.collect())
    }

    /// Puts the question in other words.
    #[must_use]
    pub fn ask(&self, question: impl Display) -> Self {
        Self { question: question.to_string(), ..self.clone() }
    }

    /// Adds a hint. Hints come one at a time after wrong answers, and replace the library's own.
    #[must_use]
    pub fn hint(&self, hint: impl Display) -> Self {
        let mut practice = self.clone();
        practice.hints.push(hint.to_string());
        practice
    }

    /// Sets what is said with the right answer.
    #[must_use]
    pub fn because(&self, reason: impl Display) -> Self {
        Self { reason: Some(reason.to_string()), ..self.clone() }
    }

    /// Sets what a pupil is told who gives this number, option or square. It is not said if that answer is right,
    /// as it may be under another rule.
    ///
    /// # Panics
    /// If the question does not allow such an answer.
    #[track_caller]
    #[must_use]
    pub fn if_answer(&self, answer: impl Display, told: impl Display) -> Self {
        self.refuting(&answer.to_string(), told.to_string())
    }

    #[track_caller]
    fn refuting(&self, answer: &str, told: String) -> Self {
        let mut practice = self.clone();
        match &mut practice.form {
            // The script takes the first that matches.
            Form::Number { wrong, .. } => {
                wrong.insert(0, Item::new(Exact::read(answer).digits(), false, Some(told)))
            }
            Form::Choice { options, .. } => match options.iter().position(|option| option.label == answer) {
                Some(place) if options[place].right => {}
                Some(place) => options[place] = Item::new(answer, false, Some(told)),
                None => refuse!(
                    "lesson-practice-no-option",
                    option = answer,
                    known = list_and(options.iter().map(|option| &option.label))
                ),
            },
            Form::Table { .. } => refuse!("lesson-practice-no-options"),
        }
        practice
    }

    /// Lets the pupil tap the options, which are numbers of squares, on this board.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let game = Mnk::tic_tac_toe();
    /// let board = game.position("X1 O5 X9 O3");
    /// Practice::one_of("Where can X fork?", board.free_squares(), game.forks(board, Mark::X)).on(board);
    /// ```
    ///
    /// # Panics
    /// If the question has no options, or one that is not a square of the board.
    #[track_caller]
    #[must_use]
    pub fn on(&self, board: impl Into<Diagram>) -> Self {
        self.tapped_on(&board.into())
    }

    #[track_caller]
    fn tapped_on(&self, diagram: &Diagram) -> Self {
        let mut practice = self.clone();
        let Form::Choice { options, board, .. } = &mut practice.form else {
            refuse!("lesson-practice-no-options")
        };
        let (rows, columns) = diagram.shape();
        let last = rows * columns;
        for Item { label, .. } in options {
            if !(1..=last).any(|square| square.to_string() == *label) {
                refuse!("lesson-diagram-no-square", square = label, last = last);
            }
        }
        *board = Some(diagram.numbered());
        practice
    }

    /// Shows a board under the question.
    #[must_use]
    pub fn showing(&self, board: impl Into<Diagram>) -> Self {
        Self { picture: Some(board.into()), ..self.clone() }
    }

    /// Makes it a prediction: the pupil has one try and no hints, and any answer opens the result that follows.
    #[must_use]
    pub fn guess(&self) -> Self {
        Self { is_guess: true, ..self.clone() }
    }

    /// The right answer in words.
    fn answer(&self) -> String {
        match &self.form {
            Form::Number { answer, .. } => answer.written(),
            Form::Choice { several, options, .. } => {
                let right: Vec<_> = options.iter().filter(|it| it.right).map(|it| &it.label).collect();
                match (right.is_empty(), several) {
                    (true, _) => said!("lesson-practice-none"),
                    (false, true) => list_and(right),
                    (false, false) => super::list_or(right),
                }
            }
            Form::Table { rows, .. } => {
                let row = |row: &Row| {
                    let digits: Vec<_> =
                        row.cells.iter().map(|cell| u8::from(cell.right).to_string()).collect();
                    format!("{}: {}", row.name, digits.join("\u{a0}"))
                };
                rows.iter().filter(|row| !row.is_given).map(row).collect::<Vec<_>>().join("; ")
            }
        }
    }
}
