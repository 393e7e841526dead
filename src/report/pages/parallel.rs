//! The pupils' page in two languages, side by side.

use super::lesson::contents;
use super::variables::{Column, Part};
use super::{Pages, link};
use crate::notebook::Problem;
use crate::report::File;
use crate::report::course::{Pair, pair_path, pair_title};
use crate::report::document::{Block, Document};
use crate::report::links::Origin;
use crate::report::paths::View;

type Row<'a> = [Vec<&'a Block>; 2];

impl<'a> Pages<'a> {
    pub(super) fn parallel(&self, pair: Pair<'a>, documents: [&'a Document; 2]) -> Result<File, Problem> {
        let [left, right] = documents;
        let path = pair_path(pair);
        let languages = pair.map(|side| side.language().unwrap_or_default());
        let prefixes = languages.map(|language| format!("{language}_"));
        let blocks = documents.map(|side| side.shown(View::Lesson));

        let mut page = self.page("parallel", &path, left.language());
        self.add_language(&mut page, right.language());
        page.title = pair_title(pair);
        page.has_heading = left.title_heading().is_some();
        page.contents = contents(left, &blocks[0], &prefixes[0]);
        page.languages =
            pair.map(|side| self.language_link(&path, &side.path(View::Lesson), side.language())).into();
        page.languages.push(self.pair_link(&path, pair));
        [page.previous, page.next] = (self.course.neighbouring_pairs(pair))
            .map(|other| Some(link(&pair_title(other?), &path, &pair_path(other?), left.language())));

        let mut labelled = [None, None];
        for row in rows(left, &blocks) {
            let mut columns = Vec::from([0, 1].map(|side| {
                let origin = Origin { path: &path, view: View::Lesson, anchor_prefix: &prefixes[side] };
                let mut parts = self.parts(documents[side], &row[side], origin);
                for part in &mut parts {
                    // An exercise that runs over several rows is named once.
                    if std::mem::replace(&mut labelled[side], part.number) == part.number {
                        part.label.clear();
                    }
                }
                let strings = self.course.strings(pair[side].language());
                Column {
                    language: languages[side],
                    direction: strings.direction,
                    strings: strings.all(),
                    parts,
                }
            }));
            if same(&columns[0].parts, &columns[1].parts) {
                columns.pop();
            } else {
                for cell in columns[1].parts.iter_mut().flat_map(|part| &mut part.cells) {
                    cell.id.insert_str(0, &prefixes[1]);
                }
            }
            page.rows.push(columns);
        }
        self.add_widgets(&mut page, View::Lesson, blocks.into_iter().flatten());
        self.file("parallel.html", path, &page, Some(left))
    }
}

fn same(left: &[Part], right: &[Part]) -> bool {
    left.iter().map(|part| (&part.label, &part.cells)).eq(right.iter().map(|part| (&part.label, &part.cells)))
}

/// Sets each text beside its translation, whether the author alternates cell by cell or run by run.
/// A cell that both languages share has a row of its own.
fn rows<'a>(document: &Document, blocks: &[Vec<&'a Block>; 2]) -> Vec<Row<'a>> {
    let mut all: Vec<_> =
        [0, 1].into_iter().flat_map(|side| blocks[side].iter().map(move |b| (*b, side))).collect();
    all.sort_by_key(|(block, _)| block.place);
    let is_shared = |block: &Block| document.notebook.cells[block.cell].language().is_none();
    let mut rows: Vec<Row> = Vec::new();
    let mut last: Option<(&Block, usize)> = None;
    for (block, side) in all {
        let joins = rows.last().zip(last).is_some_and(|(row, (before, its_side))| {
            if is_shared(block) || is_shared(before) {
                block.cell == before.cell
            } else {
                side == its_side || row[side].is_empty()
            }
        });
        if !joins {
            rows.push(Row::default());
        }
        if let Some(row) = rows.last_mut() {
            row[side].push(block);
        }
        last = Some((block, side));
    }
    rows
}
