//! A search that explains itself: what its last step did, which cells wait and why, and the same
//! again a step earlier.
//!
//! The solvers keep no records for it, so they lose no speed. What a step did is read off the
//! marks around one cell, a cost is counted along the arrivals, and going back is a replay.

use std::cell::RefCell;
use std::collections::HashMap;
use std::f64::consts::SQRT_2;

use super::solver::Solver;
use super::{Algorithm, Mark, Search};
use crate::Result;
use crate::maze::{Heading, Maze, Moves, Pos};

/// A replay leaves a copy of the search this many steps short of its end, for the next to start from.
const BOOKMARK_LEAD: u64 = 4096;
/// A larger search would take too long to copy.
const MOST_BOOKMARKED_CELLS: usize = 1 << 25;

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// No step has been taken.
    Nothing,
    /// The mouse went on, by this heading.
    Advanced(Heading),
    /// The mouse left a dead end, by this heading.
    Retreated(Heading),
    /// A cell left the frontier. Of its neighbours, some joined it, and some got a cheaper way.
    Took {
        cell: Pos,
        added: u32,
        cheapened: u32,
    },
    /// The goal's turn came.
    Arrived,
    /// There was no cell left to go on to.
    GaveUp,
}

/// A cell that waits for its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub(crate) cell: Pos,
    /// What the way to it costs. Breadth first, that is its moves.
    pub(crate) g: f64,
    /// The solver's guess at the rest.
    pub(crate) h: f64,
    /// What the solver goes by: the least is next.
    pub(crate) f: f64,
}

/// The moves on the way to a cell, and how many of them are diagonal.
#[derive(Clone, Copy, Default)]
struct Tally {
    moves: u32,
    diagonals: u32,
}

pub(crate) struct Lesson {
    search: Search,
    deed: Deed,
    /// The step that a replay is on its way to.
    replaying_to: Option<u64>,
    bookmark: Option<Box<Search>>,
    /// Tallies of scattered closed cells, so that none is counted all the way from the start twice.
    /// A closed cell's way is final, and the same in a replay.
    milestones: RefCell<HashMap<usize, Tally>>,
}

impl Lesson {
    pub(crate) fn new(search: Search) -> Self {
        Self {
            search,
            deed: Deed::Nothing,
            replaying_to: None,
            bookmark: None,
            milestones: RefCell::default(),
        }
    }

    pub(crate) fn search(&self) -> &Search {
        &self.search
    }

    pub(crate) fn deed(&self) -> Deed {
        match self.search.path() {
            Some(_) => Deed::Arrived,
            None if self.search.is_finished() => Deed::GaveUp,
            None => self.deed,
        }
    }

    /// The steps taken, or those that a replay will have taken. Giving up is a step.
    pub(crate) fn steps(&self) -> u64 {
        let taken = self.search.steps + u64::from(self.deed() == Deed::GaveUp);
        self.replaying_to.unwrap_or(taken)
    }

    /// Takes up to so many steps. During a replay, they move its end.
    pub(crate) fn step(&mut self, steps: u64) -> Result<()> {
        match &mut self.replaying_to {
            Some(end) => *end += steps,
            None => self.watch(steps)?,
        }
        Ok(())
    }

    /// Takes steps, and looks at what the last of them changes.
    fn watch(&mut self, steps: u64) -> Result<()> {
        let Some(unwatched) = steps.checked_sub(1) else {
            return Ok(());
        };
        self.search.try_step(unwatched)?;
        let (cell, depth) = (self.search.position(), self.search.stack().len());
        let around = |search: &Search| {
            let next = Heading::ALL.map(|heading| cell.step(heading));
            next.map(|next| (search.mark(next) != Mark::Unseen).then(|| search.arrival(next)))
        };
        let before = around(&self.search);
        self.search.try_step(1)?;
        let (mut added, mut cheapened) = (0, 0);
        for (old, new) in before.into_iter().zip(around(&self.search)) {
            added += u32::from(old.is_none() && new.is_some());
            cheapened += u32::from(old.is_some() && old != new);
        }
        let moved = Heading::between(cell, self.search.position());
        self.deed = match (self.search.algorithm(), moved) {
            (Algorithm::Mouse, Some(heading)) if self.search.stack().len() > depth => {
                Deed::Advanced(heading)
            }
            (Algorithm::Mouse, Some(heading)) => Deed::Retreated(heading),
            _ => Deed::Took {
                cell,
                added,
                cheapened,
            },
        };
        Ok(())
    }

    /// Begins a replay up to an earlier step, which [`replay`](Self::replay) carries out.
    pub(crate) fn go_back_to(&mut self, step: u64, maze: &Maze) {
        self.replaying_to = Some(step);
        if self.search.steps < step {
            return;
        }
        self.deed = Deed::Nothing;
        self.bookmark
            .take_if(|bookmark| bookmark.steps >= step || !can_copy(bookmark));
        match &self.bookmark {
            Some(bookmark) => self.search.clone_from(bookmark),
            None => {
                self.search.field.wipe_all();
                self.search.set_off(maze.start, &maze.goals);
            }
        }
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.replaying_to.is_some()
    }

