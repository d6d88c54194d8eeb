//! What the algorithms have in common: each is set off, and then stepped.

use super::Algorithm;
use super::astar::AStar;
use super::bfs::Bfs;
use super::field::Field;
use super::greedy::Greedy;
use super::jps::Jps;
use super::memory::{self, Fallible};
use super::mouse::Mouse;
use super::step::{Progress, Step};
use crate::maze::{Heading, Pos};

#[derive(Clone)]
pub(super) enum Solver {
    Mouse(Mouse),
    Bfs(Bfs),
    AStar(AStar),
    Dijkstra(AStar),
    Greedy(Greedy),
    Jps(Box<Jps>),
}

impl Solver {
    pub(super) fn new(algorithm: Algorithm, field: &Field) -> Fallible<Self> {
        Ok(match algorithm {
            Algorithm::Mouse => Self::Mouse(Mouse::default()),
            Algorithm::Bfs => Self::Bfs(Bfs::default()),
            Algorithm::AStar => Self::AStar(AStar::new(field)?),
            Algorithm::Dijkstra => Self::Dijkstra(AStar::new(field)?),
            Algorithm::Greedy => Self::Greedy(Greedy::new()),
            Algorithm::Jps => Self::Jps(Box::new(Jps::new(field)?)),
        })
    }

    pub(super) fn algorithm(&self) -> Algorithm {
        match self {
            Self::Mouse(_) => Algorithm::Mouse,
            Self::Bfs(_) => Algorithm::Bfs,
            Self::AStar(_) => Algorithm::AStar,
            Self::Dijkstra(_) => Algorithm::Dijkstra,
            Self::Greedy(_) => Algorithm::Greedy,
            Self::Jps(_) => Algorithm::Jps,
        }
    }

    /// Drops any earlier search, but keeps its memory.
    pub(super) fn set_off(&mut self, field: &Field, start: Pos, goals: &[Pos]) {
        match self {
            Self::Mouse(mouse) => mouse.set_off(),
            Self::Bfs(bfs) => bfs.set_off(),
            Self::AStar(astar) => astar.set_off(start, Some(goals)),
            Self::Dijkstra(dijkstra) => dijkstra.set_off(start, None),
            Self::Greedy(greedy) => greedy.set_off(start, goals),
            Self::Jps(jps) => jps.set_off(field, start, goals),
        }
    }

    pub(super) fn run(&mut self, field: &mut Field, at: usize, most: u64) -> Fallible<Progress> {
        match self {
            Self::Mouse(mouse) => mouse.run(field, at, most),
            Self::Bfs(bfs) => bfs.spread(field, at, most),
            Self::AStar(astar) | Self::Dijkstra(astar) => astar.run(field, at, most),
            Self::Greedy(greedy) => greedy.run(field, at, most),
            // It looks at its neighbours for itself.
            Self::Jps(jps) => jps.repeat(field, at, most, |_, _| 0),
        }
    }

    /// The headings that lead from the start to the goal that it has reached.
    pub(super) fn trace(&self, field: &mut Field, start: Pos, at: usize) -> Fallible<Vec<Heading>> {
        match self {
            Self::Mouse(mouse) => return memory::copy(mouse.stack()),
            Self::Jps(jps) => jps.join_up(field, at),
            _ => {}
        }
        field.trace(start, at)
    }
}
