//! Claims (what the lesson says) and audits (what an article says), printed as records for the build.

use std::fmt::{self, Debug, Display};
use std::panic::Location;

use super::html::{Colour, escape, json_string};
use super::show::{Shown, emit};
use crate::say;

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
        let (sign, colour) = self.badge();
        format!("<strong><span aria-hidden=\"true\" style=\"color:{colour}\">{sign}</span> {word}:</strong>")
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Holds => say!(hr: "Vrijedi", tr: "Doğru", en: "Holds"),
            Self::Fails => say!(hr: "Ne vrijedi", tr: "Yanlış", en: "Fails"),
            Self::Depends => say!(hr: "Ovisi o tumačenju", tr: "Yoruma bağlı", en: "Depends on the reading"),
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
    let evidence = say!(
        hr: "Izračun daje {computed:?}, a očekuje se {expected:?}.",
        tr: "Hesaplanan: {computed:?}; beklenen: {expected:?}.",
        en: "Computed {computed:?}, expected {expected:?}.",
    );
    record_claim(false, &statement.to_string(), &evidence)
}

#[track_caller]
fn record_claim(holds: bool, statement: &str, evidence: &str) -> Shown {
    record(&format!(r#""kind":"claim","holds":{holds}"#), statement, evidence);
    let word = if holds {
        say!(hr: "Provjereno", tr: "Doğrulandı", en: "Checked")
    } else {
        say!(hr: "Tvrdnja ne vrijedi", tr: "İddia yanlış", en: "False claim")
    };
    let text = format!("{statement} {evidence}");
    let text = text.trim_end();
    let heading = Verdict::of(holds).heading(&word);
    emit("text/html", &format!("<p class=\"tefter-claim\">{heading} {}</p>", escape(text)));
    if !holds {
        eprintln!("{word}: {text}");
    }
    Shown(())
}

#[track_caller]
fn record(fields: &str, statement: &str, evidence: &str) {
    let at = Location::caller();
    let (statement, evidence) = (json_string(statement), json_string(evidence));
    let at = format!(r#"{{"file":{},"line":{}}}"#, json_string(at.file()), at.line());
    emit(RECORD, &format!(r#"{{{fields},"statement":{statement},"evidence":{evidence},"at":{at}}}"#));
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
        let Some(&(_, first)) = readings.first() else {
            super::language::misuse!(
                hr: "provjera treba barem jedno tumačenje",
                tr: "denetim için en az bir yorum gerekir",
                en: "an audit needs at least one reading",
            )
        };
        let agree = readings.iter().all(|(_, truth)| *truth == first);
        Self {
            verdict: if agree { Verdict::of(first) } else { Verdict::Depends },
            readings: readings.into_iter().map(|(name, truth)| (name.to_string(), truth)).collect(),
        }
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
    let (id, statement) = (id.to_string(), statement.to_string());
    let Finding { verdict, readings } = finding.into();
    let mut lines: Vec<String> =
        readings.iter().map(|(name, truth)| format!("{name} — {}.", Verdict::of(*truth))).collect();
    lines.extend(Some(evidence.to_string()).filter(|text| !text.is_empty()));

    let (key, reported_key) = (verdict.key(), reported.key());
    let fields =
        format!(r#""kind":"audit","id":{},"verdict":"{key}","reported":"{reported_key}""#, json_string(&id));
    record(&fields, &statement, &lines.join(" "));

    if verdict != reported {
        let warning = say!(
            hr: "Bilježnica navodi „{reported}”, a izračun daje „{verdict}”.",
            tr: "Defterde “{reported}” yazıyor, hesap ise “{verdict}” diyor.",
            en: "The notebook reports “{reported}”, but the computation gives “{verdict}”.",
        );
        eprintln!("{id}: {statement} {warning}");
        lines.push(warning);
    }
    let details: String = lines.iter().map(|line| format!("<br><small>{}</small>", escape(line))).collect();
    emit(
        "text/html",
        &format!(
            "<div class=\"tefter-audit\" data-verdict=\"{key}\" data-id=\"{}\">{} {}{details}</div>",
            escape(&id),
            verdict.heading(&verdict.to_string()),
            escape(&statement),
        ),
    );
    Shown(())
}
