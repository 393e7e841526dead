//! Checks the claims and audits that a notebook's runs have made.

use crate::notebook::{Notebook, Problem, Record, Run, Verdict, tr};

/// A record without its words, which must be the same in every language.
#[derive(PartialEq)]
enum Finding {
    Claim(bool),
    Audit(String, Verdict),
}

/// Every false claim and misreported audit, in the user's language or the first that has any, or else a
/// disagreement between the languages.
pub fn check_records(notebook: &Notebook, runs: &[Run]) -> Vec<Problem> {
    let wrong =
        |run| records(run).filter_map(|(cell, record)| fault(notebook, cell, &record)).collect::<Vec<_>>();
    let Some((first, others)) = runs.split_first() else { return Vec::new() };
    let disagreement = || others.iter().find_map(|other| disagreement(notebook, first, other));
    let own = Some(crate::words::for_user().language().to_owned());
    runs.iter()
        .filter(|run| run.language == own)
        .chain(runs)
        .map(wrong)
        .find(|problems| !problems.is_empty())
        .unwrap_or_else(|| disagreement().into_iter().collect())
}

fn records(run: &Run) -> impl Iterator<Item = (usize, Record)> {
    let cells = run.cells.iter().enumerate();
    cells.flat_map(|(index, cell)| {
        cell.outputs.iter().filter_map(Record::of).map(move |record| (index, record))
    })
}

fn fault(notebook: &Notebook, cell: usize, record: &Record) -> Option<Problem> {
    let (message, help, evidence, line) = match record {
        Record::Claim { statement, holds: false, evidence, line } => {
            (tr("claim-false", &[("statement", statement)]), "claim-false-help", evidence, line)
        }
        Record::Audit { id, statement, verdict, reported, evidence, line, .. } if verdict != reported => {
            let (verdict, reported) = (in_words(*verdict), in_words(*reported));
            let message = tr(
                "audit-differs",
                &[("id", id), ("statement", statement), ("verdict", &verdict), ("reported", &reported)],
            );
            (message, "audit-differs-help", evidence, line)
        }
        _ => return None,
    };
    let problem = Problem::new(message).in_cell(notebook, cell, *line).help(tr(help, &[]));
    Some(if evidence.is_empty() { problem } else { problem.note(tr("evidence", &[("evidence", evidence)])) })
}

fn in_words(verdict: Verdict) -> String {
    let id = match verdict {
        Verdict::Holds => "verdict-holds",
        Verdict::Fails => "verdict-fails",
        Verdict::Depends => "verdict-depends",
    };
    tr(id, &[])
}

fn disagreement(notebook: &Notebook, first: &Run, second: &Run) -> Option<Problem> {
    let findings = |run| -> Vec<_> {
        let finding = |(cell, record)| match record {
            Record::Claim { holds, .. } => (cell, Finding::Claim(holds)),
            Record::Audit { id, verdict, .. } => (cell, Finding::Audit(id, verdict)),
        };
        records(run).map(finding).collect()
    };
    let (one, other) = (findings(first), findings(second));
    // Translations are different cells, but code is one cell in all languages.
    let code = |cell: usize| Some(cell).filter(|cell| notebook.cells[*cell].language().is_none());
    let same = one.iter().zip(&other).take_while(|(a, b)| a.1 == b.1 && code(a.0) == code(b.0)).count();
    let cell = one.get(same).into_iter().chain(other.get(same)).map(|(cell, _)| *cell).min()?;
    let [first, second] = [first, second].map(|run| run.language.clone().unwrap_or_default());
    let message = tr("records-disagree", &[("first", &first), ("second", &second)]);
    Some(Problem::new(message).in_cell(notebook, cell, None).help(tr("records-disagree-help", &[])))
}
