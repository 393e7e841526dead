//! The two lessons whose rules a teacher sets, against a brute force.

use crate::stone_rules::{Rules, numbers};
use crate::support::{Project, Ran};

const STONES: &str = "own-stone-game";
const BOARD: &str = "own-board-game";

/// A teacher's copy of one lesson.
struct Copy {
    project: Project,
    lesson: &'static str,
}

impl Copy {
    fn of(lesson: &'static str) -> Self {
        let project = Project::new();
        project.tefter(&["new", ".", "--from", lesson]).succeeds();
        Self { project, lesson }
    }

    /// Builds in `language`, for a teacher with this locale. Spaces part the settings.
    fn try_build(&self, locale: &str, language: &str, settings: &str) -> Ran {
        let mut command = self.project.command(&["build", "--lang", language]);
        command.args(settings.split_whitespace().flat_map(|setting| ["--set", setting]));
        Ran::of(command.env("LC_ALL", locale))
    }

    /// The teacher's page, which has every cell.
    fn build(&self, language: &str, settings: &str) -> Page {
        self.try_build("C", language, settings).succeeds();
        let notebook = self.project.json(&format!("{}.ipynb", self.lesson));
        let ids = notebook["cells"].as_array().unwrap().iter().map(|cell| cell["id"].as_str().unwrap());
        let html = self.project.read(&format!("reports/teacher/{language}/{}.html", self.lesson));
        Page { html, ids: ids.map(str::to_owned).collect() }
    }
}

struct Page {
    html: String,
    ids: Vec<String>,
}

impl Page {
    /// The text of the cell with this id in the notebook.
    #[track_caller]
    fn cell(&self, id: &str) -> String {
        let number = self.ids.iter().position(|own| own == id).expect("a cell with that id") + 1;
        let rest = self.html.split_once(&format!(" id=\"cell_{number}\">")).expect("a cell that shows").1;
        text_of(rest.split("<div class=\"cell ").next().unwrap().split("<div class=\"part ").next().unwrap())
    }
}

/// What HTML says, without its tags and folded code, and with single spaces.
pub fn text_of(html: &str) -> String {
    let mut hidden = false;
    let pieces = html.split('<').enumerate().map(|(index, piece)| {
        let (tag, text) = if index == 0 { ("", piece) } else { piece.split_once('>').unwrap_or_default() };
        match tag.split(' ').next() {
            Some("details" | "annotation" | "script" | "style") => hidden = true,
            Some("/details" | "/annotation" | "/script" | "/style") => hidden = false,
            _ => {}
        }
        if hidden { "" } else { text }
    });
    let words = pieces.flat_map(str::split_ascii_whitespace);
    words.collect::<Vec<_>>().join(" ").replace("&lt;", "<")
}

/// Checks the pattern, the table, the prediction's answer and the key.
fn check_stones(copy: &Copy, rules: &Rules, seed: u64) {
    let language = ["hr", "tr"][seed as usize % 2];
    let Rules { takes, forbid_repeat, forbid_sum, misere, stuck_loses } = rules;
    let pile = 15 + 7 * seed as usize;
    let settings = format!(
        "takes={} forbid_repeat={forbid_repeat} forbid_sum={forbid_sum} misere={misere} \
         stuck_loses={stuck_loses} pile={pile} seed={seed}",
        format!("{takes:?}").replace(' ', "")
    );
    println!("{settings}");
    let page = copy.build(language, &settings);
    let prose = |id: &str| page.cell(&format!("{id}-{language}"));
    let (winning, pattern) = (rules.winning_takes(), rules.pattern());
    let with_takes = |n: usize| [n].into_iter().chain(winning[n].iter().flatten().map(|&take| take as usize));
    let losing = |rules: &Rules, from: usize, to: usize| {
        let winning = rules.winning_takes();
        (from..=to).filter(|&n| winning[n].is_none()).collect::<Vec<_>>()
    };

    pattern.assert_said_by(&prose("pattern-words"), language);
    assert_eq!(numbers(&prose("answer")), with_takes(pile).collect::<Vec<_>>());
    let loses = ["prvi igrač gubi", "oyuncu kaybeder"].iter().any(|words| prose("answer").contains(words));
    assert_eq!(loses, winning[pile].is_none());

    let [taken, left] = numbers(&prose("moves"))[..] else { panic!("no position") };
    let banned = |take: usize| (*forbid_repeat && take == taken) || (take + taken) as u64 == *forbid_sum;
    let legal = takes.iter().map(|&take| take as usize).filter(|&take| !banned(take));
    assert_eq!(lead(&page.cell("moves-key")), legal.map(|take| left - take).collect::<Vec<_>>());

    let [.., from, to] = numbers(&prose("fill"))[..] else { panic!("no range") };
    assert_eq!(lead(&page.cell("fill-key")), losing(rules, from, to));
    let asked = numbers(&prose("best"));
    assert_eq!(numbers(&prose("best-key")), asked.into_iter().flat_map(with_takes).collect::<Vec<_>>());

    let far = *numbers(&prose("far")).last().unwrap();
    let near = (pattern.preperiod..).find(|n| (far - n).is_multiple_of(pattern.period)).unwrap();
    assert_eq!(numbers(&prose("far-key"))[..2], [near, (far - near) / pattern.period]);
    let first = ["prvi igrač", "birinci oyuncu"].iter().any(|words| prose("far-key").contains(words));
    assert_eq!(first, winning[far].is_some());

    // The stones that must stay take no part in the game.
    let opposite = Rules { misere: !misere, stuck_loses: false, ..rules.clone() };
    let [kept, from, to] = numbers(&prose("opposite"))[..] else { panic!("no range") };
    let shifted = losing(&opposite, from - kept, to - kept).into_iter().map(|n| n + kept);
    assert_eq!(lead(&prose("opposite-key")), shifted.collect::<Vec<_>>());
}

