//! Mazes in pictures: recovered as cells where there is a grid, and else solved by pixels.
//!
//! `tones` tells wall from floor, `outline` finds the maze on its page, and `marks` chooses its
//! ends. Then `lattice` and `cells` read a grid, or `freehand` and `route` do without. If that
//! fails, `retouch` tries again with less detail, or with no outer wall. What is left is a doubt.

mod cells;
mod freehand;
mod lattice;
mod marks;
mod outline;
mod retouch;
mod route;
mod tones;

use std::io::Read;

use self::marks::Marks;
use self::outline::{Gauge, Outline};
use self::tones::{Ink, Tones};
use super::doubt::{Board, Doubt, Ends, Unread};
use super::drawing::{Course, Picture, point_of};
use super::{
    Algorithm, End, EndSource, Maze, MazeFile, Moves, Pos, ReadOptions, Search, no_maze,
    unclear_ends,
};
use crate::maze::plane::{Bounds, Patches, Plane, Touch};
use crate::{Error, Reason, picture};

type Result<T, E = Unread> = std::result::Result<T, E>;

/// A picture of one pixel a cell is searched for a title or a frame only up to this size.
const SEARCHED_PIXELS: usize = 16_000_000;
/// A maze with no way through has a few separate floors, and a title adds some.
const MOST_FLOORS: usize = 30;

/// One way of understanding a picture.
struct Reading {
    maze: Maze,
    ends: [EndSource; 2],
    course: Course,
    pen: usize,
}

impl Reading {
    /// Whether both ends were found in the same way, as two dots or two gaps are.
    fn is_sure(&self) -> bool {
        self.ends[0] == self.ends[1]
    }

    fn has_way(&self) -> bool {
        let search = Search::try_solve(&self.maze, Algorithm::Bfs, Moves::Four);
        search.is_ok_and(|it| it.path().is_some())
    }
}

pub(super) fn read(input: &mut dyn Read, options: ReadOptions) -> Result<MazeFile> {
    let file = picture::File::read(input)?;
    if options.is_asking {
        return Err(both_ways(
            doubt(Error::new("its walls are to be chosen"), Vec::new()),
            options,
        ));
    } else if options.names_walls() || options.lines.is_some() {
        return Err(Error::new("a picture has no characters or lines to name").into());
    }
    let tones = Tones::read(&file)?;
    let size = tones.plane.size;
    if !tones.has_contrast() && !options.names_ends() {
        return Err(no_walls());
    }
    let sheet = Sheet::new(&tones, options);
    let is_fine = sheet.is_fine();
    let found = if is_fine {
        sheet.read_fine()
    } else {
        sheet.read_coarse()
    };
    let (reading, is_light) = found.map_err(|unread| both_ways(unread, sheet.options))?;
    let is_by_pixels = sheet.is_by_pixels(&reading);
    let Reading {
        maze,
        ends,
        course,
        pen,
    } = reading;
    let shade = if is_light { "light" } else { "dark" };
    let shape = if is_by_pixels {
        "pixels"
    } else if maze.has_thin_walls() {
        "lines"
    } else {
        "blocks"
    };
    let zoom = if is_fine {
        super::render::zoom(size[0].max(size[1]))
    } else {
        1
    };
    let mut found = MazeFile::new(maze, format!("the {shade} {shape}"), ends);
    found.picture = Some(Picture {
        file,
        size,
        course,
        pen,
        zoom,
    });
    Ok(found)
}

/// A reading, and whether its walls are the light parts.
type Shaded = (Reading, bool);

/// A picture's tones, and the ways to read them.
struct Sheet<'a> {
    tones: &'a Tones,
    gauge: Gauge,
    options: ReadOptions,
}

impl<'a> Sheet<'a> {
    fn new(tones: &'a Tones, options: ReadOptions) -> Self {
        let ink = tones.inks(options.invert, 50);
        let is_wall = |tone: u8| ink(tone) == Ink::Wall;
        Self {
            tones,
            gauge: Gauge::of(&tones.plane, tones.plane.bounds(), &[0, 1], is_wall),
            options: on_the_floor(options, &tones.plane, |tone| !is_wall(tone)),
        }
    }

