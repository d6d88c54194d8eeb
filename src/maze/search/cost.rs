//! What moves cost, and the least that could remain. Costs are whole numbers, so that ties are
//! exact and every platform finds the same path.

use super::memory::{self, Fallible};
use crate::maze::{Heading, Moves, Pos};

/// The costs of a straight move and of a diagonal. Their ratio is within two billionths of the
/// square root of 2.
const OCTILE: (u32, u32) = (13_860, 19_601);

#[derive(Clone)]
pub(super) struct Costs {
    straight: u32,
    /// With four moves, the cost of going round the corner.
    diagonal: u32,
    /// The corners of the least rectangle that holds every goal.
    goals: (Pos, Pos),
}

impl Costs {
    /// Until it is aimed, the goals may be anywhere, and every estimate is 0.
    pub(super) fn new(moves: Moves) -> Self {
        let (straight, diagonal) = match moves {
            Moves::Four => (1, 2),
            Moves::Eight | Moves::EightNoCut => (1, 1),
            Moves::Octile => OCTILE,
        };
        Self {
            straight,
            diagonal,
            goals: (Pos::new(0, 0), Pos::new(u32::MAX, u32::MAX)),
        }
    }

    pub(super) fn aim(&mut self, goals: &[Pos]) {
        let widen = |(low, high): (Pos, Pos), goal: &Pos| {
            (
                Pos::new(low.column.min(goal.column), low.row.min(goal.row)),
                Pos::new(high.column.max(goal.column), high.row.max(goal.row)),
            )
        };
        self.goals = goals.iter().fold((goals[0], goals[0]), widen);
    }

    #[inline]
    pub(super) fn of(&self, heading: Heading) -> u32 {
        if heading.is_diagonal() {
            self.diagonal
        } else {
            self.straight
        }
    }

    /// The cost of reaching the goals' rectangle if there were no walls.
    #[inline]
    pub(super) fn estimate(&self, from: Pos) -> u32 {
        let (low, high) = self.goals;
        let gap = |at: u32, low: u32, high: u32| low.saturating_sub(at) + at.saturating_sub(high);
        let across = gap(from.column, low.column, high.column);
        let down = gap(from.row, low.row, high.row);
        across.min(down) * self.diagonal + across.abs_diff(down) * self.straight
    }
}

/// The low bits of each open cell's best total: its cost so far plus its estimate.
///
/// No open cell's total is above the least by more than twice the longest jump, which is the side
/// of the board. So these bits are enough to compare two of them, however long the path.
#[derive(Clone)]
pub(super) enum Totals {
    Narrow(Vec<u16>),
    Wide(Vec<u32>),
}

impl Totals {
    /// Narrow ones serve where costs count moves.
    pub(super) fn new(cells: usize, is_wide: bool) -> Fallible<Self> {
        Ok(if is_wide {
            Self::Wide(memory::zeros(cells)?)
        } else {
            Self::Narrow(memory::zeros(cells)?)
        })
    }

    #[inline]
    pub(super) fn get(&self, cell: usize) -> u32 {
        match self {
            Self::Narrow(totals) => totals[cell].into(),
            Self::Wide(totals) => totals[cell],
        }
    }

    #[inline]
    pub(super) fn set(&mut self, cell: usize, total: u32) {
        match self {
            Self::Narrow(totals) => totals[cell] = total as u16,
            Self::Wide(totals) => totals[cell] = total,
        }
    }

    /// How far a total is above an open cell's best; negative if it is an improvement.
    #[inline]
    pub(super) fn excess(&self, cell: usize, total: u32) -> i32 {
        let excess = total.wrapping_sub(self.get(cell));
        match self {
            Self::Narrow(_) => (excess as i16).into(),
            Self::Wide(_) => excess as i32,
        }
    }
}