    /// Goes on with a replay, for about so many steps at most.
    pub(crate) fn replay(&mut self, most: u64) -> Result<()> {
        let Some(end) = self.replaying_to else {
            return Ok(());
        };
        let to_bookmark = (end - self.search.steps).saturating_sub(BOOKMARK_LEAD);
        if to_bookmark > 0 {
            self.search.try_step(to_bookmark.min(most))?;
            if to_bookmark > most && !self.search.is_finished() {
                return Ok(());
            }
            self.bookmark = None;
            self.bookmark = can_copy(&self.search).then(|| Box::new(self.search.clone()));
        }
        self.replaying_to = None;
        self.watch(end - self.search.steps)
    }

    /// How many cells are in breadth-first search's queue.
    pub(crate) fn queued(&self) -> usize {
        match &self.search.solver {
            Solver::Bfs(bfs) if self.deed() != Deed::GaveUp => 1 + bfs.waiting().len(),
            _ => 0,
        }
    }

    /// The first cells of the frontier, in the order in which they would be taken if no others
    /// came. The mouse has none, and those of jump point search are not told.
    pub(crate) fn candidates(&self, most: usize) -> Vec<Candidate> {
        let Search {
            field, solver, at, ..
        } = &self.search;
        let waiting = match solver {
            _ if self.deed() == Deed::GaveUp => return Vec::new(),
            Solver::Mouse(_) | Solver::Jps(_) => return Vec::new(),
            Solver::Bfs(bfs) => bfs.waiting().iter().copied().take(most).collect(),
            Solver::AStar(astar) | Solver::Dijkstra(astar) => astar.waiting(field, most),
            Solver::Greedy(greedy) => greedy.waiting(most),
        };
        // A step ends by drawing the next cell, so that one is no longer among those that wait.
        let cells = [*at as u32].into_iter().chain(waiting).take(most);
        let cells = cells.map(|cell| Pos::of_index(cell as usize, field.stride));
        cells.map(|cell| self.candidate(cell)).collect()
    }

    fn candidate(&self, cell: Pos) -> Candidate {
        let Tally { moves, diagonals } = self.tally(cell);
        let cost = match self.search.rule() {
            Moves::Octile => f64::from(moves - diagonals) + f64::from(diagonals) * SQRT_2,
            _ => moves.into(),
        };
        let (g, h, counts_g) = match &self.search.solver {
            Solver::AStar(astar) | Solver::Dijkstra(astar) => (cost, astar.guess(cell), true),
            Solver::Greedy(greedy) => (cost, greedy.guess(cell), false),
            _ => (moves.into(), 0.0, true),
        };
        let f = if counts_g { g + h } else { h };
        Candidate { cell, g, h, f }
    }

    /// The fewest moves to a cell that breadth-first search has come to.
    pub(crate) fn distance(&self, cell: Pos) -> Option<u32> {
        let is_known =
            self.search.algorithm() == Algorithm::Bfs && self.search.mark(cell) != Mark::Unseen;
        is_known.then(|| self.tally(cell).moves)
    }

    fn tally(&self, cell: Pos) -> Tally {
        let field = &self.search.field;
        let (start, mut at) = (
            self.search.start.index(field.stride),
            cell.index(field.stride),
        );
        let mut milestones = self.milestones.borrow_mut();
        let (mut walked, mut passed, mut known) = (Tally::default(), Vec::new(), Tally::default());
        while at != start {
            if is_milestone(at) && field.is_shut(at) {
                if let Some(&tally) = milestones.get(&at) {
                    known = tally;
                    break;
                }
                passed.push((at, walked));
            }
            let arrival = field.arrival(at);
            walked.moves += 1;
            walked.diagonals += u32::from(arrival.is_diagonal());
            at = field.beside(at, arrival.opposite());
        }
        let short_of_the_cell = |by: Tally| Tally {
            moves: known.moves + walked.moves - by.moves,
            diagonals: known.diagonals + walked.diagonals - by.diagonals,
        };
        for (at, by) in passed {
            milestones.insert(at, short_of_the_cell(by));
        }
        short_of_the_cell(Tally::default())
    }
}

/// A clone cannot fail gently, so the memory for it is tried first.
fn can_copy(search: &Search) -> bool {
    const MOST_BYTES_A_CELL: usize = 8;
    let (cells, mut room) = (search.field.cells().len(), Vec::<u8>::new());
    let fits =
        cells <= MOST_BOOKMARKED_CELLS && room.try_reserve(MOST_BYTES_A_CELL * cells).is_ok();
    std::hint::black_box(room);
    fits
}

/// One cell in 64, in no pattern that a corridor could keep missing.
fn is_milestone(at: usize) -> bool {
    let mixed = (at as u32).wrapping_mul(0x9E37_79B9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 26 == 0
}

#[cfg(test)]
mod tests;
