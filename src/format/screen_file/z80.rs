//! `.z80` snapshots. Version 1 is 30 bytes of registers and the 48K, packed or not. Versions 2 and 3
//! have 0 for a program counter, a second header, and then each page by its number.

use super::scr;
use super::sna::{BANK, SHADOW_SCREEN};
use crate::screen::{Color, Screen};
use crate::{Error, Result};

const REGISTERS: usize = 30;
const IS_PACKED: u8 = 0x20;
const END_MARK: &[u8] = b"\0\xED\xED\0";
const SECOND_HEADER_OF_2: usize = 23;
/// The pages that hold banks 5 and 7.
const PAGES: [u8; 2] = [8, 10];
/// As a page's length.
const NOT_PACKED: usize = 0xFFFF;
const TIMEX_SECOND_SCREEN: usize = 8192;

/// None if it is no such snapshot.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Screen>> {
    let (registers, rest) = bytes.split_first_chunk::<REGISTERS>()?;
    // The format says that 255 stands for 1.
    let flags = if registers[12] == 255 {
        1
    } else {
        registers[12]
    };
    let memory = match (&registers[6..8], rest) {
        ([0, 0], [length @ (23 | 54 | 55), 0, rest @ ..]) => {
            let (header, pages) = rest.split_at_checked(usize::from(*length))?;
            paged(header, pages)
        }
        _ if flags & IS_PACKED == 0 => Ok((rest.len() == 3 * BANK).then(|| rest.to_vec())?),
        _ => Ok(unpacked(rest.strip_suffix(END_MARK)?, 3 * BANK)?),
    };
    Some(memory.map(|memory| {
        let mut screen = scr::starting_with(&memory);
        screen.set_border(Color::ALL[usize::from(flags >> 1 & 7)]);
        screen
    }))
}

/// Memory from the screen that is in view.
fn paged(header: &[u8], mut pages: &[u8]) -> Result<Vec<u8>> {
    let (machine, paging, timex_mode) = (header[2], header[3], header[4] & 7);
    let has_banks =
        matches!(machine, 4..=10 | 12 | 13) || machine == 3 && header.len() == SECOND_HEADER_OF_2;
    let start = match (matches!(machine, 14 | 15 | 128), timex_mode) {
        (false, _) | (true, 0) => 0,
        (true, 1) => TIMEX_SECOND_SCREEN,
        (true, 2 | 3) => return Err(scr::cannot_show(scr::TIMEX_COLOUR)),
        (true, _) => return Err(scr::cannot_show(scr::TIMEX_WIDE)),
    };
    let wanted = PAGES[usize::from(has_banks && paging & SHADOW_SCREEN != 0)];
    let damaged = || Error::new("this .z80 snapshot is damaged or cut short");
    loop {
        let (&[low, high, page], rest) = pages.split_first_chunk().ok_or_else(damaged)?;
        let length = usize::from(u16::from_le_bytes([low, high]));
        let stored = if length == NOT_PACKED { BANK } else { length };
        let (data, rest) = rest.split_at_checked(stored).ok_or_else(damaged)?;
        if page == wanted {
            let bank = match length {
                NOT_PACKED => data.to_vec(),
                _ => unpacked(data, BANK).ok_or_else(damaged)?,
            };
            return Ok(bank[start..].to_vec());
        }
        pages = rest;
    }
}

/// `ED ED count byte` is a run. None unless it comes to this length.
fn unpacked(mut packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut memory = Vec::with_capacity(length);
    while memory.len() <= length {
        let (count, byte, rest) = match *packed {
            [0xED, 0xED, count, byte, ref rest @ ..] => (count, byte, rest),
            [byte, ref rest @ ..] => (1, byte, rest),
            [] => break,
        };
        memory.extend(std::iter::repeat_n(byte, count.into()));
        packed = rest;
    }
    (memory.len() == length).then_some(memory)
}
