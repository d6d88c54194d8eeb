//! The 64K, and the system variables in it, under the names that the Spectrum's manual gives them.

use std::ops::{Index, IndexMut, Range};

use super::characters::character_of;

pub(super) const FONT: u16 = 15_616;
pub(super) const SCREEN: u16 = 16_384;
pub(super) const ATTRIBUTES: u16 = 22_528;
pub(super) const KSTATE: u16 = 23_556;
pub(super) const LAST_K: u16 = 23_560;
const REPDEL: u16 = 23_561;
pub(super) const CHARS: u16 = 23_606;
const RASP: u16 = 23_608;
pub(super) const ERR_NR: u16 = 23_610;
pub(super) const FLAGS: u16 = 23_611;
const ERR_SP: u16 = 23_613;
pub(super) const NEWPPC: u16 = 23_618;
pub(super) const NSPPC: u16 = 23_620;
pub(super) const PPC: u16 = 23_621;
pub(super) const SUBPPC: u16 = 23_623;
pub(super) const BORDCR: u16 = 23_624;
pub(super) const VARS: u16 = 23_627;
const CHANS: u16 = 23_631;
pub(super) const PROG: u16 = 23_635;
pub(super) const NXTLIN: u16 = 23_637;
pub(super) const E_LINE: u16 = 23_641;
pub(super) const WORKSP: u16 = 23_649;
pub(super) const STKBOT: u16 = 23_651;
pub(super) const STKEND: u16 = 23_653;
pub(super) const FLAGS2: u16 = 23_658;
pub(super) const DF_SZ: u16 = 23_659;
pub(super) const OLDPPC: u16 = 23_662;
pub(super) const OSPCC: u16 = 23_664;
pub(super) const SEED: u16 = 23_670;
pub(super) const FRAMES: u16 = 23_672;
pub(super) const UDG: u16 = 23_675;
pub(super) const COORDS: u16 = 23_677;
pub(super) const DF_CC: u16 = 23_684;
pub(super) const S_POSN: u16 = 23_688;
pub(super) const SPOSNL: u16 = 23_690;
pub(super) const SCR_CT: u16 = 23_692;
pub(super) const ATTR_P: u16 = 23_693;
pub(super) const MASK_P: u16 = 23_694;
pub(super) const ATTR_T: u16 = 23_695;
pub(super) const MASK_T: u16 = 23_696;
pub(super) const P_FLAG: u16 = 23_697;
pub(super) const RAMTOP: u16 = 23_730;
pub(super) const P_RAMT: u16 = 23_732;
/// Where a program's first line is.
pub(super) const PROGRAM: u16 = 23_755;
const GRAPHICS: u16 = 65_368;
/// The bit of FLAGS that a key sets, and that stays set until something takes or forgets the key.
pub(super) const NEW_KEY: u8 = 32;

/// Below the screen there is nothing but the font.
#[derive(Clone)]
pub(super) struct Memory {
    bytes: Box<[u8; 0x1_0000]>,
    /// It also has the accented letters, which have no address.
    pub(super) font: Font,
}

/// Gives a character's pixels.
pub(crate) type Font = fn(char) -> [u8; 8];

impl Memory {
    pub(super) fn new(font: Font) -> Self {
        let bytes = Box::new([0; 0x1_0000]);
        let mut memory = Self { bytes, font };
        let font: Vec<u8> = (32..128).filter_map(character_of).flat_map(font).collect();
        memory.write(FONT, &font);
        memory.write(GRAPHICS, &font[8 * usize::from(b'A' - b' ')..][..21 * 8]);
        memory.set_word(UDG, GRAPHICS);
        memory.set_word(RAMTOP, GRAPHICS - 1);
        memory.set_word(P_RAMT, u16::MAX);
        memory[RASP] = 64;
        memory.reset();
        memory
    }

    /// Starts the system variables afresh, but for those that `NEW` keeps.
    pub(super) fn reset(&mut self) {
        let kept = [RASP, UDG, RAMTOP, P_RAMT].map(|at| (at, self.word(at)));
        self.bytes[usize::from(ATTRIBUTES) + 768..PROGRAM.into()].fill(0);
        let words = [
            (CHARS, FONT - 256),
            (ERR_SP, kept[2].1.wrapping_sub(3)),
            (CHANS, PROGRAM - 21),
            (PROG, PROGRAM),
        ];
        for (address, word) in words.into_iter().chain(kept) {
            self.set_word(address, word);
        }
        for (address, byte) in [
            (KSTATE - 4, 255),
            // The ENTER that started the program.
            (LAST_K, 13),
            (REPDEL, 35),
            (REPDEL + 1, 5),
            (ERR_NR, 255),
            (FLAGS, 204),
            (NSPPC, 255),
            (BORDCR, 56),
            (DF_SZ, 2),
            (ATTR_P, 56),
        ] {
            self[address] = byte;
        }
    }

    pub(super) fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self[address], self[address.wrapping_add(1)]])
    }

    pub(super) fn set_word(&mut self, address: u16, word: u16) {
        self.write(address, &word.to_le_bytes());
    }

    /// As much as there is before the end.
    pub(super) fn read(&self, address: u16, length: usize) -> &[u8] {
        &self.bytes[span(address, length)]
    }

    pub(super) fn bytes_mut(&mut self, address: u16, length: usize) -> &mut [u8] {
        &mut self.bytes[span(address, length)]
    }

    pub(super) fn write(&mut self, address: u16, bytes: &[u8]) {
        let room = self.bytes_mut(address, bytes.len());
        room.copy_from_slice(&bytes[..room.len()]);
    }
}

fn span(address: u16, length: usize) -> Range<usize> {
    usize::from(address)..(usize::from(address) + length).min(0x1_0000)
}

impl Index<u16> for Memory {
    type Output = u8;

    fn index(&self, address: u16) -> &u8 {
        &self.bytes[usize::from(address)]
    }
}

impl IndexMut<u16> for Memory {
    fn index_mut(&mut self, address: u16) -> &mut u8 {
        &mut self.bytes[usize::from(address)]
    }
}
