//! `.tzx`, version 1.20. Of its many records, three hold a block; the others hold pulses, pauses
//! and notes.

use super::{take, take_counted};
use crate::Result;

pub(super) const SIGNATURE: &[u8] = b"ZXTape!\x1A";
pub(super) const VERSION_LENGTH: usize = 2;

const STANDARD_SPEED: u8 = 0x10;
const TURBO_SPEED: u8 = 0x11;
const PURE_DATA: u8 = 0x14;

pub(super) fn next_block<'a>(tape: &mut &'a [u8]) -> Result<Option<&'a [u8]>> {
    while let Some(&id) = tape.split_off_first() {
        let (fixed, width, size) = layout(id);
        take(tape, fixed)?;
        let body = take_counted(tape, width, size)?;
        if matches!(id, STANDARD_SPEED | TURBO_SPEED | PURE_DATA) {
            return Ok(Some(body));
        }
    }
    Ok(None)
}

/// A record is so many fixed bytes, then a count of this width, then items of this size.
fn layout(id: u8) -> (usize, usize, usize) {
    match id {
        STANDARD_SPEED => (2, 2, 1),
        TURBO_SPEED => (15, 3, 1),
        PURE_DATA => (7, 3, 1),
        0x12 => (4, 0, 0),               // a tone
        0x13 => (0, 1, 2),               // pulses
        0x15 => (5, 3, 1),               // a recording
        0x20 | 0x23 | 0x24 => (2, 0, 0), // a pause, a jump, a loop
        0x21 | 0x30 => (0, 1, 1),        // a group's name, a description
        0x22 | 0x25 | 0x27 => (0, 0, 0), // the end of a group, a loop or a call
        0x26 => (0, 2, 2),               // calls
        0x28 | 0x32 => (0, 2, 1),        // a menu, the archive's notes
        0x31 => (1, 1, 1),               // a message
        0x33 => (0, 1, 3),               // hardware
        0x34 => (8, 0, 0),               // an emulator's settings
        0x35 => (16, 4, 1),              // a tool's own notes
        0x40 => (1, 3, 1),               // a snapshot
        0x5A => (9, 0, 0),               // the signature of a tape that was joined on
        _ => (0, 4, 1),                  // the format's rule for all later records
    }
}
