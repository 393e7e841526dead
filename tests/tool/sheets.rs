//! The course's worksheets as class sets: no pupil can copy, and the answers are right.

use std::collections::BTreeSet;
use std::path::Path;

use crate::adapting::text_of;
use crate::stone_rules::numbers;
use crate::support::Project;

const PUPILS: usize = 30;
const VARIANTS: usize = 10;

/// The exercises whose mathematics has fewer than ten answers: lesson, exercise, answers, reason.
const FEW_ANSWERS: [(&str, usize, usize, &str); 7] = [
    ("stones-third-game", 2, 5, "the table has five different rows"),
    ("stones-third-game", 3, 3, "the answer is one of three takes"),
    ("tic-tac-toe-final-positions", 3, 1, "the count is always 4; the boards to draw differ"),
    ("tic-tac-toe-final-positions", 4, 4, "the count follows from the length of the game, 6 to 9 moves"),
    ("variants", 1, 9, "the answer is one of nine squares"),
    ("variants", 2, 9, "the answer is one of nine cards"),
    ("variants", 3, 8, "with four crosses, the centre is never the only winning move"),
];

/// One exercise on one sheet.
#[derive(Debug, PartialEq)]
struct Exercise {
    /// The rules in the sheet's head.
    rules: String,
    question: String,
    /// What the question's pictures show, in words.
    pictures: Vec<String>,
    /// What is bold in the solution.
    answer: Vec<String>,
    solution_pictures: Vec<String>,
}

/// The pieces of `html` that follow `open`, each up to the next `close`.
fn pieces<'a>(html: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    html.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

/// The exercises of each pupil's sheet, in Croatian. Spaces part the settings.
fn class(lesson: &str, pupils: usize, settings: &str) -> Vec<Vec<Exercise>> {
    let (project, name) = (Project::new(), format!("{lesson}.ipynb"));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("notebooks").join(&name);
    project.write(&name, std::fs::read(source).unwrap());
    let size = pupils.to_string();
    let mut arguments = vec!["build", &name, "--lang", "hr", "--class", &size];
    arguments.extend(settings.split_whitespace().flat_map(|setting| ["--set", setting]));
    project.tefter(&arguments).succeeds();

    let [sheets, key] = ["class", "class-answers"]
        .map(|kind| project.read(&format!("reports/teacher/hr/{lesson}.{kind}.html")));
    let sheets = pieces(&sheets, "<section class=\"sheet\"", "</section>");
    let keys = pieces(&key, "<section class=\"marking\" id=", "</section>");
    assert_eq!((sheets.len(), keys.len()), (pupils, pupils));
    // An answer that is the same for all stands once.
    let common = pieces(&key, "<section class=\"marking\">", "</section>").concat();
    let pictures = |html: &str| pieces(html, "aria-label=\"", "\"").into_iter().map(str::to_owned).collect();
    let exercises = |(sheet, key): (&str, &str)| {
        let head =
            text_of(pieces(sheet, "<div class=\"question sheet-head\">", "<div class=\"question\">")[0]);
        let rules = head.strip_prefix("Skupina ").expect("the group").split_once('.').unwrap().1;
        let key = [key, &common].concat();
        let questions = sheet.split("<div class=\"question\">").skip(1);
        let exercise = |(question, number): (&str, usize)| {
            let solution = pieces(&key, &format!("class=\"answer\"><b>{number}.</b>"), "class=\"answer\"")[0];
            Exercise {
                rules: rules.to_owned(),
                question: text_of(question),
                pictures: pictures(question),
                answer: pieces(solution, "<strong>", "</strong>").into_iter().map(text_of).collect(),
                solution_pictures: pictures(solution),
            }
        };
        questions.zip(1..).map(exercise).collect()
    };
    sheets.into_iter().zip(keys).map(exercises).collect()
}

