//! A way through a maze, kept as its headings: a byte a move.

use crate::maze::{Heading, Moves, Pos};

/// A way from the start of a maze to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    start: Pos,
    headings: Vec<Heading>,
    rule: Moves,
}

impl Path {
    pub(super) fn new(start: Pos, headings: Vec<Heading>, rule: Moves) -> Self {
        Self {
            start,
            headings,
            rule,
        }
    }

    /// How many moves it takes.
    pub fn moves(&self) -> usize {
        self.headings.len()
    }

    /// The same as its moves, except that under [`Moves::Octile`] a diagonal costs more.
    pub fn cost(&self) -> f64 {
        let is_dearer = |heading: &&Heading| self.rule == Moves::Octile && heading.is_diagonal();
        let diagonals = self.headings.iter().filter(is_dearer).count();
        (self.moves() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
    }

    /// Its cells in order, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + '_ {
        let onward = self.headings.iter().scan(self.start, |at, &heading| {
            *at = at.step(heading);
            Some(*at)
        });
        std::iter::once(self.start).chain(onward)
    }

    pub(crate) fn headings(&self) -> &[Heading] {
        &self.headings
    }
}
