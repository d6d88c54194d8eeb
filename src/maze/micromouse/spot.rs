//! The grid of half steps: the centres of cells, the middles of their sides, and their corners.

use crate::maze::{Heading, Maze, Pos};

/// In half steps from the maze's top left corner. A cell's centre is odd both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Spot {
    pub(crate) fn centre(cell: Pos) -> Self {
        let (x, y) = (2 * cell.column as i32 - 1, 2 * cell.row as i32 - 1);
        Self { x, y }
    }

    pub(crate) fn step(self, heading: Heading) -> Self {
        self.offset(heading.change())
    }

    fn offset(self, (x, y): (i32, i32)) -> Self {
        let (x, y) = (self.x + x, self.y + y);
        Self { x, y }
    }

    pub(super) fn is_centre(self) -> bool {
        self.x % 2 == 1 && self.y % 2 == 1
    }

    /// As in mms, a side belongs to the cell to its north or east. A corner belongs to none.
    pub(crate) fn cell(self) -> Option<Pos> {
        let cell = Pos::new(self.x as u32 / 2 + 1, (self.y as u32).div_ceil(2));
        (self.x % 2 == 1 || self.y % 2 == 1).then_some(cell)
    }

    /// Whether half a step from here is barred, by a wall or by a post.
    pub(super) fn is_barred(self, heading: Heading, maze: &Maze) -> bool {
        let is_shut = |centre: Self, way: Option<Heading>| {
            let way = centre.cell().zip(way);
            !way.is_some_and(|(cell, way)| maze.allows(cell, way, maze.rule()))
        };
        let (x, y) = heading.change();
        match (self.x % 2, self.y % 2, heading.is_diagonal()) {
            (1, 1, _) => is_shut(self, Some(heading)),
            (0, 0, true) => is_shut(self.step(heading.opposite()), Some(heading)),
            (0, 0, false) => true,
            (0, _, false) => x == 0,
            (_, _, false) => y == 0,
            // From one side of a cell to the next.
            (0, _, true) => is_shut(self.offset((x, 0)), Heading::of((0, y))),
            (_, _, true) => is_shut(self.offset((0, y)), Heading::of((x, 0))),
        }
    }
}
