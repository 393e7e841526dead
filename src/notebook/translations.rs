//! Checks that a lesson says everything in each of its languages.

use std::collections::BTreeSet;

use super::sayings::sayings;
use super::{Cell, Kind, Notebook, Problem, names, tr};

/// The tags that decide who sees a cell and where, which must therefore be the same in every language.
const PLACES: [&str; 8] =
    ["exercise", "solution", "marking", "teacher", "teacher-output", "sheet", "guess", "errata"];
/// The same, of tags that are written `key:value`.
const PLACE_KEYS: [&str; 5] = ["name", "room", "level", "points", "guess"];

/// Text without a translation or with an outdated one, tags of undeclared languages, and translations that
/// show to other readers.
pub fn missing_translations(notebook: &Notebook) -> Vec<Problem> {
    let languages = notebook.languages();
    let cells: Vec<(usize, &Cell)> = notebook.cells.iter().enumerate().collect();
    let mut problems: Vec<Problem> = cells
        .iter()
        .filter_map(|&(index, cell)| Some(mistagged(cell, &languages)?.in_cell(notebook, index, None)))
        .collect();
    for row in texts(notebook) {
        compare(notebook, &languages, &row, &mut problems);
    }
    let is_outdated = |cell: &Cell| cell.has_tag("outdated") && !cell.has_tag("remove-cell");
    problems.extend(cells.iter().filter(|(_, cell)| is_outdated(cell)).map(|&(index, _)| {
        let problem = Problem::new(tr("translation-outdated", &[])).in_cell(notebook, index, Some(1));
        problem.help(tr("translation-outdated-help", &[]))
    }));
    problems.extend(languages.iter().filter_map(|language| unsaid(notebook, language)));
    problems
}

/// The cell at `index` and its translations, in the order of the languages.
pub fn translations_of(notebook: &Notebook, index: usize) -> Vec<usize> {
    let row = texts(notebook).into_iter().find(|row| row.contains(&Some(index)));
    row.map_or_else(|| vec![index], |row| row.into_iter().flatten().collect())
}

/// In each run of cells that have a language, the first cell of one language translates the first of another,
/// and so on, whether the languages alternate or follow one another.
fn texts(notebook: &Notebook) -> Vec<Row> {
    let (languages, mut rows) = (notebook.languages(), Vec::new());
    let cells: Vec<(usize, &Cell)> = notebook.cells.iter().enumerate().collect();
    for passage in cells.chunk_by(|(_, a), (_, b)| a.language().is_some() && b.language().is_some()) {
        let written = |language: &&str| -> Vec<(usize, &Cell)> {
            let is_in = |cell: &Cell| cell.language().is_some() && cell.belongs_to(Some(language));
            passage
                .iter()
                .copied()
                .filter(|(_, cell)| is_in(cell) && !cell.source.trim().is_empty())
                .collect()
        };
        let columns: Vec<_> = languages.iter().map(written).collect();
        let is_complete = columns.iter().all(|column| column.len() == columns[0].len());
        rows.extend(if is_complete { by_position(&columns) } else { by_neighbour(&columns) });
    }
    rows
}

/// The first `say!` that would show another language's text in `language`. One with `en` means to.
fn unsaid(notebook: &Notebook, language: &str) -> Option<Problem> {
    let base = language.split('-').next().unwrap_or(language);
    let covers = |code: &&str| *code == "en" || code.eq_ignore_ascii_case(base);
    let mut code = notebook.cells.iter().enumerate().filter(|(_, cell)| cell.kind == Kind::Code);
    code.find_map(|(index, cell)| {
        let (line, codes) = sayings(&cell.source)
            .into_iter()
            .find(|(_, codes)| !codes.is_empty() && !codes.iter().any(covers))?;
        let message = tr("translation-missing", &[("has", &name(codes[0])), ("lacks", &name(language))]);
        Some(
            Problem::new(message)
                .in_cell(notebook, index, Some(line))
                .help(tr("translation-say-help", &[("code", &base)])),
        )
    })
}

