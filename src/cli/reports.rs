//! The reports with which BASIC stops during a script, and whether the script expected them.

use crate::basic::Ending;
use crate::machine::Machine;
use crate::programs::interpreter;
use crate::script::Step;

/// A stopped program stays so until the next key, so it is enough to look after each step.
#[derive(Default)]
pub(super) struct Reports {
    last: Option<Ending>,
    /// The failures that no `expect` or `until` has named.
    pub(super) unexpected: Vec<Unexpected>,
}

pub(super) struct Unexpected {
    pub(super) ending: Ending,
    /// The line of the script that was being played.
    pub(super) line: usize,
    pub(super) screen: String,
}

impl Reports {
    /// Takes in a step that is done. Returns whether the program stopped during it.
    pub(super) fn note(&mut self, machine: &Machine, line: usize, step: &Step) -> bool {
        const MOST_KEPT: usize = 100;
        let now = interpreter(machine).and_then(|it| it.ending());
        let new = now.clone().filter(|_| now != self.last);
        let has_stopped = new.is_some();
        if let Some(ending) = new.filter(|it| it.is_failure() && self.unexpected.len() < MOST_KEPT)
        {
            let screen = machine.screen().text();
            self.unexpected.push(Unexpected {
                ending,
                line,
                screen,
            });
        }
        if let Step::Expect(text) | Step::Until(text) = step {
            (self.unexpected)
                .pop_if(|it| Some(&it.ending) == now.as_ref() && it.ending.is_named_by(text));
        }
        self.last = now;
        has_stopped
    }
}
