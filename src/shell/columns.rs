//! Fitting text into columns.

use textwrap::{Options, WordSplitter};

use crate::screen::{Area, Attr, Cell, Point, Screen};
use crate::words::Phrase;

/// A tiny digit's width in pixels, with the gap after it.
pub(crate) const TINY_WIDTH: i32 = 4;

/// A phrase in the screen's language.
pub(crate) fn say(screen: &Screen, phrase: impl Into<Phrase>) -> String {
    phrase.into().words(screen.language())
}

/// Writes one line, and returns the cell after it.
pub(crate) fn print(
    screen: &mut Screen,
    at: impl Into<Cell>,
    phrase: impl Into<Phrase>,
    attr: Attr,
) -> Cell {
    screen.print(at, &say(screen, phrase), attr)
}

/// How many cells a text takes.
pub(crate) fn width(text: &str) -> i32 {
    text.chars().count().try_into().unwrap_or(i32::MAX)
}

/// The text, cut to end in `…` if it is wider than `columns`.
pub(crate) fn fitted(text: &str, columns: i32) -> String {
    let text = crate::text::composed(text);
    if width(&text) > columns {
        text.chars()
            .take((columns - 1).max(0) as usize)
            .chain(['…'])
            .collect()
    } else {
        text
    }
}

/// A count in as many of its digits as `columns` has room for: `9999`, `12k`, `2M`.
pub(crate) fn brief(count: u64, columns: i32) -> String {
    let forms = [
        (1, ""),
        (1_000, "k"),
        (1_000_000, "M"),
        (1_000_000_000, "G"),
    ];
    let mut forms = forms
        .into_iter()
        .map(|(unit, suffix)| format!("{}{suffix}", count / unit));
    forms
        .find(|form| width(form) <= columns)
        .unwrap_or_else(|| "many".to_owned())
}

/// Writes a line in the middle of an area's top row.
pub(crate) fn centered(screen: &mut Screen, area: Area, text: impl Into<Phrase>, attr: Attr) {
    let text = fitted(&say(screen, text), area.width);
    screen.print(area.at((area.width - width(&text)) / 2, 0), &text, attr);
}

/// Writes a number in tiny digits, which hang either side of the point `top`.
pub(crate) fn tiny(screen: &mut Screen, top: Point, digits: &str) {
    let left = top.offset(-width(digits) * TINY_WIDTH / 2, 0);
    for (digit, place) in digits.chars().zip(0..) {
        let corner = left.offset(place * TINY_WIDTH, 0);
        screen.stamp(corner, &format!("tiny{digit}"), false);
    }
}

/// Breaks text into lines at spaces and line feeds, and inside a word only if it is too long.
pub(crate) fn wrap(text: &str, columns: i32) -> Vec<String> {
    let options = Options::new(columns.max(1) as usize).word_splitter(WordSplitter::NoHyphenation);
    let wrapped = |paragraph: &str| -> Vec<String> {
        let words = paragraph
            .split_whitespace()
            .collect::<Vec<&str>>()
            .join(" ");
        let lines = textwrap::wrap(&words, &options);
        lines.into_iter().map(String::from).collect()
    };
    text.lines().flat_map(wrapped).collect()
}

/// Writes as much wrapped text as the area holds.
pub(crate) fn paragraph(screen: &mut Screen, area: Area, text: impl Into<Phrase>, attr: Attr) {
    for (line, row) in wrap(&say(screen, text), area.width)
        .iter()
        .zip(0..area.height)
    {
        screen.print(area.at(0, row), line, attr);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_words_whole_and_blank_lines() {
        assert_eq!(
            wrap("No hi ha camí!!\n\nlaberint", 6),
            ["No hi", "ha", "camí!!", "", "laberi", "nt"]
        );
    }
}
