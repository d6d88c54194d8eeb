//! A solver's working copy of the maze: the article's LAB and MARKA in one byte a cell.
//!
//! ```text
//! a a a - c s g w    arrival heading, closed, seen, goal, wall
//! ```

use std::hint::select_unpredictable;

use super::bits;
use super::memory::{self, Fallible};
use crate::maze::{GOAL, Heading, Maze, Moves, Pos, WALL};

const SEEN: u8 = 4;
const CLOSED: u8 = 8;
const ARRIVAL_SHIFT: u8 = 5;

/// What a search has made of a cell. [`Search::mark`](super::Search::mark) tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A cell that it has not come to, or a wall.
    Unseen,
    /// On the mouse's stack, or on the frontier of another solver.
    Open,
    /// One of the mouse's dead ends, or a cell that another solver has done with.
    Closed,
}

#[derive(Clone)]
pub(super) struct Field {
    cells: Vec<u8>,
    fences: Vec<u8>,
    /// What each heading adds to an index, wrapping.
    offsets: [usize; 8],
    pub(super) stride: usize,
    pub(super) moves: Moves,
}

impl Field {
    pub(super) fn new(maze: &Maze, moves: Moves) -> Fallible<Self> {
        let stride = maze.stride();
        let offset = |(columns, rows): (i32, i32)| {
            (rows as isize * stride as isize + columns as isize) as usize
        };
        Ok(Self {
            cells: memory::copy(&maze.cells)?,
            fences: memory::copy(&maze.fences)?,
            offsets: Heading::ALL.map(|heading| offset(heading.change())),
            stride,
            moves,
        })
    }

    /// Row after row, the ring included.
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The headings that thin walls bar from each cell; empty if there are none.
    pub(super) fn fences(&self) -> &[u8] {
        &self.fences
    }

    #[inline]
    pub(super) fn beside(&self, at: usize, heading: Heading) -> usize {
        self.ahead(at, heading, 1)
    }

    #[inline]
    pub(super) fn ahead(&self, at: usize, heading: Heading, moves: usize) -> usize {
        at.wrapping_add(self.offsets[heading as usize].wrapping_mul(moves))
    }

    /// Those of some headings that lead to a cell that passes a test. It takes no branch.
    #[inline(always)]
    pub(super) fn those(&self, at: usize, ways: u8, test: impl Fn(usize) -> bool) -> u8 {
        let mut passed = 0;
        for heading in Heading::ALL {
            if ways & heading.bit() != 0 {
                passed |= u8::from(test(self.beside(at, heading))) << heading as u8;
            }
        }
        passed
    }

    /// The headings that the rule allows from every cell alike, if neither corners nor thin walls
    /// can make a difference.
    pub(super) fn constant_ways(&self) -> Option<u8> {
        let is_constant =
            matches!(self.moves, Moves::Four | Moves::Eight) && self.fences.is_empty();
        is_constant.then(|| self.moves.allowed(u8::MAX))
    }

    /// The headings that lead to a free cell. Between thin walls, no diagonal does.
    #[inline(always)]
    pub(super) fn free(&self, at: usize) -> u8 {
        let [above, level, below] = [at - self.stride, at, at + self.stride]
            .map(|middle| &self.cells[middle - 1..=middle + 1]);
        let around = [
            above[0], above[1], above[2], level[2], below[2], below[1], below[0], level[0],
        ];
        let free = !bits::pack(around.map(|cell| cell & WALL));
        match self.fences.get(at) {
            Some(fences) => free & Heading::STRAIGHT & !fences,
            None => free,
        }
    }

    /// The headings that the rule and the walls allow from a cell.
    #[inline]
    pub(super) fn ways(&self, at: usize) -> u8 {
        self.moves.allowed(self.free(at))
    }

    #[inline]
    pub(super) fn is_wall(&self, at: usize) -> bool {
        self.cells[at] & WALL != 0
    }

