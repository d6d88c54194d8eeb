//! Programs as text, in the ways that people keep them.

mod changes;
mod escapes;
mod headers;
mod labels;
mod numbering;
mod numbers;
mod read;
mod recognising;
mod relabelling;
mod remarks;
mod rows;
mod source;
mod spell;
mod tokenise;
mod write;

use std::fmt;

pub(super) use self::headers::spell_string;
pub(super) use self::read::read;
pub(super) use self::recognising::recognises;
pub(crate) use self::source::Source;
pub(crate) use self::spell::spell_line;
use self::tokenise::Dialect;
pub(crate) use self::write::listing_of;
use super::compile::is_number;
use super::keyword::of_128k;
use crate::{Error, text};

pub(crate) const LAST_LINE: u16 = 9999;

/// Why a line cannot be taken, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// In characters, from 1. It is one past the last if something is missing at the end.
    pub(crate) column: usize,
    /// If that is the cause.
    pub(crate) word_of_128k: Option<&'static str>,
    cause: String,
}

impl Mistake {
    /// `at` counts bytes.
    fn new(line: &str, at: usize, cause: impl Into<String>) -> Self {
        let (column, cause) = (line[..at].chars().count() + 1, cause.into());
        Self {
            column,
            word_of_128k: None,
            cause,
        }
    }

    /// `bytes` are those that the line has become, from the same place on.
    fn nonsense(line: &str, at: usize, bytes: &[u8]) -> Self {
        if let Some(word) = of_128k(bytes) {
            let cause = format!("{word} is a word of the 128K Spectrum, and this is a 48K");
            return Self {
                word_of_128k: Some(word),
                ..Self::new(line, at, cause)
            };
        }
        let cause = match line[at..].trim_end() {
            "" => "nonsense in BASIC: something is missing at the end".into(),
            rest => format!("nonsense in BASIC at {}", text::quoted(rest)),
        };
        Self::new(line, at, cause)
    }

    fn unknown_character(line: &str, at: usize) -> Self {
        let cause = match line[at..].chars().next().unwrap_or_default() {
            '@' => {
                let name = line[at..]
                    .split(|c: char| c.is_whitespace() || c == ':')
                    .next();
                format!(
                    "there is no label {}",
                    text::quoted(name.unwrap_or_default())
                )
            }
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
    tokenise_typed(line, false)
}

/// The same, where words in small letters may be names first: the `pi` of `LET pi=3`.
pub(crate) fn tokenise_typed(
    line: &str,
    prefers_capitals: bool,
) -> Result<(Option<u16>, Vec<u8>), Mistake> {
    let (number, from) = line_number(line, LAST_LINE)?;
    let dialect = Dialect {
        prefers_capitals,
        ..Dialect::default()
    };
    let tokenised = tokenise::statements(line, from, dialect);
    tokenised.mistake.map_or(Ok((number, tokenised.bytes)), Err)
}

/// An expression whose keywords are spelt out. The tokeniser takes only whole statements.
pub(super) fn tokenise_expression(text: &str) -> Result<Vec<u8>, Mistake> {
    tokenise_line(&format!("PRINT {text}")).map(|(_, statement)| statement[1..].to_vec())
}

/// The same, for one that is true or false.
pub(super) fn tokenise_condition(text: &str) -> crate::Result<Vec<u8>> {
    match tokenise_line(&format!("PAUSE {text}")) {
        Ok((_, statement)) if is_number(&statement[1..]) => Ok(statement[1..].to_vec()),
        _ => Err(Error::new(format!(
            "{} is no condition in BASIC, such as `score=10`",
            text::quoted(text)
        ))),
    }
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
