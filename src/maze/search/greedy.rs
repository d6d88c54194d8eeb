//! Greedy best-first search: visit next the cell that is nearest to the goal as the crow flies,
//! whatever it cost to get there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::Field;
use super::memory::Fallible;
use super::step::Step;
use crate::maze::{Heading, Pos};

#[derive(Clone)]
pub(super) struct Greedy {
    /// Of several goals, the nearest to the start. Any that it meets on the way will do.
    target: Pos,
    /// Each cell after its squared distance.
    frontier: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Greedy {
    pub(super) fn new() -> Self {
        Self {
            target: Pos::new(1, 1),
            frontier: BinaryHeap::new(),
        }
    }

    pub(super) fn set_off(&mut self, start: Pos, goals: &[Pos]) {
        let nearest = goals.iter().min_by_key(|&&goal| squared(start, goal));
        self.target = *nearest.unwrap_or(&start);
        self.frontier.clear();
    }

    /// The cells that are next in turn after the present one.
    pub(super) fn waiting(&self, most: usize) -> Vec<u32> {
        let mut best = Vec::new();
        for &Reverse(entry) in &self.frontier {
            best.insert(best.partition_point(|&other| other < entry), entry);
            best.truncate(most);
        }
        best.into_iter().map(|(_, cell)| cell).collect()
    }

    pub(super) fn guess(&self, from: Pos) -> f64 {
        f64::from(squared(from, self.target)).sqrt()
    }
}

fn squared(from: Pos, to: Pos) -> u32 {
    from.column.abs_diff(to.column).pow(2) + from.row.abs_diff(to.row).pow(2)
}

impl Step for Greedy {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Fallible<Option<usize>> {
        let here = Pos::of_index(at, field.stride);
        self.frontier.try_reserve(Heading::ALL.len())?;
        field.close(at);
        for heading in Heading::each(field.those(at, ways, |next| field.is_fresh(next))) {
            let next = field.beside(at, heading);
            field.open(next, heading);
            let distance = squared(here.step(heading), self.target);
            self.frontier.push(Reverse((distance, next as u32)));
        }
        Ok(self.frontier.pop().map(|Reverse((_, cell))| cell as usize))
    }
}
