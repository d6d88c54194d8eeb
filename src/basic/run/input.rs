//! `INPUT`: a line typed on the lower screen.

use super::{Interpreter, State};
use crate::basic::Outcome;
use crate::basic::memory::{DF_SZ, S_POSN, SCR_CT, SPOSNL};
use crate::basic::operation::{InputKind, Type};
use crate::basic::report::Report;

const DELETE: u8 = 12;
const ENTER: u8 = 13;
const LONGEST: usize = 500;

#[derive(Default)]
pub(super) struct InputLine {
    kind: Option<InputKind>,
    typed: Vec<u8>,
    /// Where on the lower screen it starts, and how many cells were last written from there.
    start: u16,
    shown: usize,
}

impl Interpreter {
    pub(super) fn begin_input(&mut self, kind: InputKind) {
        self.input = InputLine {
            kind: Some(kind),
            start: self.memory.word(SPOSNL),
            ..InputLine::default()
        };
        self.state = State::AwaitingInput;
        self.show_input(true);
    }

    pub(super) fn edit_input(&mut self) -> Outcome {
        while let Some(code) = self.keyboard.typed.pop_front() {
            match code {
                ENTER => return self.accept_input(),
                DELETE => _ = self.input.typed.pop(),
                32.. if self.input.typed.len() < LONGEST => self.input.typed.push(code),
                _ => {}
            }
            self.show_input(true);
        }
        Ok(())
    }

    /// A number may be any expression. If it is none, it stays to be mended.
    fn accept_input(&mut self) -> Outcome {
        let typed = self.input.typed.clone();
        if self.input.kind == Some(InputKind::Value(Type::Number)) {
            match self.evaluate(&typed, Type::Number) {
                Err(Report::Nonsense) => return Ok(()),
                evaluated => evaluated?,
            }
        } else {
            self.texts.push(typed);
        }
        self.show_input(false);
        self.state = State::Running;
        Ok(())
    }

    fn show_input(&mut self, has_cursor: bool) {
        const CURSOR: &[u8] = b"\x12\x01L\x12\x00";
        let quote: &[u8] = if self.input.kind == Some(InputKind::Value(Type::Text)) {
            b"\""
        } else {
            b""
        };
        let cursor = if has_cursor { CURSOR } else { b"" };
        let line = [quote, &self.input.typed, cursor, quote].concat();
        let blanks = vec![
            b' ';
            std::mem::replace(
                &mut self.input.shown,
                line.len() - cursor.len().saturating_sub(1)
            )
        ];
        for codes in [blanks, line] {
            self.memory.set_word(SPOSNL, self.input.start);
            self.printer.queue(&codes);
            // A line that outgrows the screen is cut short.
            if self
                .printer
                .flush(&mut self.memory, &mut { i64::MAX })
                .is_err()
            {
                self.printer.cancel();
            }
        }
    }

    pub(super) fn end_input(&mut self) {
        if self.memory[DF_SZ] >= self.memory[S_POSN + 1] {
            let row = self.memory[DF_SZ];
            self.memory.write(S_POSN, &[33, row]);
        }
        self.memory[SCR_CT] = 25_u8.wrapping_sub(self.memory[S_POSN + 1]);
        self.printer.clear_lower_screen(&mut self.memory);
    }
}
