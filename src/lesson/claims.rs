//! Claims (what the lesson says) and audits (what an article says), printed as records for the build.

use std::fmt::{self, Debug, Display};
use std::panic::Location;

use super::html::{Colour, escape};
use super::language::{refuse, said};
use super::show::{Shown, emit};
use crate::solve::described::{Json, json};

const RECORD: &str = "application/vnd.tefter.record.v1+json";

/// What an [`audit`] says of a statement. `Display` gives it in the current language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// True under every reading.
    Holds,
    /// False under every reading.
    Fails,
    /// True under one reading and false under another.
    Depends,
}

impl Verdict {
    fn of(truth: bool) -> Self {
        if truth { Self::Holds } else { Self::Fails }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Holds => "holds",
            Self::Fails => "fails",
            Self::Depends => "depends",
        }
    }

    /// The verdict's sign, which tells it apart without colour, and its colour.
    fn badge(self) -> (char, Colour) {
        match self {
            Self::Holds => ('✓', Colour::Win),
            Self::Fails => ('✗', Colour::Loss),
            Self::Depends => ('◐', Colour::Accent),
        }
    }

    fn heading(self, word: &str) -> String {
        heading(self.badge(), word)
    }
}

fn heading((sign, colour): (char, Colour), word: &str) -> String {
    let word = escape(word);
    format!("<strong><span aria-hidden=\"true\" style=\"color:{colour}\">{sign}</span> {word}:</strong>")
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Holds => said!("lesson-verdict-holds"),
            Self::Fails => said!("lesson-verdict-fails"),
            Self::Depends => said!("lesson-verdict-depends"),
        })
    }
}

/// States something that the lesson rests on. If it is false, the build fails and points at this line;
/// in Jupyter the cell prints a warning and carries on.
///
/// ```
/// use tefter::prelude::*;
///
/// claim(15 % 5 == 0, say!(hr: "15 je djeljiv s 5.", tr: "15, 5’e bölünür."));
/// ```
#[track_caller]
pub fn claim(holds: bool, statement: impl Display) -> Shown {
    record_claim(holds, &statement.to_string(), "")
}

/// A [`claim`] that two values are equal. If they differ, the message gives both.
#[track_caller]
pub fn claim_eq<A, B>(computed: A, expected: B, statement: impl Display) -> Shown
where
    A: PartialEq<B> + Debug,
    B: Debug,
{
    if computed == expected {
        return claim(true, statement);
    }
    record_difference(&computed, &expected, &statement.to_string())
}

/// A [`claim`] about some examples, such as the games that a computer played. Its badge says that it is no proof.
///
/// ```
/// use tefter::prelude::*;
///
/// observation((0..40).map(|n| n * n + n + 41).all(|p| (2..p).all(|d| p % d != 0)), "The first 40 are prime.");
/// ```
#[track_caller]
pub fn observation(holds: bool, statement: impl Display) -> Shown {
    record_observation(holds, &statement.to_string())
}

#[track_caller]
fn record_observation(holds: bool, statement: &str) -> Shown {
    record(json!({ "kind": "claim", "holds": holds, "examples": true }), statement, "");
    if !holds {
        return show_claim(false, statement);
    }
    let heading = heading(('≈', Colour::Muted), &said!("lesson-claim-examples"));
    let style = format!("border-inline-start:3px dotted {};background:none", Colour::Muted);
    let class = "tefter-claim tefter-observation";
    emit("text/html", &format!("<p class=\"{class}\" style=\"{style}\">{heading} {}</p>", escape(statement)));
    Shown(())
}

#[track_caller]
fn record_difference(computed: &dyn Debug, expected: &dyn Debug, statement: &str) -> Shown {
    let evidence =
        said!("lesson-claim-differs", computed = format!("{computed:?}"), expected = format!("{expected:?}"));
    record_claim(false, statement, &evidence)
}

#[track_caller]
fn record_claim(holds: bool, statement: &str, evidence: &str) -> Shown {
    record(json!({ "kind": "claim", "holds": holds }), statement, evidence);
    show_claim(holds, format!("{statement} {evidence}").trim_end())
}

fn show_claim(holds: bool, text: &str) -> Shown {
    let word = if holds { said!("lesson-claim-true") } else { said!("lesson-claim-false") };
    let heading = Verdict::of(holds).heading(&word);
    emit("text/html", &format!("<p class=\"tefter-claim\">{heading} {}</p>", escape(text)));
    if !holds {
        eprintln!("{word}: {text}");
    }
    Shown(())
}

