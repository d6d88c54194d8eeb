//! Reading mazes in the forms that people have them in, told apart by content.
//!
//! The head of the file decides the format. The rest is streamed a row at a time, so a file costs
//! a byte a cell, and one that is too large is refused as soon as that shows.

mod brackets;
mod drawing;
mod ends;
mod fields;
mod lines;
mod matrix;
mod micromouse;
mod movingai;
mod picture;
mod prose;
mod rows;

use std::io::Read;
use std::str::FromStr;

use self::lines::Lines;
use super::{Maze, Pos};
use crate::{Error, Result, text};

/// Above a saved matrix, this keeps a move rule that is not the matrices' custom.
pub(super) const MOVES_LINE: &str = "moves:";
/// Room for a title and several of the widest rows.
const HEAD_BYTES: u64 = 1 << 20;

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
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    invert: bool,
    start: Option<Pos>,
    goal: Option<Pos>,
}

impl ReadOptions {
    /// Exchanges walls and floor, for files in which 1, `#` or black is the floor.
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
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

impl Maze {
    /// Reads a 0/1 matrix, a `#` drawing, micromouse text, a Moving AI map or a PNG.
    ///
    /// The ends come from the options, else from marks in the file, else they are the top left
    /// and the bottom right.
    ///
    /// # Errors
    ///
    /// A ragged row, an end that is a wall or off the board, no maze at all, or a side past
    /// [`Maze::LONGEST_SIDE`]. The error names the place.
    pub fn read(input: impl Read, options: ReadOptions) -> Result<Self> {
        Self::read_noting(input, options, |_| {})
    }

    /// The same as [`read`](Self::read), and tells `note` of anything that may not have been read as
    /// its author meant, such as unknown marks that were taken for floor.
    pub fn read_noting(
        mut input: impl Read,
        options: ReadOptions,
        mut note: impl FnMut(&str),
    ) -> Result<Self> {
        let mut signature = Vec::new();
        input
            .by_ref()
            .take(picture::SIGNATURE.len() as u64)
            .read_to_end(&mut signature)?;
        let mut input = signature.as_slice().chain(input);
        let sheet = match signature == picture::SIGNATURE {
            true => picture::read(&mut input)?,
            false => read_text(&mut text::decoded(input), options)?,
        };
        sheet.into_maze(options, &mut note)
    }
}

fn read_text(input: &mut dyn Read, options: ReadOptions) -> Result<ends::Sheet> {
    let mut head = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut head)?;
    if head.contains(&0) {
        return Err(Error::new(
            "it is neither text nor a PNG, so it is not a maze",
        ));
    }
    let text = String::from_utf8_lossy(&head);
    let mut sample: Vec<&str> = text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .collect();
    if head.len() as u64 == HEAD_BYTES && sample.len() > 1 {
        // It is cut short, and would pass for a ragged row.
        sample.pop();
    }
    let mut whole = head.as_slice().chain(input);
    let lines = Lines::new(&mut whole);

    if movingai::recognises(&sample) {
        movingai::read(lines, options)
    } else if micromouse::recognises(&sample) {
        micromouse::read(lines)
    } else if micromouse::recognises_numbers(&sample) {
        micromouse::read_numbers(lines)
    } else if drawing::recognises(&sample) {
        drawing::read(lines, &sample)
    } else if brackets::recognises(&sample) {
        brackets::read(lines, &sample)
    } else {
        matrix::read(lines, &sample)
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), ReadOptions::default())
    }
}
