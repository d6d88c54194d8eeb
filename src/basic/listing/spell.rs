//! One line, from a Spectrum's bytes to text.

use super::tokenise::{Dialect, statements};
use super::{escapes, numbers};
use crate::basic::characters::{END_OF_LINE, NUMBER};
use crate::basic::keyword::Keyword;
use crate::basic::number::Number;

/// How much is written by its code, so that it cannot be taken for anything else.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Care {
    None,
    /// Spaces between the words, and what a `DEF FN` last held.
    Unseen,
    /// Also the letters and digits outside strings.
    Words,
}

/// A line's statements, for a person to read and edit. It leaves out the closing 13.
pub(crate) fn spell_line(line: &[u8]) -> String {
    spell(line, Dialect::default(), Care::None)
}

/// The plainest text that reads back as these very bytes, which end with 13.
pub(super) fn exactly(line: &[u8], dialect: Dialect) -> String {
    let texts = [Care::None, Care::Unseen, Care::Words].map(|care| spell(line, dialect, care));
    let reads_back = |text: &String| statements(text, 0, dialect).bytes == line;
    texts.into_iter().find(reads_back).unwrap_or_else(|| {
        let codes = &line[..line.len() - 1];
        codes.iter().copied().map(escapes::by_number).collect()
    })
}

/// What stands in a string or a remark.
pub(super) fn literally(mut codes: &[u8]) -> String {
    let mut text = String::new();
    while !codes.is_empty() {
        text += &take_literal(&mut codes);
    }
    text
}

fn take_literal(codes: &mut &[u8]) -> String {
    let colour = escapes::spell_colour(codes).map(|text| (text, 2));
    let (text, length) = colour.unwrap_or_else(|| (escapes::spell(codes[0]), 1));
    *codes = &codes[length..];
    text
}

fn spell(line: &[u8], dialect: Dialect, care: Care) -> String {
    let mut rest = line.strip_suffix(&[END_OF_LINE]).unwrap_or(line);
    let mut text = String::new();
    // Where the digits start that the next hidden value belongs to, and whether they follow `BIN`.
    let (mut digits, mut is_binary, mut is_in_parameters) = (0, false, false);
    while let [code, after @ ..] = rest {
        match (*code, Keyword::of(*code), after.split_first_chunk()) {
            (_, Some(keyword), _) => {
                push_keyword(&mut text, keyword);
                if keyword == Keyword::Rem && !after.is_empty() {
                    return text + &literally(after);
                }
                is_in_parameters = keyword == Keyword::DefFn;
                (rest, digits, is_binary) = (after, text.len(), keyword == Keyword::Bin);
            }
            (NUMBER, _, Some((&value, after))) => {
                let shown = match is_binary {
                    true => numbers::binary(&text[digits..]).0,
                    false => last_number(&text[digits..], dialect),
                };
                let is_implied = match is_in_parameters {
                    true => care == Care::None,
                    false => shown.is_some_and(|it| it.to_bytes() == value),
                };
                if !is_implied {
                    text += &format!("\\{{={}}}", numbers::spell_exact(value));
                }
                (rest, digits, is_binary) = (after, text.len(), false);
            }
            (b'"', ..) => {
                let length = after.iter().position(|&it| it == b'"');
                let string;
                (string, rest) = rest.split_at(length.map_or(rest.len(), |it| it + 2));
                text += &literally(string);
            }
            _ if *code == b' ' && care >= Care::Unseen
                || code.is_ascii_alphanumeric() && care >= Care::Words =>
            {
                text += &escapes::by_number(*code);
                rest = after;
            }
            _ => {
                is_in_parameters &= *code != b')';
                text += &take_literal(&mut rest);
            }
        }
    }
    text.truncate(text.trim_end().len());
    text
}

fn push_keyword(text: &mut String, keyword: Keyword) {
    let (before, after) = keyword.spaces();
    let is_word = keyword.spelling().starts_with(char::is_alphabetic);
    let would_join = is_word && text.ends_with(char::is_alphanumeric);
    if (before || would_join) && !text.is_empty() && !text.ends_with(' ') {
        text.push(' ');
    }
    text.push_str(keyword.spelling());
    text.extend(after.then_some(' '));
}

/// The value of the number that a text ends with.
fn last_number(text: &str, dialect: Dialect) -> Option<Number> {
    const LONGEST: usize = 40;
    let text = text.trim_end();
    let tail = text.trim_end_matches(|c: char| c.is_ascii_digit() || ".eE+-".contains(c));
    (tail.len().max(text.len().saturating_sub(LONGEST))..text.len()).find_map(|start| {
        let (value, length) = numbers::decimal(&text[start..], dialect.rounds_as_typed)?;
        value.filter(|_| start + length == text.len())
    })
}
