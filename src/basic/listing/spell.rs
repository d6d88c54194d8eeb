//! One line, from a Spectrum's bytes to text.

use super::tokenise::{Dialect, statements};
use super::{escapes, numbers};
use crate::basic::characters::{Character, END_OF_LINE, NUMBER};
use crate::basic::keyword::Keyword;
use crate::basic::number::Number;

/// A line's statements, for a person to read and edit. It leaves out the closing 13.
pub(crate) fn spell_line(line: &[u8]) -> String {
    spell(line, Dialect::default(), None)
}

/// The plainest text that reads back as these very bytes, which end with 13. Wherever it would be
/// misread, one more byte is written by its code.
pub(super) fn exactly(line: &[u8], dialect: Dialect) -> String {
    const MOST_MENDED: usize = 16;
    let mut coded = vec![false; line.len()];
    for tries in 0..=MOST_MENDED {
        if tries == MOST_MENDED {
            coded = line.iter().map(u8::is_ascii_alphanumeric).collect();
        }
        let text = spell(line, dialect, Some(&coded));
        let read = statements(&text, 0, dialect).bytes;
        if read == line {
            return text;
        }
        let alike = read.iter().zip(line).take_while(|(a, b)| a == b).count();
        let may_help = |&at: &usize| at == alike || line[at].is_ascii_alphanumeric();
        let mut suspects = (0..line.len() - 1).take(alike + 1).rev().filter(may_help);
        let is_value = |at: usize| line[at] == NUMBER || line[at] == b'"';
        if let Some(at) = suspects.find(|&at| !coded[at] && !is_value(at)) {
            coded[at] = true;
        }
    }
    let codes = &line[..line.len() - 1];
    codes.iter().copied().map(escapes::by_number).collect()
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
    let mut rest = *codes;
    if let Some(letter) = Character::take(&mut rest).and_then(Character::accented) {
        *codes = rest;
        return letter.into();
    }
    let colour = escapes::spell_colour(codes).map(|text| (text, 2));
    let (text, length) = colour.unwrap_or_else(|| (escapes::spell(codes[0]), 1));
    *codes = &codes[length..];
    text
}

/// Given which bytes are to be `coded`, it also writes what is unseen: the spaces between words, and
/// what a `DEF FN` last held.
fn spell(line: &[u8], dialect: Dialect, coded: Option<&[bool]>) -> String {
    let line = line.strip_suffix(&[END_OF_LINE]).unwrap_or(line);
    let is_coded = |rest: &[u8]| coded.is_some_and(|it| it[line.len() - rest.len()]);
    let mut rest = line;
    let mut text = String::new();
    // Where the digits start that the next hidden value belongs to, and whether they follow `BIN`.
    let (mut digits, mut is_binary, mut is_in_parameters) = (0, false, false);
    while let [code, after @ ..] = rest {
        match (*code, Keyword::of(*code), after.split_first_chunk()) {
            _ if is_coded(rest) || *code == b' ' && coded.is_some() => {
                text += &escapes::by_number(*code);
                rest = after;
            }
            (_, Some(keyword), _) => {
                push_keyword(&mut text, keyword);
                if keyword == Keyword::Rem && !after.is_empty() {
                    return text + &literally(after);
                }
                is_in_parameters = keyword == Keyword::DefFn;
                (rest, digits, is_binary) = (after, text.len(), keyword == Keyword::Bin);
            }
            (NUMBER, _, Some((&value, after))) => {
                let shown = if is_binary {
                    numbers::binary(&text[digits..]).0
                } else {
                    last_number(&text[digits..], dialect)
                };
                let is_implied = if is_in_parameters {
                    coded.is_none() || value == [0; 5]
                } else {
                    shown.is_some_and(|it| it.to_bytes() == value)
                };
                if !is_implied {
                    text += &format!("\\{{={}}}", numbers::spell_exact(value));
                }
                (rest, digits, is_binary) = (after, text.len(), false);
            }
            (b'"', ..) => {
                let before = line[..line.len() - rest.len()]
                    .last()
                    .copied()
                    .and_then(Keyword::of);
                if matches!(before, Some(Keyword::Val | Keyword::ValString)) {
                    push_expression(&mut text, &mut rest, is_coded);
                } else {
                    let length = after.iter().position(|&it| it == b'"');
                    let string;
                    (string, rest) = rest.split_at(length.map_or(rest.len(), |it| it + 2));
                    text += &literally(string);
                }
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

/// Takes a string that `VAL` is to work out, whose keywords are spelt as such.
fn push_expression(text: &mut String, rest: &mut &[u8], is_coded: impl Fn(&[u8]) -> bool) {
    let mut quotes = 0;
    while let [code, after @ ..] = *rest
        && (quotes == 0 || quotes % 2 == 1 || *code == b'"')
    {
        quotes += usize::from(*code == b'"');
        match Keyword::of(*code).filter(|it| it.is_in_expressions() && quotes % 4 == 1) {
            _ if is_coded(rest) => *text += &escapes::by_number(*code),
            Some(keyword) => push_keyword(text, keyword),
            None => {
                *text += &take_literal(rest);
                continue;
            }
        }
        *rest = after;
    }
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
