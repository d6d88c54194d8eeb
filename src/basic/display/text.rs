//! Printing: a stream of codes to the upper screen, the lower screen or the printer.

use super::colours::{INVERSE, OVER};
use super::glyphs::glyph;
use super::{COLUMNS, ROWS, attribute, pixels};
use crate::basic::characters::Character;
use crate::basic::keyword::Keyword;
use crate::basic::memory::{
    ATTR_P, BORDCR, COORDS, DF_CC, DF_SZ, FLAGS, Memory, NEW_KEY, P_FLAG, S_POSN, SCR_CT, SPOSNL,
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

#[derive(Clone, Default)]
pub(in crate::basic) struct Printer {
    channel: Channel,
    /// What is still to be printed, last first.
    waiting: Vec<Character>,
    /// A control code, and the values that it has had so far.
    control: Vec<u8>,
    follows_space: bool,
    /// The player has answered `scroll?`.
    may_scroll: bool,
    /// The streams that `OPEN #` has given a channel.
    opened: [Option<Channel>; 16],
}

impl Printer {
    /// Turning to the lower screen, which is the keyboard's channel too, forgets the last key.
    pub(in crate::basic) fn open(&mut self, channel: Channel, memory: &mut Memory) {
        self.channel = channel;
        memory.reset_colours(channel == Channel::Lower);
        if channel == Channel::Lower {
            memory[FLAGS] &= !NEW_KEY;
        }
    }

    pub(in crate::basic) fn channel(&self) -> Channel {
        self.channel
    }

    pub(in crate::basic) fn stream(&self, stream: u8) -> Outcome<Channel> {
        const USUAL: [Channel; 4] = [
            Channel::Lower,
            Channel::Lower,
            Channel::Upper,
            Channel::Printer,
        ];
        let opened = self.opened.get(usize::from(stream)).copied().flatten();
        opened
            .or(USUAL.get(usize::from(stream)).copied())
            .ok_or(Report::InvalidStream)
    }

    /// With no channel, the stream goes back to what it was at first.
    pub(in crate::basic) fn attach(&mut self, stream: u8, channel: Option<Channel>) -> Outcome {
        *self
            .opened
            .get_mut(usize::from(stream))
            .ok_or(Report::InvalidStream)? = channel;
        Ok(())
    }

    /// Adds to what [`flush`](Self::flush) will print.
    pub(in crate::basic) fn queue(&mut self, text: &[impl Into<Character> + Copy]) {
        let backwards = text.iter().rev().map(|&it| it.into());
        self.waiting.splice(..0, backwards);
    }

    /// Puts codes before all that waits.
    fn interpose(&mut self, codes: impl DoubleEndedIterator<Item = u8>) {
        self.waiting.extend(codes.rev().map(Character::from));
    }

    pub(in crate::basic) fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(in crate::basic) fn cancel(&mut self) {
        self.waiting.clear();
        self.control.clear();
        self.may_scroll = false;
    }

    pub(in crate::basic) fn allow_scroll(&mut self) {
        self.may_scroll = true;
    }

    /// Prints while there is `time`. Returns false if it has to ask `scroll?` first.
    pub(in crate::basic) fn flush(&mut self, memory: &mut Memory, time: &mut i64) -> Outcome<bool> {
        while *time > 0
            && let Some(next) = self.waiting.pop()
        {
            *time -= i64::from(timing::CHARACTER);
            if !self.put(next, memory, time)? {
                self.waiting.push(next);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn put(&mut self, next: Character, memory: &mut Memory, time: &mut i64) -> Outcome<bool> {
        let (code, (column, row)) = (next.code, self.position(memory));
        match code {
            _ if !self.control.is_empty() || (16..=23).contains(&code) => {
                self.control(code, memory)?
            }
            _ if self.channel == Channel::Printer => {}
            6 => self.fill_to(if column % COLUMNS < 16 { 16 } else { 0 }, column),
            8 if column > 0 => self.set_position(memory, column - 1, row),
            // A Spectrum will not go back up to the top row.
            8 if row > 1 => self.set_position(memory, COLUMNS - 1, row - 1),
            8 => {}
            // Nor does it move right, though it prints a clear space.
            9 if column == COLUMNS => {}
            9 | 13 if !self.make_room(memory, time)? => return Ok(false),
            9 => {
                memory.colour_cell(column, self.screen_row(memory));
                self.follows_space = true;
            }
            13 => self.set_position(memory, 0, self.position(memory).1 + 1),
            ..32 => self.waiting.push(b'?'.into()),
            _ => match Keyword::of(code) {
                Some(keyword) => self.spell(keyword),
                None => return self.character(next, memory, time),
            },
        }
        Ok(true)
    }

    fn spell(&mut self, keyword: Keyword) {
        let (before, after) = keyword.spaces();
        let space = |is_wanted: bool| is_wanted.then_some(b' ').into_iter();
        let start = space(before && !self.follows_space);
        self.interpose(start.chain(keyword.spelling().bytes()).chain(space(after)));
    }

    fn fill_to(&mut self, wanted: u8, column: u8) {
        let spaces = wanted.wrapping_sub(column) % COLUMNS;
        self.interpose(std::iter::repeat_n(b' ', spaces.into()));
    }

    fn control(&mut self, code: u8, memory: &mut Memory) -> Outcome {
        self.control.push(code);
        match self.control[..] {
            [control @ ..=21, value] => memory.set_colour(control, value)?,
            [_, _, _] if self.channel == Channel::Printer => {}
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

    fn character(
        &mut self,
        shown: Character,
        memory: &mut Memory,
        time: &mut i64,
    ) -> Outcome<bool> {
        if let (COLUMNS.., row) = self.position(memory) {
            self.set_position(memory, 0, row + 1);
        }
        if !self.make_room(memory, time)? {
            return Ok(false);
        }
        let (column, row) = self.position(memory);
        self.set_position(memory, column + 1, row);
        let row = self.screen_row(memory);
        let kept = if memory[P_FLAG] & OVER != 0 { 0xFF } else { 0 };
        let inverted = if memory[P_FLAG] & INVERSE != 0 {
            0xFF
        } else {
            0
        };
        let code = shown.code;
        let tile = (shown.accented()).map_or_else(|| glyph(code, memory), memory.font);
        for (line, bits) in (0..).zip(tile) {
            let address = pixels(column, row, line);
            memory[address] = memory[address] & kept ^ bits ^ inverted;
        }
        memory.colour_cell(column, row);
        self.follows_space = if code < 128 {
            code == b' '
        } else {
            self.follows_space && code < 144
        };
        Ok(true)
    }

    fn position(&self, memory: &Memory) -> (u8, u8) {
        memory.position(self.variable())
    }

    fn screen_row(&self, memory: &Memory) -> u8 {
        let top = match self.channel {
            Channel::Lower => ROWS.saturating_sub(memory[DF_SZ]),
            _ => 0,
        };
        (top + self.position(memory).1).min(ROWS - 1)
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
        let (row, rows) = (self.position(memory).1, ROWS.saturating_sub(memory[DF_SZ]));
        if std::mem::take(&mut self.may_scroll) {
            // The question has been wiped, and the lower screen has shrunk with it.
        } else if self.channel == Channel::Lower || row < rows {
            return self.grow_lower_screen(memory).map(|()| true);
        } else if row > rows || rows == 0 {
            return Err(Report::OutOfScreen);
        } else if memory[SCR_CT] == 1 {
            memory[SCR_CT] = rows;
            return Ok(false);
        } else {
            memory[SCR_CT] = memory[SCR_CT].wrapping_sub(1);
        }
        memory.scroll_up_to(0);
        // The row that has come up from the lower screen changes colours with the new one.
        let (lower, upper) = (memory[attribute(0, rows - 1)], memory[ATTR_P]);
        memory.clear_rows(ROWS - 1..ROWS, lower);
        memory.bytes_mut(attribute(0, rows - 1), 32).fill(upper);
        self.set_position(memory, 0, rows - 1);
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

impl Memory {
    /// Writes down where on the screen the next characters would go.
    pub(in crate::basic) fn note_print_addresses(&mut self) {
        let lower_top = ROWS.saturating_sub(self[DF_SZ]);
        for (address, variable, top) in [(DF_CC, S_POSN, 0), (DF_CC + 2, SPOSNL, lower_top)] {
            let (column, row) = self.position(variable);
            self.set_word(address, pixels(0, top + row, 0) + u16::from(column));
        }
    }

    /// The column, which is 32 after a full line, and the row within its part of the screen.
    fn position(&self, variable: u16) -> (u8, u8) {
        let [column, row] = self.word(variable).to_le_bytes();
        (
            33_u8.saturating_sub(column).min(COLUMNS),
            ROWS.saturating_sub(row),
        )
    }
}
