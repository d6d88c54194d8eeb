//! A solver's working copy of the maze: the article's LAB and MARKA in one byte a cell.
//!
//! ```text
//! a a a - c s g w    arrival heading, closed, seen, goal, wall
//! ```

use std::hint::select_unpredictable;

use crate::maze::{GOAL, Heading, Maze, Moves, Pos, WALL};

const SEEN: u8 = 4;
const CLOSED: u8 = 8;
const ARRIVAL_SHIFT: u8 = 5;

/// What a search has made of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Unseen,
    /// On the mouse's stack, or on the frontier of BFS or A*.
    Open,
    /// One of the mouse's dead ends, or a cell that BFS or A* has done with.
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
    pub(super) fn new(maze: &Maze, moves: Moves) -> Self {
        let stride = maze.stride();
        let offset = |(columns, rows): (i32, i32)| {
            (rows as isize * stride as isize + columns as isize) as usize
        };
        let mut cells = maze.cells.clone();
        cells[maze.index(maze.start)] |= SEEN;
        Self {
            cells,
            fences: maze.fences.clone(),
            offsets: Heading::ALL.map(|heading| offset(heading.change())),
            stride,
            moves,
        }
    }

    #[inline]
    pub(super) fn beside(&self, at: usize, heading: Heading) -> usize {
        at.wrapping_add(self.offsets[heading as usize])
    }

    /// The headings that the rule allows from every cell alike, if neither corners nor thin walls
    /// can make a difference.
    pub(super) fn constant_ways(&self) -> Option<u8> {
        let is_constant =
            matches!(self.moves, Moves::Four | Moves::Eight) && self.fences.is_empty();
        is_constant.then(|| self.moves.allowed(u8::MAX))
    }

    /// The headings that the rule and the walls allow from a cell.
    #[inline]
    pub(super) fn ways(&self, at: usize) -> u8 {
        let bit_if_free =
            |heading: Heading| (!self.cells[self.beside(at, heading)] & WALL) << heading as u8;
        let fences = self.fences.get(at).copied().unwrap_or(0);
        self.moves
            .allowed(Heading::ALL.into_iter().map(bit_if_free).sum())
            & !fences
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
    pub(super) fn mark(&self, at: usize) -> Mark {
        match self.cells[at] & (SEEN | CLOSED) {
            0 => Mark::Unseen,
            SEEN => Mark::Open,
            _ => Mark::Closed,
        }
    }

    pub(super) fn arrival(&self, at: usize) -> Heading {
        Heading::ALL[usize::from(self.cells[at] >> ARRIVAL_SHIFT)]
    }

    /// The headings that lead from the start to a marked cell.
    pub(super) fn trace(&self, start: Pos, mut at: usize) -> Vec<Heading> {
        let (mut headings, start) = (Vec::new(), start.index(self.stride));
        while at != start {
            let arrival = self.arrival(at);
            headings.push(arrival);
            at = at.wrapping_sub(self.offsets[arrival as usize]);
        }
        headings.reverse();
        headings
    }
}
