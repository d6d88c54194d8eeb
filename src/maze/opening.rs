//! Tells what kind of file a maze is in, and gives it to that kind's reader.

use std::io::Read;
use std::str::FromStr;

use super::doubt::{Board, Doubt, Unread};
use super::lines::Lines;
use super::{EndSource, Maze, MazeFile, ReadOptions, no_maze, own, picture, plain, read};
use crate::{Error, Result, text};

/// Enough of a file to tell its format by.
const HEAD_BYTES: u64 = 1 << 16;

impl MazeFile {
    /// Reads a maze in text or in a picture, told apart by content.
    pub(crate) fn read(mut input: impl Read, options: ReadOptions) -> Result<Self, Unread> {
        let head = head_of(&mut input)?;
        let mut input = head.as_slice().chain(input);
        if Self::is_picture(&head) {
            picture::read(&mut input, options)
        } else {
            Self::read_text(&mut text::decoded(&mut input as &mut dyn Read), options)
        }
    }

    /// Our own formats take a short road, with no guessing.
    fn read_text(input: &mut dyn Read, options: ReadOptions) -> Result<Self, Unread> {
        let head = head_of(input)?;
        let mut whole = head.as_slice().chain(input);
        let is_steered = options.invert || options.names_walls() || options.lines.is_some();
        if own::recognises(&head) {
            if is_steered {
                return Err(Error::new("this file says what its rows and walls are").into());
            }
            let maze = own::read(&mut Lines::new(&mut whole))?;
            return Self::ours(maze, "`#`", EndSource::Numbers, options);
        } else if is_steered || options.is_asking || !plain::recognises(&head) {
            return read::read(&mut whole, options);
        }
        let mut lines = Lines::new(&mut whole);
        match plain::read(&mut lines)? {
            Err(text) => read::read(&mut text.as_slice().chain(lines.rest()), options),
            Ok(maze) if plain::may_be_negative(&maze) => {
                read::read(&mut maze.to_string().as_bytes(), options)
            }
            Ok(maze) => {
                let source = if plain::is_marked(&maze) {
                    EndSource::Mark
                } else {
                    EndSource::Corner
                };
                Self::ours(maze, "`1`", source, options)
            }
        }
    }

    fn ours(
        mut maze: Maze,
        walls: &str,
        source: EndSource,
        options: ReadOptions,
    ) -> Result<Self, Unread> {
        options.start.map_or(Ok(()), |pos| maze.set_start(pos))?;
        options.goal.map_or(Ok(()), |pos| maze.set_goal(pos))?;
        if options.is_asking {
            let (maze, evidence, marks) = (Some(maze), String::new(), Vec::new());
            let boards = vec![Board {
                options,
                evidence,
                maze,
                marks,
                ends: None,
            }];
            let cause = Error::new("its ends are to be chosen");
            return Err(Unread::Doubt(Doubt { cause, boards }));
        }
        let walls = if maze.has_thin_walls() {
            super::THIN_WALLS
        } else {
            walls
        };
        let ends =
            [options.start, options.goal].map(|given| given.map_or(source, |_| EndSource::Given));
        Ok(Self::new(maze, walls.to_owned(), ends))
    }

    /// Whether a file that starts with these bytes is a picture.
    pub(crate) fn is_picture(head: &[u8]) -> bool {
        crate::picture::format(head).is_some()
    }

    /// Whether a file that starts with these bytes is in a format that some release saved.
    pub(crate) fn is_ours(head: &[u8]) -> bool {
        let head = head.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(head);
        own::recognises(head) || plain::recognises(head)
    }

    /// Whether it is in the format that we save now.
    pub(crate) fn is_current(head: &[u8]) -> bool {
        own::recognises(head)
    }

    pub(crate) fn into_maze(self) -> Maze {
        self.maze
    }
}

fn head_of(input: &mut dyn Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

impl Maze {
    /// Reads a maze in text or in a picture, told apart by content.
    ///
    /// # Errors
    ///
    /// If it holds no maze, or one with a side past [`Maze::LONGEST_SIDE`], or if its rows, walls
    /// or ends are in doubt. The error names the place, and the options settle the doubt.
    pub fn read(input: impl Read, options: ReadOptions) -> Result<Self> {
        MazeFile::read(input, options)
            .map(MazeFile::into_maze)
            .map_err(Unread::into_error)
    }

    /// Reads what is known to be ours, such as a draft, in either format. It never has a doubt.
    pub(crate) fn from_ours(mut bytes: &[u8]) -> Result<Self> {
        let is_own = own::recognises(bytes);
        let mut lines = Lines::new(&mut bytes);
        if is_own {
            own::read(&mut lines)
        } else {
            plain::read(&mut lines)?.map_err(|_| no_maze("it is no maze that xagua saved"))
        }
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), ReadOptions::default())
    }
}
