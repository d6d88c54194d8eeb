//! The solvers. Each is written once, as a step: the screen takes a few steps a tick, and the
//! command line takes them all.

mod astar;
mod bfs;
mod field;
mod mouse;
mod path;

use std::fmt;
use std::str::FromStr;

use self::astar::AStar;
use self::bfs::Bfs;
use self::field::Field;
pub(crate) use self::field::Mark;
use self::mouse::Mouse;
pub use self::path::Path;
use super::{Heading, Maze, Moves, Pos};
use crate::{Error, Result, text};

/// A way of searching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// `mouse`: the article's depth-first walk. Its path is seldom the shortest.
    #[default]
    Mouse,
    /// `bfs`: breadth first, for the fewest moves.
    Bfs,
    /// `astar`: A*, for the least cost.
    AStar,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[Self::Mouse, Self::Bfs, Self::AStar];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::Bfs => "bfs",
            Self::AStar => "astar",
        }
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
    finished: bool,
    path: Option<Path>,
}

#[derive(Clone)]
enum Solver {
    Mouse(Mouse),
    Bfs(Bfs),
    AStar(AStar),
}

impl Search {
    /// A search that has yet to take a step. Under thin walls the rule is always [`Moves::Four`].
    pub fn new(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Self {
        let (field, at) = (
            Field::new(maze, maze.rule_for(moves)),
            maze.index(maze.start),
        );
        let solver = match algorithm {
            Algorithm::Mouse => Solver::Mouse(Mouse::default()),
            Algorithm::Bfs => Solver::Bfs(Bfs::default()),
            Algorithm::AStar => Solver::AStar(AStar::new(maze, field.moves)),
        };
        let mut search = Self {
            field,
            solver,
            start: maze.start,
            at,
            steps: 0,
            finished: false,
            path: None,
        };
        search.step(0);
        search
    }

    /// A search run to its end.
    pub fn solve(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Self {
        let mut search = Self::new(maze, algorithm, moves);
        search.step(u64::MAX);
        search
    }

    /// Takes up to so many steps. A step is one move of the mouse, forward or back, or one cell
    /// that BFS or A* visits.
    pub fn step(&mut self, steps: u64) {
        if self.finished {
            return;
        }
        let field = &mut self.field;
        let (at, taken, stuck) = match &mut self.solver {
            Solver::Mouse(mouse) => mouse.run(field, self.at, steps),
            Solver::Bfs(bfs) => bfs.spread(field, self.at, steps),
            Solver::AStar(astar) => astar.run(field, self.at, steps),
        };
        self.at = at;
        self.steps += taken;
        if self.field.is_goal(at) {
            let headings = match &self.solver {
                Solver::Mouse(mouse) => mouse.stack().to_vec(),
                Solver::Bfs(_) | Solver::AStar(_) => self.field.trace(self.start, at),
            };
            self.path = Some(Path::new(self.start, headings, self.field.moves));
        }
        self.finished = stuck || self.path.is_some();
    }

    /// Whether it has reached a goal, or found that none can be reached.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// The way from the start to a goal, once one is found.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// The algorithm at work.
    pub fn algorithm(&self) -> Algorithm {
        match self.solver {
            Solver::Mouse(_) => Algorithm::Mouse,
            Solver::Bfs(_) => Algorithm::Bfs,
            Solver::AStar(_) => Algorithm::AStar,
        }
    }

    /// The move rule in force.
    pub fn rule(&self) -> Moves {
        self.field.moves
    }

    /// How many different cells it has visited, the start included.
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
            Solver::Mouse(mouse) => (self.steps - mouse.stack().len() as u64) / 2,
            Solver::Bfs(_) | Solver::AStar(_) => 0,
        }
    }

    pub(crate) fn position(&self) -> Pos {
        Pos::of_index(self.at, self.field.stride)
    }

    /// What the search has made of a cell of the board.
    pub(crate) fn mark(&self, pos: Pos) -> Mark {
        self.field.mark(pos.index(self.field.stride))
    }

    /// The heading by which the search came to a marked cell.
    pub(crate) fn arrival(&self, pos: Pos) -> Heading {
        self.field.arrival(pos.index(self.field.stride))
    }

    /// The article's BIDEA: the heading taken from each cell behind the mouse, oldest first.
    pub(crate) fn stack(&self) -> &[Heading] {
        match &self.solver {
            Solver::Mouse(mouse) => mouse.stack(),
            Solver::Bfs(_) | Solver::AStar(_) => &[],
        }
    }

    /// Where the mouse will go next; none if it has to back up.
    pub(crate) fn next_heading(&self) -> Option<Heading> {
        Mouse::choice(&self.field, self.at, self.field.ways(self.at)).map(|(heading, _)| heading)
    }
}

/// The last cell, the number of steps taken, and whether the solver ran out of cells.
type Progress = (usize, u64, bool);

/// An algorithm, as one step.
trait Step {
    /// Deals with a cell, from which the rule allows the headings in `ways`, and returns the next.
    fn step(&mut self, field: &mut Field, at: usize, ways: u8) -> Option<usize>;

    /// Steps until a goal is reached, or `most` steps are taken. The two common rules get loops
    /// of their own, compiled with `ways` known.
    #[inline(never)]
    fn run(&mut self, field: &mut Field, at: usize, most: u64) -> Progress {
        match field.constant_ways() {
            Some(Heading::STRAIGHT) => self.repeat(field, at, most, |_, _| Heading::STRAIGHT),
            Some(u8::MAX) => self.repeat(field, at, most, |_, _| u8::MAX),
            _ => self.repeat(field, at, most, Field::ways),
        }
    }

    #[inline(always)]
    fn repeat(
        &mut self,
        field: &mut Field,
        mut at: usize,
        most: u64,
        ways: impl Fn(&Field, usize) -> u8,
    ) -> Progress {
        let mut taken = 0;
        while taken < most && !field.is_goal(at) {
            match self.step(field, at, ways(field, at)) {
                Some(next) => at = next,
                None => return (at, taken, true),
            }
            taken += 1;
        }
        (at, taken, false)
    }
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
