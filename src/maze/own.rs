//! Our own file, which says what it is and is read with no guessing.
//!
//! ```text
//! xagua maze 2
//! Any lines of title
//! size: 3x2
//! walls: blocks
//! moves: 4
//! start: 1,1
//! goals: 3,2
//! .#.
//! ...
//! Any lines of comment
//! ```
//!
//! Under `walls: thin`, a row is a `|` and then two characters a cell: `_` for a wall to its south,
//! and `|` for one to its east.

use super::lines::Lines;
use super::{FLOOR, Heading, Maze, Moves, Pos, Remarks, WALL, reserve};
use crate::{Error, Result};

const NAME: &str = "xagua maze ";
const VERSION: &str = "2";
/// The first field, which ends the title.
const SIZE: &str = "size:";

pub(super) fn recognises(head: &[u8]) -> bool {
    let first = head.split(|byte| b"\r\n".contains(byte)).next();
    let version = first.and_then(|line| line.trim_ascii_end().strip_prefix(NAME.as_bytes()));
    version.is_some_and(|it| !it.is_empty() && it.iter().all(u8::is_ascii_digit))
}

impl Maze {
    /// The maze in the computer's own format, as UTF-8. It keeps the ends, the move rule, and the
    /// title and comments of the file that the maze was read from.
    ///
    /// ```
    /// use xagua::maze::Maze;
    ///
    /// let maze: Maze = "The cave\nS#.\n..G".parse()?;
    /// let file = maze.to_file()?;
    /// assert!(file.starts_with(b"xagua maze 2\nThe cave\nsize: 3x2\n"));
    /// # Ok::<(), xagua::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is not enough memory.
    pub fn to_file(&self) -> Result<Vec<u8>> {
        let (width, height, is_thin) = (self.width, self.height, self.has_thin_walls());
        let Remarks { above, below } = &self.remarks;
        // A title that would pass for the first field is safe under the rows.
        let (moved, title): (Vec<&str>, Vec<&str>) = above
            .split_inclusive('\n')
            .partition(|it| it.starts_with(SIZE));
        let (title, mut tail) = (title.concat(), moved.concat() + below);
        if opens_with_a_row(&tail, width, is_thin) {
            tail.insert(0, '\n');
        }
        let walls = if is_thin { "thin" } else { "blocks" };
        let (moves, start) = (self.moves, self.start);
        let goals: String = self.goals.iter().map(|goal| format!(" {goal}")).collect();
        let head = format!(
            "{NAME}{VERSION}\n{title}{SIZE} {width}x{height}\nwalls: {walls}\nmoves: {moves}\n\
             start: {start}\ngoals:{goals}\n"
        );

        let mut file = head.into_bytes();
        let line = row_length(width, is_thin) + 1;
        reserve(&mut file, line * height as usize + tail.len())?;
        for row in 1..=height {
            if is_thin {
                file.push(b'|');
                for pos in (1..=width).map(|column| Pos::new(column, row)) {
                    let drawn = |side, line| [b' ', line][usize::from(self.is_shut(pos, side))];
                    file.extend([drawn(Heading::South, b'_'), drawn(Heading::East, b'|')]);
                }
            } else {
                let drawn = |&cell: &u8| if cell == WALL { b'#' } else { b'.' };
                file.extend(self.row(row).iter().map(drawn));
            }
            file.push(b'\n');
        }
        file.extend(tail.bytes());
        Ok(file)
    }
}

fn row_length(width: u32, is_thin: bool) -> usize {
    if is_thin {
        2 * width as usize + 1
    } else {
        width as usize
    }
}

/// Whether a comment would pass for one row more, unless an empty line parts it from the rows.
fn opens_with_a_row(comment: &str, width: u32, is_thin: bool) -> bool {
    let first = comment.lines().next().unwrap_or_default();
    first.len() == row_length(width, is_thin)
        && first.chars().all(|c| "#.|_ ".contains(c))
        && !first.trim().is_empty()
}

