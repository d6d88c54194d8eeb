//! Printing: a stream of codes to the upper screen, the lower screen or the printer.

use super::colours::{INVERSE, OVER};
use super::{COLUMNS, ROWS, attribute, pixels};
use crate::basic::keyword::Keyword;
use crate::basic::memory::{
    ATTR_P, BORDCR, CHARS, COORDS, DF_SZ, Memory, P_FLAG, S_POSN, SCR_CT, SPOSNL, UDG,
};
use crate::basic::report::Report;
use crate::basic::{Outcome, timing};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::basic) enum Channel {
    #[default]
    Upper,
    Lower,
    /// There is none attached, so what it is sent is lost.
    Printer,
}

#[derive(Default)]
pub(in crate::basic) struct Printer {
    channel: Channel,
    /// What is still to be printed, last first.
    waiting: Vec<u8>,
    /// A control code, and the values that it has had so far.
    control: Vec<u8>,
    follows_space: bool,
    /// The player has answered `scroll?`.
    may_scroll: bool,
}

impl Printer {
    pub(in crate::basic) fn open(&mut self, channel: Channel, memory: &mut Memory) {
        self.channel = channel;
        memory.reset_colours(channel == Channel::Lower);
    }

    /// Adds to what [`flush`](Self::flush) will print.
    pub(in crate::basic) fn queue(&mut self, codes: &[u8]) {
        self.waiting.splice(..0, codes.iter().rev().copied());
    }

    pub(in crate::basic) fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(in crate::basic) fn cancel(&mut self) {
        self.waiting.clear();
        self.control.clear();
    }

    pub(in crate::basic) fn allow_scroll(&mut self) {
        self.may_scroll = true;
    }

