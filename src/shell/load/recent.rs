//! The files that were last opened or saved.
//!
//! Each has a key of its own, so that two copies of the computer do not overwrite each other's.

use super::path;
use crate::machine::Context;

const KEY: &str = "recent.";
const MOST: usize = 12;

/// Each file's turn, its program and its path; the latest first.
fn sorted(cx: &Context) -> Vec<(u64, String, String)> {
    let file = |(key, value): (&str, &str)| {
        let (turn, program) = value.split_once(' ')?;
        Some((
            turn.parse().ok()?,
            program.to_owned(),
            key[KEY.len()..].to_owned(),
        ))
    };
    let mut files: Vec<(u64, String, String)> = cx.memory.peek(KEY).filter_map(file).collect();
    files.sort_by(|a, b| b.cmp(a));
    files
}

/// The latest few of one program, or of all. Only those count as read, and go into a recording.
pub(super) fn paths(cx: &Context, program: Option<&str>, most: usize) -> Vec<String> {
    let files = sorted(cx).into_iter();
    let wanted = files.filter(|(_, own, _)| program.is_none_or(|program| program == own));
    let read = |(.., path): (_, _, String)| cx.recall(&format!("{KEY}{path}")).and(Some(path));
    wanted.take(most).filter_map(read).collect()
}

pub(crate) fn add(cx: &mut Context, program: &str, path: &str) {
    let (path, mut others) = (path::to_store(path, cx), sorted(cx));
    others.retain(|(.., other)| *other != path);
    let turn = others
        .first()
        .map_or(0, |(turn, ..)| turn.saturating_add(1));
    cx.remember(&format!("{KEY}{path}"), &format!("{turn} {program}"));
    others
        .iter()
        .skip(MOST - 1)
        .for_each(|(.., old)| remove(cx, old));
}

pub(super) fn remove(cx: &mut Context, path: &str) {
    cx.forget(&format!("{KEY}{path}"));
}