    /// Whether a straight move can end in this cell.
    #[inline]
    pub(super) fn admits(&self, at: usize, heading: Heading) -> bool {
        let fences = self.fences.get(at).copied().unwrap_or(0);
        self.cells[at] & WALL | fences & heading.opposite().bit() == 0
    }

    /// Whether a cell is floor that has not been seen.
    #[inline]
    pub(super) fn is_fresh(&self, at: usize) -> bool {
        self.cells[at] & (WALL | SEEN) == 0
    }

    /// Whether a cell is a wall, or has been closed.
    #[inline]
    pub(super) fn is_shut(&self, at: usize) -> bool {
        self.cells[at] & (WALL | CLOSED) != 0
    }

    /// Marks a cell as seen and closed if it is fresh, and says whether it was, without a branch.
    #[inline]
    pub(super) fn close_if_fresh(&mut self, at: usize, arrival: Heading) -> bool {
        let is_fresh = self.is_fresh(at);
        self.cells[at] |= select_unpredictable(
            is_fresh,
            SEEN | CLOSED | (arrival as u8) << ARRIVAL_SHIFT,
            0,
        );
        is_fresh
    }

    pub(super) fn set_goal(&mut self, at: usize, is_goal: bool) {
        self.cells[at] = self.cells[at] & !GOAL | if is_goal { GOAL } else { 0 };
    }

    #[inline]
    pub(super) fn is_goal(&self, at: usize) -> bool {
        self.cells[at] & GOAL != 0
    }

    #[inline]
    pub(super) fn open(&mut self, at: usize, arrival: Heading) {
        self.cells[at] = self.cells[at] & GOAL | SEEN | (arrival as u8) << ARRIVAL_SHIFT;
    }

    #[inline]
    pub(super) fn close(&mut self, at: usize) {
        self.cells[at] |= CLOSED;
    }

    #[inline]
    pub(super) fn mark(&self, pos: Pos) -> Mark {
        let mut rows = self.cells.chunks(self.stride);
        let cell = rows
            .nth(pos.row as usize)
            .and_then(|row| row.get(pos.column as usize));
        match cell.map_or(0, |cell| cell & (SEEN | CLOSED)) {
            0 => Mark::Unseen,
            SEEN => Mark::Open,
            _ => Mark::Closed,
        }
    }

    pub(super) fn arrival(&self, at: usize) -> Heading {
        Heading::ALL[usize::from(self.cells[at] >> ARRIVAL_SHIFT)]
    }

    pub(super) fn set_arrival(&mut self, at: usize, arrival: Heading) {
        let marks = self.cells[at] & ((1 << ARRIVAL_SHIFT) - 1);
        self.cells[at] = marks | (arrival as u8) << ARRIVAL_SHIFT;
    }

    /// The headings that lead from the start to a marked cell.
    pub(super) fn trace(&self, start: Pos, mut at: usize) -> Fallible<Vec<Heading>> {
        let (mut headings, start) = (Vec::new(), start.index(self.stride));
        while at != start {
            let arrival = usize::from(self.cells[at] >> ARRIVAL_SHIFT);
            memory::push(&mut headings, Heading::ALL[arrival])?;
            at = at.wrapping_sub(self.offsets[arrival]);
        }
        headings.reverse();
        Ok(headings)
    }

    pub(super) fn wipe_cell(&mut self, at: usize) {
        self.cells[at] &= WALL | GOAL;
    }

    pub(super) fn wipe_all(&mut self) {
        wipe(&mut self.cells);
    }

    /// Clears marks that are joined to a cell: a row at a time, up and down, until one has none.
    pub(super) fn wipe_around(&mut self, pos: Pos) {
        let (above, below) = self.cells.split_at_mut(pos.row as usize * self.stride);
        above.rchunks_mut(self.stride).all(wipe);
        below.chunks_mut(self.stride).all(wipe);
    }
}

/// Clears the marks from some cells, and says whether there were any.
fn wipe(cells: &mut [u8]) -> bool {
    let mut marks = 0;
    for cell in cells {
        marks |= *cell;
        *cell &= WALL | GOAL;
    }
    marks & SEEN != 0
}
