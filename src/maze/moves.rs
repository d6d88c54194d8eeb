//! Positions, the eight headings, and the rules that say which of them are open.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::Maze;
use crate::{Error, Result, text};

/// A cell of a maze, counted from 1 at the top left. It is written and read as `column,row`, and
/// sorts in reading order.
///
/// ```
/// use xagua::maze::Pos;
///
/// let pos: Pos = "9,1".parse()?;
/// assert!(pos < Pos::new(1, 2));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pos {
    /// From the left.
    pub column: u32,
    /// From the top.
    pub row: u32,
}

impl Pos {
    /// The cell at this column and row.
    pub const fn new(column: u32, row: u32) -> Self {
        Self { column, row }
    }

    pub(crate) fn step(self, heading: Heading) -> Self {
        let (columns, rows) = heading.change();
        Self::new(
            self.column.wrapping_add_signed(columns),
            self.row.wrapping_add_signed(rows),
        )
    }

    /// The cells on the edge of a board, clockwise from the top left.
    pub(super) fn edge(width: u32, height: u32) -> impl Iterator<Item = Self> {
        let top = (1..=width).map(|x| Self::new(x, 1));
        let right = (2..=height).map(move |y| Self::new(width, y));
        let bottom = (1..width).rev().map(move |x| Self::new(x, height));
        let left = (2..height).rev().map(|y| Self::new(1, y));
        let all = top.chain(right).chain(bottom).chain(left);
        all.take(width as usize * height as usize)
    }

    pub(super) fn index(self, stride: usize) -> usize {
        self.row as usize * stride + self.column as usize
    }

    pub(super) fn of_index(index: usize, stride: usize) -> Self {
        Self::new(index as u32 % stride as u32, index as u32 / stride as u32)
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.row, self.column).cmp(&(other.row, other.column))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

impl FromStr for Pos {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |part: &str| part.trim().parse().ok();
        let pos = text
            .split_once(',')
            .and_then(|(column, row)| Some(Self::new(number(column)?, number(row)?)));
        pos.ok_or_else(|| Error::new("a position is column,row, counted from 1, such as 3,1"))
    }
}

/// A row of the article's NORANTZA table. A set of headings is a byte, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Heading {
    NorthWest,
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
}

impl Heading {
    /// In the order in which the mouse tries them.
    pub(crate) const ALL: [Self; 8] = [
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
    ];
    pub(super) const STRAIGHT: u8 = 0b1010_1010;

    /// The headings in a set, in the mouse's order.
    #[inline]
    pub(super) fn each(mut set: u8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = *Self::ALL.get(set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(first)
        })
    }

    /// The change of column and of row.
    pub(crate) const fn change(self) -> (i32, i32) {
        const NORANTZA: &[(i32, i32); 8] = &[
            (-1, -1),
            (0, -1),
            (1, -1),
            (1, 0),
            (1, 1),
            (0, 1),
            (-1, 1),
            (-1, 0),
        ];
        NORANTZA[self as usize]
    }

    /// The one with this [`change`](Self::change).
    pub(crate) fn of(change: (i32, i32)) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.change() == change)
    }

    /// The one that leads from a cell to its neighbour.
    pub(crate) fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|&it| from.step(it) == to)
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// So many eighths of a turn clockwise.
    #[inline(always)]
    pub(super) fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self.bit() & Self::STRAIGHT == 0
    }

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// Which moves are allowed, and what they cost. It is written and read by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// `4`: up, down, left and right.
    Four,
    /// `8`: the article's rule. Any diagonal onto a free cell, even between two walls.
    Eight,
    /// `8-no-cut`: a diagonal also needs both cells beside it to be free.
    EightNoCut,
    /// `octile`: as `8-no-cut`, and a diagonal costs the square root of 2.
    Octile,
}

impl Moves {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Four, Self::Eight, Self::EightNoCut, Self::Octile];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Eight => "8",
            Self::EightNoCut => "8-no-cut",
            Self::Octile => "octile",
        }
    }

    /// The headings that this rule allows, given those that lead to a free cell.
    #[inline]
    pub(super) fn allowed(self, free: u8) -> u8 {
        match self {
            Self::Four => free & Heading::STRAIGHT,
            Self::Eight => free,
            // The cells beside a diagonal are its neighbours on the compass.
            Self::EightNoCut | Self::Octile => {
                free & (Heading::STRAIGHT | free.rotate_left(1) & free.rotate_right(1))
            }
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choose("move rule", name, Self::ALL, Self::name)
    }
}

impl Maze {
    /// The cells that one move leads to from this one, clockwise from the north-west, as the mouse
    /// tries them. Thin walls bar the way too, and make the rule [`Moves::Four`]. A wall has no
    /// neighbours.
    ///
    /// ```
    /// use xagua::maze::{Maze, Moves, Pos};
    ///
    /// let maze: Maze = "0 1\n0 0".parse()?;
    /// let from_start = |moves| Vec::from_iter(maze.neighbours(maze.start(), moves));
    /// assert_eq!(from_start(Moves::Eight), [Pos::new(2, 2), Pos::new(1, 2)]);
    /// assert_eq!(from_start(Moves::EightNoCut), [Pos::new(1, 2)]);
    /// # Ok::<(), xagua::Error>(())
    /// ```
    pub fn neighbours(&self, pos: Pos, moves: Moves) -> impl Iterator<Item = Pos> + use<> {
        Heading::each(self.ways(pos, moves)).map(move |heading| pos.step(heading))
    }

    /// The rule that holds here when this one is asked for.
    pub(crate) fn rule_for(&self, asked: Moves) -> Moves {
        if self.has_thin_walls() {
            Moves::Four
        } else {
            asked
        }
    }

    pub(crate) fn allows(&self, from: Pos, heading: Heading, moves: Moves) -> bool {
        self.ways(from, moves) & heading.bit() != 0
    }

    /// The set of headings by which one may leave a cell.
    fn ways(&self, from: Pos, moves: Moves) -> u8 {
        if self.is_wall(from) {
            return 0;
        }
        let is_free = |&heading: &Heading| {
            !self.is_wall(from.step(heading)) && !self.is_fenced(from, heading)
        };
        let free = Heading::ALL.into_iter().filter(is_free);
        self.rule_for(moves).allowed(free.map(Heading::bit).sum())
    }
}