    fn ink(&self) -> impl Fn(u8) -> Ink {
        self.tones.inks(self.options.invert, 50)
    }

    /// Whether it has a pixel for each cell.
    fn is_fine(&self) -> bool {
        let Self { tones, gauge, .. } = self;
        tones.is_crisp && cells::pinholes(&tones.plane, self.ink()).is_some()
            || gauge.corridor == 1 && gauge.wall <= 3 && (gauge.is_tight || tones.is_crisp)
    }

    fn is_by_pixels(&self, Reading { maze, .. }: &Reading) -> bool {
        [maze.width as usize, maze.height as usize] == self.tones.plane.size
    }

    fn is_searched(&self) -> bool {
        let [width, height] = self.tones.plane.size;
        width * height <= SEARCHED_PIXELS
    }

    /// Whether the options leave it to us to say which shade is the wall.
    fn may_invert(&self) -> bool {
        !self.options.invert && !self.options.names_ends()
    }

    /// A thin wall fades when it is resized, so less ink makes one, if the corridors can spare it.
    fn inked(&self, is_light: bool) -> Plane<Ink> {
        let is_bold = self.gauge.is_tight && is_light == self.options.invert;
        let percent = if is_bold { 50 } else { 36 };
        self.tones.plane.map(self.tones.inks(is_light, percent))
    }

    fn as_a_page(&self, is_light: bool) -> Result<Shaded> {
        let reading = on_a_page(self.inked(is_light), self.tones.is_crisp, self.options)?;
        Ok((reading, is_light))
    }

    fn read_fine(&self) -> Result<Shaded> {
        let is_light = self.options.invert;
        match cells::one_a_pixel(&self.tones.plane, self.ink(), self.options) {
            Err(unread) if self.tones.is_crisp && self.is_searched() => {
                self.as_a_page(is_light).or(Err(unread))
            }
            read => read.map(|reading| (reading, is_light)),
        }
    }

    fn read_coarse(&self) -> Result<Shaded> {
        // Thin light lines on a dark ground are walls too.
        if self.may_invert()
            && self.gauge.wall >= 2 * self.gauge.corridor
            && let Some(negative) = self.as_a_page(true).ok().filter(|it| it.0.is_sure())
        {
            return Ok(negative);
        }
        match self.as_a_page(self.options.invert) {
            Err(unread) if self.is_searched() => self.retouched().ok_or(unread),
            // Pixel by pixel, the joints between tiles shut every way.
            Ok(shut) if self.is_searched() && self.is_by_pixels(&shut.0) && !shut.0.has_way() => {
                self.boldened(shut.1)
                    .map_or_else(|| self.check_floor().map(|()| shut), Ok)
            }
            read => read,
        }
    }

    /// A floor that is cut into many pieces cannot show that there is no way.
    fn check_floor(&self) -> Result<()> {
        let ink = self.ink();
        let floors = Patches::of(&self.tones.plane, Touch::Sides, |it| ink(it) != Ink::Wall);
        if floors.all.len() > MOST_FLOORS {
            let cause = "lines cut its floor into many pieces, and may be walls or the joints between tiles";
            return Err(unclear_ends(cause).into());
        }
        Ok(())
    }

    fn retouched(&self) -> Option<Shaded> {
        let Self { tones, options, .. } = *self;
        let open = || retouch::open_plan(self.inked(options.invert), tones.is_crisp, options);
        self.boldened(options.invert)
            .or_else(|| self.dark_floor())
            .or_else(|| {
                self.read_again(
                    retouch::smoothed(self.inked(options.invert))?,
                    options.invert,
                )
            })
            .or_else(|| Some((open()?, options.invert)))
    }

    /// Only two dots, on dark that fills much of the maze, show that the dark is the floor.
    fn dark_floor(&self) -> Option<Shaded> {
        let (plane, ink) = (&self.tones.plane, self.ink());
        let (mut dark, mut across) = (0, 0);
        for row in plane.rows() {
            let mut darks = (0..row.len()).filter(|&x| ink(row[x]) == Ink::Wall);
            dark += darks.clone().count();
            across += darks
                .next()
                .zip(darks.next_back())
                .map_or(0, |(a, b)| b - a);
        }
        let negative = (self.may_invert() && 5 * dark > 2 * across).then(|| self.boldened(true))?;
        negative.filter(|(Reading { maze, course, .. }, _)| {
            let ends = [maze.start, maze.goals[0]].map(|end| ink(plane[course.pixel(end)]));
            ends.iter().all(|it| matches!(it, Ink::Colour(_)))
        })
    }

