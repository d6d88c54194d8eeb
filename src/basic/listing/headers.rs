//! What a listing says beside its lines: BASin's `Var`, and our own `#xagua`.

use super::{escapes, numbers, spell};
use crate::basic::characters::code_of;
use crate::basic::file::ROOM;
use crate::basic::report::Place;
use crate::basic::stored::{Five, Stored, Value};

pub(super) const OURS: &str = "#xagua";
pub(super) const VERSION: &str = "1";
/// Fractions have the values that a Spectrum's editor gives them.
pub(super) const AS_TYPED: &str = "numbers-as-typed";
/// The lines are neither sorted nor checked.
pub(super) const AS_LISTED: &str = "lines-as-listed";

/// Two spaces read as a number, which BASin writes where there is no start line.
pub(super) const NO_START: &str = "8224";

const WORDS: [&str; 8] = [
    OURS,
    "#program",
    "#autostart",
    "Auto",
    "Check",
    "Var",
    "MoreVars",
    "MoreLines",
];

/// The word that a header starts with, in its usual letter case.
pub(super) fn word(row: &str) -> Option<&'static str> {
    let mut words = row.split_whitespace();
    let first = words.next()?;
    let word = WORDS
        .into_iter()
        .find(|it| it.eq_ignore_ascii_case(first))?;
    // `#Program by Ana` is a comment.
    let is_meant = match word {
        OURS => first == word,
        "#program" => first == word || first == word.to_uppercase(),
        _ => word.starts_with('#') || words.next().is_some(),
    };
    is_meant.then_some(word)
}

pub(super) fn is_header(row: &str) -> bool {
    word(row).is_some()
}

/// Whether it names the start line.
pub(super) fn is_start(row: &str) -> bool {
    matches!(word(row), Some("Auto" | "#autostart")) && !row.trim_end().ends_with(NO_START)
}

/// From what follows `Var`, such as `a: NumArray(2) = 1, 2`.
pub(super) fn variable(text: &str) -> Option<Stored> {
    let (name, rest) = text.split_once(':')?;
    let (kind, values) = rest.split_once('=')?;
    let (kind, sizes) = kind.split_once('(').unwrap_or((kind, ""));
    let sizes = sizes.trim().trim_end_matches(')').split_terminator(',');
    let sizes: Vec<u16> = sizes
        .map(|it| it.trim().parse().ok())
        .collect::<Option<_>>()?;
    let length = sizes
        .iter()
        .try_fold(1_usize, |all, &it| all.checked_mul(it.into()));
    let length = length.filter(|it| (1..ROOM).contains(it) && sizes.len() < 256)?;
    let items: Vec<&str> = values.split(',').map(str::trim).collect();
    let exact = |items: &[&str]| {
        items
            .iter()
            .map(|it| numbers::exact(it))
            .collect::<Option<Vec<Five>>>()
    };
    let value = match (kind.trim(), &items[..], sizes.is_empty()) {
        ("Num", [value], true) => Value::Number(numbers::exact(value)?),
        ("NumFOR", [numbers @ .., line, statement], true) => {
            let (line, statement) = (line.parse().ok()?, statement.parse().ok()?);
            Value::Counter(exact(numbers)?.try_into().ok()?, Place { line, statement })
        }
        ("NumArray", _, false) if items.len() == length => Value::Numbers(sizes, exact(&items)?),
        ("Str", _, true) => Value::Characters(sizes, string(values)?),
        ("StrArray", _, false) => {
            // BASin sometimes writes fewer than there are.
            let mut items = string(values).filter(|it| it.len() <= length)?;
            items.resize(length, b' ');
            Value::Characters(sizes, items)
        }
        _ => return None,
    };
    let name = name
        .trim()
        .trim_end_matches('$')
        .to_ascii_lowercase()
        .replace(' ', "")
        .into_bytes();
    let is_name = name.first()?.is_ascii_lowercase() && name.iter().all(u8::is_ascii_alphanumeric);
    (is_name && (name.len() == 1 || matches!(value, Value::Number(_))))
        .then_some(Stored { name, value })
}

pub(super) fn spell_variable(Stored { name, value }: &Stored) -> String {
    let name = spell::literally(name);
    let numbers = |items: &[Five]| {
        items
            .iter()
            .map(|&it| numbers::spell_exact(it))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let sizes = |sizes: &[u16]| {
        sizes
            .iter()
            .map(u16::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    match value {
        Value::Number(value) => format!("{name}: Num = {}", numbers(&[*value])),
        Value::Counter(values, Place { line, statement }) => {
            format!("{name}: NumFOR = {}, {line}, {statement}", numbers(values))
        }
        Value::Numbers(shape, items) => {
            format!("{name}: NumArray({}) = {}", sizes(shape), numbers(items))
        }
        Value::Characters(shape, items) if shape.is_empty() => {
            format!("{name}$: Str = {}", spell_string(items))
        }
        Value::Characters(shape, items) => format!(
            "{name}$: StrArray({}) = {}",
            sizes(shape),
            spell_string(items)
        ),
    }
}

/// The codes between the outermost quotes.
pub(super) fn string(text: &str) -> Option<Vec<u8>> {
    let mut rest = text.trim().strip_prefix('"')?.strip_suffix('"')?;
    let mut string = Vec::new();
    while let Some(next) = rest.chars().next() {
        let plain = || {
            Some((
                vec![code_of(next)?],
                next.len_utf8() + usize::from(rest.starts_with("\"\"")),
            ))
        };
        let (codes, length) = escapes::backslashed(rest).or_else(plain)?;
        string.extend(codes);
        rest = &rest[length..];
    }
    Some(string)
}

pub(in crate::basic) fn spell_string(codes: &[u8]) -> String {
    format!("\"{}\"", spell::literally(codes).replace('"', "\"\""))
}
