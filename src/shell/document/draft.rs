//! Unsaved work in the computer's memory, where it outlives a closed window or a killed process.
//!
//! Its key is `unsaved.PROGRAM.NUMBER`. Its value is a line each for the format's version, its name
//! and its file's path, and then its bytes. Bytes that are not UTF-8 are escaped as in a URL.

use percent_encoding::percent_decode_str;

use super::origin::Origin;
use crate::machine::Context;
use crate::machine::remembered::UNSAVED;
use crate::text::percent_escaped;

const VERSION: &str = "2";
const ESCAPED: &str = "2 escaped";
/// How release 1.1.0 began the keys of each program's work.
const MAZE_1: &str = "unsaved-maze.";
const LISTING_1: &str = "unsaved-listing.";
const GAME_1: &str = "battleship.game.";
const OLDER: [(&str, &str); 3] = [
    ("maze", MAZE_1),
    ("basic", LISTING_1),
    ("battleship", GAME_1),
];
/// The draft, and the copies that are made on its way to the disk.
const COPIES: usize = 4;

pub(crate) struct Draft {
    pub(crate) origin: Origin,
    pub(crate) bytes: Vec<u8>,
}

/// The keys of one program's drafts. What they hold stays unread, and so out of a recording.
pub(super) fn keys(program: &str, cx: &Context) -> Vec<String> {
    let older = OLDER
        .into_iter()
        .filter(|it| it.0 == program)
        .map(|it| it.1.to_owned());
    let starts: Vec<String> = older.chain([format!("{UNSAVED}{program}.")]).collect();
    let keys = starts.iter().flat_map(|start| cx.memory.keys(start));
    keys.map(str::to_owned).collect()
}

/// How many there are, of all programs.
pub(crate) fn count(cx: &Context) -> usize {
    let starts = OLDER.iter().map(|it| it.1).chain([UNSAVED]);
    starts.map(|start| cx.memory.keys(start).count()).sum()
}

/// A key that this run has not used.
pub(super) fn new_key(program: &str, cx: &mut Context) -> String {
    loop {
        let key = format!("{UNSAVED}{program}.{}", cx.new_number());
        if !cx.memory.holds(&key) {
            return key;
        }
    }
}

/// None if there is not enough memory to keep it.
pub(super) fn spell(name: &str, path: Option<String>, bytes: Vec<u8>) -> Option<String> {
    Vec::<u8>::new()
        .try_reserve(bytes.len().checked_mul(COPIES)?)
        .ok()?;
    let (version, contents) = match String::from_utf8(bytes) {
        Ok(text) => (VERSION, text),
        Err(error) => (ESCAPED, percent_escaped(error.as_bytes(), |_| false)),
    };
    let lines = [name, path.as_deref().unwrap_or("")];
    let [name, path] = lines.map(|line| line.replace('\n', " "));
    Some(format!("{version}\n{name}\n{path}\n{contents}"))
}

/// The name, the path and the contents; none if it is damaged, or from a later release.
fn parts<'a>(key: &'a str, cx: &'a Context) -> Option<(&'a str, &'a str, &'a str, bool)> {
    let value = cx.recall(key)?;
    if let Some(kind) = key.strip_prefix(GAME_1) {
        return Some((kind, "", value, false));
    } else if key.starts_with(LISTING_1) {
        return Some(("", "", value.strip_prefix("1\n")?, false));
    }
    match value.splitn(4, '\n').collect::<Vec<&str>>()[..] {
        [version @ ("1" | VERSION | ESCAPED), name, path, contents] => {
            Some((name, path, contents, version == ESCAPED))
        }
        _ => None,
    }
}

/// Only this much of the draft is read, and so goes into a recording.
pub(super) fn name<'a>(key: &'a str, cx: &'a Context) -> &'a str {
    let head = || cx.memory.head(key, 2)?.lines().nth(1);
    match key.strip_prefix(GAME_1) {
        Some(kind) => kind,
        None if key.starts_with(LISTING_1) => "",
        None => head().unwrap_or_default(),
    }
}

pub(super) fn read(key: &str, cx: &Context) -> Option<Draft> {
    let (name, path, contents, is_escaped) = parts(key, cx)?;
    let origin = Origin {
        name: name.to_owned(),
        path: (!path.is_empty()).then(|| path.to_owned()),
        fingerprint: None,
        draft: Some(key.to_owned()),
    };
    let bytes = if is_escaped {
        percent_decode_str(contents).collect()
    } else {
        contents.into()
    };
    Some(Draft { origin, bytes })
}
