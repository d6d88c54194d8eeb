//! The colours in force: a lasting set, and a temporary one that each statement starts from it.

use super::attribute;
use crate::basic::Outcome;
use crate::basic::memory::{ATTR_P, ATTR_T, BORDCR, MASK_P, MASK_T, Memory, P_FLAG};
use crate::basic::report::Report;

/// Bits of P_FLAG. The bit above each is its lasting twin.
pub(super) const OVER: u8 = 1;
pub(super) const INVERSE: u8 = 4;
const CONTRASTING_INK: u8 = 16;
const CONTRASTING_PAPER: u8 = 64;
const TEMPORARY: u8 = 0b0101_0101;

impl Memory {
    pub(super) fn reset_colours(&mut self, is_lower_screen: bool) {
        let lasting = self[P_FLAG] & !TEMPORARY;
        (self[ATTR_T], self[MASK_T], self[P_FLAG]) = if is_lower_screen {
            (self[BORDCR], 0, lasting)
        } else {
            (self[ATTR_P], self[MASK_P], lasting | lasting >> 1)
        };
    }

    pub(in crate::basic) fn keep_colours(&mut self) {
        let flags = self[P_FLAG] & TEMPORARY;
        (self[ATTR_P], self[MASK_P], self[P_FLAG]) =
            (self[ATTR_T], self[MASK_T], flags | flags << 1);
    }

    /// Drawing changes only the ink, unless it is told otherwise.
    pub(in crate::basic) fn begin_drawing(&mut self) {
        self[MASK_T] |= 0b1111_1000;
        self[P_FLAG] &= !CONTRASTING_PAPER;
    }

    fn set_bits(&mut self, address: u16, bits: u8, value: u8) {
        self[address] = self[address] & !bits | value & bits;
    }

    /// `control` is the code of INK, PAPER, FLASH, BRIGHT, INVERSE or OVER. 8 keeps what is on the
    /// screen, and 9 contrasts with it.
    pub(super) fn set_colour(&mut self, control: u8, value: u8) -> Outcome {
        let all = |on: bool| 0_u8.wrapping_sub(on.into());
        let (bits, contrast): (u8, u8) = match (control, value) {
            (16, ..=9) => (0b0000_0111, CONTRASTING_INK),
            (17, ..=9) => (0b0011_1000, CONTRASTING_PAPER),
            (18, 0 | 1 | 8) => (0b1000_0000, 0),
            (19, 0 | 1 | 8) => (0b0100_0000, 0),
            (20 | 21, 0 | 1) => {
                self.set_bits(
                    P_FLAG,
                    if control == 20 { INVERSE } else { OVER },
                    all(value == 1),
                );
                return Ok(());
            }
            _ => return Err(Report::InvalidColour),
        };
        match value {
            9 => self.set_bits(ATTR_T, bits, all(self[ATTR_T] & !bits & 0b0010_0100 == 0)),
            8 if contrast != 0 => {}
            _ => self.set_bits(ATTR_T, bits, (value & 7) << bits.trailing_zeros()),
        }
        self.set_bits(MASK_T, bits, all(value > 7));
        self.set_bits(P_FLAG, contrast, all(value == 9));
        Ok(())
    }

    /// Gives a cell the temporary colours.
    pub(super) fn colour_cell(&mut self, column: u8, row: u8) {
        let address = attribute(column, row);
        self.set_bits(address, !self[MASK_T], self[ATTR_T]);
        for (flag, bits, light) in [
            (CONTRASTING_PAPER, 0b11_1000, 0b100),
            (CONTRASTING_INK, 0b111, 0b10_0000),
        ] {
            if self[P_FLAG] & flag != 0 {
                self.set_bits(
                    address,
                    bits,
                    if self[address] & light == 0 { bits } else { 0 },
                );
            }
        }
    }
}