#[track_caller]
fn record(mut fields: Json, statement: &str, evidence: &str) {
    let at = Location::caller();
    fields["statement"] = json!(statement);
    fields["evidence"] = json!(evidence);
    fields["at"] = json!({ "file": at.file(), "line": at.line() });
    emit(RECORD, &fields.to_string());
}

/// What the computation found for an [`audit`]: a `bool`, or an array or `Vec` of `(reading, bool)`.
#[derive(Clone, Debug)]
pub struct Finding {
    verdict: Verdict,
    readings: Vec<(String, bool)>,
}

impl From<bool> for Finding {
    fn from(truth: bool) -> Self {
        Self { verdict: Verdict::of(truth), readings: Vec::new() }
    }
}

impl<R: Display> From<Vec<(R, bool)>> for Finding {
    #[track_caller]
    fn from(readings: Vec<(R, bool)>) -> Self {
        Self::of(readings.iter().map(|(name, truth)| (name.to_string(), *truth)).collect())
    }
}

impl Finding {
    #[track_caller]
    fn of(readings: Vec<(String, bool)>) -> Self {
        let Some(&(_, first)) = readings.first() else { refuse!("lesson-audit-no-reading") };
        let agree = readings.iter().all(|(_, truth)| *truth == first);
        Self { verdict: if agree { Verdict::of(first) } else { Verdict::Depends }, readings }
    }
}

impl<R: Display, const N: usize> From<[(R, bool); N]> for Finding {
    #[track_caller]
    fn from(readings: [(R, bool); N]) -> Self {
        Self::from(Vec::from(readings))
    }
}

/// Checks a statement from a source. The verdict is computed from `finding`, and the build fails only if
/// it differs from the `reported` one, which is what the notebook tells its reader.
///
/// ```
/// use tefter::prelude::*;
///
/// audit("nine-is-prime", Fails, "9 is prime.", (2..9).all(|d| 9 % d != 0), "9 = 3 · 3");
/// audit("has-a-root", Depends, "x + 1 = 0 has a solution.", [
///     ("natural numbers", (0..9).any(|x| x + 1 == 0)),
///     ("integers", (-9..9).any(|x| x + 1 == 0)),
/// ], "x = −1");
/// ```
#[track_caller]
pub fn audit(
    id: impl Display,
    reported: Verdict,
    statement: impl Display,
    finding: impl Into<Finding>,
    evidence: impl Display,
) -> Shown {
    record_audit(
        &id.to_string(),
        reported,
        &statement.to_string(),
        finding.into(),
        evidence.to_string(),
        false,
    )
}

/// An [`audit`] of something that no source says: a guess of the course's own, which a reader might make too.
/// The errata keep these apart from a source's errors.
#[track_caller]
pub fn audit_guess(
    id: impl Display,
    reported: Verdict,
    statement: impl Display,
    finding: impl Into<Finding>,
    evidence: impl Display,
) -> Shown {
    record_audit(
        &id.to_string(),
        reported,
        &statement.to_string(),
        finding.into(),
        evidence.to_string(),
        true,
    )
}

#[track_caller]
fn record_audit(
    id: &str,
    reported: Verdict,
    statement: &str,
    finding: Finding,
    evidence: String,
    is_guess: bool,
) -> Shown {
    let Finding { verdict, readings } = finding;
    let mut lines: Vec<String> =
        readings.iter().map(|(name, truth)| format!("{name} — {}.", Verdict::of(*truth))).collect();
    lines.extend(Some(evidence).filter(|text| !text.is_empty()));

    let key = verdict.key();
    let mut fields = json!({ "kind": "audit", "id": id, "verdict": key, "reported": reported.key() });
    if is_guess {
        fields["guess"] = json!(true);
    }
    record(fields, statement, &lines.join(" "));

    lines.extend(is_guess.then(|| said!("lesson-audit-guess")));
    if verdict != reported {
        let warning = said!("lesson-audit-differs", reported = reported, verdict = verdict);
        eprintln!("{id}: {statement} {warning}");
        lines.push(warning);
    }
    let details: String = lines.iter().map(|line| format!("<br><small>{}</small>", escape(line))).collect();
    emit(
        "text/html",
        &format!(
            "<div class=\"tefter-audit\" data-verdict=\"{key}\" data-id=\"{}\"{}>{} {}{details}</div>",
            escape(id),
            if is_guess { " data-guess" } else { "" },
            verdict.heading(&verdict.to_string()),
            escape(statement),
        ),
    );
    Shown(())
}
