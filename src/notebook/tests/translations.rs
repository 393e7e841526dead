use super::lesson;
use crate::notebook::missing_translations;

/// The first line of each problem. In `cells`, a word is a Markdown cell's tags, and `code` is a code cell.
fn problems(cells: &str) -> Vec<String> {
    let cell = |word: &str| match word {
        "code" => "// %%\n1\n".to_owned(),
        tags => format!("// %% [markdown] tags=\"lang:{tags}\"\n// text\n"),
    };
    let problems = missing_translations(&lesson(&cells.split(' ').map(cell).collect::<String>()));
    problems.iter().map(|problem| problem.to_string().lines().next().unwrap().replace("a.rs, ", "")).collect()
}

#[test]
fn languages_may_alternate_or_follow_one_another() {
    for cells in ["hr tr code TR hr", "hr hr,solution tr tr,solution", "hr tr tr hr", "code"] {
        assert_eq!(problems(cells), [""; 0], "{cells}");
    }
}

#[test]
fn the_cell_without_a_translation_is_named() {
    assert_eq!(problems("hr tr hr hr tr"), ["cell 3, line 1: the cell has Croatian text but no Turkish"]);
    assert_eq!(problems("hr tr tr"), ["cell 3, line 1: the cell has Turkish text but no Croatian"]);
    assert_eq!(problems("hr code tr").len(), 2);
}

#[test]
fn tags_are_checked() {
    assert_eq!(
        problems("hr,solution tr"),
        ["cell 2: the cell lacks the tag `solution`, which its translation in cell 1 has"]
    );
    assert_eq!(
        problems("hr tr de"),
        ["cell 3: the cell is in the language `de`, which the notebook does not declare"]
    );
    assert_eq!(
        problems("hr,exercise,name:pile tr,exercise,Name:Pile,room:2"),
        ["cell 1: the cell lacks the tag `room:2`, which its translation in cell 2 has"]
    );
    assert_eq!(
        problems("hr tr,outdated"),
        ["cell 2, line 1: the original of this translation was edited after it"]
    );
    assert!(problems("hr,lang:tr tr")[0].contains("several lang: tags"));
}
