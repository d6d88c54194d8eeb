//! An algorithm as one step, and the loop that repeats it.

use super::field::Field;
use super::memory::Fallible;
use crate::maze::Heading;

/// The last cell, the number of steps taken, and whether the solver ran out of cells.
pub(super) type Progress = (usize, u64, bool);

/// An algorithm, as one step.
pub(super) trait Step {
    /// Deals with a cell, from which the rule allows the headings in `ways`, and returns the next.
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Fallible<Option<usize>>;

    /// Steps until a goal is reached, or `most` steps are taken. The two common rules get loops
    /// of their own, compiled with `ways` known.
    fn run(&mut self, field: &mut Field, at: usize, most: u64) -> Fallible<Progress> {
        match field.constant_ways() {
            Some(Heading::STRAIGHT) => self.repeat(field, at, most, |_, _| Heading::STRAIGHT),
            Some(u8::MAX) => self.repeat(field, at, most, |_, _| u8::MAX),
            _ => self.repeat(field, at, most, Field::ways),
        }
    }

    #[inline(never)]
    fn repeat(
        &mut self,
        field: &mut Field,
        mut at: usize,
        most: u64,
        ways: impl Fn(&Field, usize) -> u8,
    ) -> Fallible<Progress> {
        let mut taken = 0;
        while taken < most && !field.is_goal(at) {
            match self.step(field, at, ways(field, at))? {
                Some(next) => at = next,
                None => return Ok((at, taken, true)),
            }
            taken += 1;
        }
        Ok((at, taken, false))
    }
}
