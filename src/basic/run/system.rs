//! `PEEK`, `POKE` and `USR`: where a program meets the machine under it.

use super::Interpreter;
use crate::basic::compile::lines;
use crate::basic::report::{Place, Report};
use crate::basic::{Outcome, memory};

impl Interpreter {
    /// The system variables that describe the run are brought up to date only when they are read.
    pub(super) fn peek(&mut self, address: u16) -> u8 {
        match address {
            memory::KSTATE => return self.keyboard.key_cap().unwrap_or(u8::MAX),
            memory::PPC..memory::FLAGS2 => self.describe_run(address),
            memory::DF_CC..memory::S_POSN => self.memory.note_print_addresses(),
            _ => {}
        }
        self.memory[address]
    }

    fn describe_run(&mut self, asked: u16) {
        let variables = memory::PROGRAM + self.program_length as u16;
        let typed = variables.wrapping_add(self.variables.size() as u16 + 1);
        let free = self.first_free() as u16;
        let (address, word) = match asked {
            memory::SUBPPC => return self.memory[asked] = self.place.statement,
            ..memory::SUBPPC => (memory::PPC, self.place.line),
            // The rest are words at odd addresses.
            _ => match (asked - 1) | 1 {
                at @ memory::VARS => (at, variables),
                at @ memory::NXTLIN => (at, self.next_line_address()),
                at @ memory::E_LINE => (at, typed),
                at @ (memory::WORKSP | memory::STKBOT | memory::STKEND) => (at, free),
                _ => return,
            },
        };
        self.memory.set_word(address, word);
    }

    fn next_line_address(&self) -> u16 {
        let passed = lines(self.program()).take_while(|&(number, _)| number <= self.place.line);
        passed.fold(memory::PROGRAM, |at, (_, text)| at + 4 + text.len() as u16)
    }

    pub(super) fn poke(&mut self, address: u16, byte: u8) -> Outcome {
        if address == memory::NSPPC && byte < 128 {
            return self.go_to_statement(Place {
                line: self.memory.word(memory::NEWPPC),
                statement: byte,
            });
        } else if address >= memory::SCREEN && self.memory[address] != byte {
            self.is_stale |=
                usize::from(address.wrapping_sub(memory::PROGRAM)) < self.program_length;
            self.memory[address] = byte;
        }
        Ok(())
    }

    /// A statement other than a line's first must be there, or be the one after its last.
    pub(super) fn go_to_statement(&mut self, place: Place) -> Outcome {
        if place.statement > 1 {
            if self.code.find(Place::start_of(place.line)).place.line == place.line {
                self.place = place.previous();
            }
            if self.code.find(place).place != place {
                return Err(Report::StatementLost);
            }
        }
        self.jump(place);
        Ok(())
    }

    /// The one routine that is answered gives 65536 less the bytes that are free.
    pub(super) fn call_machine_code(&self, address: u16) -> Outcome<u16> {
        const FREE_MEMORY: u16 = 7962;
        const KEPT_BACK: usize = 105;
        let used = self.first_free() + KEPT_BACK + 7 * self.numbers.len() + 3 * self.returns.len();
        match address {
            FREE_MEMORY => Ok((used as u16).wrapping_sub(self.memory.word(memory::RAMTOP))),
            _ => Err(Report::MachineCode),
        }
    }
}