/// Checks a class, and returns its sheets. `few` are the exercises with fewer answers, and how many.
fn no_copying(lesson: &str, settings: &str, few: &[(usize, usize)]) -> Vec<Vec<Exercise>> {
    let sheets = class(lesson, PUPILS, settings);
    assert!(sheets[0].len() >= 3);
    // The last exercise is a proof. It is written in a pupil's own words, so it may be the same for all.
    for number in 1..sheets[0].len() {
        let place = format!("{lesson} {settings}, exercise {number}");
        let all: Vec<&Exercise> = sheets.iter().map(|sheet| &sheet[number - 1]).collect();
        assert!(all.iter().all(|own| !own.answer.is_empty()), "{place} has no short answer");
        let questions = BTreeSet::from_iter(all.iter().map(|own| (&own.rules, &own.question, &own.pictures)));
        assert!(questions.len() >= VARIANTS, "{place} has {} questions", questions.len());
        let answers = BTreeSet::from_iter(all.iter().map(|own| &own.answer));
        match few.iter().find(|exception| exception.0 == number) {
            Some(&(_, count)) => assert_eq!(answers.len(), count, "{place}: {answers:?}"),
            None => assert!(answers.len() >= VARIANTS, "{place}: {answers:?}"),
        }
        for pair in all.windows(2) {
            let [own, next] = [pair[0], pair[1]];
            assert!(
                (&own.rules, &own.question, &own.pictures) != (&next.rules, &next.question, &next.pictures)
            );
            if answers.len() > 1 {
                assert_ne!(own.answer, next.answer, "{place}");
            } else if !own.solution_pictures.is_empty() {
                assert_ne!(own.solution_pictures, next.solution_pictures, "{place}");
            }
        }
    }
    sheets
}

fn check_lesson(lesson: &str) -> Vec<Vec<Exercise>> {
    let few = FEW_ANSWERS.iter().filter(|entry| entry.0 == lesson).map(|entry| (entry.1, entry.2));
    let sheets = no_copying(lesson, "", &few.collect::<Vec<_>>());
    assert_eq!(class(lesson, 1, &format!("seed={}", u64::MAX))[0].len(), sheets[0].len());
    sheets
}

/// The numbers of an exercise's question and of its short answer.
fn asked(exercise: &Exercise) -> (Vec<usize>, Vec<usize>) {
    // The first number is the exercise's own.
    (numbers(&exercise.question)[1..].to_vec(), numbers(&exercise.answer.join(" ")))
}

/// The lines of `k` squares on a board, found by walking from every square.
fn lines(rows: usize, columns: usize, k: usize) -> Vec<Vec<usize>> {
    let (rows, columns) = (rows as i64, columns as i64);
    let walk = |start: i64, (down, right): (i64, i64)| {
        let places =
            (0..k as i64).map(|step| (start / columns + step * down, start % columns + step * right));
        let square = |(row, column)| {
            (row < rows && (0..columns).contains(&column)).then(|| (row * columns + column + 1) as usize)
        };
        places.map(square).collect::<Option<Vec<_>>>()
    };
    let walks =
        (0..rows * columns).flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| walk(start, way)));
    walks.flatten().collect()
}

/// The squares of X and of O in a question's first picture.
fn marks(exercise: &Exercise) -> [Vec<usize>; 2] {
    ["X: ", "O: "].map(|mark| numbers(&pieces(&exercise.pictures[0], mark, ";").concat()))
}

/// The free squares that would complete a line for the holder of `own`.
fn threats(lines: &[Vec<usize>], own: &[usize], other: &[usize]) -> Vec<usize> {
    let gaps = lines.iter().map(|line| Vec::from_iter(line.iter().copied().filter(|at| !own.contains(at))));
    let found = gaps.filter(|gap| gap.len() == 1 && !other.contains(&gap[0])).flatten();
    BTreeSet::from_iter(found).into_iter().collect()
}

fn forks(lines: &[Vec<usize>], own: &[usize], other: &[usize]) -> Vec<usize> {
    let free =
        BTreeSet::from_iter(lines.concat()).into_iter().filter(|at| !own.contains(at) && !other.contains(at));
    free.filter(|&at| threats(lines, &[own, &[at]].concat(), other).len() >= 2).collect()
}

#[test]
fn a_sheet_depends_on_its_seed_and_not_on_its_place_in_the_class() {
    assert_eq!(class("stones-first-game", 3, "seed=7")[1..], class("stones-first-game", 2, "seed=8"));
}

/// Whoever may take up to m stones takes the remainder on division by m + 1.
#[test]
fn the_first_stone_game() {
    for sheet in check_lesson("stones-first-game") {
        let (piles, takes) = asked(&sheet[0]);
        assert_eq!(takes, piles.iter().map(|n| n % 4).filter(|&rest| rest > 0).collect::<Vec<_>>());
        let (start, left) = asked(&sheet[1]);
        assert_eq!(left, (0..5).map(|round| (start[0] / 4 - round) * 4).collect::<Vec<_>>());
        let (given, answer) = asked(&sheet[2]);
        assert_eq!(answer, [given[1] + 1, given[2] % (given[1] + 1)]);
    }
}

#[test]
fn the_other_stone_games() {
    for lesson in ["stones-second-game", "stones-third-game", "stones-negatives", "stones-periods"] {
        check_lesson(lesson);
    }
}