pub(super) fn read(lines: &mut Lines<'_>) -> Result<Maze> {
    let first = lines.next_text()?.unwrap_or_default();
    let version = first.trim_start_matches(NAME).trim();
    if version != VERSION {
        let cause = format!("maze format {version} needs another xagua; this one reads {VERSION}");
        return Err(Error::new(cause).at_line(1));
    }
    let mut remarks = Remarks::default();
    while let Some(title) = lines.next_text()?.filter(|line| !line.starts_with(SIZE)) {
        Remarks::add(&mut remarks.above, &title)?;
    }
    lines.put_back();
    let (width, height) = field(lines, SIZE, Maze::parse_size)?;
    let is_thin = field(lines, "walls:", |walls| {
        let name = |is_thin| if is_thin { "thin" } else { "blocks" };
        crate::text::choose("kind of walls", walls, &[false, true], name)
    })?;
    let mut maze = Maze::without_ends(width, height, FLOOR)?;
    let moves: Moves = field(lines, "moves:", str::parse)?;
    let on_board = |text: &str| {
        let pos = text.parse()?;
        maze.check_on_board("end", pos).map(|()| pos)
    };
    let start = field(lines, "start:", on_board)?;
    let mut goals: Vec<Pos> = field(lines, "goals:", |goals| {
        goals.split(' ').map(on_board).collect()
    })?;
    goals.sort_unstable();
    goals.dedup();

    if is_thin {
        maze.make_thin()?;
    }
    for row in 1..=height {
        let text = lines.next_bytes()?.unwrap_or_default().trim_ascii_end();
        let filled = fill_row(&mut maze, row, text);
        filled.map_err(|error| error.at_line(lines.number()))?;
    }
    while let Some(comment) = lines.next_text()? {
        Remarks::add(&mut remarks.below, &comment)?;
    }
    if opens_with_a_row(&remarks.below, width, is_thin) {
        return Err(Error::new(format!(
            "it has more rows than its size, {width}x{height}, says"
        )));
    }
    maze.set_start(start)?;
    goals.iter().try_for_each(|&goal| maze.set_goal(goal))?;
    maze.place_ends(start, goals);
    maze.set_rule(moves);
    maze.remarks = remarks;
    Ok(maze)
}

fn field<T>(lines: &mut Lines<'_>, name: &str, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let line = lines.next_text()?.unwrap_or_default();
    let missing = || Error::new(format!("expected a line that starts with `{name}`"));
    let value = line.strip_prefix(name).ok_or_else(missing);
    let parsed = value.and_then(|value| parse(value.trim()));
    parsed.map_err(|error| error.at_line(lines.number()))
}

fn fill_row(maze: &mut Maze, row: u32, text: &[u8]) -> Result<()> {
    let (width, is_thin) = (maze.width, maze.has_thin_walls());
    let mut is_sound = text.len() == row_length(width, is_thin);
    if is_sound && is_thin {
        for (pair, column) in text[1..].chunks(2).zip(1..) {
            is_sound &= b"_ ".contains(&pair[0]) && b"| ".contains(&pair[1]);
            maze.set_fence(Pos::new(column, row), Heading::South, pair[0] == b'_');
            maze.set_fence(Pos::new(column, row), Heading::East, pair[1] == b'|');
        }
    } else {
        for (cell, &sign) in maze.row_mut(row).iter_mut().zip(text) {
            is_sound &= (sign == b'#') | (sign == b'.');
            *cell = WALL * u8::from(sign == b'#');
        }
    }
    let signs = if is_thin {
        "`_`, `|` and spaces"
    } else {
        "`#` and `.`"
    };
    let unsound = || Error::new(format!("expected row {row}: {width} cells, in {signs}"));
    is_sound.then_some(()).ok_or_else(unsound)
}

#[cfg(test)]
mod tests;
