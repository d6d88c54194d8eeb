//! The text of the memory's main file: a heading with the version, then a line for each key.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use crate::text::{not_utf8, percent_escaped};
use crate::{Error, Result};

const HEADING: &str = "xagua memory";
const VERSION: u64 = 1;
pub(super) const LARGEST_MIB: u64 = 16;

pub(super) type Entries = BTreeMap<String, Stored>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stored {
    InLine(String),
    /// In the file of this number.
    Apart(u64),
}

pub(super) enum Fault {
    /// It is of this version, which we cannot judge.
    Later(u64),
    Damaged(Error),
}

pub(super) fn long_name(number: u64) -> String {
    format!("{number:016x}.txt")
}

/// The number of a name that [`long_name`] gives.
pub(super) fn long_number(name: &str) -> Option<u64> {
    let number = u64::from_str_radix(name.strip_suffix(".txt")?, 16).ok()?;
    (long_name(number) == name).then_some(number)
}

pub(super) fn spell(entries: &Entries) -> String {
    let mut text = format!("{HEADING} {VERSION}\n");
    for (key, stored) in entries {
        let key = percent_escaped(key.as_bytes(), |c| c.is_whitespace() || "=#".contains(c));
        text += &match stored {
            Stored::InLine(value) => format!(
                "{key} = \"{}\"\n",
                percent_escaped(value.as_bytes(), |c| c == '"')
            ),
            Stored::Apart(number) => format!("{key} = file {}\n", long_name(*number)),
        };
    }
    text
}

fn unescaped(text: &str) -> Result<String> {
    match percent_decode_str(text).decode_utf8() {
        Ok(text) => Ok(text.into_owned()),
        Err(_) => Err(Error::new("its escapes are not UTF-8; write a % as %25")),
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<Entries, Fault> {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let mut lines = (1..)
        .zip(text.split(['\n', '\r']).map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let damaged = |number, error: Error| Fault::Damaged(error.at_line(number));
    if let Some((number, heading)) = lines.next() {
        match version(heading) {
            Some(VERSION) => {}
            Some(later @ VERSION..) => return Err(Fault::Later(later)),
            _ => {
                let cause = format!("expected `{HEADING} {VERSION}`");
                return Err(damaged(number, Error::new(cause)));
            }
        }
    }
    lines
        .map(|(number, line)| entry(line).map_err(|error| damaged(number, error)))
        .collect()
}

/// A later version may say more after its number.
fn version(heading: &str) -> Option<u64> {
    let mut words = heading.split_whitespace();
    let is_next = |word: &str| words.next().is_some_and(|it| it.eq_ignore_ascii_case(word));
    let is_ours = HEADING.split(' ').all(is_next);
    words.next().filter(|_| is_ours)?.parse().ok()
}

fn entry(line: &str) -> Result<(String, Stored)> {
    if line.contains(char::REPLACEMENT_CHARACTER) {
        return Err(not_utf8());
    }
    let malformed = || Error::new("expected key = \"value\"");
    let (key, value) = line.split_once('=').ok_or_else(malformed)?;
    let value = value.trim_start();
    let stored = match value.strip_prefix('"').and_then(|it| it.split_once('"')) {
        Some((inside, after)) if after.is_empty() || after.trim_start().starts_with('#') => {
            Stored::InLine(unescaped(inside)?)
        }
        _ => {
            let name = value.strip_prefix("file").map(str::trim_start);
            Stored::Apart(name.and_then(long_number).ok_or_else(malformed)?)
        }
    };
    Ok((unescaped(key.trim_end())?, stored))
}
