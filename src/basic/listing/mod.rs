//! Programs as text, in the ways that people keep them.

mod escapes;
mod headers;
mod numbers;
mod read;
mod spell;
mod tokenise;
mod write;

use std::fmt;

pub(super) use self::read::{read, recognises};
pub(crate) use self::spell::spell_line;
use self::tokenise::Dialect;
pub(super) use self::write::write;
use crate::text;

pub(crate) const LAST_LINE: u16 = 9999;

/// Why a line cannot be taken, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// In characters, from 1. It is one past the last if something is missing at the end.
    pub(crate) column: usize,
    cause: String,
}

impl Mistake {
    /// `at` counts bytes.
    fn new(line: &str, at: usize, cause: impl Into<String>) -> Self {
        let (column, cause) = (line[..at].chars().count() + 1, cause.into());
        Self { column, cause }
    }

    fn nonsense(line: &str, at: usize) -> Self {
        let cause = match line[at..].trim_end() {
            "" => "nonsense in BASIC: something is missing at the end".into(),
            rest => format!("nonsense in BASIC at {}", text::quoted(rest)),
        };
        Self::new(line, at, cause)
    }

    fn unknown_character(line: &str, at: usize) -> Self {
        let cause = match line[at..].chars().next().unwrap_or_default() {
            char::REPLACEMENT_CHARACTER => text::not_utf8().to_string(),
            other => format!("a Spectrum has no character {other:?}"),
        };
        Self::new(line, at, cause)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

/// A typed line's number, if it has one, and its statements with the closing 13.
pub(crate) fn tokenise_line(line: &str) -> Result<(Option<u16>, Vec<u8>), Mistake> {
    let (number, from) = line_number(line, LAST_LINE)?;
    let tokenised = tokenise::statements(line, from, Dialect::default());
    tokenised.mistake.map_or(Ok((number, tokenised.bytes)), Err)
}

/// The number that a line starts with, and where its statements start.
fn line_number(line: &str, last: u16) -> Result<(Option<u16>, usize), Mistake> {
    let after = |rest: &str| line.len() - rest.len();
    let start = after(line.trim_start());
    let end = after(line[start..].trim_start_matches(|c: char| c.is_ascii_digit()));
    match line[start..end].parse() {
        _ if start == end => Ok((None, start)),
        // A listing that was copied from the screen has the editor's cursor in it.
        Ok(number) if number <= last => Ok((
            Some(number),
            end + usize::from(line[end..].starts_with('>')),
        )),
        _ => Err(Mistake::new(
            line,
            start,
            format!("line numbers end at {last}"),
        )),
    }
}
