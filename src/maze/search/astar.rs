//! A*: visit next the cell with the least cost so far plus the least that could remain.
//!
//! Costs are fixed-point, so that ties are exact and every platform finds the same path.
//!
//! There is no heap. A move raises that total by one of a handful of amounts, and the total never
//! falls, so a queue for each amount stays sorted by itself. Cells that tie with the present one
//! go on a stack, which makes the search dive straight through open floor.

use std::collections::VecDeque;

use super::Step;
use super::field::Field;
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
    lanes: Vec<Lane>,
    /// The low half of each seen cell's best total. Two ways to a cell differ by less than eight
    /// moves, so that is enough to compare them.
    best: Vec<u32>,
}

/// The cells that were reached by moves that raised the total by one amount.
#[derive(Clone)]
struct Lane {
    rise: u64,
    /// Each with its total.
    cells: VecDeque<(u64, u32)>,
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
            lanes: Vec::new(),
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
    fn queue(&mut self, cell: u32, total: u64) {
        let rise = total - self.total;
        if rise == 0 {
            self.tied.push(cell);
        } else if let Some(lane) = self.lanes.iter_mut().find(|lane| lane.rise == rise) {
            lane.cells.push_back((total, cell));
        } else {
            self.lanes.push(Lane {
                rise,
                cells: [(total, cell)].into(),
            });
        }
    }

    #[inline]
    fn cheapest(&mut self) -> Option<u32> {
        self.tied.pop().or_else(|| {
            let first_total =
                |lane: &&mut Lane| lane.cells.front().map_or(u64::MAX, |&(total, _)| total);
            let (total, cell) = self
                .lanes
                .iter_mut()
                .min_by_key(first_total)?
                .cells
                .pop_front()?;
            self.total = total;
            Some(cell)
        })
    }
}

impl Step for AStar {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Option<usize> {
        let here = Pos::of_index(at, field.stride);
        let cost = self.total - self.estimate(here);
        let bit_if_shut = |heading: Heading| {
            u8::from(ways & heading.bit() != 0 && field.is_shut(field.beside(at, heading)))
                << heading as u8
        };
        let mut exits = ways & !Heading::ALL.into_iter().map(bit_if_shut).sum::<u8>();
        field.close(at);
        while let Some(&heading) = Heading::ALL.get(exits.trailing_zeros() as usize) {
            exits &= exits - 1;
            let next = field.beside(at, heading);
            let stride = if heading.is_diagonal() {
                self.diagonal
            } else {
                STRAIGHT
            };
            let total = cost + stride + self.estimate(here.step(heading));
            if field.is_fresh(next) || ((total as u32).wrapping_sub(self.best[next]) as i32) < 0 {
                field.open(next, heading);
                self.best[next] = total as u32;
                self.queue(next as u32, total);
            }
        }
        // A cell that was queued again at a better price has left a stale entry.
        std::iter::from_fn(|| self.cheapest())
            .map(|cell| cell as usize)
            .find(|&cell| !field.is_shut(cell))
    }
}
