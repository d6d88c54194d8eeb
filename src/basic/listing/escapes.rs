//! How listings write the codes that a keyboard lacks: as zmakebas, BASin and bas2tap do.

use crate::basic::characters::{FIRST_BLOCK, FIRST_GRAPHIC, character_of};
use crate::basic::keyword::Keyword;

/// A column of a block graphic: empty, its top, its bottom, and both.
const HALVES: &[u8; 4] = b" '.:";
/// In the order of their codes.
const CONTROLS: [&str; 8] = [
    "ink", "paper", "flash", "bright", "inverse", "over", "at", "tab",
];
const INK: u8 = 16;
const INVERSE: u8 = 20;
/// No escape in braces is longer.
const LONGEST: usize = 120;

/// The codes of the backslash escape that a text starts with, and its length.
pub(super) fn backslashed(text: &str) -> Option<(Vec<u8>, usize)> {
    let after = text.strip_prefix('\\')?;
    let half = |sign: &u8| HALVES.iter().position(|it| it == sign);
    let (code, length) = match after.as_bytes() {
        [b'{', ..] => {
            let inside = braced(after)?;
            let codes = c_number(inside).map(|code| vec![code]);
            return Some((codes.or_else(|| controls(inside))?, inside.len() + 3));
        }
        [b'#', ..] => (after.get(1..4)?.parse().ok()?, 5),
        [letter @ (b'a'..=b'u' | b'A'..=b'U'), ..] => (graphic(*letter), 2),
        [b'*', ..] => (127, 2),
        [sign @ (b'\\' | b'@' | b'`'), ..] => (*sign, 2),
        [left, right, ..] => (block(half(left)?, half(right)?), 3),
        _ => return None,
    };
    Some((vec![code], length))
}

/// The same for bas2tap, which has braces alone: `{A}`, `{+8}`, `{7F}`, `{(C)}`, `{AT 1,2}`.
pub(super) fn in_braces(text: &str) -> Option<(Vec<u8>, usize)> {
    let inside = braced(text)?;
    let capitals = inside.to_ascii_uppercase();
    let name = capitals.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
    let is_named = CONTROLS.iter().any(|it| it.eq_ignore_ascii_case(name));
    let codes = match capitals.as_bytes() {
        [letter @ b'A'..=b'U'] => vec![graphic(*letter)],
        [b'-', key @ b'1'..=b'8'] => vec![FIRST_BLOCK + key % 8],
        [b'+', key @ b'1'..=b'8'] => vec![FIRST_BLOCK + 15 - key % 8],
        [b'0'..=b'9' | b'A'..=b'F', _] => vec![u8::from_str_radix(inside, 16).ok()?],
        b"(C)" => vec![127],
        b"CODE" => vec![Keyword::Code.code()],
        b"CAT" => vec![Keyword::Cat.code()],
        _ => controls(inside).filter(|_| is_named || inside.contains(' '))?,
    };
    Some((codes, inside.len() + 2))
}

pub(super) fn braced(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('{')?;
    Some(&rest[..rest.bytes().take(LONGEST).position(|it| it == b'}')?])
}

fn graphic(letter: u8) -> u8 {
    FIRST_GRAPHIC + (letter.to_ascii_lowercase() - b'a')
}

fn block(left: usize, right: usize) -> u8 {
    let bits = |half: usize| [0, 1, 4, 5][half];
    FIRST_BLOCK + 2 * bits(left) + bits(right)
}

fn c_number(text: &str) -> Option<u8> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    u8::from_str_radix(digits, radix).ok()
}

/// A run of colours and places, such as `i6p0vi` or `AT 1,2`.
fn controls(text: &str) -> Option<Vec<u8>> {
    let text = text.to_ascii_lowercase().replace(' ', "");
    let text = text.replace("vi", "inverse1").replace("vn", "inverse0");
    let (mut rest, mut codes) = (text.as_str(), Vec::new());
    while !rest.is_empty() {
        let (name, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic())?);
        let values;
        (values, rest) = after.split_at(after.find(char::is_alphabetic).unwrap_or(after.len()));
        let at = CONTROLS
            .iter()
            .position(|it| !name.is_empty() && it.starts_with(name))?;
        codes.push(INK + at as u8);
        for value in values.split(',') {
            codes.push(value.parse().ok()?);
        }
        // TAB takes two bytes, and only bas2tap writes the second.
        codes.extend((CONTROLS[at] == "tab" && !values.contains(',')).then_some(0));
    }
    (!codes.is_empty()).then_some(codes)
}

/// The colour that these codes start with, as BASin writes it. It takes two of them.
pub(super) fn spell_colour(codes: &[u8]) -> Option<String> {
    match *codes {
        [INVERSE, 0, ..] => Some("\\{vn}".into()),
        [INVERSE, 1, ..] => Some("\\{vi}".into()),
        [code @ INK..INVERSE, value @ ..=9, ..] => {
            let initial = ['i', 'p', 'f', 'b'][usize::from(code - INK)];
            Some(format!("\\{{{initial}{value}}}"))
        }
        _ => None,
    }
}

/// A code as it is written inside a string.
pub(super) fn spell(code: u8) -> String {
    match character_of(code) {
        Some('\\') => "\\\\".into(),
        Some(character) => character.into(),
        None if code == FIRST_BLOCK => "\\  ".into(),
        None if code >= FIRST_GRAPHIC && Keyword::of(code).is_none() => {
            format!("\\{}", char::from(code - FIRST_GRAPHIC + b'a'))
        }
        None => by_number(code),
    }
}

pub(super) fn by_number(code: u8) -> String {
    format!("\\{{{code}}}")
}
