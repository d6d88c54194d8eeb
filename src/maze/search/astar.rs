//! A*: visit next the cell with the least cost so far plus the least that could remain.
//!
//! Costs are fixed-point, so that ties are exact and every platform finds the same path. A cell
//! that ties with the present one skips the heap, and the search dives straight through open floor.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::{Field, Mark};
use crate::maze::{Heading, Maze, Moves, Pos};

const STRAIGHT: u64 = 1 << 28;
const ROOT_TWO: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;

#[derive(Clone)]
pub(super) struct AStar {
    /// The cost of a diagonal; with four moves, that of going round the corner.
    diagonal: u64,
    /// The corners of the least rectangle that holds every goal.
    goals: (Pos, Pos),
    /// The present cell's cost so far plus its estimate.
    total: u64,
    tied: Vec<u32>,
    costlier: BinaryHeap<Reverse<(u64, u32)>>,
    /// The low half of each seen cell's best total. Two ways to a cell differ by less than eight
    /// moves, so that is enough to compare them.
    best: Vec<u32>,
}

impl AStar {
    pub(super) fn new(maze: &Maze, moves: Moves) -> Self {
        let widen = |(low, high): (Pos, Pos), goal: &Pos| {
            let low = Pos::new(low.column.min(goal.column), low.row.min(goal.row));
            (
                low,
                Pos::new(high.column.max(goal.column), high.row.max(goal.row)),
            )
        };
        let mut astar = Self {
            diagonal: match moves {
                Moves::Four => 2 * STRAIGHT,
                Moves::Eight | Moves::EightNoCut => STRAIGHT,
                Moves::Octile => ROOT_TWO,
            },
            goals: maze
                .goals
                .iter()
                .fold((maze.goals[0], maze.goals[0]), widen),
            total: 0,
            tied: Vec::new(),
            costlier: BinaryHeap::new(),
            best: vec![0; maze.cells.len()],
        };
        astar.total = astar.estimate(maze.start);
        astar
    }

    /// The cost of reaching the goals' rectangle if there were no walls.
    #[inline]
    fn estimate(&self, from: Pos) -> u64 {
        let (low, high) = self.goals;
        let gap = |at: u32, low: u32, high: u32| {
            u64::from(low.saturating_sub(at) + at.saturating_sub(high))
        };
        let (across, down) = (
            gap(from.column, low.column, high.column),
            gap(from.row, low.row, high.row),
        );
        across.min(down) * self.diagonal + across.abs_diff(down) * STRAIGHT
    }

    #[inline]
    pub(super) fn step(&mut self, field: &mut Field, at: usize) -> Option<usize> {
        let here = Pos::of_index(at, field.stride);
        let cost = self.total - self.estimate(here);
        let mut exits = field.unclosed_exits(at);
        field.close(at);
        while let Some(heading) = Heading::take_first(&mut exits) {
            let next = field.beside(at, heading);
            let stride = if heading.is_diagonal() {
                self.diagonal
            } else {
                STRAIGHT
            };
            let total = cost + stride + self.estimate(here.step(heading));
            if field.mark(next) == Mark::Open
                && (total as u32).wrapping_sub(self.best[next]) as i32 >= 0
            {
                continue;
            }
            field.open(next, heading);
            self.best[next] = total as u32;
            match total == self.total {
                true => self.tied.push(next as u32),
                false => self.costlier.push(Reverse((total, next as u32))),
            }
        }
        self.next_cell(field)
    }

    /// A cell that was queued again at a better price leaves a stale entry, which is passed over.
    #[inline]
    fn next_cell(&mut self, field: &Field) -> Option<usize> {
        loop {
            let cell = match self.tied.pop() {
                Some(cell) => cell,
                None => {
                    let Reverse((total, cell)) = self.costlier.pop()?;
                    self.total = total;
                    cell
                }
            };
            if field.mark(cell as usize) == Mark::Open {
                return Some(cell as usize);
            }
        }
    }
}
