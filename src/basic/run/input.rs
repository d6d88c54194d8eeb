//! `INPUT`: a line typed on the lower screen.

use super::{Interpreter, State};
use crate::basic::Outcome;
use crate::basic::characters::{Character, Text, codes_of, in_line, text_of};
use crate::basic::display::Channel;
use crate::basic::listing::{spell_line, tokenise_expression};
use crate::basic::memory::{DF_SZ, S_POSN, SCR_CT, SPOSNL};
use crate::basic::operation::{InputKind, Type};
use crate::basic::report::Report;

const EDIT: u8 = 7;
const LEFT: u8 = 8;
const RIGHT: u8 = 9;
const DELETE: u8 = 12;
const ENTER: u8 = 13;
const LONGEST: usize = 500;

#[derive(Clone, Default)]
pub(super) struct InputLine {
    kind: Option<InputKind>,
    typed: Text,
    cursor: usize,
    /// Where on the lower screen it starts, and how many cells were last written from there.
    start: u16,
    shown: usize,
}

impl InputLine {
    fn edit(&mut self, typed: Character) {
        match typed.code {
            EDIT => (self.typed, self.cursor) = (Vec::new(), 0),
            LEFT => self.cursor = self.cursor.saturating_sub(1),
            RIGHT => self.cursor = self.typed.len().min(self.cursor + 1),
            DELETE if self.cursor > 0 => {
                self.cursor -= 1;
                self.typed.remove(self.cursor);
            }
            32.. if self.typed.len() < LONGEST => {
                self.typed.insert(self.cursor, typed);
                self.cursor += 1;
            }
            _ => {}
        }
    }

    /// The codes that show it, with this letter flashing as its cursor.
    fn codes(&mut self, cursor: Option<u8>) -> Text {
        let is_quoted = self.kind == Some(InputKind::Value(Type::Text));
        let quote = &[b'"'.into()][..is_quoted.into()];
        self.shown = self.typed.len() + 2 * quote.len() + usize::from(cursor.is_some());
        let cursor = cursor.map_or(Vec::new(), |letter| text_of(&[18, 1, letter, 18, 0]));
        let (before, after) = self.typed.split_at(self.cursor);
        [quote, before, &cursor, after, quote].concat()
    }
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
        while let Some(typed) = self.keyboard.typed.pop_front() {
            if typed.code == ENTER {
                return self.accept_input();
            }
            self.input.edit(self.as_locked(typed));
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
            if codes_of(&typed).trim_ascii().eq_ignore_ascii_case(b"stop") {
                return Err(Report::StopInInput);
            }
            let tokenised = tokenise_expression(&spell_line(&in_line(&typed)));
            match (tokenised.or(Err(Report::Nonsense)))
                .and_then(|it| self.evaluate(&it, Type::Number))
            {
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
        for codes in [
            vec![b' '.into(); self.input.shown],
            self.input.codes(cursor),
        ] {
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
