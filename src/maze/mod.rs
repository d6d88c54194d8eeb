//! Mazes: reading, making, solving and writing them.
//!
//! Positions are `column,row` from 1, inside an added ring of walls, as in Pili Lizaso's article
//! "Etxeko ordenadore. Labirintoa" (Elhuyar, 1986). The ring spares every solver its edge tests.
//!
//! ```
//! use xagua::maze::{Algorithm, Maze, Moves, Search};
//!
//! let maze: Maze = "0 1 0\n1 0 1\n1 1 0".parse()?;
//! let slipping = Search::solve(&maze, Algorithm::Mouse, Moves::Eight);
//! assert_eq!(slipping.path().map(|path| path.moves()), Some(2));
//!
//! let square = Search::solve(&maze, Algorithm::Bfs, Moves::Four);
//! assert!(square.path().is_none());
//! # Ok::<(), xagua::Error>(())
//! ```

mod doubt;
mod drawing;
mod edit;
mod file;
mod generate;
mod lines;
#[cfg(feature = "cli")]
pub(crate) mod micromouse;
mod moves;
mod opening;
mod options;
mod own;
mod picture;
mod plain;
mod plane;
mod read;
mod render;
pub(crate) mod run;
mod scenario;
mod search;

use std::fmt;
use std::hash::{Hash, Hasher};

pub(crate) use doubt::{Board, Doubt, Unread};
pub(crate) use edit::EditedMaze;
pub(crate) use file::{EndSource, MazeFile};
pub use generate::{Generator, Recipe};
pub(crate) use moves::Heading;
pub use moves::{Moves, Pos};
pub use options::ReadOptions;
pub use scenario::{Query, Scenario};
pub use search::{Algorithm, Mark, Path, Search, Searcher};
pub(crate) use search::{Candidate, Deed, Lesson};

use crate::{Error, Reason, Result};

/// The article's words for a maze with no way through.
pub(crate) const NO_PATH: &str = "No hi ha camí!!";

/// What the walls of such a maze are called in a report.
const THIN_WALLS: &str = "the lines between cells";

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const GOAL: u8 = 2;

#[derive(Clone, Copy)]
enum End {
    Start,
    Goal,
}

/// Walls, a start, and one goal or several. The ends are never walls.
///
/// [`Display`](fmt::Display) writes a text that [`FromStr`](std::str::FromStr) reads back equal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    width: u32,
    height: u32,
    /// The article's LAB, ring included, row after row.
    cells: Vec<u8>,
    /// For a micromouse maze, the headings that a thin wall bars from each cell; else empty.
    fences: Vec<u8>,
    start: Pos,
    /// In reading order.
    goals: Vec<Pos>,
    moves: Moves,
    remarks: Remarks,
}

/// The lines of title and comment that stood above and below the rows in a maze's file. They are
/// kept for saving, and make no maze differ from another.
#[derive(Clone, Default, Eq)]
struct Remarks {
    above: String,
    below: String,
}

impl Remarks {
    fn add(remarks: &mut String, line: &str) -> Result<()> {
        const MEGABYTES: u64 = 16;
        if remarks.len() as u64 > MEGABYTES << 20 {
            let cause = format!("its comments are past the limit of {MEGABYTES} MiB");
            return Err(Error::new(cause).because(Reason::FileTooLarge {
                megabytes: MEGABYTES,
            }));
        }
        remarks.extend([line, "\n"]);
        Ok(())
    }
}

impl PartialEq for Remarks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Remarks {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Maze {
    /// The most cells that a side may have.
    pub const LONGEST_SIDE: u32 = 16_384;

    /// An open floor, to be crossed from the top left to the bottom right.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Self::filled(width, height, FLOOR)
    }

    fn filled(width: u32, height: u32, cell: u8) -> Result<Self> {
        let mut maze = Self::without_ends(width, height, cell)?;
        maze.place_ends(Pos::new(1, 1), vec![Pos::new(width, height)]);
        Ok(maze)
    }

