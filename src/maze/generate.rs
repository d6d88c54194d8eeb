//! Making mazes.
//!
//! Three generators grow a spanning tree over rooms, which stand on every other cell. The last
//! room of each row and column stands on the far edge, so an even side has one longer corridor
//! and no dead strip.

use std::fmt;
use std::str::FromStr;

use super::{FLOOR, Maze, Pos, WALL};
use crate::rng::Rng;
use crate::{Error, Result, text};

/// A way of making mazes. It is written and read by its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Generator {
    /// `scatter`: obstacles at random, like the article's, with one way kept clear.
    Scatter,
    /// `backtracker`: long, winding corridors.
    #[default]
    Backtracker,
    /// `prim`: many short dead ends.
    Prim,
    /// `wilson`: every perfect maze is as likely as any other.
    Wilson,
}

impl Generator {
    /// Every generator.
    pub const ALL: &[Self] = &[Self::Scatter, Self::Backtracker, Self::Prim, Self::Wilson];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Scatter => "scatter",
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
        }
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Generator {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choose("generator", name, Self::ALL, Self::name)
    }
}

/// What maze to make. It can be crossed from corner to corner under every move rule.
///
/// ```
/// use xagua::maze::{Generator, Recipe};
///
/// let recipe = Recipe::new(Generator::Wilson, 20, 11).loops(5);
/// assert_eq!(recipe.generate(7)?, recipe.generate(7)?);
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Recipe {
    generator: Generator,
    width: u32,
    height: u32,
    loops: u8,
    blocked: bool,
}

impl Recipe {
    /// A maze of exactly this size.
    pub fn new(generator: Generator, width: u32, height: u32) -> Self {
        Self {
            generator,
            width,
            height,
            loops: 0,
            blocked: false,
        }
    }

    /// Knocks through this percentage of the walls between rooms, or of the obstacles.
    pub fn loops(self, percent: u8) -> Self {
        Self {
            loops: percent,
            ..self
        }
    }

    /// Builds a wall right across, so that there is no path after all.
    pub fn blocked(self, blocked: bool) -> Self {
        Self { blocked, ..self }
    }

    /// Makes the maze. The same seed always gives the same one.
    ///
    /// # Errors
    ///
    /// If a side is 0 or past [`Maze::LONGEST_SIDE`], or the maze is too small to be blocked.
    pub fn generate(&self, seed: u64) -> Result<Maze> {
        let mut site = Site {
            maze: Maze::filled(self.width, self.height, WALL)?,
            columns: self.width.div_ceil(2) as usize,
            rows: self.height.div_ceil(2) as usize,
            rng: Rng::new(seed),
        };
        match self.generator {
            Generator::Scatter => site.scatter(self.loops.into()),
            Generator::Backtracker => site.backtracker(),
            Generator::Prim => site.prim(),
            Generator::Wilson => site.wilson(),
        }
        let goal = Pos::new(self.width, self.height);
        if self.generator != Generator::Scatter {
            site.knock_through(self.loops.into());
            // A side of two cells has one room, which is not on the far edge.
            site.dig(site.room(site.rooms() - 1), goal);
        }
        if self.blocked {
            site.block()?;
        }
        site.maze.place_ends(Pos::new(1, 1), vec![goal]);
        Ok(site.maze)
    }
}

/// A maze being dug out of solid wall. Rooms are numbered in reading order.
struct Site {
    maze: Maze,
    columns: usize,
    rows: usize,
    rng: Rng,
}

impl Site {
    fn scatter(&mut self, cleared_percent: usize) {
        const OBSTACLE_PERCENT: usize = 42;
        for pos in self.maze.positions() {
            if !self.rng.chance(OBSTACLE_PERCENT) || self.rng.chance(cleared_percent) {
                self.maze.set(pos, FLOOR);
            }
        }
        let (mut at, goal) = (Pos::new(1, 1), Pos::new(self.maze.width, self.maze.height));
        while at != goal {
            let (across, down) = (
                (goal.column - at.column) as usize,
                (goal.row - at.row) as usize,
            );
            if self.rng.below(across + down) < across {
                at.column += 1
            } else {
                at.row += 1
            }
            self.maze.set(at, FLOOR);
        }
    }

