//! The solvers. Each is written once, as a step: the screen takes a few steps a tick, and the
//! command line takes them all.

mod astar;
mod bfs;
mod bits;
mod cost;
mod field;
mod greedy;
mod jps;
mod jumps;
mod lesson;
mod memory;
mod mouse;
mod path;
mod searcher;
mod solver;
mod step;

use std::fmt;
use std::str::FromStr;

use self::field::Field;
pub use self::field::Mark;
pub(crate) use self::lesson::{Candidate, Deed, Lesson};
use self::memory::{Fallible, NoMemory};
use self::mouse::Mouse;
pub use self::path::Path;
pub use self::searcher::Searcher;
use self::solver::Solver;
use super::{Heading, Maze, Moves, Pos};
use crate::{Error, Result, text};

/// A way of searching. It is written and read by its name.
///
/// ```
/// use xagua::maze::Algorithm;
///
/// assert_eq!("BFS".parse::<Algorithm>()?.to_string(), "bfs");
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// `mouse`: the article's depth-first walk. Its path is seldom the shortest.
    #[default]
    Mouse,
    /// `bfs`: breadth first, for the fewest moves.
    Bfs,
    /// `astar`: A*, for the least cost.
    AStar,
    /// `dijkstra`: the least cost, with no idea of where the goal is.
    Dijkstra,
    /// `greedy`: always the cell that looks nearest to the goal. Its path may not be the shortest.
    Greedy,
    /// `jps`: jump point search, for the least cost. It is the fastest across open floor.
    Jps,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Mouse,
        Self::Bfs,
        Self::AStar,
        Self::Dijkstra,
        Self::Greedy,
        Self::Jps,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::Bfs => "bfs",
            Self::AStar => "astar",
            Self::Dijkstra => "dijkstra",
            Self::Greedy => "greedy",
            Self::Jps => "jps",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choose("algorithm", name, Self::ALL, Self::name)
    }
}

/// A search of one maze, under way or finished.
///
/// ```
/// use xagua::maze::{Algorithm, Maze, Moves, Search};
///
/// let mut search = Search::new(&Maze::new(8, 8)?, Algorithm::Mouse, Moves::Eight);
/// search.step(10);
/// assert!(!search.is_finished());
/// search.step(u64::MAX);
/// assert_eq!(search.path().map(|path| path.moves()), Some(53));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone)]
pub struct Search {
    field: Field,
    solver: Solver,
    start: Pos,
    /// The cell that the last step dealt with.
    at: usize,
    steps: u64,
    /// Whether it is over. Lack of memory is no verdict, and leaves a search that cannot go on.
    finished: Fallible<bool>,
    path: Option<Path>,
}

