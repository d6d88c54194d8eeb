//! What the computer remembers of the manual: the problems that have been opened or solved, the
//! last to be opened, and the inputs that the student has typed.

use crate::Context;
use crate::contest::Problem;
use crate::shell::Fingerprint;

/// It is followed by a problem's id.
const OPENED: &str = "contest.opened.";
/// It is followed by a problem's id. `xagua contest check` writes it.
const SOLVED: &str = "contest.solved.";
const LAST: &str = "contest.last";

pub(super) fn note(id: &str, cx: &mut Context) {
    cx.remember(&format!("{OPENED}{id}"), "yes");
    cx.remember(LAST, id);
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

pub(super) fn inputs(problem: &Problem, cx: &Context) -> Vec<String> {
    let start = format!("contest.input.{}.", problem.id());
    cx.recall_all(&start)
        .map(|(_, input)| input.to_owned())
        .collect()
}

/// An input's key is made from its text, so two copies never overwrite each other's.
pub(super) fn change_inputs(problem: &Problem, old: &[String], new: &[String], cx: &mut Context) {
    let key = |input: &str| {
        format!(
            "contest.input.{}.{:x}",
            problem.id(),
            Fingerprint::of(input.as_bytes()).number()
        )
    };
    for input in new.iter().filter(|it| !old.contains(it)) {
        cx.remember(&key(input), input);
    }
    for input in old.iter().filter(|it| !new.contains(it)) {
        cx.forget(&key(input));
    }
}
