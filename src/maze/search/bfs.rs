//! Breadth-first search: cells are visited in order of their distance, so the first way to any
//! cell has the fewest moves.

use super::field::Field;
use super::{Progress, Step};
use crate::maze::Heading;

/// The frontier is `queue[head..tail]`. Every neighbour is written at the tail, which moves on only
/// for a fresh one: in a maze, a branch on that would be mispredicted at every bend.
#[derive(Clone, Default)]
pub(super) struct Bfs {
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Bfs {
    /// Cells are closed as they are queued, which saves a write for each. Only between runs, when
    /// someone may look, is the frontier marked as open.
    pub(super) fn spread(&mut self, field: &mut Field, at: usize, most: u64) -> Progress {
        self.frontier(at).for_each(|cell| field.close(cell));
        let progress @ (at, _, stuck) = self.run(field, at, most);
        if !stuck {
            self.frontier(at)
                .for_each(|cell| field.open(cell, field.arrival(cell)));
        }
        progress
    }

    fn frontier(&self, at: usize) -> impl Iterator<Item = usize> {
        self.queue[self.head..self.tail]
            .iter()
            .map(|&cell| cell as usize)
            .chain([at])
    }

    #[cold]
    fn make_room(&mut self) {
        const SPARE: usize = 1024;
        self.queue.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        self.queue.resize(2 * self.tail + SPARE, 0);
    }
}

impl Step for Bfs {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Option<usize> {
        if self.tail + Heading::ALL.len() > self.queue.len() {
            self.make_room();
        }
        let (slots, mut added) = (&mut self.queue[self.tail..][..Heading::ALL.len()], 0);

        for heading in Heading::ALL {
            if ways & heading.bit() != 0 {
                let next = field.beside(at, heading);
                slots[added] = next as u32;
                added += usize::from(field.close_if_fresh(next, heading));
            }
        }
        self.tail += added;
        let next = (self.head < self.tail).then(|| self.queue[self.head] as usize);
        self.head += 1;
        next
    }
}
