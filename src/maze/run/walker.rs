//! Whatever goes from cell to cell in its own time.

use crate::maze::{Heading, Pos};

pub(super) const STRAIGHT: [Heading; 4] =
    [Heading::North, Heading::East, Heading::South, Heading::West];

/// A place between cells, in sixteenths of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Spot {
    pub(crate) const CELL: i32 = 16;

    pub(crate) fn of(pos: Pos) -> Self {
        Self {
            x: pos.column as i32 * Self::CELL,
            y: pos.row as i32 * Self::CELL,
        }
    }

    /// As the crow flies.
    pub(crate) fn is_within(self, reach: i32, other: Self) -> bool {
        let (x, y) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        x * x + y * y <= i64::from(reach).pow(2)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Walker {
    /// Where it is, or is on its way to.
    pub(crate) cell: Pos,
    pub(crate) faces_west: bool,
    pub(super) heading: Heading,
    /// Ticks to a move.
    pace: u32,
    ticks_left: u32,
}

impl Walker {
    pub(super) fn new(cell: Pos, pace: u32) -> Self {
        Self {
            cell,
            faces_west: cell.column > 1,
            heading: Heading::East,
            pace,
            ticks_left: 0,
        }
    }

    pub(super) fn is_still(&self) -> bool {
        self.ticks_left == 0
    }

    pub(super) fn set_off(&mut self, heading: Heading) {
        (self.cell, self.heading) = (self.cell.step(heading), heading);
        self.ticks_left = self.pace;
        if let (columns, 0) = heading.change() {
            self.faces_west = columns < 0;
        }
    }

    pub(super) fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub(crate) fn spot(&self) -> Spot {
        let behind = Spot::CELL * self.ticks_left as i32 / self.pace as i32;
        let (Spot { x, y }, (columns, rows)) = (Spot::of(self.cell), self.heading.change());
        Spot {
            x: x - columns * behind,
            y: y - rows * behind,
        }
    }
}
