//! Formats from pravopis.hr and the Türk Dil Kurumu, and for other languages from Unicode's CLDR.

use tefter::prelude::*;

use crate::support::{refusal, speaking};

#[test]
fn each_language_has_its_own_format() {
    let samples = || [number(255_168), decimal(std::f64::consts::PI, 2), percent(5, 8), number(5478)];
    assert_eq!(speaking("hr", samples), ["255\u{a0}168", "3,14", "62,5\u{a0}%", "5478"]);
    assert_eq!(speaking("tr", samples), ["255.168", "3,14", "%62,5", "5478"]);
    assert_eq!(speaking("en", samples), ["255,168", "3.14", "62.5%", "5478"]);
    assert_eq!(speaking("de", samples), ["255.168", "3,14", "62,5%", "5478"]);
    let million = |language| speaking(language, || number(-1_234_567.5));
    assert_eq!(million("hr-BA"), "−1\u{a0}234\u{a0}567,5");
    assert_eq!(million("fr"), "−1\u{202f}234\u{202f}567,5");
    assert_eq!(million("hi"), "−12,34,567.5");
    assert_eq!([million("qqq"), million("7-")], ["−1,234,567.5"; 2]);
}

#[test]
fn any_number_type_needs_no_cast() {
    speaking("tr", || {
        assert_eq!(number(u64::MAX), "18.446.744.073.709.551.615");
        assert_eq!(number(i8::MIN), "−128");
        assert_eq!([3usize].iter().map(number).collect::<Vec<_>>(), ["3"]);
        assert_eq!([number(0.1f32), number(0.1 + 0.2), number(100.0)], ["0,1", "0,3", "100"]);
        assert_eq!([number(1.234e-9), number(-0.0), number(f64::NEG_INFINITY)], ["0,00000000123", "0", "−∞"]);
    });
}

#[test]
fn rounding_is_as_at_school_and_never_invents_a_certainty() {
    speaking("tr", || {
        assert_eq!(
            [decimal(2.5, 0), decimal(0.125, 2), decimal(-0.001, 2), decimal(7, 1)],
            ["3", "0,13", "0,00", "7,0"]
        );
        assert_eq!([percent(9997, 10_000), percent(1, 10_000)], ["%99,97", "%0,01"]);
        assert_eq!([percent(3, 3u8), percent(0, 3), percent(-0.25, 1)], ["%100", "%0", "−%25"]);
    });
}

#[test]
fn fractions_are_reduced() {
    let fractions =
        speaking("hr", || [fraction(2, 6usize), fraction(6, 3), fraction(0, -5), fraction(1, -2)]);
    assert_eq!(fractions, ["1/3", "2", "0", "−1/2"]);
    assert_eq!(refusal(|| fraction(1, 0)), "cannot divide by zero");
    assert_eq!(refusal(|| percent(1, 0)), "cannot divide by zero");
}
