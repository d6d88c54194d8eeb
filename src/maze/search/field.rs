//! A solver's working copy of the maze: the article's LAB and MARKA in one byte a cell.
//!
//! ```text
//! a a a - c s g w    arrival heading, closed, seen, goal, wall
//! ```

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

    /// The legal moves to cells that are not yet seen.
    #[inline(always)]
    pub(super) fn unseen_exits(&self, at: usize) -> u8 {
        self.exits(at, SEEN)
    }

    /// The legal moves to cells that are not yet closed.
    #[inline(always)]
    pub(super) fn unclosed_exits(&self, at: usize) -> u8 {
        self.exits(at, CLOSED)
    }

    /// All the neighbours are tested at once, a byte each in one word. Testing them in turn costs
    /// a mispredicted branch at every bend.
    #[inline(always)]
    fn exits(&self, at: usize, taken: u8) -> u8 {
        let row = |middle: usize| &self.cells[middle - 1..middle + 2];
        let (above, level, below) = (row(at - self.stride), row(at), row(at + self.stride));
        let around = u64::from_le_bytes(match self.moves {
            Moves::Four => [0, above[1], 0, level[2], 0, below[1], 0, level[0]],
            _ => [
                above[0], above[1], above[2], level[2], below[2], below[1], below[0], level[0],
            ],
        });
        let fences = self.fences.get(at).copied().unwrap_or(0);
        self.moves.allowed(!having(around, WALL)) & !having(around, taken) & !fences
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
        let mut headings = Vec::new();
        while at != start.index(self.stride) {
            let arrival = self.arrival(at);
            headings.push(arrival);
            at = self.beside(at, arrival.opposite());
        }
        headings.reverse();
        headings
    }
}

/// Which of a word's eight bytes have this flag. The multiplication gathers their bits in its top byte.
#[inline(always)]
fn having(bytes: u64, flag: u8) -> u8 {
    let low_bits = bytes >> flag.trailing_zeros() & 0x0101_0101_0101_0101;
    (low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
