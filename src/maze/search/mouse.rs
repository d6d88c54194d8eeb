//! The article's mouse: go to the first free, unmarked neighbour; with none, back up.
//!
//! The article stacks a cell with each heading, and after backing up resumes at the next heading.
//! The cell follows from the headings, and marks are never cleared, so the earlier headings are
//! still shut: a stack of headings and "the first that is open" make exactly the same walk.

use std::hint::select_unpredictable;

use super::field::Field;
use super::memory::{self, Fallible};
use super::step::Step;
use crate::maze::Heading;

#[derive(Clone, Default)]
pub(super) struct Mouse {
    stack: Vec<Heading>,
}

impl Mouse {
    pub(super) fn set_off(&mut self) {
        self.stack.clear();
    }

    pub(super) fn stack(&self) -> &[Heading] {
        &self.stack
    }

    /// The first heading that is open, and the cell that it leads to.
    #[inline(always)]
    pub(super) fn choice(field: &Field, at: usize, ways: u8) -> Option<(Heading, usize)> {
        // Going backwards and keeping the last that will do takes no branch.
        let mut choice = (Heading::North, at);
        for heading in Heading::ALL.into_iter().rev() {
            if ways & heading.bit() != 0 {
                let next = field.beside(at, heading);
                choice = select_unpredictable(field.is_fresh(next), (heading, next), choice);
            }
        }
        (choice.1 != at).then_some(choice)
    }
}

impl Step for Mouse {
    #[inline(always)]
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Fallible<Option<usize>> {
        if let Some((heading, next)) = Self::choice(field, at, ways) {
            field.open(next, heading);
            memory::push(&mut self.stack, heading)?;
            Ok(Some(next))
        } else {
            field.close(at);
            let arrival = self.stack.pop();
            Ok(arrival.map(|heading| field.beside(at, heading.opposite())))
        }
    }
}
