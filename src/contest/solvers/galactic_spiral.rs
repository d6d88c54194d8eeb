//! Spell the spiral as an endless list of steps (arm k has k of them), and follow it until it
//! leaves the grid.

use std::iter;

use super::{LARGEST, LONGEST_SIDE};
use crate::contest::Scanner;
use crate::contest::fault::Result;

/// Up, right, down and left, as (column, row).
const TURNS: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

pub(crate) struct Sky {
    pub(crate) side: usize,
    /// Row by row.
    pub(crate) stars: Vec<i64>,
}

impl Sky {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let what = (
            "the side of the grid (an odd number below {})",
            LONGEST_SIDE,
        );
        let side = input.parse(what, |word| {
            let side: usize = word.parse().ok()?;
            (side % 2 == 1 && side < LONGEST_SIDE).then_some(side)
        })?;
        let stars = input.many(side * side, |input| {
            input.number("a number of stars", 0..=LARGEST)
        })?;
        Ok(Self { side, stars })
    }

    /// Each cell on the spiral, as its index and the sum so far.
    pub(crate) fn spiral(&self) -> impl Iterator<Item = (usize, i64)> {
        let arms = TURNS.into_iter().cycle().zip(1..);
        let mut steps = arms.flat_map(|(step, length)| iter::repeat_n(step, length));
        let centre = (self.side / 2, self.side / 2);
        let cells = iter::successors(Some(centre), move |&(column, row)| {
            let (right, down) = steps.next()?;
            let column = column.checked_add_signed(right)?;
            let row = row.checked_add_signed(down)?;
            (column < self.side && row < self.side).then_some((column, row))
        });
        cells.scan(0, |sum, (column, row)| {
            let index = row * self.side + column;
            *sum += self.stars[index];
            Some((index, *sum))
        })
    }

    pub(crate) fn answer(&self) -> String {
        self.spiral().last().map_or(0, |(_, sum)| sum).to_string()
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    Ok(Sky::read(input)?.answer())
}
