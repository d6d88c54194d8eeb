//! Jump point search (Harabor and Grastien, 2011): A* that visits only the cells at which a
//! cheapest path may have to turn, and jumps in straight lines between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{Costs, Totals};
use super::field::Field;
use super::jumps::{Jump, Jumps};
use super::memory::{self, Fallible};
use super::step::Step;
use crate::maze::{Heading, Moves, Pos};

#[derive(Clone)]
pub(super) struct Jps {
    jumps: Jumps,
    costs: Costs,
    start: usize,
    /// The present cell's cost so far plus its estimate.
    total: u64,
    /// The jumps from the present cell.
    finds: Vec<Jump>,
    /// Entries that did not raise the total, which need no sorting.
    tied: Vec<Entry>,
    frontier: BinaryHeap<Reverse<Entry>>,
    /// A closed cell has no more use for its total, and keeps the jump to it instead.
    best: Totals,
    /// The cells that it has marked, until they are so many that it is as quick to wipe them all.
    marked: Vec<u32>,
}

/// A total, a packed jump and the cell jumped to, as one number that sorts by them in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    fn new(total: u64, jump: Jump, cell: usize) -> Self {
        Self(u128::from(total) << 64 | u128::from(jump.to_bits()) << 32 | cell as u128)
    }

    fn total(self) -> u64 {
        (self.0 >> 64) as u64
    }

    fn jump(self) -> u32 {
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
            finds: Vec::new(),
            tied: Vec::new(),
            frontier: BinaryHeap::new(),
            // With four moves, a jump has one leg.
            best: Totals::new(field.cells().len(), field.moves != Moves::Four)?,
            marked: Vec::new(),
        })
    }

    pub(super) fn set_off(&mut self, field: &Field, start: Pos, goals: &[Pos]) {
        self.costs.aim(goals);
        goals.iter().for_each(|&goal| self.review(field, goal));
        self.start = start.index(field.stride);
        self.total = self.costs.estimate(start).into();
        self.tied.clear();
        self.frontier.clear();
        self.marked.clear();
    }

    /// Must be told of a cell that ceases to be a goal.
    pub(super) fn review(&mut self, field: &Field, pos: Pos) {
        self.jumps.review(field, pos);
    }

    /// Clears its marks from the field.
    pub(super) fn wipe(&self, field: &mut Field) {
        if self.marked.len() < most_marked(field) {
            let cells = self.marked.iter().map(|&cell| cell as usize);
            cells
                .chain([self.start])
                .for_each(|cell| field.wipe_cell(cell));
        } else {
            field.wipe_all();
        }
    }

    /// Gives an arrival to each cell that was jumped over on the way to this one.
    pub(super) fn join_up(&self, field: &mut Field, mut at: usize) {
        while at != self.start {
            let jump = Jump::from_bits(self.best.get(at));
            for (heading, moves) in [(field.arrival(at), jump.last_leg().1), jump.first_leg()] {
                for _ in 0..moves {
                    field.set_arrival(at, heading);
                    at = field.beside(at, heading.opposite());
                }
            }
        }
    }

    #[inline]
    fn open(&mut self, field: &mut Field, entry: Entry, arrival: Heading) -> Fallible<()> {
        if self.marked.len() < most_marked(field) {
            memory::push(&mut self.marked, entry.cell() as u32)?;
        }
        field.open(entry.cell(), arrival);
        self.best.set(entry.cell(), entry.total() as u32);
        if entry.total() == self.total {
            return memory::push(&mut self.tied, entry);
        }
        if self.frontier.len() == self.frontier.capacity() {
            // A cell that was reached again at a better price has left a stale entry.
            self.frontier
                .retain(|Reverse(entry)| !field.is_shut(entry.cell()));
            self.frontier.try_reserve(self.frontier.len() / 2 + 64)?;
        }
        self.frontier.push(Reverse(entry));
        Ok(())
    }
}

#[inline(always)]
fn ahead(from: Pos, heading: Heading, moves: u32) -> Pos {
    let (columns, rows) = heading.change();
    Pos::new(
        from.column.wrapping_add_signed(columns * moves as i32),
        from.row.wrapping_add_signed(rows * moves as i32),
    )
}

fn most_marked(field: &Field) -> usize {
    field.cells().len() / 64
}

impl Step for Jps {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, _: u8) -> Fallible<Option<usize>> {
        let (here, free) = (Pos::of_index(at, field.stride), field.free(at));
        let cost = self.total - u64::from(self.costs.estimate(here));
        let mut exits = field.moves.allowed(free);
        if at != self.start {
            exits &= self.jumps.onward(field.moves, field.arrival(at), free);
        }
        field.close(at);
        for heading in Heading::each(exits) {
            self.jumps.find(field, here, heading, &mut self.finds);
        }
        while let Some(jump) = self.finds.pop() {
            let ((sweep, swept), (arrival, moves)) = (jump.first_leg(), jump.last_leg());
            let there = ahead(ahead(here, sweep, swept), arrival, moves);
            let next = there.index(field.stride);
            let flown = swept * self.costs.of(sweep) + moves * self.costs.of(arrival);
            let total = cost + u64::from(flown + self.costs.estimate(there));
            if field.is_fresh(next)
                || !field.is_shut(next) && self.best.excess(next, total as u32) < 0
            {
                self.open(field, Entry::new(total, jump, next), arrival)?;
            }
        }
        let cheapest = || self.tied.pop().or_else(|| Some(self.frontier.pop()?.0));
        let next = std::iter::from_fn(cheapest).find(|entry| !field.is_shut(entry.cell()));
        Ok(next.map(|entry| {
            self.total = entry.total();
            self.best.set(entry.cell(), entry.jump());
            entry.cell()
        }))
    }
}
