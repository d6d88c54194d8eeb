//! Finding the keywords in a line's text, so as to colour them. It need not be a valid line.

use crate::basic::Keyword;
use crate::screen::{Attr, Cell, Color, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Keyword(Keyword),
    Quoted,
    Remark,
}

impl Kind {
    /// For white paper.
    pub(super) fn ink(self) -> Color {
        match self {
            Self::Plain => Color::Black,
            Self::Keyword(_) => Color::Blue,
            Self::Quoted => Color::Red,
            Self::Remark => Color::Magenta,
        }
    }
}

/// What each character is part of.
pub(super) fn kinds(text: &[char]) -> Vec<Kind> {
    let mut kinds = Vec::with_capacity(text.len());
    while let rest @ [first, after @ ..] = &text[kinds.len()..] {
        let keyword = Keyword::ALL
            .iter()
            .filter_map(|&it| Some((spelt(it, rest)?, it)))
            .max();
        let (length, kind) = match keyword {
            _ if kinds.last() == Some(&Kind::Keyword(Keyword::Rem)) => (rest.len(), Kind::Remark),
            Some((length, keyword)) => (length, Kind::Keyword(keyword)),
            None if *first == '"' => {
                let end = after.iter().position(|&c| c == '"');
                (end.map_or(rest.len(), |end| end + 2), Kind::Quoted)
            }
            None => {
                let word = rest.iter().take_while(|c| c.is_alphabetic());
                (word.count().max(1), Kind::Plain)
            }
        };
        kinds.resize(kinds.len() + length, kind);
    }
    kinds
}

/// The length of this keyword, if the text starts with it. A space inside it may be left out.
fn spelt(keyword: Keyword, text: &[char]) -> Option<usize> {
    let mut length = 0;
    for letter in keyword.spelling().chars() {
        match text.get(length) {
            Some(c) if c.eq_ignore_ascii_case(&letter) => length += 1,
            _ if letter == ' ' => {}
            _ => return None,
        }
    }
    let is_letter = |at: usize| text.get(at).is_some_and(|c| c.is_alphabetic());
    (!(is_letter(length - 1) && is_letter(length))).then_some(length)
}

pub(super) fn coloured(text: &[char]) -> impl Iterator<Item = (char, Color)> {
    text.iter()
        .copied()
        .zip(kinds(text).into_iter().map(Kind::ink))
}

pub(super) fn keywords(text: &[char]) -> impl DoubleEndedIterator<Item = Keyword> + use<> {
    kinds(text).into_iter().filter_map(|kind| match kind {
        Kind::Keyword(keyword) => Some(keyword),
        _ => None,
    })
}

pub(super) fn print(screen: &mut Screen, at: Cell, text: &str, attr: Attr) {
    let text: Vec<char> = text.chars().collect();
    for ((c, ink), column) in coloured(&text).zip(0..) {
        screen.put(at.offset(column, 0), c, attr.with_ink(ink));
    }
}
