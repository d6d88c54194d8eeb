//! Breadth-first search: cells are visited in order of their distance, so the first way to any
//! cell has the fewest moves.

use std::collections::VecDeque;

use super::field::Field;
use crate::maze::Heading;

#[derive(Clone, Default)]
pub(super) struct Bfs {
    frontier: VecDeque<u32>,
}

impl Bfs {
    #[inline]
    pub(super) fn step(&mut self, field: &mut Field, at: usize) -> Option<usize> {
        let mut exits = field.unseen_exits(at);
        field.close(at);
        while let Some(heading) = Heading::take_first(&mut exits) {
            let next = field.beside(at, heading);
            field.open(next, heading);
            self.frontier.push_back(next as u32);
        }
        self.frontier.pop_front().map(|next| next as usize)
    }
}