    /// The caller places the ends.
    fn without_ends(width: u32, height: u32, cell: u8) -> Result<Self> {
        check_size(width as usize, height as usize)?;
        let stride = width as usize + 2;
        let (mut cells, count) = (Vec::new(), stride * (height as usize + 2));
        reserve(&mut cells, count)?;
        cells.resize(count, WALL);
        for row in cells.chunks_mut(stride).skip(1).take(height as usize) {
            row[1..stride - 1].fill(cell);
        }
        Ok(Self::from_cells(width, height, cells))
    }

    /// The caller places the ends.
    fn from_cells(width: u32, height: u32, cells: Vec<u8>) -> Self {
        Self {
            width,
            height,
            cells,
            fences: Vec::new(),
            start: Pos::new(1, 1),
            goals: Vec::new(),
            moves: Moves::Eight,
            remarks: Remarks::default(),
        }
    }

    /// Reads a size written as `31x21`, columns first.
    pub(crate) fn parse_size(text: &str) -> Result<(u32, u32)> {
        let side = |part: &str| part.trim().parse::<usize>().ok();
        let size = text
            .split_once(['x', 'X', '×', ','])
            .and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = size.ok_or_else(|| {
            Error::new("a size is columns x rows, such as 31x21").because(Reason::NotASize)
        })?;
        check_size(width, height).map(|()| (width as u32, height as u32))
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Where a search sets off.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Reaching any one of these ends a search.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// The move rule that its file names, or else the custom of the file's format.
    pub fn rule(&self) -> Moves {
        self.moves
    }

    /// Thin walls keep the rule `4`.
    pub(crate) fn set_rule(&mut self, moves: Moves) {
        self.moves = self.rule_for(moves);
    }

    /// Whether its walls are lines between cells, as in micromouse. Such a maze has no diagonals.
    pub fn has_thin_walls(&self) -> bool {
        !self.fences.is_empty()
    }

    /// Whether a position is on the board.
    pub fn contains(&self, pos: Pos) -> bool {
        (1..=self.width).contains(&pos.column) && (1..=self.height).contains(&pos.row)
    }

    /// Whether a cell is a wall. Everything off the board is.
    pub fn is_wall(&self, pos: Pos) -> bool {
        !self.contains(pos) || self.cells[self.index(pos)] == WALL
    }

    /// Whether a cell is one of the [`goals`](Self::goals).
    pub fn is_goal(&self, pos: Pos) -> bool {
        self.contains(pos) && self.cells[self.index(pos)] == GOAL
    }

    /// Whether a thin wall stands on that side of a cell.
    pub(crate) fn is_fenced(&self, pos: Pos, side: Heading) -> bool {
        self.fences
            .get(self.index(pos))
            .is_some_and(|fences| fences & side.bit() != 0)
    }

    /// Whether a thin wall or the edge of the board is on that side of a cell.
    fn is_shut(&self, pos: Pos, side: Heading) -> bool {
        !self.contains(pos.step(side)) || self.is_fenced(pos, side)
    }

    /// Builds or clears a wall.
    ///
    /// # Errors
    ///
    /// If the cell is off the board, or a wall would stand on an end or in a thin-walled maze.
    pub fn set_wall(&mut self, pos: Pos, wall: bool) -> Result<()> {
        self.check_on_board("cell", pos)?;
        let is_end = pos == self.start || self.is_goal(pos);
        if wall && is_end {
            return Err(
                Error::new("the start and the goal cannot be walls").because(Reason::WallOnEnd)
            );
        }
        if wall && self.has_thin_walls() {
            return Err(
                Error::new("a maze of thin walls has no solid cells").because(Reason::ThinWalls)
            );
        }
        if !is_end {
            self.set(pos, if wall { WALL } else { FLOOR });
        }
        Ok(())
    }

    /// Moves the start.
    ///
    /// # Errors
    ///
    /// If that cell is a wall, or off the board.
    pub fn set_start(&mut self, pos: Pos) -> Result<()> {
        self.check_end(End::Start, pos)?;
        self.start = pos;
        Ok(())
    }

    /// Makes this the only goal.
    ///
    /// # Errors
    ///
    /// If that cell is a wall, or off the board.
    pub fn set_goal(&mut self, pos: Pos) -> Result<()> {
        self.check_end(End::Goal, pos)?;
        self.place_ends(self.start, vec![pos]);
        Ok(())
    }

    /// Clears whatever walls are under the new ends.
    fn place_ends(&mut self, start: Pos, goals: Vec<Pos>) {
        for old in std::mem::take(&mut self.goals) {
            self.set(old, FLOOR);
        }
        self.set(start, FLOOR);
        goals.iter().for_each(|&goal| self.set(goal, GOAL));
        (self.start, self.goals) = (start, goals);
    }

    fn check_on_board(&self, what: &str, pos: Pos) -> Result<()> {
        if self.contains(pos) {
            return Ok(());
        }
        let (width, height) = (self.width, self.height);
        Err(Error::new(format!(
            "the {what} {pos} is off the board: columns are 1 to {width}, and rows 1 to {height}"
        ))
        .because(Reason::OffBoard))
    }

    fn check_end(&self, end: End, pos: Pos) -> Result<()> {
        let (what, reason) = match end {
            End::Start => ("start", Reason::StartOnWall),
            End::Goal => ("goal", Reason::GoalOnWall),
        };
        self.check_on_board(what, pos)?;
        if self.is_wall(pos) {
            Err(Error::new(format!("the {what} {pos} is a wall")).because(reason))
        } else {
            Ok(())
        }
    }

    fn set(&mut self, pos: Pos, cell: u8) {
        let index = self.index(pos);
        self.cells[index] = cell;
    }

    /// Makes it a maze of thin walls, with none of them up yet.
    fn make_thin(&mut self) -> Result<()> {
        reserve(&mut self.fences, self.cells.len())?;
        self.fences.resize(self.cells.len(), 0);
        self.moves = Moves::Four;
        Ok(())
    }

    fn row(&self, row: u32) -> &[u8] {
        &self.cells[self.index(Pos::new(1, row))..][..self.width as usize]
    }

    fn row_mut(&mut self, row: u32) -> &mut [u8] {
        let first = self.index(Pos::new(1, row));
        &mut self.cells[first..][..self.width as usize]
    }

    /// Puts up or takes down a thin wall, on both of its sides.
    fn set_fence(&mut self, pos: Pos, side: Heading, up: bool) {
        self.fences.resize(self.cells.len(), 0);
        let beyond = pos.step(side);
        if self.contains(beyond) {
            for (index, bit) in [
                (self.index(pos), side.bit()),
                (self.index(beyond), side.opposite().bit()),
            ] {
                self.fences[index] = self.fences[index] & !bit | if up { bit } else { 0 };
            }
        }
    }

    /// Every cell, in reading order.
    fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (1..=self.height).flat_map(move |row| (1..=width).map(move |column| Pos::new(column, row)))
    }

