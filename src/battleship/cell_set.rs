//! Sets of cells on the game's 10 x 10 sea, each in one 128-bit number.
//!
//! A row takes eleven bits. The spare one is never set, so a shift along the rows cannot carry a
//! ship over the edge and into the next row.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::Coord;

/// The rows, and the columns, of the game's sea.
pub(crate) const SIDE: usize = 10;
const STRIDE: usize = SIDE + 1;

/// Which way a ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Heading {
    Across,
    Down,
}

impl Heading {
    pub(super) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The ways in which a ship of this length can lie. One cell lies only across.
    pub(super) fn of_length(length: usize) -> impl Iterator<Item = Self> {
        Self::BOTH.into_iter().take(length)
    }

    pub(crate) fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Down => "down",
        }
    }

    const fn step(self) -> usize {
        match self {
            Self::Across => 1,
            Self::Down => STRIDE,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellSet(u128);

impl Coord {
    /// Whether it is on the game's sea, and so can be in a [`CellSet`].
    pub(crate) fn is_on_the_sea(self) -> bool {
        self.row() < SIDE && self.column() < SIDE
    }
}

impl CellSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(repeated(repeated(1, 1, SIDE), STRIDE, SIDE));
    /// The cells along the four edges.
    pub(super) const RIM: Self =
        Self(Self::ALL.0 ^ repeated(repeated(1 << (STRIDE + 1), 1, SIDE - 2), STRIDE, SIDE - 2));

    /// One cell, which has to be on the sea.
    pub(crate) fn at(cell: Coord) -> Self {
        debug_assert!(cell.row() < SIDE && cell.column() < SIDE);
        Self(1 << (cell.row() * STRIDE + cell.column()))
    }

    pub(crate) fn has(self, cell: Coord) -> bool {
        self.meets(Self::at(cell))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first cell in reading order, as a set.
    pub(super) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The cell that has `index` others before it, as a set.
    pub(super) fn nth(self, index: usize) -> Self {
        let in_low_half = (self.0 as u64).count_ones() as usize;
        let (mut half, index, shift) = match index.checked_sub(in_low_half) {
            None => (self.0 as u64, index, 0),
            Some(index) => ((self.0 >> 64) as u64, index, 64),
        };
        for _ in 0..index {
            half &= half - 1;
        }
        Self(u128::from(half & half.wrapping_neg()) << shift)
    }

    /// Each cell as a set of its own, in reading order.
    pub(super) fn singles(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let first = self.first();
            self -= first;
            (!first.is_empty()).then_some(first)
        })
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Coord> + Clone {
        self.singles().map(|single| {
            let bit = single.0.trailing_zeros() as usize;
            Coord::new(bit / STRIDE, bit % STRIDE)
        })
    }

    /// Which way this ship lies.
    pub(crate) fn heading(self) -> Heading {
        if self.sterns(2, Heading::Down).is_empty() {
            Heading::Across
        } else {
            Heading::Down
        }
    }

    /// One row's cells, with column 0 in the lowest bit.
    pub(super) fn row(self, row: usize) -> u64 {
        (self.0 >> (row * STRIDE) & repeated(1, 1, SIDE)) as u64
    }

    /// These cells and all that touch them, even at a corner.
    pub(crate) fn grown(self) -> Self {
        self.widened(Heading::Across).widened(Heading::Down)
    }

    /// These cells and their two neighbours along `heading`.
    pub(super) fn widened(self, heading: Heading) -> Self {
        Self(self.0 | self.0 << heading.step() | self.0 >> heading.step()) & Self::ALL
    }

    /// The cells that a ship of this length covers if its stern is on this cell and it fits.
    pub(super) fn stretched(self, length: usize, heading: Heading) -> Self {
        Self(repeated(self.0, heading.step(), length))
    }

    /// The cells on which the stern of such a ship can be, if all of it has to be in this set.
    #[inline(always)]
    pub(super) fn sterns(self, length: usize, heading: Heading) -> Self {
        Self((1..length).fold(self.0, |fits, _| self.0 & fits >> heading.step()))
    }

    /// The cells on which the stern of such a ship would make it meet this set.
    pub(super) fn sterns_meeting(self, length: usize, heading: Heading) -> Self {
        Self((1..length).fold(self.0, |meets, _| meets | meets >> heading.step())) & Self::ALL
    }
}

/// `count` copies of `bits`, each `step` places above the one before.
const fn repeated(mut bits: u128, step: usize, mut count: usize) -> u128 {
    while count > 1 {
        bits |= bits << step;
        count -= 1;
    }
    bits
}

impl FromIterator<Coord> for CellSet {
    fn from_iter<I: IntoIterator<Item = Coord>>(cells: I) -> Self {
        cells
            .into_iter()
            .map(Self::at)
            .fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Not for CellSet {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(calls: &str) -> CellSet {
        calls.split(' ').map(|call| call.parse().unwrap()).collect()
    }

    #[test]
    fn nothing_is_carried_over_an_edge() {
        assert_eq!(set("a9").grown(), set("a8 a9 b8 b9"));
        assert_eq!(set("j0").grown(), set("i0 i1 j0 j1"));
        assert_eq!(set("a8 a9 b0 b1").sterns(2, Heading::Across), set("a8 b0"));
        assert_eq!((!CellSet::NONE).len(), 100);
        assert_eq!(CellSet::RIM.len(), 36);
    }

    #[test]
    fn nth_counts_in_reading_order_through_both_halves() {
        for cells in [CellSet::ALL, CellSet::RIM, set("f8 f9 j9")] {
            assert!(
                (0..cells.len())
                    .map(|index| cells.nth(index))
                    .eq(cells.singles())
            );
        }
    }
}