    /// Prints while there is `time`. Returns false if it has to ask `scroll?` first.
    pub(in crate::basic) fn flush(&mut self, memory: &mut Memory, time: &mut i64) -> Outcome<bool> {
        while *time > 0
            && let Some(code) = self.waiting.pop()
        {
            *time -= i64::from(timing::CHARACTER);
            if self.channel != Channel::Printer && !self.put(code, memory, time)? {
                self.waiting.push(code);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn put(&mut self, code: u8, memory: &mut Memory, time: &mut i64) -> Outcome<bool> {
        let (column, row) = self.position(memory);
        match code {
            _ if !self.control.is_empty() || (16..=23).contains(&code) => {
                self.control(code, memory)?
            }
            6 => self.fill_to(if column % COLUMNS < 16 { 16 } else { 0 }, column),
            8 if column > 0 => self.set_position(memory, column - 1, row),
            8 => self.set_position(memory, COLUMNS - 1, row.saturating_sub(1)),
            9 => {}
            13 if !self.make_room(memory, time)? => return Ok(false),
            13 => self.set_position(memory, 0, self.position(memory).1 + 1),
            ..32 => self.waiting.push(b'?'),
            _ => match Keyword::of(code) {
                Some(keyword) => self.spell(keyword),
                None => return self.character(code, memory, time),
            },
        }
        Ok(true)
    }

    fn spell(&mut self, keyword: Keyword) {
        let (before, after) = keyword.spaces();
        self.waiting.extend(after.then_some(b' '));
        self.waiting.extend(keyword.spelling().bytes().rev());
        self.waiting
            .extend((before && !self.follows_space).then_some(b' '));
    }

    fn fill_to(&mut self, wanted: u8, column: u8) {
        let spaces = wanted.wrapping_sub(column) % COLUMNS;
        self.waiting
            .extend(std::iter::repeat_n(b' ', spaces.into()));
    }

    fn control(&mut self, code: u8, memory: &mut Memory) -> Outcome {
        self.control.push(code);
        match self.control[..] {
            [control @ ..=21, value] => memory.set_colour(control, value)?,
            [22, row, column] if row > 22 || column >= COLUMNS => {
                return Err(Report::IntegerOutOfRange);
            }
            [22, row, _] if self.channel == Channel::Upper && ROWS - row <= memory[DF_SZ] => {
                return Err(Report::OutOfScreen);
            }
            [22, row, column] => {
                self.set_position(memory, column, row);
                self.grow_lower_screen(memory)?;
            }
            [23, column, _] => self.fill_to(column, self.position(memory).0),
            _ => return Ok(()),
        }
        self.control.clear();
        Ok(())
    }

    fn character(&mut self, code: u8, memory: &mut Memory, time: &mut i64) -> Outcome<bool> {
        if let (COLUMNS.., row) = self.position(memory) {
            self.set_position(memory, 0, row + 1);
        }
        if !self.make_room(memory, time)? {
            return Ok(false);
        }
        let (column, row) = self.position(memory);
        self.set_position(memory, column + 1, row);
        let row = row
            + if self.channel == Channel::Lower {
                ROWS.saturating_sub(memory[DF_SZ])
            } else {
                0
            };
        let kept = if memory[P_FLAG] & OVER != 0 { 0xFF } else { 0 };
        let inverted = if memory[P_FLAG] & INVERSE != 0 {
            0xFF
        } else {
            0
        };
        for (line, bits) in (0..).zip(glyph(code, memory)) {
            let address = pixels(column, row.min(ROWS - 1), line);
            memory[address] = memory[address] & kept ^ bits ^ inverted;
        }
        memory.colour_cell(column, row.min(ROWS - 1));
        self.follows_space = if code < 128 {
            code == b' '
        } else {
            self.follows_space && code < 144
        };
        Ok(true)
    }

    /// The column, which is 32 after a full line, and the row within its part of the screen.
    fn position(&self, memory: &Memory) -> (u8, u8) {
        let [column, row] = memory.word(self.variable()).to_le_bytes();
        (
            33_u8.saturating_sub(column).min(COLUMNS),
            ROWS.saturating_sub(row),
        )
    }

    fn set_position(&self, memory: &mut Memory, column: u8, row: u8) {
        memory.write(self.variable(), &[33 - column, ROWS.saturating_sub(row)]);
    }

    fn variable(&self) -> u16 {
        if self.channel == Channel::Lower {
            SPOSNL
        } else {
            S_POSN
        }
    }

    /// Scrolls, if the position has run off the bottom. Returns false if it must ask first.
    fn make_room(&mut self, memory: &mut Memory, time: &mut i64) -> Outcome<bool> {
        let ((column, row), rows) = (self.position(memory), ROWS.saturating_sub(memory[DF_SZ]));
        if self.channel == Channel::Lower || row < rows {
            return self.grow_lower_screen(memory).map(|()| true);
        } else if row > rows || rows == 0 {
            return Err(Report::OutOfScreen);
        }
        if memory[SCR_CT] == 1 && !std::mem::take(&mut self.may_scroll) {
            return Ok(false);
        }
        memory[SCR_CT] = if memory[SCR_CT] == 1 {
            rows
        } else {
            memory[SCR_CT].wrapping_sub(1)
        };
        memory.scroll_up_to(0);
        memory.clear_rows(ROWS - 1..ROWS, memory[BORDCR]);
        let colours = memory[ATTR_P];
        memory.bytes_mut(attribute(0, rows - 1), 32).fill(colours);
        self.set_position(memory, column, rows - 1);
        *time -= i64::from(timing::SCROLL);
        Ok(true)
    }

    /// The lower screen grows upwards, and pushes the upper one up once it reaches its last line.
    fn grow_lower_screen(&self, memory: &mut Memory) -> Outcome {
        while self.channel == Channel::Lower && self.position(memory).1 >= memory[DF_SZ] {
            if memory[DF_SZ] >= ROWS - 1 {
                return Err(Report::OutOfScreen);
            }
            memory[DF_SZ] += 1;
            let pushes = memory[DF_SZ] >= memory[S_POSN + 1];
            memory[S_POSN + 1] += u8::from(pushes);
            memory.scroll_up_to(if pushes { 0 } else { ROWS - memory[DF_SZ] });
            memory.clear_rows(ROWS - 1..ROWS, memory[BORDCR]);
        }
        Ok(())
    }

    pub(in crate::basic) fn clear_lower_screen(&mut self, memory: &mut Memory) {
        let top = ROWS.saturating_sub(memory[DF_SZ]);
        memory.clear_rows(top..ROWS - 2, memory[ATTR_P]);
        memory.clear_rows(ROWS - 2..ROWS, memory[BORDCR]);
        memory[DF_SZ] = 2;
        memory.write(SPOSNL, &[33, ROWS - 1]);
        self.open(Channel::Lower, memory);
    }

    pub(in crate::basic) fn clear_screen(&mut self, memory: &mut Memory) {
        memory.clear_rows(0..ROWS, memory[ATTR_P]);
        memory.set_word(COORDS, 0);
        memory.write(S_POSN, &[33, ROWS]);
        memory[SCR_CT] = 1;
        self.clear_lower_screen(memory);
    }
}

fn glyph(code: u8, memory: &Memory) -> [u8; 8] {
    let stored = |base: u16, nth: u8| {
        std::array::from_fn(|line| {
            memory[memory
                .word(base)
                .wrapping_add(8 * u16::from(nth) + line as u16)]
        })
    };
    match code {
        ..128 => stored(CHARS, code),
        128..144 => std::array::from_fn(|line| {
            [0, 0x0F, 0xF0, 0xFF][usize::from(code >> (line / 4 * 2) & 3)]
        }),
        144.. => stored(UDG, code - 144),
    }
}

impl Memory {
    /// `SCREEN$`: the character of the font that a cell shows, either way round.
    pub(in crate::basic) fn character_at(&self, column: u8, row: u8) -> Option<u8> {
        let shown: [u8; 8] =
            std::array::from_fn(|line| self[pixels(column % COLUMNS, row % COLUMNS, line as u8)]);
        (32..128).find(|&code| [shown, shown.map(|bits| !bits)].contains(&glyph(code, self)))
    }

    /// `ATTR`.
    pub(in crate::basic) fn colours_at(&self, column: u8, row: u8) -> u8 {
        self[attribute(column, row % COLUMNS)]
    }
}
