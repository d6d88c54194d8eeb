//! Many searches of one maze, with one set of tables.

use std::fmt;

use super::{Algorithm, Search, memory};
use crate::maze::{End, Maze, Moves, Pos};
use crate::{Error, Result};

/// Searches one maze again and again, between any ends.
///
/// Each answer is the one that a new [`Search`] would give, without the cost of copying the maze.
/// [`Algorithm::Jps`] also remembers what it has learnt of the walls.
///
/// ```
/// use xagua::maze::{Algorithm, Maze, Moves, Pos, Searcher};
///
/// let maze: Maze = "0 0 0\n1 1 0\n0 0 0".parse()?;
/// let mut searcher = Searcher::new(&maze, Algorithm::Jps, Moves::Four)?;
/// for (goal, moves) in [(Pos::new(3, 1), 2), (Pos::new(1, 3), 6)] {
///     let search = searcher.solve(Pos::new(1, 1), goal)?;
///     assert_eq!(search.path().map(|path| path.moves()), Some(moves));
/// }
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone)]
pub struct Searcher<'a> {
    maze: &'a Maze,
    search: Search,
    /// Those of the last search.
    goals: Vec<Pos>,
}

impl<'a> Searcher<'a> {
    /// Makes ready to search this maze, whose own ends play no part.
    ///
    /// # Errors
    ///
    /// If there is not enough memory.
    pub fn new(maze: &'a Maze, algorithm: Algorithm, moves: Moves) -> Result<Self> {
        Ok(Self {
            maze,
            search: Search::try_new(maze, algorithm, moves)?,
            goals: memory::copy(maze.goals())?,
        })
    }

    /// A search from one cell to another, run to its end.
    ///
    /// # Errors
    ///
    /// If an end is a wall or off the board, or there is not enough memory.
    pub fn solve(&mut self, start: Pos, goal: Pos) -> Result<&Search> {
        self.solve_any(start, &[goal])
    }

    /// The same as [`solve`](Self::solve), and reaching any one of the goals ends it.
    ///
    /// # Errors
    ///
    /// As for `solve`, and if there are no goals.
    pub fn solve_any(&mut self, start: Pos, goals: &[Pos]) -> Result<&Search> {
        if goals.is_empty() {
            return Err(Error::new("a search needs at least one goal"));
        }
        self.maze.check_end(End::Start, start)?;
        for &goal in goals {
            self.maze.check_end(End::Goal, goal)?;
        }
        let earlier = std::mem::replace(&mut self.goals, memory::copy(goals)?);
        self.search.wipe();
        self.search.set_goals(&earlier, false);
        self.search.set_goals(goals, true);
        self.search.set_off(start, goals);
        self.search.try_step(u64::MAX)?;
        Ok(&self.search)
    }
}

impl fmt::Debug for Searcher<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Searcher");
        fields.field("search", &self.search).finish_non_exhaustive()
    }
}
