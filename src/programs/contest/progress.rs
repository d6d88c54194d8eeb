//! What the computer remembers of the manual: the problems that have been opened or solved, and
//! the last to be opened.

use crate::Context;
use crate::contest::Problem;

/// It is followed by a problem's id.
const OPENED: &str = "contest.opened.";
/// It is followed by a problem's id. `xagua contest check` writes it.
const SOLVED: &str = "contest.solved.";
const LAST: &str = "contest.last";

pub(super) fn note(id: &str, cx: &mut Context) {
    cx.remember(&format!("{OPENED}{id}"), "yes");
    cx.remember(LAST, id);
}

/// Key scripts that leave for the menu and come back count on finding the list at its top.
pub(super) fn leave(cx: &mut Context) {
    cx.forget(LAST);
}

pub(super) fn opened(cx: &Context) -> Vec<&'static Problem> {
    problems(OPENED, cx)
}

pub(super) fn solved(cx: &Context) -> Vec<&'static Problem> {
    problems(SOLVED, cx)
}

fn problems(prefix: &str, cx: &Context) -> Vec<&'static Problem> {
    let ids = cx.recall_all(prefix);
    ids.filter_map(|(id, _)| Problem::find(id).ok()).collect()
}

pub(super) fn last(cx: &Context) -> Option<&'static Problem> {
    Problem::find(cx.recall(LAST)?).ok()
}
