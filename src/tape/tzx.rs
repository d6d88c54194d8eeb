//! `.tzx`, version 1.20. Of its many records, three hold a block as bytes. Some hold sound in other
//! ways, and the rest are pauses, jumps and notes.

use std::collections::BTreeSet;

use super::{take, take_counted};
use crate::Result;

const SIGNATURE: &[u8] = b"ZXTape!\x1A";
const VERSION: [u8; 2] = [1, 20];

const STANDARD_SPEED: u8 = 0x10;
const TURBO_SPEED: u8 = 0x11;
const PURE_TONE: u8 = 0x12;
const PULSES: u8 = 0x13;
const PURE_DATA: u8 = 0x14;

/// What follows the heading, if this is a `.tzx`.
pub(super) fn body(tape: &[u8]) -> Option<&[u8]> {
    let rest = tape.strip_prefix(SIGNATURE)?;
    Some(rest.get(VERSION.len()..).unwrap_or_default())
}

/// These blocks at the ROM's speed, with a pause after each.
pub(super) fn write<'a>(blocks: impl Iterator<Item = &'a [u8]>, pause_ms: u16) -> Vec<u8> {
    let mut tape = [SIGNATURE, &VERSION].concat();
    for block in blocks {
        tape.push(STANDARD_SPEED);
        tape.extend(pause_ms.to_le_bytes());
        tape.extend((block.len() as u16).to_le_bytes());
        tape.extend(block);
    }
    tape
}

pub(super) fn next_block<'a>(tape: &mut &'a [u8]) -> Result<Option<&'a [u8]>> {
    while let Some((id, body)) = next_record(tape) {
        let body = body?;
        if matches!(id, STANDARD_SPEED | TURBO_SPEED | PURE_DATA) {
            return Ok(Some(body));
        }
    }
    Ok(None)
}

/// Whether some block is not at the ROM's speed.
pub(super) fn has_own_speed(mut tape: &[u8]) -> bool {
    std::iter::from_fn(|| next_record(&mut tape))
        .any(|(id, _)| matches!(id, TURBO_SPEED | PURE_DATA))
}

/// The name of each kind of record that may hold part of the program, and is not read.
pub(super) fn unread(mut tape: &[u8]) -> Vec<String> {
    let mut ids: BTreeSet<u8> = std::iter::from_fn(|| Some(next_record(&mut tape)?.0)).collect();
    if ids.contains(&PURE_DATA) {
        // There they are only its pilot tone.
        ids.retain(|id| ![PURE_TONE, PULSES].contains(id));
    }
    let named = |id| {
        let name = match id {
            PURE_TONE => "pure tone",
            PULSES => "pulse sequence",
            0x15 => "direct recording",
            0x16 => "Commodore 64 ROM data",
            0x17 => "Commodore 64 turbo data",
            0x18 => "CSW recording",
            0x19 => "generalised data",
            0x40 => "snapshot",
            0x4B => "Kansas City data",
            _ if layout(id).is_none() => "unknown",
            _ => return None,
        };
        Some(format!("{name} (0x{id:02X})"))
    };
    ids.into_iter().filter_map(named).collect()
}

fn next_record<'a>(tape: &mut &'a [u8]) -> Option<(u8, Result<&'a [u8]>)> {
    let id = *tape.split_off_first()?;
    // The format's rule for all later records is that they start with their length.
    let (fixed, width, size) = layout(id).unwrap_or((0, 4, 1));
    let body = take(tape, fixed).and_then(|_| take_counted(tape, width, size));
    Some((id, body))
}

/// A record is so many fixed bytes, then a count of this width, then items of this size.
fn layout(id: u8) -> Option<(usize, usize, usize)> {
    Some(match id {
        STANDARD_SPEED => (2, 2, 1),
        TURBO_SPEED => (15, 3, 1),
        PURE_TONE => (4, 0, 0),
        PULSES => (0, 1, 2),
        PURE_DATA => (7, 3, 1),
        0x15 => (5, 3, 1),               // a direct recording
        0x18 | 0x19 => (0, 4, 1),        // a CSW recording, generalised data
        0x20 | 0x23 | 0x24 => (2, 0, 0), // a pause, a jump, a loop
        0x21 | 0x30 => (0, 1, 1),        // a group's name, a description
        0x22 | 0x25 | 0x27 => (0, 0, 0), // the end of a group, a loop or a call
        0x26 => (0, 2, 2),               // calls
        0x28 | 0x32 => (0, 2, 1),        // a menu, the archive's notes
        0x2A | 0x2B => (0, 4, 1),        // a stop for the 48K, the signal's level
        0x31 => (1, 1, 1),               // a message
        0x33 => (0, 1, 3),               // hardware
        0x34 => (8, 0, 0),               // an emulator's settings
        0x35 => (16, 4, 1),              // a tool's own notes
        0x40 => (1, 3, 1),               // a snapshot
        0x5A => (9, 0, 0),               // the signature of a tape that was joined on
        _ => return None,
    })
}
