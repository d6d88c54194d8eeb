//! Which files are for `view`, and a look into one.

use std::collections::BTreeSet;

use crate::format::{Conversion, ScreenFile};
use crate::maze::{Maze, ReadOptions};
use crate::screen::{Area, Frame, Screen};
use crate::shell::{Phrase, Text};
use crate::{Reason, picture};

/// A picture of more pixels than a camera takes is not read twice to find out that it is a maze.
const MOST_PIXELS_JUDGED: u32 = 52_000_000;
const MOST_PIXELS_PREVIEWED: u32 = 2_000_000;

pub(in crate::programs) fn recognises(head: &[u8]) -> bool {
    match pixels(head) {
        Some(pixels) => pixels <= MOST_PIXELS_JUDGED && is_no_maze(head),
        None => ScreenFile::recognises(head),
    }
}

fn pixels(mut bytes: &[u8]) -> Option<u32> {
    picture::format(bytes)?;
    let (width, height) = picture::File::read(&mut bytes).ok()?.stated_size().ok()?;
    Some(width * height)
}

/// A picture is the maze's, unless the maze finds none in it or it is plainly something else. A
/// drawing whose ends are unclear stays there, to get its advice.
fn is_no_maze(bytes: &[u8]) -> bool {
    /// Walls, floor and two dots.
    const COLOURS_OF_A_MAZE: usize = 4;
    let refusal = Maze::read(bytes, ReadOptions::default()).err();
    if refusal.as_ref().and_then(|it| it.reason()) == Some(&Reason::NoMaze) {
        return true;
    }
    ScreenFile::read(bytes).is_ok_and(|file| match file.original() {
        Some(original) => refusal.is_some() && original.is_like_a_photograph(),
        None => {
            let frame = Frame::of(&file.screen(0, Conversion::default()).0, false);
            refusal.is_some() || BTreeSet::from_iter(frame.pixels()).len() > COLOURS_OF_A_MAZE
        }
    })
}

/// Every third pixel, in the colours of every third cell.
pub(in crate::programs) fn preview(
    bytes: &[u8],
    screen: &mut Screen,
    area: Area,
) -> Option<Phrase> {
    let is_quick = pixels(bytes).is_none_or(|it| it <= MOST_PIXELS_PREVIEWED);
    let file = is_quick.then(|| ScreenFile::read(bytes))?.ok()?;
    let (whole, _) = file.screen(0, Conversion::default());
    let small = Area::new(area.column, area.row + 1, area.width, 8);
    for cell in small.cells() {
        let (column, row) = (cell.column - small.column, cell.row - small.row);
        screen.set_attr(cell, whole.attr((3 * column + 2, 3 * row + 1)));
        for (x, y) in (0..64).map(|pixel| (pixel % 8, pixel / 8)) {
            if whole.is_ink((3 * (8 * column + x) + 9, 3 * (8 * row + y) + 1)) {
                screen.plot(cell.corner().offset(x, y));
            }
        }
    }
    Some(match (file.original(), file.count()) {
        (Some(_), _) => Text("view.picture").into(),
        (None, 1) => "SCREEN$".into(),
        (None, count) => format!("{count} SCREEN$").into(),
    })
}
