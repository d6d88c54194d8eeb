//! The problems that have been solved, in the memory that the manual's screen ticks its list from.

use crate::contest::Problem;
use crate::{Memory, Request};

use crate::cli::{console, memory};

fn key(problem: &Problem) -> String {
    format!("contest.solved.{}", problem.id())
}

pub(super) fn all() -> Vec<&'static Problem> {
    let Some(memory) = Memory::usual_folder().map(Memory::open) else {
        return Vec::new();
    };
    memory.warnings().iter().for_each(console::say);
    let is_solved = |problem: &&Problem| memory.recall(&key(problem)).is_some();
    Problem::all().iter().filter(is_solved).collect()
}

/// Trouble is told, and changes no verdict.
pub(super) fn note(problem: &Problem) {
    let Some(mut memory) = memory::open() else {
        return;
    };
    memory.note(&Request::Remember {
        key: key(problem),
        value: Some("yes".to_owned()),
    });
    if let Err(error) = memory.save() {
        console::say(format_args!("the problem is not ticked: {error}"));
    }
}