/// The numbers of an answer's first sentence.
fn lead(answer: &str) -> Vec<usize> {
    numbers(answer.split('.').next().unwrap())
}

#[test]
fn takes_1_3_4_lose_at_0_or_2_mod_7_and_without_a_sum_of_5_mod_8() {
    let copy = Copy::of(STONES);
    let page = copy.build("hr", "takes=1,3,4");
    assert!(page.cell("widget").contains("uzima s hrpe 1, 3 ili 4 kamenčića"));
    assert!(page.cell("pattern-words-hr").ends_with("pri dijeljenju sa 7 daje ostatak 0 ili 2."));
    assert!(page.html.contains("data-widget="));
    let page = copy.build("tr", "takes=1,3,4 forbid_sum=5");
    assert!(page.cell("widget").contains("toplamı 5 olamaz"));
    assert!(page.cell("pattern-words-tr").contains("8’e bölümünden kalan 0 ya da 2 ise kaybeder"));
}

/// Takes that are large, many or alone, and a game that ends after one move.
#[test]
fn extreme_rules_have_true_answers() {
    let copy = Copy::of(STONES);
    let plain = |takes: &[u64]| Rules { takes: takes.to_vec(), ..Rules::default() };
    let repeat = |takes: &[u64]| Rules { forbid_repeat: true, ..plain(takes) };
    let twenty: Vec<u64> = (1..=20).collect();
    let all = [repeat(&[2, 5, 12]), repeat(&[2, 5, 12]), repeat(&[3]), plain(&[1]), repeat(&twenty)];
    all.iter().zip(1..).for_each(|(rules, seed)| check_stones(&copy, rules, seed));
    check_stones(&copy, &plain(&[100]), 13);
}

#[test]
fn the_explorer_opens_on_the_teachers_rule() {
    let page = Copy::of(STONES).build("hr", "misere=true");
    for cell in ["pattern-words-hr", "explorer"] {
        assert!(page.cell(cell).contains("daje ostatak 1 ili 3"), "{}", page.cell(cell));
    }
}

/// Ten rule sets, the first that have the property.
fn check_random(wanted: fn(usize, usize) -> bool) {
    let copy = Copy::of(STONES);
    let all = (0..).map(Rules::random).filter(|rules| {
        let pattern = rules.pattern();
        wanted(pattern.preperiod, pattern.period)
    });
    all.zip(1..=10).for_each(|(rules, seed)| check_stones(&copy, &rules, seed));
}

#[test]
fn random_rules_that_repeat_from_the_start() {
    check_random(|preperiod, period| preperiod == 0 && period <= 30);
}

#[test]
fn random_rules_with_a_preperiod() {
    check_random(|preperiod, period| preperiod > 0 && period <= 30);
}

#[test]
fn random_rules_with_a_long_period() {
    check_random(|_, period| period > 30);
}

/// A separate program that ran the recurrence on a 128-bit word found the period 588,365 for the first takes,
/// and no repeated window in six million rows for the second.
#[test]
fn a_huge_period_abridges_the_page_or_is_refused() {
    let copy = Copy::of(STONES);
    let page = copy.build("tr", "takes=6,25,57,76,82");
    assert!(page.cell("pattern-words-tr").contains("588.365’e") && page.html.len() < 400_000);
    assert!(page.cell("advice").contains("elle hesap için çok uzun"));
    copy.try_build("C", "tr", "takes=7,18,70,81,88").exits(1).says("Give smaller numbers.");
}

#[test]
fn a_setting_without_effect_is_pointed_out_to_the_teacher() {
    let advice = Copy::of(STONES).build("hr", "forbid_sum=50 stuck_loses=da").cell("advice");
    assert!(advice.contains("nemaju zbroj 50") && advice.contains("samo uz misere"), "{advice}");
}

/// A line is counted by its first square: 4 × 4 with k = 3 has 8 across, 8 down and 8 diagonal ones.
/// The last board is too large for the lesson's search, which must say so.
#[test]
fn the_board_lesson_follows_m_n_and_k() {
    let copy = Copy::of(BOARD);
    let (win, draw) = ("X može pobijediti", "igra završava neriješeno");
    for (settings, lines, outcome) in [
        ("m=3 n=3 k=3", "postoji 8 nizova", draw),
        ("m=4 n=4 k=3", "postoje 24 niza", win),
        ("m=1 n=3 k=3", "postoji 1 niz.", draw),
        ("m=5 n=5 k=4", "postoji 28 nizova", draw),
        ("m=8 n=8 k=5", "postoji 96 nizova", "nismo utvrdili"),
    ] {
        let page = copy.build("hr", settings);
        assert!(page.cell("through-hr").contains(lines), "{settings}");
        assert!(page.cell("outcome-hr").contains(outcome), "{settings}");
    }
}

#[test]
fn impossible_values_are_refused_in_the_teachers_language() {
    let (stones, board) = (Copy::of(STONES), Copy::of(BOARD));
    stones.try_build("tr_TR.UTF-8", "hr", "takes=0,1").exits(1).says("1 ile 100 arasında");
    stones.try_build("hr_HR.UTF-8", "tr", "takes=5,6 pile=4").exits(1).says("Upišite barem 5.");
    board.try_build("hr_HR.UTF-8", "hr", "k=5").exits(1).says("može biti od 2 do 4.");
    board.try_build("C", "hr", "m=9 n=9").exits(1).says("the board must have from 3 to 64 squares");
    assert!(!stones.project.path("reports").exists() && !board.project.path("reports").exists());
}
