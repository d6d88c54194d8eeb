//! Changes to the lines, made to the listing and to the interpreter alike.

use std::mem;

use super::{Mode, Session};
use crate::basic::editing;
use crate::basic::listing::{LAST_LINE, Source};
use crate::machine::Context;
use crate::shell::{self, Text};

const MOST_UNDONE: usize = 100;

impl Session {
    /// Gives the interpreter the source's lines again. If they do not fit, the variables go.
    pub(super) fn restore_lines(&mut self) {
        if self.basic.set_program(self.source.program()).is_err() {
            self.basic.start(&self.source.to_file());
        }
        self.editor.show(self.basic.program(), None);
        self.mode = Mode::Prompt;
    }

    /// Makes a change that can be undone, and says whether there was room for it.
    fn change(&mut self, program: &[u8], line: Option<u16>, cx: &mut Context) -> bool {
        let source = self.source.changed_to(program);
        let source = source.filter(|_| self.basic.set_program(program).is_ok());
        self.editor.show(self.basic.program(), line);
        match source {
            Some(source) => self.take_source(source),
            None => {
                self.editor.complain(Text("basic.no-room"), cx);
                return false;
            }
        }
        true
    }

    pub(super) fn take_source(&mut self, source: Source) {
        if source.program() != self.source.program() {
            self.past.push(mem::replace(&mut self.source, source));
            self.past
                .drain(..self.past.len().saturating_sub(MOST_UNDONE));
        }
    }

    pub(super) fn store(&mut self, number: u16, text: &[u8], cx: &mut Context) {
        let program = editing::with_line(self.basic.program(), number, text);
        if text.len() <= 1 && program != self.basic.program() {
            self.editor
                .say(Text("basic.deleted").with(u32::from(number)));
        }
        if !self.change(&program, Some(number), cx) {
            self.editor.take_back();
            self.pasted.clear();
        }
    }

    pub(super) fn renumber(&mut self, first: u16, step: u16, cx: &mut Context) {
        let Some(renumbered) = editing::renumbered(self.basic.program(), first, step) else {
            self.editor.is_under_output = false;
            return self
                .editor
                .complain(Text("basic.bad-number").with(u32::from(LAST_LINE)), cx);
        };
        let computed: Vec<String> = renumbered.computed.iter().map(u16::to_string).collect();
        self.editor.say(if computed.is_empty() {
            Text("basic.renumbered").into()
        } else {
            Text("basic.computed").with(shell::fitted(&computed.join(", "), 60))
        });
        self.change(
            &renumbered.program,
            renumbered.computed.first().copied().or(Some(0)),
            cx,
        );
    }
}