    fn stride(&self) -> usize {
        self.width as usize + 2
    }

    fn index(&self, pos: Pos) -> usize {
        pos.index(self.stride())
    }
}

fn check_size(width: usize, height: usize) -> Result<()> {
    let longest = Maze::LONGEST_SIDE as usize;
    if width == 0 || height == 0 {
        Err(Error::new("a maze needs at least one cell").because(Reason::NoCells))
    } else if width > longest || height > longest {
        Err(too_large())
    } else {
        Ok(())
    }
}

fn unclear_ends(cause: impl fmt::Display) -> Error {
    Error::new(cause).because(Reason::UnclearEnds)
}

fn no_maze(cause: &str) -> Error {
    Error::new(cause).because(Reason::NoMaze)
}

fn too_large() -> Error {
    let limit = Maze::LONGEST_SIDE;
    Error::new(format!(
        "the maze is past the limit of {limit} cells a side"
    ))
    .because(Reason::SideTooLong { limit })
}

/// A maze that is too tall shows it only in its last row, and memory may run out first.
fn reserve(cells: &mut Vec<u8>, more: usize) -> Result<()> {
    let limit = Maze::LONGEST_SIDE;
    cells.try_reserve(more).map_err(|_| {
        Error::new(format!(
            "there is not enough memory for a maze this large; the limit is {limit} cells a side"
        ))
        .because(Reason::OutOfMemory)
    })
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze:\n{self}")
    }
}
