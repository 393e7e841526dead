use proptest::prelude::*;
use tefter::prelude::*;

use crate::support::{between, labels, refusal, seeded, speaking};

fn numbers(html: &str, attribute: &str) -> Vec<f64> {
    between(html, &format!(" {attribute}=\""), "\"").iter().filter_map(|value| value.parse().ok()).collect()
}

#[test]
fn the_periodicity_plot_marks_wins_losses_and_the_period() {
    let plot = WinPlot::new(0, (0..14).map(|n| n != 1 && (n < 2 || n % 4 != 0))).periodic(2, 4);
    let html = speaking("tr", || plot.to_html());
    // Ten wins and four losses, and one of each in the legend. A cross is two lines.
    assert_eq!((html.matches("<circle").count(), html.matches("<line").count()), (11, 2 * 5));
    assert_eq!(
        labels(&html)[..8],
        ["başlayan kazanır", "başlayan kaybeder", "ön periyot 2", "periyot 4", "1", "4", "8", "12"]
    );
    assert!(
        between(&html, "role=\"img\" aria-label=\"", "\"")[0]
            .contains("1, 4, 8 ve 12. Periyot 4, ön periyot 2.")
    );
    assert!(html.contains("viewBox") && html.contains("var(--tefter-win,") && !html.contains("#0000"));
    assert!(html.len() < 3500, "{}", html.len());
}

/// The numbers that a plot writes in one colour.
fn written_in(html: &str, colour: &str) -> Vec<u64> {
    let groups = between(html, &format!("middle;fill:var(--tefter-{colour},"), "</g>");
    groups.into_iter().flat_map(labels).map(|label| label.parse().unwrap()).collect()
}

#[test]
fn the_axis_is_an_even_scale_and_every_loss_has_its_number_apart_from_it() {
    let plot = |first: u64, loses: fn(u64) -> bool| {
        speaking("en", || WinPlot::new(first, (first..first + 25).map(|n| !loses(n))).to_html())
    };
    let html = plot(0, |n| [0, 2].contains(&(n % 7)));
    assert_eq!(written_in(&html, "muted"), [0, 5, 10, 15, 20]);
    assert_eq!(written_in(&html, "loss"), [0, 2, 7, 9, 14, 16, 21, 23]);
    assert_eq!(written_in(&plot(10, |n| n < 14), "loss"), [10, 11, 12, 13]);
    let crowded = plot(1000, |_| true);
    assert!(written_in(&crowded, "loss").is_empty(), "some numbers without the others would mislead");
    assert_eq!(written_in(&crowded, "muted"), [1000, 1005, 1010, 1015, 1020]);
}

#[test]
fn a_false_period_is_refused() {
    let plot = WinPlot::new(0, (0..20).map(|n| n % 4 != 0));
    assert_eq!(refusal(|| plot.periodic(0, 5)), "the values do not repeat with period 5 from n = 0 on");
    assert!(refusal(|| plot.periodic(0, 0)).contains("period 0"));
    assert!(refusal(|| plot.periodic(-1, 4)).ends_with("not −1"));
    assert!(refusal(|| WinPlot::new(0, std::iter::repeat(true))).contains("1 to 600"));
}

#[test]
fn bars_are_in_proportion_and_labelled() {
    let html = speaking("hr", || {
        Bars::new([("<X>", 0.5), ("O\n", 0.25)]).as_percent().axes("tko", "udio").to_html()
    });
    let widths = numbers(&html, "width");
    assert!((widths[0] - 2.0 * widths[1]).abs() <= 2.0 && widths[1] > 100.0, "{widths:?}");
    assert_eq!(labels(&html), ["&lt;X&gt;", "O ", "50\u{a0}%", "25\u{a0}%", "tko", "udio"]);
    assert_eq!(labels(&speaking("hr", || Bars::new([(1, 0), (2, 0)]).to_html())), ["1", "2", "0", "0"]);
    assert!(refusal(|| Bars::new([("a", f64::NAN)])).contains("not a finite number"));
}

#[test]
fn a_heat_map_writes_every_value_and_shades_by_rank() {
    let values = [[Some(2), None], [Some(8_265_820), Some(3)]];
    let html = speaking("tr", || {
        HeatMap::new(0..2, 0..2, |row, column| values[row][column]).axes("a", "b").to_html()
    });
    assert_eq!(labels(&html), ["2", "8.265.820", "3", "0", "1", "0", "1", "a", "b"]);
    assert_eq!(numbers(&html, "opacity"), [0.05, 0.55, 0.3]);
    assert!(refusal(|| HeatMap::new(0..0, 0..2, |a, b| a + b)).contains("1 to 100"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn every_value_is_drawn_inside_the_picture(
        first in prop_oneof![0..50u64, Just(u64::MAX - 200)],
        count in 1..200u64,
        preperiod in prop_oneof![0..60u64, Just(u64::MAX)],
        period in prop_oneof![1..60u64, Just(u64::MAX)],
    ) {
        let wins: Vec<bool> = (first..first + count).map(|n| n % period != 0).collect();
        let html = speaking("hr", || WinPlot::new(first, wins.clone()).periodic(preperiod, period).to_html());
        let height: f64 = between(&html, "viewBox=\"0 0 400 ", "\"")[0].parse().unwrap();
        prop_assert_eq!(numbers(&html, "cx").len(), 1 + wins.iter().filter(|&&win| win).count());
        prop_assert!(numbers(&html, "cx").iter().all(|x| (5.0..395.0).contains(x)));
        prop_assert!(numbers(&html, "cy").iter().all(|y| (5.0..height).contains(y)));
    }
}
