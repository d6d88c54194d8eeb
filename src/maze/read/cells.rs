//! One line of text: its words, its numbers and its cells.

use std::borrow::Cow;

pub(super) const QUOTES: [char; 2] = ['"', '\''];
const SEPARATORS: [char; 3] = [',', ';', '|'];

/// The lines of a text, which may end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Whether a line has a word in it. A run of marks, such as `SG` or `xxxx`, has too few different
/// letters to be one. A byte that could not be decoded was most likely a letter.
pub(super) fn has_word(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    line.split(|c| !is_letter(c)).any(|run| {
        let mut others = run.chars().filter(|&c| !run.starts_with(c));
        let second = others.next();
        others.any(|third| Some(third) != second) && spelling(run) == run
    })
}

/// The numbers on a line that has a few, and nothing else: `8 12`, `8,12`, `8x12`, `(8, 12)`.
pub(super) fn only_numbers(line: &str) -> Option<Vec<usize>> {
    let parts = line.split(|c: char| c.is_whitespace() || ",;xX×\"()[]".contains(c));
    let parts = parts.filter(|part| !part.is_empty()).take(7);
    let number = |part: &str| part.parse().ok().filter(|_| spelling(part) == part);
    let numbers: Vec<usize> = parts.map(number).collect::<Option<_>>()?;
    (1..7).contains(&numbers.len()).then_some(numbers)
}

pub(super) fn characters(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(|_| true)
}

/// Cells between separators. Spaces and tabs may only be lining things up, so several count as
/// one, whereas between two commas there is a blank cell.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_idle = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let line = line.trim_start_matches('|').trim_end_matches(is_idle);
    // Among semicolons, a comma is a decimal point.
    let fields = line.split(&SEPARATORS[usize::from(line.contains(';'))..]);
    let cells = fields.flat_map(|field| {
        let is_blank = field.trim().trim_matches(QUOTES).trim().is_empty();
        let words = field.split_whitespace().filter(move |_| !is_blank);
        words.chain(is_blank.then_some(""))
    });
    cells.map(|cell| cell.trim_matches(QUOTES))
}

/// Whether a field could be one cell, and is not several run together.
pub(super) fn is_one_cell(field: &str) -> bool {
    if field.len() <= 1 {
        return true;
    }
    let is_packed = field.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    let sign = spelling(field.trim_end_matches([':', ')']));
    !is_packed
        && (sign.chars().count() <= 1
            || sign.parse::<i16>().is_ok_and(|it| it < 1000)
            || sign == "SG")
}

/// The one spelling of a sign that has several, such as `1` for `1.0`. A blank is empty.
pub(super) fn spelling(sign: &str) -> Cow<'_, str> {
    // Nearly every cell is one byte, which has no other spelling.
    if sign.len() <= 1 {
        return sign.trim().into();
    }
    let number = sign.replace(',', ".").parse::<f64>().ok();
    match sign.to_lowercase().as_str() {
        "false" | "ø" | "∅" => "0".into(),
        "true" => "1".into(),
        _ => number.map_or_else(|| sign.trim().into(), |number| number.to_string().into()),
    }
}
