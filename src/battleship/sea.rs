//! The referee: a grid of ships that answers each shot in constant time.
//!
//! Rows are stored as bits, 64 cells to a [`Block`]. Each horizontal run of ship cells has a
//! number, which a block finds by counting the runs that start before the cell, and each ship keeps
//! a count of its intact cells under the number of its top run. No shot ever walks along a row.

use super::{Coord, Verdict};

const BLOCK_CELLS: usize = u64::BITS as usize;

/// A hidden fleet and the shots fired at it. The judge and every game run on it.
///
/// It parses from, and prints as, an input for the [`judge`](super::judge): the size, the grid and
/// the cells fired at. So a sea may have any size and any straight ships, and can be saved, or
/// shown by `programs::battleship_with`.
///
/// ```
/// use xagua::battleship::{Sea, Verdict};
///
/// let mut sea: Sea = "2 4  .VV.  ....".parse()?;
/// assert_eq!(sea.fire("a1".parse()?), Verdict::Hit);
/// assert_eq!(sea.to_string(), "2 4\n.VV.\n....\na1\n");
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sea {
    rows: usize,
    columns: usize,
    blocks: Vec<Block>,
    /// By run. The lower runs of an upright ship are not used.
    intact: Vec<u32>,
    ships: usize,
    afloat: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Block {
    ship: u64,
    fired: u64,
    /// The ship cells that continue a ship in the row above.
    hanging: u64,
    /// The number of the first run that lies in this block, wholly or not.
    first_run: u32,
}

impl Block {
    /// The number of the run that holds this ship cell.
    fn run_at(&self, bit: usize) -> usize {
        let ends = self.ship & !(self.ship >> 1);
        let ended_before = (ends & ((1 << bit) - 1)).count_ones();
        (self.first_run + ended_before) as usize
    }

    /// The first bit and the length of each run, cut at the block's ends.
    fn runs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let mut rest = self.ship;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| rest.trailing_zeros())?;
            let length = (rest >> first).trailing_ones();
            // Adding its lowest bit carries through the run, and so clears it.
            rest &= rest.wrapping_add(1 << first);
            Some((first as usize, length as usize))
        })
    }
}

/// What is in a cell, as the fleet's owner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellState {
    Water,
    Miss,
    Intact,
    Hit,
    Sunk,
}

/// A ship turns a corner, or lies against another, at this cell.
#[derive(Debug)]
pub(super) struct Bend(pub(super) Coord);

impl Sea {
    /// A sea of this width, with no rows yet.
    pub(super) fn with_columns(columns: usize) -> Self {
        Self {
            rows: 0,
            columns,
            blocks: Vec::new(),
            intact: Vec::new(),
            ships: 0,
            afloat: 0,
        }
    }

    /// Adds a row at the bottom. Bit `n % 64` of `words[n / 64]` is set if column `n` has a ship.
    pub(super) fn push_row(&mut self, words: &[u64]) -> Result<(), Bend> {
        debug_assert_eq!(words.len(), self.blocks_per_row());
        let row = self.rows;
        let start = self.blocks.len();
        self.blocks.reserve(words.len());
        for (index, &ship) in words.iter().enumerate() {
            let word_here = |index: usize| words.get(index).copied().unwrap_or(0);
            let word_above = |index: usize| {
                if row > 0 && index < words.len() {
                    self.blocks[start - words.len() + index].ship
                } else {
                    0
                }
            };
            let hanging = ship & word_above(index);
            let bends = hanging & (beside(word_here, index) | beside(word_above, index));
            if bends != 0 {
                let column = index * BLOCK_CELLS + bends.trailing_zeros() as usize;
                return Err(Bend(Coord::new(row, column)));
            }
            let continued = ship & 1 & (word_here(index.wrapping_sub(1)) >> (BLOCK_CELLS - 1));
            let block = Block {
                ship,
                fired: 0,
                hanging,
                first_run: self.intact.len() as u32 - continued as u32,
            };
            self.blocks.push(block);
            self.count_cells(block, Coord::new(row, index * BLOCK_CELLS));
        }
        self.rows += 1;
        self.afloat = self.ships;
        Ok(())
    }

    /// Adds the cells of the newest block, which starts at `origin`, to their ships' counts.
    fn count_cells(&mut self, block: Block, origin: Coord) {
        for (run, (bit, length)) in (block.first_run as usize..).zip(block.runs()) {
            if block.hanging >> bit & 1 == 1 {
                self.intact.push(0);
                let ship = self.ship_at(Coord::new(origin.row(), origin.column() + bit));
                self.intact[ship] += 1;
            } else if let Some(begun) = self.intact.get_mut(run) {
                *begun += length as u32;
            } else {
                self.intact.push(length as u32);
                self.ships += 1;
            }
        }
    }

