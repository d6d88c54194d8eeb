//! `INPUT`: a line typed on the lower screen.

use super::{Interpreter, State};
use crate::basic::Outcome;
use crate::basic::characters::character_of;
use crate::basic::display::Channel;
use crate::basic::listing::tokenise_line;
use crate::basic::memory::{DF_SZ, S_POSN, SCR_CT, SPOSNL};
use crate::basic::operation::{InputKind, Type};
use crate::basic::report::Report;

const EDIT: u8 = 7;
const LEFT: u8 = 8;
const RIGHT: u8 = 9;
const DELETE: u8 = 12;
const ENTER: u8 = 13;
const LONGEST: usize = 500;

#[derive(Default)]
pub(super) struct InputLine {
    kind: Option<InputKind>,
    typed: Vec<u8>,
    cursor: usize,
    /// Where on the lower screen it starts, and how many cells were last written from there.
    start: u16,
    shown: usize,
}

impl InputLine {
    fn edit(&mut self, code: u8) {
        match code {
            EDIT => (self.typed, self.cursor) = (Vec::new(), 0),
            LEFT => self.cursor = self.cursor.saturating_sub(1),
            RIGHT => self.cursor = self.typed.len().min(self.cursor + 1),
            DELETE if self.cursor > 0 => {
                self.cursor -= 1;
                self.typed.remove(self.cursor);
            }
            32.. if self.typed.len() < LONGEST => {
                self.typed.insert(self.cursor, code);
                self.cursor += 1;
            }
            _ => {}
        }
    }

    /// The codes that show it, with this letter flashing as its cursor.
    fn codes(&mut self, cursor: Option<u8>) -> Vec<u8> {
        let is_quoted = self.kind == Some(InputKind::Value(Type::Text));
        let quote = &b"\""[..is_quoted.into()];
        self.shown = self.typed.len() + 2 * quote.len() + usize::from(cursor.is_some());
        let cursor = cursor.map_or(Vec::new(), |letter| vec![18, 1, letter, 18, 0]);
        let (before, after) = self.typed.split_at(self.cursor);
        [quote, before, &cursor, after, quote].concat()
    }
}

/// An expression whose keywords are spelt out. The tokeniser takes only whole statements.
fn tokenised(typed: &[u8]) -> Outcome<Vec<u8>> {
    let text: String = typed
        .iter()
        .filter_map(|&code| character_of(code))
        .collect();
    let (_, statement) = tokenise_line(&format!("PAUSE {text}")).map_err(|_| Report::Nonsense)?;
    Ok(statement[1..].to_vec())
}

impl Interpreter {
    pub(super) fn begin_input(&mut self, kind: InputKind) -> Outcome {
        if self.printer.channel() != Channel::Lower {
            return Err(Report::InvalidDevice);
        }
        self.input = InputLine {
            kind: Some(kind),
            start: self.memory.word(SPOSNL),
            ..InputLine::default()
        };
        self.state = State::AwaitingInput;
        self.show_input(Some(b'L'));
        Ok(())
    }

    pub(super) fn edit_input(&mut self) -> Outcome {
        while let Some(code) = self.keyboard.typed.pop_front() {
            if code == ENTER {
                return self.accept_input();
            }
            self.input.edit(self.as_locked(code));
            self.show_input(Some(b'L'));
        }
        Ok(())
    }

    /// A number may be any expression. If it is none, it stays to be mended.
    fn accept_input(&mut self) -> Outcome {
        let typed = self.input.typed.clone();
        if self.input.kind != Some(InputKind::Value(Type::Number)) {
            self.texts.push(typed);
        } else {
            if typed.trim_ascii().eq_ignore_ascii_case(b"stop") {
                return Err(Report::StopInInput);
            }
            match tokenised(&typed).and_then(|it| self.evaluate(&it, Type::Number)) {
                Err(Report::Nonsense) => {
                    self.show_input(Some(b'?'));
                    return Ok(());
                }
                evaluated => evaluated?,
            }
        }
        self.show_input(None);
        self.state = State::Running;
        Ok(())
    }

    fn show_input(&mut self, cursor: Option<u8>) {
        let cursor = cursor.map(|letter| match letter {
            b'L' if self.is_caps_locked() => b'C',
            _ => letter,
        });
        self.printer.open(Channel::Lower, &mut self.memory);
        for codes in [vec![b' '; self.input.shown], self.input.codes(cursor)] {
            self.memory.set_word(SPOSNL, self.input.start);
            self.write_below(&codes);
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
