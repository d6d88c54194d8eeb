//! A*: visit next the cell with the least cost so far plus the least that could remain. With no
//! estimate of what remains, it is Dijkstra's algorithm.
//!
//! There is no heap. A move raises that total by one of a handful of amounts, and the total never
//! falls, so a queue for each amount stays sorted by itself. Cells that tie with the present one
//! go on a stack, which makes the search dive straight through open floor.

use std::collections::VecDeque;

use super::cost::{Costs, Totals};
use super::field::Field;
use super::memory::{self, Fallible};
use super::step::Step;
use crate::maze::{Heading, Moves, Pos};

#[derive(Clone)]
pub(super) struct AStar {
    costs: Costs,
    /// The present cell's cost so far plus its estimate. It wraps: only differences matter.
    total: u32,
    tied: Vec<u32>,
    lanes: Vec<Lane>,
    best: Totals,
}

/// The cells that were reached by moves that raised the total by one amount.
#[derive(Clone)]
struct Lane {
    rise: u32,
    /// Each after its total.
    cells: VecDeque<(u32, u32)>,
}

impl Lane {
    /// A cell that is queued again at a better price leaves a stale entry, and on an open floor
    /// nearly every cell does. Those are dropped before the lane may grow.
    #[cold]
    fn make_room(&mut self, field: &Field, best: &Totals) -> Fallible<()> {
        self.cells.retain(|&(total, cell)| {
            !field.is_shut(cell as usize) && best.excess(cell as usize, total) == 0
        });
        Ok(self.cells.try_reserve(self.cells.len() / 2 + 64)?)
    }
}

impl AStar {
    pub(super) fn new(field: &Field) -> Fallible<Self> {
        Ok(Self {
            costs: Costs::new(field.moves),
            total: 0,
            tied: Vec::new(),
            lanes: Vec::new(),
            best: Totals::new(field.cells().len(), field.moves == Moves::Octile)?,
        })
    }

    pub(super) fn set_off(&mut self, start: Pos, goals: Option<&[Pos]>) {
        if let Some(goals) = goals {
            self.costs.aim(goals);
        }
        self.total = self.costs.estimate(start);
        self.tied.clear();
        self.lanes.clear();
    }

    /// The cells that are next in turn after the present one.
    pub(super) fn waiting(&self, field: &Field, most: usize) -> Vec<u32> {
        let is_live = |&&(total, cell): &&(u32, u32)| {
            !field.is_shut(cell as usize) && self.best.excess(cell as usize, total) == 0
        };
        let lanes = self.lanes.iter();
        let fronts = lanes.flat_map(|lane| lane.cells.iter().filter(is_live).take(most));
        let mut dearer: Vec<_> = fronts.collect();
        dearer.sort_by_key(|(total, _)| total.wrapping_sub(self.total));
        let dearer = dearer.into_iter().map(|(_, cell)| cell);
        let cells = self.tied.iter().rev().chain(dearer);
        cells.take(most).copied().collect()
    }

    /// Its estimate, in straight moves.
    pub(super) fn guess(&self, from: Pos) -> f64 {
        f64::from(self.costs.estimate(from)) / f64::from(self.costs.of(Heading::North))
    }

    #[inline]
    fn queue(&mut self, field: &Field, cell: u32, total: u32) -> Fallible<()> {
        let rise = total.wrapping_sub(self.total);
        if rise == 0 {
            return memory::push(&mut self.tied, cell);
        }
        match self.lanes.iter_mut().find(|lane| lane.rise == rise) {
            Some(lane) => {
                if lane.cells.len() == lane.cells.capacity() {
                    lane.make_room(field, &self.best)?;
                }
                lane.cells.push_back((total, cell));
            }
            None => self.lanes.push(Lane {
                rise,
                cells: [(total, cell)].into(),
            }),
        }
        Ok(())
    }

    #[inline]
    fn cheapest(&mut self) -> Option<u32> {
        self.tied.pop().or_else(|| {
            let present = self.total;
            let first_rise = |lane: &&mut Lane| {
                let first = lane.cells.front();
                first.map_or(u32::MAX, |&(total, _)| total.wrapping_sub(present))
            };
            let lane = self.lanes.iter_mut().min_by_key(first_rise)?;
            let (total, cell) = lane.cells.pop_front()?;
            self.total = total;
            Some(cell)
        })
    }
}

impl Step for AStar {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Fallible<Option<usize>> {
        let here = Pos::of_index(at, field.stride);
        let cost = self.total.wrapping_sub(self.costs.estimate(here));
        let exits = field.those(at, ways, |next| !field.is_shut(next));
        field.close(at);
        for heading in Heading::each(exits) {
            let next = field.beside(at, heading);
            let onward = self.costs.of(heading) + self.costs.estimate(here.step(heading));
            let total = cost.wrapping_add(onward);
            if field.is_fresh(next) || self.best.excess(next, total) < 0 {
                field.open(next, heading);
                self.best.set(next, total);
                self.queue(field, next as u32, total)?;
            }
        }
        Ok(std::iter::from_fn(|| self.cheapest())
            .map(|cell| cell as usize)
            .find(|&cell| !field.is_shut(cell)))
    }
}