#[test]
fn tic_tac_toe() {
    let lines = lines(3, 3, 3);
    for sheet in check_lesson("tic-tac-toe-rules") {
        // After the question comes an empty board, with the numbers of its squares.
        let (moves, line) = (numbers(sheet[0].question.split('?').next().unwrap()), asked(&sheet[0]).1);
        let winners: Vec<usize> = moves[1..].iter().rev().step_by(2).copied().collect();
        assert!(lines.contains(&line) && line.iter().all(|square| winners.contains(square)));
        let (moves, turned) = asked(&sheet[2]);
        assert_eq!(
            turned,
            moves[..4].iter().map(|at| [3, 6, 9, 2, 5, 8, 1, 4, 7][at - 1]).collect::<Vec<_>>()
        );
    }
    for sheet in check_lesson("tic-tac-toe-strategy") {
        let [x, o] = marks(&sheet[1]);
        let expected = if x.len() == o.len() { forks(&lines, &x, &o) } else { forks(&lines, &o, &x) };
        assert_eq!(asked(&sheet[1]).1, expected);
    }
    check_lesson("tic-tac-toe-final-positions");
    check_lesson("tic-tac-toe-lines");
}

#[test]
fn the_variants() {
    for lesson in ["variants", "variants-animals", "variants-quantum-ultimate"] {
        check_lesson(lesson);
    }
    for sheet in check_lesson("variants-larger-boards") {
        let (size, count) = asked(&sheet[0]);
        assert_eq!(count, [lines(size[0], size[1], 4).len()]);
    }
}

#[test]
fn the_two_tests() {
    check_lesson("test-stones");
    check_lesson("test-boards");
}

/// `adapting.rs` checks the answers of this lesson against a brute force.
#[test]
fn a_teachers_stone_game() {
    let lesson = "own-stone-game";
    check_lesson(lesson);
    no_copying(lesson, "takes=2,5,12 forbid_repeat=true seed=1000", &[]);
    no_copying(lesson, "takes=1,2,3 forbid_sum=4 misere=true stuck_loses=true seed=4294967290", &[]);
    // With one take, a pile is lost or is won by that take. Three piles with both results have six answers.
    no_copying(lesson, "takes=1", &[(3, 6)]);
    // Here the result changes once in a hundred piles, so the middle one agrees with a neighbour.
    no_copying(lesson, "takes=100 pile=100", &[(3, 4)]);
}

fn check_boards(sheets: &[Vec<Exercise>], [m, n, k]: [usize; 3]) {
    let all = lines(m, n, k);
    for sheet in sheets {
        for (square, answer) in asked(&sheet[0]).0.iter().zip(&sheet[0].answer) {
            let through = all.iter().filter(|line| line.contains(square));
            let ends = BTreeSet::from_iter(through.map(|line| vec![line[0], line[k - 1]]));
            let given = numbers(answer);
            assert_eq!((given[0], given[1..].chunks(2).map(Vec::from).collect()), (ends.len(), ends));
        }
        let (size, count) = asked(&sheet[1]);
        assert_eq!(count, [lines(size[0], size[1], k).len()]);

        let [x, o] = marks(&sheet[2]);
        assert_eq!(sheet[2].answer[0], if x.len() == o.len() { "X" } else { "O" });
        let given = [1, 2].map(|mark| numbers(&sheet[2].answer[mark]));
        assert_eq!(given, [threats(&all, &x, &o), threats(&all, &o, &x)]);

        let [x, o] = marks(&sheet[3]);
        let (own, other) = if x.len() == o.len() { (&x, &o) } else { (&o, &x) };
        assert!(threats(&all, own, other).is_empty(), "the player to move can win at once");
        // With lines of two the question is about the move that X has just made.
        let expected = if k == 2 { threats(&all, &x, &o) } else { forks(&all, own, other) };
        assert_eq!(asked(&sheet[3]).1, expected);
    }
}

#[test]
fn a_teachers_board_game() {
    let lesson = "own-board-game";
    check_boards(&check_lesson(lesson), [3, 4, 3]);
    for [m, n, k] in [[3, 3, 3], [8, 8, 2], [6, 6, 6], [1, 30, 4]] {
        check_boards(&no_copying(lesson, &format!("m={m} n={n} k={k} seed=77"), &[]), [m, n, k]);
    }
    // These have too few positions, or too few lines, for ten variants.
    for [m, n, k] in [[1, 3, 3], [2, 2, 2], [64, 1, 64]] {
        check_boards(&class(lesson, 4, &format!("m={m} n={n} k={k}")), [m, n, k]);
    }
}