impl Search {
    /// A search that has yet to take a step. Under thin walls the rule is always [`Moves::Four`].
    ///
    /// # Panics
    ///
    /// If there is not enough memory. [`try_new`](Self::try_new) returns an error instead.
    pub fn new(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Self {
        or_panic(Self::try_new(maze, algorithm, moves))
    }

    /// A search run to its end.
    ///
    /// # Panics
    ///
    /// If there is not enough memory. [`try_solve`](Self::try_solve) returns an error instead.
    pub fn solve(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Self {
        or_panic(Self::try_solve(maze, algorithm, moves))
    }

    /// Takes up to so many steps. A step is one move of the mouse, forward or back, or one cell
    /// that another algorithm visits.
    ///
    /// # Panics
    ///
    /// If there is not enough memory. [`try_step`](Self::try_step) returns an error instead.
    pub fn step(&mut self, steps: u64) {
        or_panic(self.try_step(steps));
    }

    /// The same as [`new`](Self::new), for a maze that may be too large.
    ///
    /// # Errors
    ///
    /// If there is not enough memory.
    pub fn try_new(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Result<Self> {
        let field = Field::new(maze, maze.rule_for(moves))?;
        let mut search = Self {
            solver: Solver::new(algorithm, &field)?,
            field,
            start: maze.start,
            at: 0,
            steps: 0,
            finished: Ok(false),
            path: None,
        };
        search.set_off(maze.start, &maze.goals);
        search.try_step(0)?;
        Ok(search)
    }

    /// The same as [`solve`](Self::solve), for a maze that may be too large.
    ///
    /// # Errors
    ///
    /// If there is not enough memory.
    pub fn try_solve(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Result<Self> {
        let mut search = Self::try_new(maze, algorithm, moves)?;
        search.try_step(u64::MAX)?;
        Ok(search)
    }

    /// The same as [`step`](Self::step), for a maze that may be too large.
    ///
    /// # Errors
    ///
    /// If there is not enough memory. The search then never finishes, and every later step fails.
    pub fn try_step(&mut self, steps: u64) -> Result<()> {
        if matches!(self.finished, Ok(false)) {
            self.finished = self.advance(steps);
        }
        self.finished.map(drop).map_err(NoMemory::into)
    }

    /// Says whether the search is over.
    fn advance(&mut self, steps: u64) -> Fallible<bool> {
        let (at, taken, stuck) = self.solver.run(&mut self.field, self.at, steps)?;
        self.at = at;
        self.steps += taken;
        if self.field.is_goal(at) {
            let headings = self.solver.trace(&mut self.field, self.start, at)?;
            self.path = Some(Path::new(self.start, headings, self.field.moves));
        }
        Ok(stuck || self.path.is_some())
    }

    /// Begins, on a field that has these goals and no marks.
    fn set_off(&mut self, start: Pos, goals: &[Pos]) {
        (self.start, self.at) = (start, start.index(self.field.stride));
        (self.steps, self.finished, self.path) = (0, Ok(false), None);
        self.field.open(self.at, Heading::ALL[0]);
        self.solver.set_off(&self.field, start, goals);
    }

    fn wipe(&mut self) {
        match &self.solver {
            Solver::Jps(jps) => jps.wipe(&mut self.field),
            _ => self.field.wipe_around(self.start),
        }
    }

    fn set_goals(&mut self, cells: &[Pos], are_goals: bool) {
        for &pos in cells {
            self.field.set_goal(pos.index(self.field.stride), are_goals);
            if let Solver::Jps(jps) = &mut self.solver {
                jps.review(&self.field, pos);
            }
        }
    }

    /// Whether it has reached a goal, or found that none can be reached.
    pub fn is_finished(&self) -> bool {
        self.finished.unwrap_or(false)
    }

    /// The way from the start to a goal, once one is found.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// The algorithm at work.
    pub fn algorithm(&self) -> Algorithm {
        self.solver.algorithm()
    }

    /// The move rule in force.
    pub fn rule(&self) -> Moves {
        self.field.moves
    }

    /// How many different cells it has visited, the start included. Those that
    /// [`Algorithm::Jps`] jumps over do not count.
    pub fn visited(&self) -> u64 {
        self.advances() + 1
    }

    /// How many steps went on to a new cell.
    pub fn advances(&self) -> u64 {
        self.steps - self.retreats()
    }

    /// How many steps the mouse took back. The other algorithms take none.
    pub fn retreats(&self) -> u64 {
        match &self.solver {
            Solver::Mouse(mouse) => self.steps.saturating_sub(mouse.stack().len() as u64) / 2,
            _ => 0,
        }
    }

    /// The cell that the last step dealt with: for the mouse, where it stands.
    ///
    /// ```
    /// use xagua::maze::{Algorithm, Maze, Moves, Pos, Search};
    ///
    /// let mut search = Search::new(&Maze::new(8, 8)?, Algorithm::Mouse, Moves::Four);
    /// search.step(2);
    /// assert_eq!(search.position(), Pos::new(3, 1));
    /// # Ok::<(), xagua::Error>(())
    /// ```
    pub fn position(&self) -> Pos {
        Pos::of_index(self.at, self.field.stride)
    }

    /// What the search has made of a cell so far. Walls, and all that is off the board, stay
    /// [`Mark::Unseen`].
    ///
    /// ```
    /// use xagua::maze::{Algorithm, Mark, Maze, Moves, Pos, Search};
    ///
    /// let maze: Maze = "0 0\n0 1\n0 0".parse()?;
    /// let search = Search::solve(&maze, Algorithm::Mouse, Moves::Four);
    /// assert_eq!(search.mark(Pos::new(2, 1)), Mark::Closed);
    /// assert_eq!(search.mark(Pos::new(1, 2)), Mark::Open);
    /// # Ok::<(), xagua::Error>(())
    /// ```
    pub fn mark(&self, pos: Pos) -> Mark {
        self.field.mark(pos)
    }

    /// The heading by which the search came to a marked cell, or to one on its path.
    pub(crate) fn arrival(&self, pos: Pos) -> Heading {
        self.field.arrival(pos.index(self.field.stride))
    }

    /// The article's BIDEA: the heading taken from each cell behind the mouse, oldest first.
    pub(crate) fn stack(&self) -> &[Heading] {
        match &self.solver {
            Solver::Mouse(mouse) => mouse.stack(),
            _ => &[],
        }
    }

    /// Where the mouse will go next; none if it has to back up.
    pub(crate) fn next_heading(&self) -> Option<Heading> {
        Mouse::choice(&self.field, self.at, self.field.ways(self.at)).map(|(heading, _)| heading)
    }
}

fn or_panic<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Search");
        fields
            .field("algorithm", &self.algorithm())
            .field("steps", &self.steps);
        fields.finish_non_exhaustive()
    }
}
