//! A bit for each cell, laid out so that a straight run of cells is a run of bits.

use super::memory::{self, Fallible};
use crate::maze::{Heading, Pos};

/// How many bits one read is sure to give: a word, less the byte that it starts inside.
const WINDOW: usize = 56;
const PADDING: usize = size_of::<u64>();

#[derive(Clone)]
pub(super) struct Bits {
    bytes: Vec<u8>,
    /// The bit of the ring's top left corner, and what a column and a row add to it.
    origin: isize,
    per_column: isize,
    per_row: isize,
}

impl Bits {
    /// The cells whose bytes pass a test, running along a straight heading.
    pub(super) fn along(
        heading: Heading,
        cells: &[u8],
        stride: usize,
        test: impl Fn(u8) -> bool,
    ) -> Fallible<Self> {
        let bits = match heading {
            Heading::East | Heading::West => Self::rows(cells, stride, test)?,
            _ => Self::columns(cells, stride, test)?,
        };
        Ok(match heading {
            Heading::North | Heading::West => bits.reversed(),
            _ => bits,
        })
    }

    /// Running east.
    fn rows(cells: &[u8], stride: usize, test: impl Fn(u8) -> bool) -> Fallible<Self> {
        let mut bytes = padded(cells.len().div_ceil(8))?;
        let (eights, rest) = cells.as_chunks::<8>();
        for (byte, eight) in bytes.iter_mut().zip(eights) {
            *byte = pack(eight.map(|cell| test(cell).into()));
        }
        for (bit, &cell) in rest.iter().enumerate() {
            bytes[eights.len()] |= u8::from(test(cell)) << bit;
        }
        Ok(Self {
            bytes,
            origin: 0,
            per_column: 1,
            per_row: stride as isize,
        })
    }

    /// Running south.
    fn columns(cells: &[u8], stride: usize, test: impl Fn(u8) -> bool) -> Fallible<Self> {
        let bands = cells.len().div_ceil(8 * stride);
        let mut bytes = padded(stride * bands)?;
        let mut packed = vec![0; stride];
        for (band, rows) in cells.chunks(8 * stride).enumerate() {
            for (bit, row) in rows.chunks(stride).enumerate() {
                for (byte, &cell) in packed.iter_mut().zip(row) {
                    *byte |= if test(cell) { 1 << bit } else { 0 };
                }
            }
            for (column, byte) in packed.iter_mut().enumerate() {
                bytes[column * bands + band] = std::mem::take(byte);
            }
        }
        Ok(Self {
            bytes,
            origin: 0,
            per_column: 8 * bands as isize,
            per_row: 1,
        })
    }

    /// The same cells, running the other way.
    fn reversed(mut self) -> Self {
        let count = self.bytes.len() - PADDING;
        let bytes = &mut self.bytes[..count];
        bytes.reverse();
        bytes
            .iter_mut()
            .for_each(|byte| *byte = byte.reverse_bits());
        Self {
            origin: 8 * count as isize - 1 - self.origin,
            per_column: -self.per_column,
            per_row: -self.per_row,
            ..self
        }
    }

    /// These bits, and those that `rule` gives for the line to either side. It sees many cells at
    /// once: those that are a cell behind, those level, and those a cell ahead.
    pub(super) fn with_sides(&self, rule: impl Fn([u64; 3]) -> u64) -> Fallible<Self> {
        let line = self.per_column.abs().max(self.per_row.abs());
        let mut bytes = memory::copy(&self.bytes)?;
        for (chunk, at) in bytes.chunks_mut(WINDOW / 8).zip((0..).step_by(WINDOW)) {
            let beside = |at: isize| rule([at - 1, at, at + 1].map(|at| self.window_or_zeros(at)));
            let more = beside(at - line) | beside(at + line);
            for (byte, more) in chunk.iter_mut().zip(more.to_le_bytes()) {
                *byte |= more;
            }
        }
        Ok(Self { bytes, ..*self })
    }

    /// Sets the bits of another, which is laid out alike.
    pub(super) fn add(&mut self, other: &Self) {
        for (byte, more) in self.bytes.iter_mut().zip(&other.bytes) {
            *byte |= more;
        }
    }

    /// The cells from which the first of `stops`, there or further on, is not one of these.
    pub(super) fn spared_by(mut self, stops: &Self) -> Self {
        let (words, stops) = (
            self.bytes.as_chunks_mut::<8>().0,
            stops.bytes.as_chunks::<8>().0,
        );
        let mut carry = 0;
        for (word, stops) in words.iter_mut().zip(stops).rev() {
            let mut passed = !u64::from_le_bytes(*stops);
            let mut spared = !passed & !u64::from_le_bytes(*word) | passed & carry << 63;
            // It spreads back over the cells that are passed, twice as far each time.
            for reach in [1, 2, 4, 8, 16, 32] {
                spared |= passed & spared >> reach;
                passed &= passed >> reach;
            }
            (*word, carry) = (spared.to_le_bytes(), spared & 1);
        }
        self
    }

    #[inline(always)]
    pub(super) fn index(&self, pos: Pos) -> usize {
        (self.origin + pos.column as isize * self.per_column + pos.row as isize * self.per_row)
            as usize
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> bool {
        self.bytes[at / 8] >> (at % 8) & 1 != 0
    }

    pub(super) fn set(&mut self, at: usize, on: bool) {
        let byte = &mut self.bytes[at / 8];
        *byte = *byte & !(1 << (at % 8)) | u8::from(on) << (at % 8);
    }

    /// How far on the next set bit is. There must be one.
    #[inline(always)]
    pub(super) fn gap_after(&self, from: usize) -> u32 {
        let mut at = from + 1;
        loop {
            match self.window(at) {
                0 => at += WINDOW,
                bits => return (at - from) as u32 + bits.trailing_zeros(),
            }
        }
    }

    #[inline(always)]
    fn window(&self, at: usize) -> u64 {
        let bytes = self.bytes[at / 8..at / 8 + 8].try_into();
        u64::from_le_bytes(bytes.expect("that is eight bytes")) >> (at % 8)
    }

    #[inline]
    fn window_or_zeros(&self, at: isize) -> u64 {
        match usize::try_from(at) {
            Ok(at) if at / 8 + PADDING <= self.bytes.len() => self.window(at),
            Ok(_) => 0,
            Err(_) => self.window(0).unbounded_shl(at.unsigned_abs() as u32),
        }
    }
}

/// Whole words, and one more, so that a read may start at any bit.
fn padded(bytes: usize) -> Fallible<Vec<u8>> {
    memory::zeros(bytes.next_multiple_of(8) + PADDING)
}

/// Eight bytes that are each 0 or 1, as the bits of one. The product gathers them in its top byte.
#[inline(always)]
pub(super) fn pack(bits: [u8; 8]) -> u8 {
    (u64::from_le_bytes(bits).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
