//! Text that was written for a terminal: its colours are kept and its other control codes obeyed or dropped.

use anstyle_parse::{Params, Parser, Perform};

use super::html::escape;

/// Every colour becomes the nearest of six that the page defines, so that it reads on light and on dark.
/// Black, white and grey become the page's own ink. The index has one bit each for red, green and blue.
const COLOURS: [&str; 8] = ["", "red", "green", "yellow", "blue", "magenta", "cyan", ""];

#[derive(Clone, Copy, Default)]
struct Style {
    colour: usize,
    bold: bool,
    underline: bool,
}

#[derive(Default)]
struct Screen {
    html: String,
    style: Style,
    /// What was printed since the style last changed.
    shown: String,
}

/// `text` as the content of a `<pre>` element.
pub fn to_html(text: &str) -> String {
    let mut screen = Screen::default();
    for line in text.trim_end_matches(['\r', '\n']).split('\n') {
        let start = screen.html.len();
        // A progress bar redraws its line after a carriage return; only the last drawing stays.
        for drawing in line.trim_end_matches('\r').split('\r') {
            screen.html.truncate(start);
            // With a parser of its own, a sequence that never ends takes no more than its line.
            let mut parser: Parser = Parser::default();
            drawing.bytes().for_each(|byte| parser.advance(&mut screen, byte));
            screen.flush();
        }
        screen.html.push('\n');
    }
    screen.html.pop();
    screen.html
}

impl Perform for Screen {
    fn print(&mut self, character: char) {
        self.shown.extend(Some(character).filter(|character| !character.is_control()));
    }

    fn execute(&mut self, control: u8) {
        match control {
            b'\t' => self.shown.push('\t'),
            b'\x08' => _ = self.shown.pop(),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, codes: &Params, private: &[u8], _overflowed: bool, action: u8) {
        if action == b'm' && private.is_empty() {
            self.flush();
            self.style.select(codes.iter().flatten().map(|&code| usize::from(code)));
        }
    }
}

impl Screen {
    fn flush(&mut self) {
        let Style { colour, bold, underline } = self.style;
        let names = [COLOURS[colour], if bold { "bold" } else { "" }, if underline { "line" } else { "" }];
        let classes: Vec<_> =
            names.iter().filter(|name| !name.is_empty()).map(|n| format!("ansi-{n}")).collect();
        let shown = std::mem::take(&mut self.shown);
        if classes.is_empty() || shown.is_empty() {
            self.html.push_str(&escape(&shown));
        } else {
            self.html.extend(["<span class=\"", &classes.join(" "), "\">", &escape(&shown), "</span>"]);
        }
    }
}

impl Style {
    fn select(&mut self, mut codes: impl Iterator<Item = usize>) {
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self::default(),
                1 | 22 => self.bold = code == 1,
                4 | 24 => self.underline = code == 4,
                30..=37 | 90..=97 => self.colour = code % 10,
                39 => self.colour = 0,
                38 => self.colour = extended(&mut codes),
                48 | 58 => _ = extended(&mut codes),
                _ => {}
            }
        }
    }
}

/// Reads a colour of the 256-colour or the true-colour form, as an index of [`COLOURS`].
fn extended(codes: &mut impl Iterator<Item = usize>) -> usize {
    let mut next = || codes.next().unwrap_or(0);
    let channels = match (next(), next()) {
        (5, index @ 0..16) => return index % 8,
        (5, index @ 16..232) => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6],
        (2, red) => [red, next(), next()],
        _ => return 0,
    };
    let brightest = channels.into_iter().max().unwrap_or(0);
    channels.iter().enumerate().map(|(bit, channel)| usize::from(channel * 3 > brightest * 2) << bit).sum()
}

#[cfg(test)]
mod tests {
    use super::to_html;

    #[test]
    fn colours_last_until_reset_and_text_stays_text() {
        assert_eq!(
            to_html("\u{1b}[1;31m<a\nb\u{1b}[0m c"),
            "<span class=\"ansi-red ansi-bold\">&lt;a</span>\n<span class=\"ansi-red ansi-bold\">b</span> c"
        );
    }

    #[test]
    fn extended_colours_become_the_nearest_plain_one() {
        assert_eq!(to_html("\u{1b}[38;5;28mx"), "<span class=\"ansi-green\">x</span>");
        assert_eq!(to_html("\u{1b}[38;2;10;20;250mx"), "<span class=\"ansi-blue\">x</span>");
        assert_eq!(to_html("\u{1b}[48;5;1m\u{1b}[38;5;246mx"), "x");
    }

    #[test]
    fn a_progress_bar_leaves_its_last_state() {
        assert_eq!(to_html("10%\r\u{1b}[2K100%\r\nab\u{8}c\n"), "100%\nac");
    }

    #[test]
    fn a_sequence_that_never_ends_takes_only_its_line() {
        assert_eq!(to_html("č\t\u{1b}]0;title\nş\u{1b}[3\nb\u{7}\u{9b}\u{7f}"), "č\t\nş\nb");
    }

    #[test]
    fn a_hyperlink_leaves_its_text() {
        assert_eq!(to_html("\u{1b}]8;;file:///a\u{1b}\\a.rs\u{1b}]8;;\u{7}!"), "a.rs!");
    }
}
