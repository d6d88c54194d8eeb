//! The article's mouse: go to the first free, unmarked neighbour; with none, back up.
//!
//! The article stacks a cell with each heading, and after backing up resumes at the next heading.
//! The cell follows from the headings, and marks are never cleared, so the earlier headings are
//! still shut: a stack of headings and "the first that is open" make exactly the same walk.

use super::field::Field;
use crate::maze::Heading;

#[derive(Clone, Default)]
pub(super) struct Mouse {
    stack: Vec<Heading>,
}

impl Mouse {
    pub(super) fn stack(&self) -> &[Heading] {
        &self.stack
    }

    #[inline(always)]
    pub(super) fn choice(field: &Field, at: usize) -> Option<Heading> {
        Heading::take_first(&mut field.unseen_exits(at))
    }

    #[inline]
    pub(super) fn step(&mut self, field: &mut Field, at: usize) -> Option<usize> {
        if let Some(heading) = Self::choice(field, at) {
            let next = field.beside(at, heading);
            field.open(next, heading);
            self.stack.push(heading);
            Some(next)
        } else {
            field.close(at);
            self.stack
                .pop()
                .map(|heading| field.beside(at, heading.opposite()))
        }
    }
}
