//! A maze on a tape for the real machine. The tape holds the maze and `roms/laberint.bas`, and
//! the Spectrum does the solving.

use std::ops::Range;

use crate::basic::BasicFile;
use crate::format::tap;
use crate::maze::{Maze, Moves, Pos};
use crate::programs::title;
use crate::screen::Screen;
use crate::{Error, Result};

const LISTING: &str = include_str!("../../../roms/laberint.bas");
/// The listing's own maze stands on these lines, and gives way to the user's.
const MAZE_LINES: Range<u32> = 9001..9999;
/// With its ring, this fills the 32x22 characters that BASIC can print on.
const LARGEST: (u32, u32) = (30, 20);

/// A `.tap` that loads a title screen and then a BASIC program, which solves this maze on a real
/// Spectrum as the article's mouse does. The maze is at most 30x20, and has no thin walls.
pub(crate) fn maze_tape(maze: &Maze, moves: Moves, title: Option<&Screen>) -> Result<Vec<u8>> {
    let listing = listing(maze, moves)?;
    let mut program = BasicFile::read(listing.as_bytes())?;
    program.set_name("laberint")?;
    program.set_start_line(Some(1));
    if let Some(title) = title {
        return title::titled_tape(title, &program);
    }
    // The ROM announces each file on a new line, here in black on a black row.
    let loader = format!(
        "10 BORDER 0: PAPER 0: INK 7: CLS: LOAD \"\" SCREEN$\n20 INK 0: PRINT AT {},0;: LOAD \"\"",
        title::SPARE_ROW - 1
    );
    let start = title::loader(tap::UNNAMED, &loader, &title::picture())?;
    Ok([start, program.to_tap()].concat())
}

/// `laberint.bas`, with this maze as its DATA.
pub(super) fn listing(maze: &Maze, moves: Moves) -> Result<String> {
    let (width, height) = (maze.width(), maze.height());
    if width > LARGEST.0 || height > LARGEST.1 {
        let (columns, rows) = LARGEST;
        return Err(Error::new(format!(
            "the maze is {width}x{height}, past a tape's limit of {columns}x{rows}"
        )));
    }
    if maze.has_thin_walls() {
        return Err(Error::new(
            "the Spectrum's program knows solid walls only, and this maze has thin ones",
        ));
    }

    let line_number = |line: &str| {
        line.split(' ')
            .next()
            .and_then(|number| number.parse::<u32>().ok())
            .unwrap_or(0)
    };
    let mut lines: Vec<String> = LISTING
        .lines()
        .filter(|line| !MAZE_LINES.contains(&line_number(line)))
        .map(str::to_owned)
        .collect();
    lines.extend(
        MAZE_LINES
            .zip(data(maze, moves))
            .map(|(number, data)| format!("{number} DATA {data}")),
    );
    lines.sort_by_key(|line| line_number(line));

    Ok(lines.join("\n"))
}

/// The size, the start and the rule, and then a string for each row.
fn data(maze: &Maze, moves: Moves) -> impl Iterator<Item = String> {
    // Every second direction of NORANTZA is a straight one.
    let (stride, cuts_no_corners) = match moves {
        Moves::Four => (2, 0),
        Moves::Eight => (1, 0),
        Moves::EightNoCut | Moves::Octile => (1, 1),
    };
    let heading = format!(
        "{},{},{},{stride},{cuts_no_corners}",
        maze.width(),
        maze.height(),
        maze.start()
    );
    let digit = |pos: Pos| match (maze.is_wall(pos), maze.is_goal(pos)) {
        (true, _) => '1',
        (_, true) => '2',
        _ => '0',
    };
    let rows = (1..=maze.height()).map(move |row| {
        let digits: String = (1..=maze.width())
            .map(|column| digit(Pos::new(column, row)))
            .collect();
        format!("\"{digits}\"")
    });
    std::iter::once(heading).chain(rows)
}
