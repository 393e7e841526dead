//! Which rows of a class list are pupils, and which columns hold their names.

use std::collections::{BTreeMap, HashSet};

use super::rows::{Heading, Row, has_letter, is_name};

/// The line that makes a list doubtful, and the id of the message about it.
type Doubt = (usize, &'static str);

/// Each pupil's line and name, with the first name first where a header tells which that is.
pub fn names(rows: &[Row]) -> Result<Vec<(usize, String)>, Doubt> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_total()).collect();
    // A lone heading above wider rows does not say which of their columns it means.
    let is_wide = rows.iter().filter(|row| row.texts().count() > 1).count() * 2 >= rows.len();
    let is_header = |row: &Row| {
        row.headings().first().is_some_and(|&(column, _)| column > 0 || row.texts().count() > 1 || !is_wide)
    };
    let (rows, columns) = match rows.iter().position(|row| is_header(row)) {
        Some(at) => {
            let headers = rows[at..].iter().take_while(|row| is_header(row)).count();
            let (above, below) = rows.split_at(at + headers);
            // A list for print repeats its header on every page.
            let body: Vec<_> = below.iter().copied().filter(|row| !is_header(row)).collect();
            if let Some(pupil) = above.iter().find(|row| row.number.is_some() && row.texts().any(is_name)) {
                return Err((pupil.line, "pupils-above-header"));
            }
            (body, named_columns(rows[at + headers - 1])?)
        }
        None => {
            let body = without_title(&rows)?;
            if let [row] = body
                && row.number.is_none()
                && row.texts().count() > 1
            {
                return in_one_line(row);
            }
            (body.to_vec(), likely_columns(body)?)
        }
    };
    let name = |row: &&Row| {
        let parts: Vec<_> =
            columns.iter().map(|&column| row.text(column)).filter(|text| !text.is_empty()).collect();
        if parts.is_empty() { Err((row.line, "pupils-no-name")) } else { Ok((row.line, parts.join(" "))) }
    };
    rows.iter().map(name).collect()
}

fn named_columns(header: &Row) -> Result<Vec<usize>, Doubt> {
    let headings = header.headings();
    let only = |wanted: Heading| {
        let mut columns =
            headings.iter().filter(|(_, heading)| *heading == wanted).map(|(column, _)| *column);
        let found = columns.next();
        if columns.next().is_some() { Err((header.line, "pupils-columns")) } else { Ok(found) }
    };
    Ok(match (only(Heading::FullName)?, only(Heading::FirstName)?) {
        (Some(column), _) => vec![column],
        (None, Some(first)) => [Some(first), only(Heading::Surname)?].into_iter().flatten().collect(),
        (None, None) => [only(Heading::Pupil)?, only(Heading::Surname)?].into_iter().flatten().collect(),
    })
}

/// The rows from the first pupil on, in a list with no header.
fn without_title<'a>(rows: &'a [&'a Row]) -> Result<&'a [&'a Row], Doubt> {
    let unnumbered = rows.iter().take_while(|row| row.number.is_none()).count();
    let start = match &rows[unnumbered..] {
        [first, _, ..] if first.number == Some(1) => unnumbered,
        // Groups may be called A and B, so rows that all look like titles are none.
        _ => rows
            .iter()
            .position(|row| !row.is_title())
            .unwrap_or_else(|| rows.iter().take_while(|row| !row.headings().is_empty()).count()),
    };
    match &rows[start..] {
        [only] if only.number.is_some_and(|number| number > 1) => Err((only.line, "pupils-number")),
        [first, second, rest @ ..]
            if first.number.is_none()
                && second.line > first.line + 1
                && rest.last().is_some_and(|last| last.line == second.line + rest.len()) =>
        {
            Err((first.line, "pupils-title"))
        }
        body => Ok(body),
    }
}

/// `Ana, Ivan, Can` are three pupils, but `Horvat, Ana` may be one or two.
fn in_one_line(row: &Row) -> Result<Vec<(usize, String)>, Doubt> {
    let are_pupils = row.texts().count() > 2 || row.texts().all(|name| name.contains(' '));
    if !are_pupils || !row.texts().all(is_name) {
        return Err((row.line, "pupils-columns"));
    }
    Ok(row.texts().map(|name| (row.line, name.to_owned())).collect())
}

/// The one column of names, or the two of first names and surnames.
fn likely_columns(rows: &[&Row]) -> Result<Vec<usize>, Doubt> {
    let mut columns = BTreeMap::<usize, Vec<&str>>::new();
    for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        if has_letter(cell) {
            columns.entry(column).or_default().push(cell);
        }
    }
    if rows.iter().all(|row| row.texts().count() == 1) {
        return Ok(columns.into_keys().collect());
    }
    columns.retain(|_, cells| cells.iter().filter(|cell| is_name(cell)).count() * 2 > cells.len());
    // Beside another column, whole names or a few repeated words are not the halves of a name.
    let is_half = |cells: &Vec<&str>| {
        let is_category = cells.len() > 4 && cells.iter().collect::<HashSet<_>>().len() < 3;
        cells.len() == rows.len() && !is_category && !cells.iter().all(|cell| cell.contains(' '))
    };
    if columns.len() == 1 || (columns.len() == 2 && columns.values().all(is_half)) {
        return Ok(columns.into_keys().collect());
    }
    Err((rows.iter().find(|row| row.texts().count() > 1).map_or(1, |row| row.line), "pupils-columns"))
}
