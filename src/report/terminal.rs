//! Text that was written for a terminal: its colours are kept and its other control codes obeyed or dropped.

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

/// `text` as the content of a `<pre>` element.
pub fn to_html(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    let mut style = Style::default();
    for line in text.trim_end_matches(['\r', '\n']).split('\n') {
        let start = html.len();
        // A progress bar redraws its line after a carriage return; only the last drawing stays.
        for drawing in line.trim_end_matches('\r').split('\r') {
            html.truncate(start);
            let mut pieces = drawing.split('\u{1b}');
            style.write(&mut html, pieces.next().unwrap_or_default());
            for piece in pieces {
                let rest = style.obey(piece);
                style.write(&mut html, rest);
            }
        }
        html.push('\n');
    }
    html.pop();
    html
}

impl Style {
    /// Applies the escape sequence that `piece` starts with, and returns the text after it.
    fn obey<'a>(&mut self, piece: &'a str) -> &'a str {
        if let Some(sequence) = piece.strip_prefix('[') {
            let Some(end) = sequence.find(|c| ('@'..='~').contains(&c)) else { return "" };
            if sequence[end..].starts_with('m') {
                self.select(sequence[..end].split([';', ':']).map(|code| code.parse().unwrap_or(0)));
            }
            &sequence[end + 1..]
        } else if piece.starts_with(']') {
            piece.split_once('\u{7}').map_or("", |(_, rest)| rest)
        } else {
            piece.get(if piece.starts_with('(') { 2 } else { 1 }..).unwrap_or(piece)
        }
    }

    fn select(&mut self, mut codes: impl Iterator<Item = u8>) {
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self::default(),
                1 | 22 => self.bold = code == 1,
                4 | 24 => self.underline = code == 4,
                30..=37 | 90..=97 => self.colour = usize::from(code % 10),
                39 => self.colour = 0,
                38 => self.colour = extended(&mut codes),
                48 | 58 => _ = extended(&mut codes),
                _ => {}
            }
        }
    }

    fn write(self, html: &mut String, text: &str) {
        let mut shown = String::with_capacity(text.len());
        for character in text.chars() {
            match character {
                '\u{8}' => _ = shown.pop(),
                _ if character.is_control() && character != '\t' => {}
                _ => shown.push(character),
            }
        }
        let names = [
            COLOURS[self.colour],
            if self.bold { "bold" } else { "" },
            if self.underline { "line" } else { "" },
        ];
        let classes: Vec<_> =
            names.iter().filter(|name| !name.is_empty()).map(|n| format!("ansi-{n}")).collect();
        if classes.is_empty() || shown.is_empty() {
            html.push_str(&escape(&shown));
        } else {
            html.extend(["<span class=\"", &classes.join(" "), "\">", &escape(&shown), "</span>"]);
        }
    }
}

/// Reads a colour of the 256-colour or the true-colour form, as an index of [`COLOURS`].
fn extended(codes: &mut impl Iterator<Item = u8>) -> usize {
    let mut next = || usize::from(codes.next().unwrap_or(0));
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
    fn a_hyperlink_leaves_its_text() {
        assert_eq!(to_html("\u{1b}]8;;file:///a\u{1b}\\a.rs\u{1b}]8;;\u{7}!"), "a.rs!");
    }
}
