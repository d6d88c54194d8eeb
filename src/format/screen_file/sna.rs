//! `.sna` snapshots: 27 bytes of registers and the 48K in view. A 128K one goes on with its paging
//! and the other banks, in order.

use super::scr;
use crate::screen::{Color, Screen};

pub(super) const BANK: usize = 16_384;
/// The bit of port 0x7FFD that shows the screen in bank 7, and not the one in bank 5.
pub(super) const SHADOW_SCREEN: u8 = 8;

const REGISTERS: usize = 27;
const INTERRUPT_MODE: usize = 25;
const BORDER: usize = 26;
const LENGTH_48K: usize = REGISTERS + 3 * BANK;
const PAGING: usize = LENGTH_48K + 2;
/// It has one bank more if that in view at the top is 2 or 5, which are then there twice.
const LENGTH_128K: usize = LENGTH_48K + 4 + 5 * BANK;

/// Whether these bytes may be the start of a 128K snapshot. It has no signature.
pub(super) fn may_start(head: &[u8]) -> bool {
    head.len() > PAGING + 1 && head[INTERRUPT_MODE] <= 2 && head[BORDER] <= 7
}

pub(super) fn read(bytes: &[u8]) -> Option<Screen> {
    let start = match bytes.len() {
        LENGTH_48K => REGISTERS,
        length if length != LENGTH_128K && length != LENGTH_128K + BANK => return None,
        _ if bytes[PAGING] & SHADOW_SCREEN == 0 => REGISTERS,
        _ if bytes[PAGING] & 7 == 7 => REGISTERS + 2 * BANK,
        length => length - BANK,
    };
    let mut screen = scr::starting_with(&bytes[start..]);
    screen.set_border(Color::ALL[usize::from(bytes[BORDER] & 7)]);
    Some(screen)
}
