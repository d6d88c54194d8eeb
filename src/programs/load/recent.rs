//! The files that were last opened or saved.
//!
//! Each has a key of its own, so that two copies of the computer do not overwrite each other's.

use crate::machine::Context;

const KEY: &str = "recent.";
const MOST: usize = 12;

/// Each file's turn, its program and its path; the latest first.
fn all(cx: &Context) -> Vec<(u64, String, String)> {
    let file = |(path, value): (&str, &str)| {
        let (turn, program) = value.split_once(' ')?;
        Some((turn.parse().ok()?, program.to_owned(), path.to_owned()))
    };
    let mut files: Vec<(u64, String, String)> = cx.recall_all(KEY).filter_map(file).collect();
    files.sort_by(|a, b| b.cmp(a));
    files
}

/// Those of one program, or of all.
pub(super) fn paths(cx: &Context, program: Option<&str>) -> Vec<String> {
    let files = all(cx).into_iter();
    let wanted = files.filter(|(_, own, _)| program.is_none_or(|program| program == own));
    wanted.map(|(.., path)| path).collect()
}

pub(in crate::programs) fn add(cx: &mut Context, program: &str, path: &str) {
    let turn = all(cx)
        .first()
        .map_or(0, |(turn, ..)| turn.saturating_add(1));
    cx.remember(&format!("{KEY}{path}"), &format!("{turn} {program}"));
    for (.., old) in all(cx).into_iter().skip(MOST) {
        remove(cx, &old);
    }
}

pub(super) fn remove(cx: &mut Context, path: &str) {
    cx.forget(&format!("{KEY}{path}"));
}