    fn boldened(&self, is_light: bool) -> Option<Shaded> {
        let ink = self.tones.plane.map(self.tones.inks(is_light, 50));
        self.read_again(retouch::boldened(ink)?, is_light)
    }

    /// Retouching may shut a way, so it cannot show that there is none.
    fn read_again(&self, ink: Plane<Ink>, is_light: bool) -> Option<Shaded> {
        let reading = on_a_page(ink, self.tones.is_crisp, self.options).ok()?;
        (reading.is_sure() && reading.has_way()).then_some((reading, is_light))
    }
}

/// Reads a maze that may have a margin, a title, and walls of any thickness.
fn on_a_page(ink: Plane<Ink>, is_crisp: bool, options: ReadOptions) -> Result<Reading> {
    let plain = (is_crisp && options.names_ends()).then(|| ink.map(|ink| ink == Ink::Wall));
    let outline = Outline::find(ink).ok_or_else(no_walls)?;
    if outline.gauge.is_grain() && !is_crisp {
        let cause = "no maze stands out from the grain of the picture; crop it to the maze, or name its ends";
        return Err(no_maze(cause).into());
    }
    let marks = Marks::find(
        &outline.ink,
        |ink| ink,
        outline.bounds,
        outline.gauge,
        is_crisp,
    );
    let is_plausible = |cells: &cells::Cells| {
        let mut named = [options.start, options.goal].into_iter().flatten();
        options.is_in_pixels || named.all(|pos| cells.maze.contains(pos))
    };
    match lattice::recover(&outline).filter(is_plausible) {
        Some(cells) => cells.finish(&marks, outline.gauge, options),
        None => freehand::read(&outline, &marks, plain, options).map_err(|unread| {
            let is_lost = !options.names_ends() && !outline.looks_drawn();
            if is_lost { no_walls() } else { unread }
        }),
    }
}

fn no_walls() -> Unread {
    no_maze("nothing in the picture stands out as walls, so it is not a maze").into()
}

fn doubt(cause: Error, ends: Vec<Ends>) -> Unread {
    let boards = vec![Board::of_a_picture(ReadOptions::default(), ends)];
    Unread::Doubt(Doubt { cause, boards })
}

/// Completes a doubt with the options that led to it, and with the other shade as the wall.
fn both_ways(unread: Unread, options: ReadOptions) -> Unread {
    let (cause, ends) = match unread {
        Unread::Doubt(Doubt { cause, mut boards }) => (cause, boards.remove(0).ends),
        Unread::Refused(cause) if cause.reason() == Some(&Reason::UnclearEnds) => (cause, None),
        refused => return refused,
    };
    let other = ReadOptions::default().invert(!options.invert);
    let boards = [(options, ends.unwrap_or_default()), (other, Vec::new())];
    let boards = boards
        .map(|(options, ends)| Board::of_a_picture(options, ends))
        .into();
    Unread::Doubt(Doubt { cause, boards })
}

/// A click may miss the floor by a few pixels.
fn on_the_floor(
    options: ReadOptions,
    tones: &Plane<u8>,
    is_floor: impl Fn(u8) -> bool,
) -> ReadOptions {
    if !options.is_in_pixels {
        return options;
    }
    let page = tones.bounds();
    let nearest = |pos: Pos| {
        let around = |far| Bounds::at(point_of(pos)).grown(far).ring();
        let near = [point_of(pos)]
            .into_iter()
            .chain((1..page.longest_side() / 16).flat_map(around));
        let found = near
            .map(|point| page.nearest(point))
            .find(|&it| is_floor(tones[it]));
        found.map_or(pos, cells::pos_of)
    };
    options
        .start(options.start.map(nearest))
        .goal(options.goal.map(nearest))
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

#[cfg(test)]
mod tests;
