//! What the user says about a maze's file.

use super::Pos;
use crate::{Error, Result};

/// What a file cannot say for itself.
///
/// ```
/// use xagua::maze::{Maze, Pos, ReadOptions};
///
/// let options = ReadOptions::default().invert(true).goal(Some(Pos::new(1, 2)));
/// let maze = Maze::read("1,0\r\n1,1\r\n".as_bytes(), options)?;
/// assert!(maze.is_wall(Pos::new(2, 1)));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct ReadOptions {
    pub(crate) invert: bool,
    pub(crate) start: Option<Pos>,
    pub(crate) goal: Option<Pos>,
    pub(crate) lines: Option<(usize, usize)>,
    /// Asks for every reading of the walls, however clear the file is.
    pub(crate) is_asking: bool,
    /// The ends were clicked on a picture, so they are pixels even if it has a grid.
    pub(crate) is_in_pixels: bool,
    /// Padded with NULs. A `String` would cost the options their `Copy`.
    walls: [char; 16],
}

impl ReadOptions {
    /// Exchanges walls and floor, for files in which 1, `#` or black is the floor.
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }

    /// Names the characters that are walls in a text, or numbers such as `255` or `-1,9`, or
    /// `none`. All else is then floor.
    ///
    /// # Errors
    ///
    /// If there are more than 16.
    pub fn walls(mut self, characters: &str) -> Result<Self> {
        let mut characters = characters.chars();
        self.walls
            .fill_with(|| characters.next().unwrap_or_default());
        match characters.next() {
            Some(_) => Err(Error::new("the limit is 16 wall characters")),
            None => Ok(self),
        }
    }

    /// Says that the maze's rows are these lines of a text, the first and the last, counted from 1.
    pub fn lines(self, lines: Option<(usize, usize)>) -> Self {
        Self { lines, ..self }
    }

    pub(super) fn names_walls(&self) -> bool {
        self.walls[0] != '\0'
    }

    pub(super) fn names_ends(&self) -> bool {
        self.start.and(self.goal).is_some()
    }

    pub(crate) fn named_walls(&self) -> String {
        self.walls.iter().filter(|&&c| c != '\0').collect()
    }

    /// Overrules the file's start.
    pub fn start(self, start: Option<Pos>) -> Self {
        Self { start, ..self }
    }

    /// Overrules the file's goals.
    pub fn goal(self, goal: Option<Pos>) -> Self {
        Self { goal, ..self }
    }
}
