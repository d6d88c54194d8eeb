//! Places on the screen. Cells and pixels have different types, and both may lie off the screen.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::Screen;
use crate::text::quoted;
use crate::{Error, Result};

/// A character cell, counted from 0 at the top left. A pair `(column, row)` converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// 0 to 31 on the screen.
    pub column: i32,
    /// 0 to 23 on the screen.
    pub row: i32,
}

impl Cell {
    /// The cell at this column and row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// The cell so many columns to the right and rows down.
    #[must_use]
    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(
            self.column.saturating_add(columns),
            self.row.saturating_add(rows),
        )
    }

    /// Its top left pixel.
    pub const fn corner(self) -> Point {
        Point::new(self.column.saturating_mul(8), self.row.saturating_mul(8))
    }

    #[inline]
    pub(super) fn on_screen(self) -> Option<(usize, usize)> {
        let visible =
            (0..Screen::COLUMNS).contains(&self.column) && (0..Screen::ROWS).contains(&self.row);
        visible.then_some((self.column as usize, self.row as usize))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((column, row): (i32, i32)) -> Self {
        Self::new(column, row)
    }
}

/// A pixel, counted from 0 at the top left. A pair `(x, y)` converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// 0 to 255 on the screen.
    pub x: i32,
    /// 0 to 191 on the screen.
    pub y: i32,
}

impl Point {
    /// The pixel at these coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The pixel so far to the right and down.
    #[must_use]
    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x.saturating_add(x), self.y.saturating_add(y))
    }

    /// The cell that it lies in.
    pub const fn cell(self) -> Cell {
        Cell::new(self.x.div_euclid(8), self.y.div_euclid(8))
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

/// Gives a place its order and its text form.
macro_rules! pair {
    ($place:ty, $across:ident, $down:ident) => {
        /// Reading order: from the top, and then from the left.
        impl Ord for $place {
            fn cmp(&self, other: &Self) -> Ordering {
                (self.$down, self.$across).cmp(&(other.$down, other.$across))
            }
        }

        impl PartialOrd for $place {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        /// As in `12,3`: across, and then down.
        impl fmt::Display for $place {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&format!("{},{}", self.$across, self.$down))
            }
        }

        impl FromStr for $place {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                let form = concat!(stringify!($across), ",", stringify!($down));
                let malformed = || Error::new(format!("expected {form}, found {}", quoted(text)));
                numbers(text).map(Self::from).ok_or_else(malformed)
            }
        }
    };
}

pair!(Cell, column, row);
pair!(Point, x, y);

fn numbers(pair: &str) -> Option<(i32, i32)> {
    let (across, down) = pair.split_once(',')?;
    across.trim().parse().ok().zip(down.trim().parse().ok())
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Area {
    /// The leftmost column.
    pub column: i32,
    /// The top row.
    pub row: i32,
    /// How many columns.
    pub width: i32,
    /// How many rows.
    pub height: i32,
}

impl Area {
    /// The whole screen.
    pub const SCREEN: Self = Self::new(0, 0, Screen::COLUMNS, Screen::ROWS);

    /// The rectangle with this top left cell and this size.
    pub const fn new(column: i32, row: i32, width: i32, height: i32) -> Self {
        Self {
            column,
            row,
            width,
            height,
        }
    }

    /// A cell counted from the area's own top left.
    pub const fn at(self, column: i32, row: i32) -> Cell {
        Cell::new(self.column, self.row).offset(column, row)
    }

    /// Whether the cell lies inside.
    pub const fn contains(self, cell: Cell) -> bool {
        let end = self.at(self.width, self.height);
        self.column <= cell.column
            && cell.column < end.column
            && self.row <= cell.row
            && cell.row < end.row
    }

    /// Those of its cells that are on the screen, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let end = self.at(self.width, self.height);
        let columns = self.column.max(0)..end.column.min(Screen::COLUMNS);
        let rows = self.row.max(0)..end.row.min(Screen::ROWS);
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }
}
