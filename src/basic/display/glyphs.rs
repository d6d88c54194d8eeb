//! The shapes of characters, and reading the screen back.

use super::{attribute, pixels};
use crate::basic::memory::{CHARS, Memory, UDG};

pub(super) fn glyph(code: u8, memory: &Memory) -> [u8; 8] {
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
        let shown: [u8; 8] = std::array::from_fn(|line| self[pixels(column, row, line as u8)]);
        (32..128).find(|&code| [shown, shown.map(|bits| !bits)].contains(&glyph(code, self)))
    }

    /// `ATTR`.
    pub(in crate::basic) fn colours_at(&self, column: u8, row: u8) -> u8 {
        self[attribute(column, row)]
    }
}
