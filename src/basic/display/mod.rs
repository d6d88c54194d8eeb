//! The screen as BASIC works it. Its pixels, colours and positions all live in memory, where a
//! program may `PEEK` and `POKE` them.

mod colours;
mod glyphs;
mod graphics;
mod text;

pub(super) use self::text::{Channel, Printer};
use super::memory::{ATTRIBUTES, Memory, SCREEN};

const COLUMNS: u8 = 32;
const ROWS: u8 = 24;

/// The address of a cell's pixels on one of its eight lines. A column past the last spills into
/// the row's bits, as `SCREEN$` and `ATTR` find on a Spectrum.
fn pixels(column: u8, row: u8, line: u8) -> u16 {
    let (row, line) = (u16::from(row), u16::from(line));
    SCREEN + ((row & 24) << 8 | line << 8 | (row & 7) << 5 ^ u16::from(column))
}

fn attribute(column: u8, row: u8) -> u16 {
    ATTRIBUTES + (u16::from(row % 32) << 5 ^ u16::from(column))
}

impl Memory {
    fn clear_rows(&mut self, rows: std::ops::Range<u8>, colours: u8) {
        for row in rows {
            (0..8).for_each(|line| self.bytes_mut(pixels(0, row, line), 32).fill(0));
            self.bytes_mut(attribute(0, row), 32).fill(colours);
        }
    }

    /// Moves up every row below this one, and leaves the last as it was.
    fn scroll_up_to(&mut self, top: u8) {
        let screen = self.bytes_mut(0, usize::from(ATTRIBUTES) + 768);
        let mut copy = |from: u16, to: u16| {
            screen.copy_within(usize::from(from)..usize::from(from) + 32, to.into())
        };
        for row in top..ROWS - 1 {
            (0..8).for_each(|line| copy(pixels(0, row + 1, line), pixels(0, row, line)));
            copy(attribute(0, row + 1), attribute(0, row));
        }
    }
}