    fn backtracker(&mut self) {
        let mut joined = self.joined_at_first();
        let mut trail = vec![0_u32];
        while let Some(&room) = trail.last() {
            match self.any_neighbour(room as usize, |next| !joined[next]) {
                Some(next) => {
                    self.join(room as usize, next);
                    joined[next] = true;
                    trail.push(next as u32);
                }
                None => _ = trail.pop(),
            }
        }
    }

    fn prim(&mut self) {
        let (mut joined, mut reached) = (self.joined_at_first(), self.joined_at_first());
        let mut frontier = vec![0];
        while !frontier.is_empty() {
            let room = frontier.swap_remove(self.rng.below(frontier.len()));
            if let Some(inside) = self.any_neighbour(room, |next| joined[next]) {
                self.join(inside, room);
            }
            joined[room] = true;
            frontier.extend(
                self.neighbours(room)
                    .filter(|&next| !std::mem::replace(&mut reached[next], true)),
            );
        }
    }

    /// Walks at random from each room until it meets the tree. Keeping only the last exit from
    /// each room erases the walk's loops.
    fn wilson(&mut self) {
        let mut joined = self.joined_at_first();
        let mut exits = vec![0_u32; self.rooms()];
        for first in 0..self.rooms() {
            let mut room = first;
            while !joined[room] {
                exits[room] = self.any_neighbour(room, |_| true).unwrap_or(0) as u32;
                room = exits[room] as usize;
            }
            room = first;
            while !std::mem::replace(&mut joined[room], true) {
                self.join(room, exits[room] as usize);
                room = exits[room] as usize;
            }
        }
    }

    fn knock_through(&mut self, percent: usize) {
        for room in (0..self.rooms()).take_while(|_| percent > 0) {
            for next in self.neighbours(room).filter(|&next| next > room) {
                if self.rng.chance(percent) {
                    self.join(room, next);
                }
            }
        }
    }

    /// Walls the middle of the longer side, from edge to edge.
    fn block(&mut self) -> Result<()> {
        let (width, height) = (self.maze.width, self.maze.height);
        if width.max(height) < 3 {
            return Err(Error::new(
                "a maze with no path needs a side of 3 cells or more",
            ));
        }
        for along in 1..=width.min(height) {
            let pos = if width >= height {
                Pos::new(width / 2 + 1, along)
            } else {
                Pos::new(along, height / 2 + 1)
            };
            self.maze.set(pos, WALL);
        }
        Ok(())
    }

    fn rooms(&self) -> usize {
        self.columns * self.rows
    }

    /// For each room, whether it is the first.
    fn joined_at_first(&self) -> Vec<bool> {
        let mut joined = vec![false; self.rooms()];
        joined[0] = true;
        joined
    }

    fn room(&self, room: usize) -> Pos {
        let place = |index: usize, count: usize, side: u32| {
            if index > 0 && index == count - 1 {
                side
            } else {
                2 * index as u32 + 1
            }
        };
        Pos::new(
            place(room % self.columns, self.columns, self.maze.width),
            place(room / self.columns, self.rows, self.maze.height),
        )
    }

    fn neighbours(&self, room: usize) -> impl Iterator<Item = usize> + use<> {
        let column = room % self.columns;
        let sides = [
            room.checked_sub(self.columns),
            (column + 1 < self.columns).then_some(room + 1),
            Some(room + self.columns).filter(|&below| below < self.rooms()),
            (column > 0).then(|| room - 1),
        ];
        sides.into_iter().flatten()
    }

    fn any_neighbour(&mut self, room: usize, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let (mut choices, mut count) = ([0; 4], 0);
        for next in self.neighbours(room).filter(|&next| wanted(next)) {
            choices[count] = next;
            count += 1;
        }
        self.rng.pick(&choices[..count])
    }

    fn join(&mut self, a: usize, b: usize) {
        self.dig(self.room(a.min(b)), self.room(a.max(b)));
    }

    /// Clears a corridor to the right, and then down.
    fn dig(&mut self, from: Pos, to: Pos) {
        let across = (from.column..=to.column).map(|column| Pos::new(column, from.row));
        let down = (from.row..=to.row).map(|row| Pos::new(to.column, row));
        across.chain(down).for_each(|pos| self.maze.set(pos, FLOOR));
    }
}
