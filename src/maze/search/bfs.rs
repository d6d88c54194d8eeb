//! Breadth-first search: cells are visited in order of their distance, so the first way to any
//! cell has the fewest moves.

use std::hint::select_unpredictable;

use super::field::Field;
use super::memory::Fallible;
use super::step::{Progress, Step};
use crate::maze::Heading;

/// The frontier is `queue[head..tail]`.
#[derive(Clone, Default)]
pub(super) struct Bfs {
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Bfs {
    pub(super) fn set_off(&mut self) {
        (self.head, self.tail) = (0, 0);
    }

    /// Cells are closed as they are queued, which saves a write for each. Only between runs, when
    /// someone may look, is the frontier marked as open.
    pub(super) fn spread(&mut self, field: &mut Field, at: usize, most: u64) -> Fallible<Progress> {
        self.frontier(at).for_each(|cell| field.close(cell));
        let progress @ (at, _, stuck) = self.run(field, at, most)?;
        if !stuck {
            self.frontier(at)
                .for_each(|cell| field.open(cell, field.arrival(cell)));
        }
        Ok(progress)
    }

    /// The queue behind the present cell. There is none once the search is stuck.
    pub(super) fn waiting(&self) -> &[u32] {
        &self.queue[self.head..self.tail]
    }

    fn frontier(&self, at: usize) -> impl Iterator<Item = usize> {
        self.waiting().iter().map(|&cell| cell as usize).chain([at])
    }

    #[cold]
    fn make_room(&mut self) -> Fallible<()> {
        const SPARE: usize = 1024;
        self.queue.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        let room = 2 * self.tail + SPARE;
        self.queue.truncate(self.tail);
        self.queue.try_reserve(room - self.tail)?;
        self.queue.resize(room, 0);
        Ok(())
    }
}

impl Step for Bfs {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Fallible<Option<usize>> {
        if self.tail + Heading::ALL.len() > self.queue.len() {
            self.make_room()?;
        }
        let (mut fresh, mut last) = (0_u8, at);
        for heading in Heading::ALL {
            if ways & heading.bit() != 0 {
                let next = field.beside(at, heading);
                let is_fresh = field.close_if_fresh(next, heading);
                fresh |= u8::from(is_fresh) << heading as u8;
                last = select_unpredictable(is_fresh, next, last);
            }
        }
        let mut tail = self.tail;
        // With four moves, most cells lead on to just one. Which one cannot be predicted, but that
        // there is one can, and then the processor need not wait before it starts on the next cell.
        if ways == Heading::STRAIGHT && fresh.is_power_of_two() {
            self.queue[tail] = last as u32;
            tail += 1;
        } else {
            // Every neighbour is written at the tail, which moves on only for a fresh one.
            for heading in Heading::ALL {
                if ways & heading.bit() != 0 {
                    self.queue[tail] = field.beside(at, heading) as u32;
                    tail += usize::from(fresh & heading.bit() != 0);
                }
            }
        }
        let head = self.head;
        (self.head, self.tail) = (head + 1, tail);
        Ok((head < tail).then(|| self.queue[head] as usize))
    }
}
