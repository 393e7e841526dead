//! A practice as markup: its still form for paper, and the table that the script reads.

use std::fmt::{self, Display};

use super::{Form, Item, Practice, Row};
use crate::lesson::Diagram;
use crate::lesson::html::{escape, scripted};
use crate::lesson::language::said;
use crate::lesson::show::displays_html;
use crate::lesson::table::{html_header, scrolling_table};
use crate::solve::described::{Json, json};

const BLANK: &str = "________";

impl Practice {
    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let title = said!(if self.is_guess { "lesson-practice-guess" } else { "lesson-practice-title" });
        let picture = self.picture.as_ref().map(centred).unwrap_or_default();
        let answer = said!("lesson-practice-answer-is", answer = self.answer());
        let key = self.reason.iter().fold(answer, |key, reason| format!("{key} {reason}"));
        // Paper cannot open a fold, so the style sheet prints `data-key` instead.
        let body = format!(
            "<p class=\"practice-title\"><strong>{}</strong></p><p class=\"practice-question\">{}</p>{picture}\
             <div class=\"practice-still\" data-key=\"{key}\">{}\
             <details><summary>{}</summary><p>{key}</p></details></div>",
            escape(&title),
            escape(&self.question),
            self.blanks(),
            escape(&said!("lesson-practice-show")),
            key = escape(&key),
        );
        scripted("practice", &self.script_table(), &body)
    }

    /// Where a pupil with a pencil answers.
    fn blanks(&self) -> String {
        match &self.form {
            Form::Number { .. } => format!("<p>{BLANK}</p>"),
            Form::Choice { board: Some(board), .. } => centred(board),
            Form::Choice { .. } => {
                let option = |text: &String| {
                    format!("<span style=\"display:inline-block;margin-right:1.2em\">{}</span>", escape(text))
                };
                format!("<p>{}</p>", self.boxes().iter().map(option).collect::<Vec<_>>().join(" "))
            }
            Form::Table { headers, rows } => {
                let header = |header: &String| format!("<th scope=\"col\">{}</th>", html_header(header));
                let head = format!("<tr>{}</tr>", headers.iter().map(header).collect::<String>());
                scrolling_table(&head, &rows.iter().map(Row::html).collect::<String>())
            }
        }
    }

    /// The options, each with a box to tick.
    fn boxes(&self) -> Vec<String> {
        let Form::Choice { several, options, .. } = &self.form else { return Vec::new() };
        let labels = options.iter().map(|option| option.label.clone());
        let labels = labels.chain(several.then(|| said!("lesson-practice-none")));
        labels.map(|label| format!("{}\u{a0}{label}", if *several { '□' } else { '○' })).collect()
    }

    fn script_table(&self) -> Json {
        let items = |items: &mut dyn Iterator<Item = &Item>| items.map(Item::json).collect::<Json>();
        let mut table = match &self.form {
            Form::Number { answer, wrong } => {
                json!({ "form": "number", "number": answer.digits(), "items": items(&mut wrong.iter()) })
            }
            Form::Choice { several, options, board } => json!({
                "form": if *several { "all" } else { "one" },
                "items": items(&mut options.iter()),
                "board": board.as_ref().map(Diagram::shape),
            }),
            Form::Table { rows, .. } => {
                let mut asked = rows.iter().filter(|row| !row.is_given).flat_map(|row| &row.cells);
                json!({ "form": "table", "items": items(&mut asked) })
            }
        };
        let hints = if self.hints.is_empty() { self.first_hint.as_slice() } else { &self.hints };
        table["hints"] = json!(hints);
        table["reason"] = json!(self.reason);
        table["guess"] = json!(self.is_guess);
        table["words"] = self.words();
        table
    }

    fn words(&self) -> Json {
        let mut words = json!({
            "right": said!("lesson-practice-right"),
            "wrong": said!("lesson-practice-wrong"),
            "hint": said!("lesson-practice-hint"),
            "show": said!("lesson-practice-show"),
            "again": said!("lesson-practice-again"),
            "check": said!("lesson-practice-check"),
        });
        match &self.form {
            Form::Number { .. } => {
                words["answer"] = json!(said!("lesson-practice-answer-is", answer = self.answer()));
                words["unfinished"] = json!(said!("lesson-practice-type-a-number"));
                words["rounded"] = json!(said!("lesson-practice-rounded"));
            }
            Form::Choice { .. } => {
                words["answer"] = json!(said!("lesson-practice-answer-is", answer = self.answer()));
                words["unfinished"] = json!(said!("lesson-practice-choose"));
                words["none"] = json!(said!("lesson-practice-none"));
                words["missing"] = json!(said!("lesson-practice-missing"));
                words["some"] = json!(said!("lesson-practice-some"));
                words["square"] = json!(said!("lesson-square", square = "{}"));
            }
            Form::Table { .. } => {
                words["answer"] = json!(said!("lesson-practice-filled"));
                words["unfinished"] = json!(said!("lesson-practice-fill"));
                words["empty"] = json!(said!("lesson-practice-empty"));
            }
        }
        words
    }
}

fn centred(board: &Diagram) -> String {
    format!("<div style=\"text-align:center\">{}</div>", board.svg(48))
}

impl Item {
    fn json(&self) -> Json {
        let mut item = json!({ "label": self.label, "right": self.right });
        if let Some(refutation) = &self.refutation {
            item["told"] = json!(refutation.text);
            if let Some(board) = &refutation.board {
                item["picture"] = json!(board.svg(40));
            }
        }
        item
    }
}

impl Row {
    fn texts(&self) -> impl Iterator<Item = &'static str> {
        self.cells.iter().map(|cell| if self.is_given { ["0", "1"][usize::from(cell.right)] } else { "__" })
    }

    /// The script puts a button in each cell of the class `practice-blank`.
    fn html(&self) -> String {
        let class = if self.is_given { "" } else { " class=\"practice-blank\"" };
        let cells: String = self.texts().map(|text| format!("<td{class}>{text}</td>")).collect();
        format!("<tr><th scope=\"row\">{}</th>{cells}</tr>", escape(&self.name))
    }
}

/// The question and its blanks, without the answer.
impl Display for Practice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.question)?;
        self.picture.iter().try_for_each(|picture| writeln!(f, "{picture}"))?;
        match &self.form {
            Form::Number { .. } => f.write_str(BLANK),
            Form::Choice { board: Some(board), .. } => write!(f, "{board}"),
            Form::Choice { .. } => f.write_str(&self.boxes().join("  ")),
            Form::Table { rows, .. } => {
                let line = |row: &Row| format!("{}: {}", row.name, row.texts().collect::<Vec<_>>().join(" "));
                f.write_str(&rows.iter().map(line).collect::<Vec<_>>().join("\n"))
            }
        }
    }
}

displays_html!(Practice);
