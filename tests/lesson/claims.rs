use tefter::prelude::*;

use crate::support::{printed, refusal};

const RECORD: &str = "application/vnd.tefter.record.v1+json";

#[test]
fn a_claim_prints_a_record_with_its_place() {
    let line = line!() + 1;
    let cell = printed(|| claim(true, "\"a\" < b\nEVCXR_END_CONTENT").evcxr_display());
    assert_eq!(cell.types(), [RECORD, "text/html"]);
    let fields = r#""kind":"claim","holds":true,"statement":"\"a\" < b\nEVCXR_END_CONTENT","evidence":"""#;
    assert_eq!(cell.blocks[0].1, format!(r#"{{{fields},"at":{{"file":{:?},"line":{line}}}}}"#, file!()));
    assert!(cell.blocks[1].1.starts_with("<p class=\"tefter-claim\">"));
    assert!(cell.blocks[1].1.contains("Provjereno:</strong> &quot;a&quot; &lt; b"));
    assert_eq!(cell.stderr, "");
}

#[test]
fn a_false_claim_warns_and_the_cell_goes_on() {
    let cell = printed(|| {
        claim_eq(7, 5, "Period je 5.");
        claim_eq(vec![0, 2], [0, 2], "Dalje.");
    });
    assert!(cell.blocks[0].1.contains(r#""holds":false"#));
    assert!(cell.blocks[2].1.contains(r#""holds":true"#));
    assert!(cell.blocks.iter().step_by(2).all(|(_, record)| record.contains("claims.rs\",\"line\":2")));
    assert_eq!(cell.stderr, "Tvrdnja ne vrijedi: Period je 5. Izračun daje 7, a očekuje se 5.\n");
}

#[test]
fn an_audit_computes_its_verdict_from_the_readings() {
    let cell = printed(|| {
        set_language("tr");
        audit("a", Fails, "A", false, 3);
        audit("b", Depends, "B", [("dar", true), ("geniş", false)], "1/3");
        audit("c", Holds, "C", vec![("dar", true), ("geniş", true)], "");
    });
    for (pair, verdict) in cell.blocks.chunks(2).zip(["fails", "depends", "holds"]) {
        assert!(pair[0].1.contains(&format!(r#""verdict":"{verdict}","reported":"{verdict}""#)));
        assert!(pair[1].1.starts_with(&format!("<div class=\"tefter-audit\" data-verdict=\"{verdict}\"")));
    }
    assert_eq!(cell.blocks.len(), 6);
    assert!(cell.blocks[2].1.contains(r#""evidence":"dar — Doğru. geniş — Yanlış. 1/3""#));
    assert_eq!(cell.stderr, "");
}

#[test]
fn an_audit_that_reports_another_verdict_warns() {
    let cell = printed(|| audit("<id>", Holds, "S.", false, "<b>").evcxr_display());
    assert!(cell.blocks[0].1.contains(r#""verdict":"fails","reported":"holds""#));
    assert!(!cell.blocks[1].1.contains("<b>") && !cell.blocks[1].1.contains("<id>"));
    assert_eq!(cell.stderr, "<id>: S. Bilježnica navodi „Vrijedi”, a izračun daje „Ne vrijedi”.\n");
}

#[test]
fn an_audit_needs_a_reading() {
    let none: Vec<(&str, bool)> = Vec::new();
    assert_eq!(refusal(|| audit("a", Holds, "A", none, "")), "an audit needs at least one reading");
}

#[test]
fn an_observation_is_checked_as_a_claim_but_does_not_look_like_one() {
    let cell = printed(|| {
        observation(true, "6 < 7");
        observation(false, "S.");
    });
    assert!(cell.blocks[0].1.starts_with(r#"{"kind":"claim","holds":true,"examples":true,"#));
    let shown = &cell.blocks[1].1;
    assert!(
        shown.contains("nije dokaz:</strong> 6 &lt; 7")
            && !shown.contains('✓')
            && !shown.contains("Provjereno")
    );
    assert!(
        cell.blocks[2].1.contains(r#""holds":false"#) && cell.blocks[2].1.contains("tests/lesson/claims.rs")
    );
    assert_eq!(cell.stderr, "Tvrdnja ne vrijedi: S.\n");
}

#[test]
fn only_a_guess_is_recorded_and_shown_as_one() {
    let cell = printed(|| {
        audit_guess("a", Fails, "A", false, "E");
        audit("b", Fails, "B", false, "E");
    });
    assert!(cell.blocks[0].1.contains(r#""guess":true,"statement":"A","evidence":"E""#));
    assert!(cell.blocks[1].1.contains(" data-guess>") && cell.blocks[1].1.contains("naša pretpostavka"));
    assert!(cell.blocks[2..].iter().all(|(_, block)| !block.contains("guess")));
}