    /// Fires a shot. A cell may be fired at again, which does no new damage, and a shot beyond the
    /// grid falls in the water.
    #[inline]
    pub fn fire(&mut self, at: Coord) -> Verdict {
        if !self.contains(at) {
            return Verdict::Water;
        }
        let (index, bit) = self.locate(at);
        let block = &mut self.blocks[index];
        let damage = u32::from(block.fired >> bit & 1 == 0);
        block.fired |= 1 << bit;
        if block.ship >> bit & 1 == 0 {
            return Verdict::Water;
        }
        let ship = self.ship_at(at);
        self.intact[ship] -= damage;
        let (gone, fresh) = (self.intact[ship] == 0, damage == 1);
        self.afloat -= usize::from(gone && fresh);
        match (gone, fresh) {
            (false, _) => Verdict::Hit,
            (true, true) => Verdict::Sunk,
            (true, false) => Verdict::Water,
        }
    }

    /// How many ships have not sunk yet.
    pub fn afloat(&self) -> usize {
        self.afloat
    }

    pub(crate) fn ships(&self) -> usize {
        self.ships
    }

    /// How many rows the grid has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns the grid has.
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub(crate) fn contains(&self, at: Coord) -> bool {
        at.row() < self.rows && at.column() < self.columns
    }

    /// What is in a cell of the grid.
    pub(crate) fn state(&self, at: Coord) -> CellState {
        let (index, bit) = self.locate(at);
        let block = &self.blocks[index];
        match (block.ship >> bit & 1 == 1, block.fired >> bit & 1 == 1) {
            (false, false) => CellState::Water,
            (false, true) => CellState::Miss,
            (true, false) => CellState::Intact,
            (true, true) if self.intact[self.ship_at(at)] > 0 => CellState::Hit,
            (true, true) => CellState::Sunk,
        }
    }

    /// Spells a row as the judge prints it: `V` intact, `T` hit, and `.` for water and wrecks.
    pub(super) fn spell_row(&self, row: usize, line: &mut Vec<u8>) {
        line.clear();
        line.resize(self.columns, b'.');
        let blocks = &self.blocks[row * self.blocks_per_row()..];
        for (index, (letters, block)) in line.chunks_mut(BLOCK_CELLS).zip(blocks).enumerate() {
            for (run, (first, length)) in (block.first_run as usize..).zip(block.runs()) {
                let ship = match block.hanging >> first & 1 {
                    0 => run,
                    _ => self.ship_at(Coord::new(row, index * BLOCK_CELLS + first)),
                };
                if self.intact[ship] > 0 {
                    for (bit, letter) in (first..).zip(&mut letters[first..first + length]) {
                        *letter = b"VT"[(block.fired >> bit & 1) as usize];
                    }
                }
            }
        }
    }

    fn blocks_per_row(&self) -> usize {
        self.columns.div_ceil(BLOCK_CELLS)
    }

    /// A cell's block, and its bit in that block.
    fn locate(&self, at: Coord) -> (usize, usize) {
        let index = at.row() * self.blocks_per_row() + at.column() / BLOCK_CELLS;
        (index, at.column() % BLOCK_CELLS)
    }

    /// The top run of the ship in this cell. The climb is short, as there are at most 26 rows.
    #[inline]
    fn ship_at(&self, at: Coord) -> usize {
        let (mut index, bit) = self.locate(at);
        while self.blocks[index].hanging >> bit & 1 == 1 {
            index -= self.blocks_per_row();
        }
        self.blocks[index].run_at(bit)
    }
}

/// The cells of a row's word number `index` that have a ship to their left or right.
fn beside(word: impl Fn(usize) -> u64, index: usize) -> u64 {
    let from_left = word(index) << 1 | word(index.wrapping_sub(1)) >> (BLOCK_CELLS - 1);
    let from_right = word(index) >> 1 | word(index + 1) << (BLOCK_CELLS - 1);
    from_left | from_right
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_across_three_blocks_is_one_ship_and_the_next_is_another() {
        let mut sea = Sea::with_columns(3 * BLOCK_CELLS);
        sea.push_row(&[1 << 63, u64::MAX, 0b101]).unwrap();
        assert_eq!(sea.ships(), 2);
        for column in 63..128 {
            assert_eq!(sea.fire(Coord::new(0, column)), Verdict::Hit);
        }
        assert_eq!(sea.fire(Coord::new(0, 128)), Verdict::Sunk);
        assert_eq!(sea.state(Coord::new(0, 63)), CellState::Sunk);
        assert_eq!(sea.state(Coord::new(0, 130)), CellState::Intact);
    }
}
