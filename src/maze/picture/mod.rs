//! Mazes in pictures: recovered as cells where there is a grid, and else solved by pixels.
//!
//! `tones` tells wall from floor, `outline` finds the maze on its page, and `marks`
//! chooses its ends. Then `lattice` and `cells` read a grid, or `freehand` and `route` do without.
//! A step that is in doubt hands on to a more general one, and the last refuses.

mod cells;
mod drawing;
mod freehand;
mod lattice;
mod marks;
mod outline;
mod plane;
mod route;
mod tones;

use std::io::Read;

use self::drawing::Course;
pub use self::drawing::Picture;
use self::marks::Marks;
use self::outline::{Gauge, Outline};
use self::plane::Point;
use self::tones::{Ink, Tones};
use super::{End, EndSource, Maze, MazeFile, Moves, Pos, ReadOptions, no_maze, unclear_ends};
use crate::{Error, Result, picture};

/// A picture of one pixel a cell is searched for a title or a frame only up to this size.
const SEARCHED_PIXELS: usize = 16_000_000;

/// One way of understanding a picture.
struct Reading {
    maze: Maze,
    ends: [EndSource; 2],
    course: Course,
    pen: usize,
}

pub(super) fn recognises(head: &[u8]) -> bool {
    picture::format(head).is_some()
}

pub(super) fn read(input: &mut dyn Read, options: ReadOptions) -> Result<MazeFile> {
    let file = picture::File::read(input)?;
    let tones = Tones::read(&file)?;
    let (size, is_named) = (tones.plane.size, options.start.and(options.goal).is_some());
    if !tones.has_contrast() && !is_named {
        return Err(no_walls());
    }
    let ink = tones.inks(options.invert, 50);
    let gauge = Gauge::of(&tones.plane, tones.plane.bounds(), &[0, 1], |tone| {
        ink(tone) == Ink::Wall
    });
    let has_pinholes = tones.is_crisp && cells::pinholes(&tones.plane, &ink).is_some();
    let is_fine = has_pinholes
        || (gauge.corridor == 1 && gauge.wall <= 3 && (gauge.is_tight || tones.is_crisp));

    let (mut is_light, mut zoom) = (options.invert, 1);
    let reading = if is_fine {
        let reading = cells::one_a_pixel(&tones.plane, &ink, options);
        zoom = super::render::zoom(size[0].max(size[1]));
        reading.or_else(
            |error| match tones.is_crisp && size[0] * size[1] <= SEARCHED_PIXELS {
                true => on_a_page(&tones, is_light, gauge, options).map_err(|_| error),
                false => Err(error),
            },
        )?
    } else {
        // Thin light lines on a dark ground are walls too.

        let is_negative = !options.invert && !is_named && gauge.wall >= 2 * gauge.corridor;
        match is_negative.then(|| on_a_page(&tones, true, gauge, options)) {
            Some(Ok(reading)) if reading.ends[0] == reading.ends[1] => {
                is_light = true;
                reading
            }
            _ => on_a_page(&tones, is_light, gauge, options)?,
        }
    };
    let Reading {
        maze,
        ends,
        course,
        pen,
    } = reading;
    let shade = if is_light { "light" } else { "dark" };
    let shape = match [maze.width as usize, maze.height as usize] == size {
        true => "pixels",
        false if maze.has_thin_walls() => "lines",
        false => "blocks",
    };
    Ok(MazeFile {
        maze,
        walls: format!("the {shade} {shape}"),
        ends,
        notes: Vec::new(),
        picture: Some(Picture {
            file,
            size,
            course,
            pen,
            zoom,
        }),
    })
}

/// Reads a maze that may have a margin, a title, and walls of any thickness.
fn on_a_page(tones: &Tones, is_light: bool, gauge: Gauge, options: ReadOptions) -> Result<Reading> {
    // A thin wall fades when it is resized, so less ink makes one, if the corridors can spare it.
    let ink = tones.inks(
        is_light,
        if gauge.is_tight && is_light == options.invert {
            50
        } else {
            36
        },
    );
    let outline = Outline::find(tones.plane.map(&ink)).ok_or_else(no_walls)?;
    if outline.gauge.is_grain() && !tones.is_crisp {
        return Err(no_maze(
            "no maze stands out from the grain of the picture; crop it to the maze, or use a sharper one",
        ));
    }
    let marks = Marks::find(
        &outline.ink,
        |ink| ink,
        outline.bounds,
        outline.gauge,
        tones.is_crisp,
    );
    let is_plausible = |cells: &cells::Cells| {
        let mut named = [options.start, options.goal].into_iter().flatten();

        named.all(|pos| cells.maze.contains(pos))
    };

    match lattice::recover(&outline).filter(is_plausible) {
        Some(cells) => cells.finish(&marks, outline.gauge, options),
        None => {
            let as_it_looks = || cells::board(&tones.plane, |tone| ink(tone) == Ink::Wall);
            freehand::read(&outline, &marks, tones.is_crisp, as_it_looks, options)
        }
    }
}

fn no_walls() -> Error {
    no_maze("nothing in the picture stands out as walls, so it is not a maze")
}

/// Sets the ends that the options give, and else those that were found.
fn place_ends(maze: &mut Maze, found: [Option<Pos>; 2], options: ReadOptions) -> Result<()> {
    let checked = |end: End, pos: Option<Pos>| {
        let pos = pos.ok_or_else(|| unclear_ends("only one of its ends is known"))?;
        maze.check_end(end, pos).map(|()| pos)
    };
    let start = checked(End::Start, options.start.or(found[0]))?;
    let goal = checked(End::Goal, options.goal.or(found[1]))?;
    // The ends that a new board comes with may since have been built over.
    maze.goals.clear();
    maze.moves = Moves::Four;
    maze.place_ends(start, vec![goal]);
    Ok(())
}

fn point_of(pos: Pos) -> Point {
    [pos.column, pos.row].map(|at| (at as usize).saturating_sub(1))
}