/// One text: the index of its cell in each language.
type Row = Vec<Option<usize>>;

fn by_position(columns: &[Vec<(usize, &Cell)>]) -> Vec<Row> {
    let length = columns.first().map_or(0, Vec::len);
    (0..length).map(|row| columns.iter().map(|column| Some(column[row].0)).collect()).collect()
}

/// Where a translation is missing, a text ends when a language repeats. That points at the gap, not past it.
fn by_neighbour(columns: &[Vec<(usize, &Cell)>]) -> Vec<Row> {
    let numbered = columns.iter().enumerate();
    let mut cells: Vec<_> = numbered
        .flat_map(|(language, column)| column.iter().map(move |(index, _)| (*index, language)))
        .collect();
    cells.sort_unstable();
    let turns = cells.chunk_by(|a, b| a.1 == b.1).count();
    if turns <= columns.len() {
        let length = columns.iter().map(Vec::len).max().unwrap_or(0);
        return (0..length)
            .map(|row| columns.iter().map(|column| Some(column.get(row)?.0)).collect())
            .collect();
    }
    let mut rows: Vec<Row> = Vec::new();
    for (index, language) in cells {
        if rows.last().is_none_or(|row| row[language].is_some()) {
            rows.push(vec![None; columns.len()]);
        }
        if let Some(row) = rows.last_mut() {
            row[language] = Some(index);
        }
    }
    rows
}

fn compare(notebook: &Notebook, languages: &[&str], row: &Row, problems: &mut Vec<Problem>) {
    let Some((first, has)) =
        row.iter().zip(languages).find_map(|(index, language)| Some(((*index)?, language)))
    else {
        return;
    };
    for (index, language) in row.iter().zip(languages) {
        let Some(index) = *index else {
            let message = tr("translation-missing", &[("has", &name(has)), ("lacks", &name(language))]);
            let help = tr("translation-missing-help", &[("code", language)]);
            problems.push(Problem::new(message).in_cell(notebook, first, Some(1)).help(help));
            continue;
        };
        let (original, translated) = (places(&notebook.cells[first]), places(&notebook.cells[index]));
        for tag in original.symmetric_difference(&translated) {
            let (tagged, untagged) = if original.contains(tag) { (first, index) } else { (index, first) };
            let message = tr("translation-tags", &[("tag", &tag), ("other", &(tagged + 1))]);
            problems.push(
                Problem::new(message)
                    .in_cell(notebook, untagged, None)
                    .help(tr("translation-tags-help", &[])),
            );
        }
    }
}

fn places(cell: &Cell) -> BTreeSet<String> {
    let keyed = |tag: &str| {
        let (key, value) = tag.split_once(':')?;
        let key = PLACE_KEYS.into_iter().find(|own| own.eq_ignore_ascii_case(key.trim()))?;
        Some(format!("{key}:{}", value.trim().to_lowercase()))
    };
    let plain = PLACES.into_iter().filter(|tag| cell.has_tag(tag)).map(str::to_owned);
    plain.chain(cell.tags().filter_map(keyed)).collect()
}

fn mistagged(cell: &Cell, languages: &[&str]) -> Option<Problem> {
    if cell.kind == Kind::Code {
        return cell.language_tags().next().map(|_| Problem::new(tr("language-on-code", &[])));
    }
    if cell.language_tags().nth(1).is_some() {
        return Some(Problem::new(tr("language-twice", &[])));
    }
    let code =
        cell.language().filter(|code| !languages.iter().any(|known| known.eq_ignore_ascii_case(code)))?;
    let problem =
        Problem::new(tr("language-undeclared", &[("code", &code)])).help(tr("language-undeclared-help", &[]));
    Some(names::suggest(problem, code, languages))
}

/// The name of a language in the user's own, or else its code.
fn name(code: &str) -> String {
    let id = format!("language-name-{code}");
    Some(tr(&id, &[])).filter(|name| *name != id).unwrap_or_else(|| code.to_owned())
}
