//! Jump point search (Harabor and Grastien, 2011): A* that visits only the cells at which a
//! cheapest path may have to turn, and jumps in straight lines between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::cost::{Costs, Totals};
use super::field::Field;
use super::jumps::Jumps;
use super::memory::{self, Fallible};
use super::solver::Step;
use crate::maze::{Heading, Pos};

#[derive(Clone)]
pub(super) struct Jps {
    jumps: Jumps,
    costs: Costs,
    start: usize,
    /// The present cell's cost so far plus its estimate.
    total: u64,
    /// Jumps that did not raise the total, which need no sorting.
    tied: Vec<Jump>,
    frontier: BinaryHeap<Reverse<Jump>>,
    /// A closed cell has no more use for its total, and keeps the length of the jump to it instead.
    best: Totals,
    /// The highest and the lowest row that it has marked.
    rows: (u32, u32),
}

/// A total, a length and the cell jumped to, as one number that sorts by them in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Jump(u128);

impl Jump {
    fn new(total: u64, length: u32, cell: usize) -> Self {
        Self(u128::from(total) << 64 | u128::from(length) << 32 | cell as u128)
    }

    fn total(self) -> u64 {
        (self.0 >> 64) as u64
    }

    fn length(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn cell(self) -> usize {
        self.0 as u32 as usize
    }
}

impl Jps {
    pub(super) fn new(field: &Field) -> Fallible<Self> {
        Ok(Self {
            jumps: Jumps::new(field)?,
            costs: Costs::new(field.moves),
            start: 0,
            total: 0,
            tied: Vec::new(),
            frontier: BinaryHeap::new(),
            best: Totals::new(field.len(), field.moves)?,
            rows: (0, 0),
        })
    }

    pub(super) fn set_off(&mut self, field: &Field, start: Pos, goals: &[Pos]) {
        self.costs.aim(goals);
        self.start = start.index(field.stride);
        self.total = self.costs.estimate(start).into();
        self.tied.clear();
        self.frontier.clear();
        self.rows = (start.row, start.row);
    }

    /// Must be told of a cell that becomes a goal, or ceases to be one.
    pub(super) fn forget(&mut self, pos: Pos) {
        self.jumps.forget(pos);
    }

    pub(super) fn rows(&self) -> RangeInclusive<u32> {
        self.rows.0..=self.rows.1
    }

    /// Gives an arrival to each cell that was jumped over on the way to this one.
    pub(super) fn join_up(&self, field: &mut Field, mut at: usize) {
        while at != self.start {
            let arrival = field.arrival(at);
            for _ in 0..self.best.get(at) {
                field.set_arrival(at, arrival);
                at = field.beside(at, arrival.opposite());
            }
        }
    }

    #[inline]
    fn queue(&mut self, field: &Field, jump: Jump) -> Fallible<()> {
        if jump.total() == self.total {
            return memory::push(&mut self.tied, jump);
        }
        if self.frontier.len() == self.frontier.capacity() {
            // A cell that was reached again at a better price has left a stale entry.
            self.frontier
                .retain(|Reverse(jump)| !field.is_shut(jump.cell()));
            self.frontier.try_reserve(self.frontier.len() / 2 + 64)?;
        }
        self.frontier.push(Reverse(jump));
        Ok(())
    }
}

impl Step for Jps {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, _: u8) -> Fallible<Option<usize>> {
        let (here, free) = (Pos::of_index(at, field.stride), field.free(at));
        let cost = self.total - u64::from(self.costs.estimate(here));
        let mut exits = field.moves.allowed(free);
        if at != self.start {
            exits &= self.jumps.onward(field.arrival(at), free);
        }
        field.close(at);
        for heading in Heading::each(exits) {
            let Some(length) = self.jumps.length(field, here, heading) else {
                continue;
            };
            let next = field.ahead(at, heading, length as usize);
            if field.is_shut(next) {
                continue;
            }
            let there = Pos::of_index(next, field.stride);
            let onward = length * self.costs.of(heading) + self.costs.estimate(there);
            let total = cost + u64::from(onward);
            if field.is_fresh(next) || self.best.excess(next, total as u32) < 0 {
                field.open(next, heading);
                self.best.set(next, total as u32);
                self.rows = (self.rows.0.min(there.row), self.rows.1.max(there.row));
                self.queue(field, Jump::new(total, length, next))?;
            }
        }
        let cheapest = || self.tied.pop().or_else(|| Some(self.frontier.pop()?.0));
        let next = std::iter::from_fn(cheapest).find(|jump| !field.is_shut(jump.cell()));
        Ok(next.map(|jump| {
            self.total = jump.total();
            self.best.set(jump.cell(), jump.length());
            jump.cell()
        }))
    }
}
