//! A maze out of a file, with an account of whatever had to be inferred.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::picture::{self, Picture};
use super::{Maze, Pos, read};
use crate::{Error, Result};

/// Enough of a file to tell a picture by.
const SIGNATURE_BYTES: u64 = 32;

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
    pub(super) invert: bool,
    pub(super) start: Option<Pos>,
    pub(super) goal: Option<Pos>,
    /// Padded with NULs. A `String` would cost the options their `Copy`.
    walls: [char; 16],
}

impl ReadOptions {
    /// Exchanges walls and floor, for files in which 1, `#` or black is the floor.
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }

    /// Names the characters that are walls in a text, or one number such as `255`. All else is
    /// then floor.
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

    pub(super) fn named_walls(&self) -> String {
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

/// What decided where a maze's start or goal is. The first that applies wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndSource {
    /// The [`ReadOptions`].
    Given,
    /// A mark in its cell, such as `S`.
    Mark,
    /// A coloured dot in a picture.
    Dot,
    /// Numbers above or below the maze.
    Numbers,
    /// A gap in the outer wall.
    Gap,
    /// The custom of micromouse contests: from the bottom left to the centre.
    Contest,
    /// The custom of everything else: from the top left to the bottom right.
    Corner,
    /// The custom of round mazes with one gap: to the chamber in the middle.
    Centre,
}

impl EndSource {
    /// One word for it, such as `gap`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::Mark => "mark",
            Self::Dot => "dot",
            Self::Numbers => "numbers",
            Self::Gap => "gap",
            Self::Contest => "contest",
            Self::Corner => "corner",
            Self::Centre => "centre",
        }
    }
}

impl fmt::Display for EndSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A maze, and how its file was read.
///
/// ```
/// use xagua::maze::{EndSource, MazeFile, ReadOptions};
///
/// let file = MazeFile::read("#S###\n#...#\n###G#".as_bytes(), ReadOptions::default())?;
/// assert_eq!(file.ends(), [EndSource::Mark, EndSource::Mark]);
/// assert_eq!(file.maze().width(), 5);
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Debug)]
pub struct MazeFile {
    pub(super) maze: Maze,
    pub(super) walls: String,
    pub(super) ends: [EndSource; 2],
    pub(super) picture: Option<Picture>,
    /// What was passed over. Nothing here may cast doubt on the path: that is an error.
    pub(super) notes: Vec<String>,
}

impl MazeFile {
    /// Reads a maze in text or in a picture, told apart by content.
    ///
    /// # Errors
    ///
    /// If it holds no maze, or one with a side past [`Maze::LONGEST_SIDE`], or if its walls or
    /// ends are in doubt. The error names the place.
    pub fn read(mut input: impl Read, options: ReadOptions) -> Result<Self> {
        let mut head = Vec::new();
        (&mut input).take(SIGNATURE_BYTES).read_to_end(&mut head)?;
        let mut input = head.as_slice().chain(input);
        match picture::recognises(&head) {
            true => picture::read(&mut input, options),
            false => read::read(&mut input, options),
        }
    }

    /// Whether a file that starts with these bytes is a picture.
    pub fn is_picture(head: &[u8]) -> bool {
        picture::recognises(head)
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze alone.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// What was taken for walls, in words.
    pub fn walls(&self) -> &str {
        &self.walls
    }

    /// What decided the start, and the goal.
    pub fn ends(&self) -> [EndSource; 2] {
        self.ends
    }

    /// The picture that it was found in, if it was.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// What the file holds that was passed over, such as marks that mean nothing.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Maze {
    /// Reads a maze in text or in a picture.
    ///
    /// # Errors
    ///
    /// As for [`MazeFile::read`].
    pub fn read(input: impl Read, options: ReadOptions) -> Result<Self> {
        MazeFile::read(input, options).map(MazeFile::into_maze)
    }

    /// The same as [`read`](Self::read), and tells `note` each of the [`MazeFile::notes`].
    pub fn read_noting(
        input: impl Read,
        options: ReadOptions,
        mut note: impl FnMut(&str),
    ) -> Result<Self> {
        let file = MazeFile::read(input, options)?;
        file.notes.iter().for_each(|text| note(text));
        Ok(file.maze)
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), ReadOptions::default())
    }
}
