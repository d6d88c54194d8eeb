//! Mazes with no upright grid: round, warped, crooked or drawn by hand. Their cells are pixels.
//!
//! The outside is wherever a ball three corridors wide can roll, coming from afar. The gaps are
//! where that meets the floor within. The work is done on a sketch of the picture, reduced until
//! a corridor is about eight points wide.

use super::cells::{board, pos_of};
use super::marks::{Choice, Marks};
use super::outline::Outline;
use super::tones::Ink;
use super::{Reading, Result, place_ends, point_of, route};
use crate::Error;
use crate::maze::drawing::Course;
use crate::maze::plane::{Bounds, Patches, Plane, Point, STEP, Touch, distance};
use crate::maze::{EndSource, ReadOptions, WALL, unclear_ends};

const CORRIDOR_POINTS: usize = 8;
/// Between corridors narrower than this, a true wall may well have been blurred until it is faint.
const SHARP_CORRIDOR: usize = 6;
/// Each point takes about a dozen bytes.
const MOST_POINTS: usize = 40_000_000;

/// How the sketch lies over the picture.
#[derive(Clone, Copy)]
struct Scale {
    bounds: Bounds,
    /// Pixels to a point.
    zoom: usize,
    /// Blank points on every side, for the ball to roll in.
    margin: usize,
}

impl Scale {
    fn size(self) -> Point {
        [0, 1].map(|axis| self.bounds.side(axis).div_ceil(self.zoom) + 2 * self.margin)
    }

    fn point(self, pixel: Point) -> Point {
        let pixel = self.bounds.nearest(pixel);
        [0, 1].map(|axis| (pixel[axis] - self.bounds.min[axis]) / self.zoom + self.margin)
    }

    fn pixel(self, point: Point) -> Point {
        let offset =
            |axis: usize| point[axis].saturating_sub(self.margin) * self.zoom + self.zoom / 2;
        self.bounds
            .nearest([0, 1].map(|axis| self.bounds.min[axis] + offset(axis)))
    }

    /// A point is set if any of its pixels is, so that no wall is lost.
    fn reduce<T: Copy>(self, plane: &Plane<T>, is_set: impl Fn(T) -> bool) -> Plane<bool> {
        let (mut sketch, Bounds { min, max }) = (Plane::filled(self.size(), false), self.bounds);
        for (y, row) in plane.rows().enumerate().take(max[1] + 1).skip(min[1]) {
            let [left, top] = self.point([min[0], y]);
            for (pixels, x) in row[min[0]..=max[0]].chunks(self.zoom).zip(left..) {
                sketch[[x, top]] |= pixels.iter().any(|&value| is_set(value));
            }
        }
        sketch
    }

    /// The pixels of a page that lie under set points.
    fn enlarge(self, sketch: &Plane<bool>, page: Point) -> Plane<bool> {
        let (mut plane, Bounds { min, max }) = (Plane::filled(page, false), self.bounds);
        for (y, row) in plane
            .values
            .chunks_mut(page[0])
            .enumerate()
            .take(max[1] + 1)
            .skip(min[1])
        {
            let [left, top] = self.point([min[0], y]);
            for (pixels, x) in row[min[0]..=max[0]].chunks_mut(self.zoom).zip(left..) {
                pixels.fill(sketch[[x, top]]);
            }
        }
        plane
    }
}

struct Sketch<'a> {
    outline: &'a Outline,
    scale: Scale,
    inside: Plane<bool>,
    /// The clearance in the middle of a usual corridor.
    middle: u16,
}

/// `plain` is the walls with nothing rubbed out, for a picture in flat tones whose ends are named.
pub(super) fn read(
    outline: &Outline,
    marks: &Marks,
    plain: Option<Plane<bool>>,
    options: ReadOptions,
) -> Result<Reading> {
    let sketch = Sketch::new(outline)?;
    // Faint lines count as walls, unless that leaves no way through.
    let strict = sketch.solve(|ink| matches!(ink, Ink::Wall | Ink::Faint), marks, options);
    let solved = strict.or_else(|error| {
        if outline.gauge.corridor >= SHARP_CORRIDOR {
            sketch.solve(|ink| ink == Ink::Wall, marks, options)
        } else {
            Err(error)
        }
    });
    let Some(plain) = plain else {
        return solved;
    };
    // Flat tones hide no cracks, so between named ends every pixel is as it looks. Only a maze
    // with an outer wall has an outside to keep off.
    let is_walled = sketch.gaps(&sketch.room(|ink| ink == Ink::Wall)).0.len() <= 4;
    let (mut maze, mut course) = (
        board(&plain, |is_wall| is_wall)?,
        Course::pixels(outline.ink.size),
    );
    if let (Ok(solved), true) = (solved, is_walled) {
        let inside = sketch.scale.enlarge(&sketch.inside, outline.ink.size);
        for pos in maze
            .positions()
            .filter(|&pos| !inside[point_of(pos)] && solved.maze.is_wall(pos))
        {
            maze.set(pos, WALL);
        }
        course = solved.course;
    }
    place_ends(&mut maze, [None; 2], options)?;
    Ok(Reading {
        maze,
        ends: [EndSource::Given; 2],
        course,
        pen: outline.gauge.corridor / 4,
    })
}

impl<'a> Sketch<'a> {
    fn new(outline: &'a Outline) -> Result<Self> {
        let corridor = outline.gauge.corridor;
        let zoom = (corridor / CORRIDOR_POINTS).max(1);
        let radius = 3 * corridor.max(2) / (2 * zoom);
        let scale = Scale {
            bounds: outline.bounds,
            zoom,
            margin: radius + 3,
        };
        if scale.size().iter().product::<usize>() > MOST_POINTS {
            return Err(Error::new(format!(
                "it has no upright grid, and is past the limit of {MOST_POINTS} points for solving by pixels"
            )).into());
        }
        let radius = radius as u16 * STEP;
        let frame = scale.reduce(&outline.frame, |set| set).clearance();
        let ball = Patches::of(&frame, Touch::Sides, |far| far > radius).only(0, frame.size);
        let inside = ball.clearance().map(|far| far > radius + 1);
        let middle = (corridor * usize::from(STEP) / (2 * zoom)) as u16;
        Ok(Self {
            outline,
            scale,
            inside,
            middle,
        })
    }

    /// Each point's clearance from the walls, and none outside.
    fn room(&self, is_wall: impl Fn(Ink) -> bool) -> Plane<u16> {
        let clearance = self.scale.reduce(&self.outline.ink, is_wall).clearance();
        clearance.zip(&self.inside, |far, inside| if inside { far } else { 0 })
    }

    /// The least clearance that is a passage and not a crack.
    fn narrowest(&self) -> u16 {
        (self.middle / 3).max(STEP)
    }

    /// The gaps that lead to the largest floor, and that floor's most open point.
    fn gaps(&self, room: &Plane<u16>) -> (Vec<Point>, Option<Point>) {
        let floors = Patches::of(room, Touch::Sides, |far| far >= self.narrowest());
        let whole: usize = floors.all.iter().map(|floor| floor.area).sum();
        let Some(main) = floors.all.iter().position(|floor| 2 * floor.area > whole) else {
            return (Vec::new(), None);
        };
        let floor = floors.only(main, room.size);
        let from_outside = self.inside.map(|inside| !inside).clearance();
        let edge = floor.zip(&from_outside, |floor, far| floor && far <= STEP + 1);
        let mouths = Patches::of(&edge, Touch::Corners, |edge| edge);
        let mut widest: Vec<Point> = mouths.all.iter().map(|mouth| mouth.seed).collect();
        for point in (0..edge.values.len())
            .filter(|&at| edge.values[at])
            .map(|at| edge.point(at))
        {
            if let Some(mouth) = mouths
                .at(point)
                .filter(|&mouth| room[point] > room[widest[mouth]])
            {
                widest[mouth] = point;
            }
        }
        let most_open = (0..room.values.len())
            .filter(|&at| floor.values[at])
            .max_by_key(|&at| room.values[at]);
        (widest, most_open.map(|at| room.point(at)))
    }

    fn choose(&self, room: &Plane<u16>, marks: &Marks, options: ReadOptions) -> Result<Choice> {
        let (Self { scale, outline, .. }, (gaps, most_open)) = (self, self.gaps(room));
        let gaps: Vec<Point> = gaps.iter().map(|&gap| scale.pixel(gap)).collect();
        let is_inside = |dot| scale.bounds.holds(Bounds::at(dot)) && self.inside[scale.point(dot)];
        // A round maze with one gap leads to the chamber at its centre.
        let is_chamber = |point: &Point| {
            let is_central = distance(scale.pixel(*point), scale.bounds.centre())
                <= outline
                    .gauge
                    .corridor
                    .max(usize::from(room[*point] / STEP) * scale.zoom * 2);
            is_central && 2 * room[*point] >= 3 * self.middle
        };
        let to_chamber = || match (&gaps[..], most_open.filter(is_chamber)) {
            (&[gap], Some(chamber)) if marks.dots.is_empty() => Some(Choice::new(
                [gap, scale.pixel(chamber)],
                [EndSource::Gap, EndSource::Centre],
                options,
            )),
            _ => None,
        };
        let choice = marks.choose(&gaps, is_inside, options).or_else(to_chamber);
        let [width, height] = outline.ink.size;
        let floor = |point| Some(pos_of(point)).filter(|_| outline.ink[point] != Ink::Wall);
        choice.ok_or_else(|| marks.unclear(&gaps, &format!("{width}x{height} pixels"), floor))
    }

    fn solve(
        &self,
        is_wall: impl Fn(Ink) -> bool,
        marks: &Marks,
        options: ReadOptions,
    ) -> Result<Reading> {
        let (Self { scale, outline, .. }, room) = (self, self.room(is_wall));
        let choice = self.choose(&room, marks, options)?;
        marks.check(&choice, pos_of)?;
        let mut maze = board(&outline.ink, |ink| ink == Ink::Wall)?;
        let found = choice.points.map(|point| point.map(pos_of));
        place_ends(&mut maze, found, options)?;
        let ends = [maze.start, maze.goals[0]].map(point_of);

        let blocked = || {
            let [start, goal] = ends.map(pos_of);
            unclear_ends(format!(
                "no clear way leads from pixel {start} to pixel {goal}: there may be none, or the \
                 picture is too blurred to show it, or those are not the ends"
            ))
        };
        let [start, goal] = ends.map(|end| self.foothold(&room, end));
        let (start, goal) = start.zip(goal).ok_or_else(blocked)?;
        // No opening is used that is narrower than the way through has to be.
        let wide = (self.middle / 2)
            .min(room[start])
            .min(room[goal])
            .max(self.narrowest());
        let floor = (self.narrowest()..=wide).rev().find_map(|least| {
            let floors = Patches::of(&room, Touch::Sides, |far| far >= least);
            let floor = floors
                .at(start)
                .filter(|&floor| floors.at(goal) == Some(floor))?;
            Some(floors.only(floor, room.size))
        });
        let floor = floor.ok_or_else(blocked)?;
        let points = route::along_the_middle(&room, &floor, self.middle, [start, goal]);
        let pixels = points.into_iter().map(|point| scale.pixel(point));
        let pixels: Vec<Point> = [ends[0]]
            .into_iter()
            .chain(pixels)
            .chain([ends[1]])
            .collect();
        if choice.ends != [EndSource::Given; 2]
            && pixels.len() * scale.zoom < 3 * outline.gauge.pitch()
        {
            return Err(unclear_ends(
                "no maze was found between its likeliest ends, and its positions are pixels",
            )
            .into());
        }
        let course = Course::Fixed(route::straighten(&pixels, scale.zoom, &outline.ink));
        let mut floor = scale.enlarge(&floor, outline.ink.size);
        for (end, foothold) in ends.into_iter().zip([start, goal]) {
            route::staircase(end, scale.pixel(foothold)).for_each(|pixel| floor[pixel] = true);
        }
        maze = board(&floor, |floor| !floor)?;
        place_ends(&mut maze, found, options)?;
        Ok(Reading {
            maze,
            ends: choice.ends,
            course,
            pen: outline.gauge.corridor / 4,
        })
    }

    /// The nearest point in sight of an end that is well clear of the walls.
    fn foothold(&self, room: &Plane<u16>, end: Point) -> Option<Point> {
        let centre = self.scale.point(end);
        let Bounds { min, max } = Bounds::at(centre).grown(self.scale.margin - 1);
        let near = (min[1]..=max[1]).flat_map(|y| (min[0]..=max[0]).map(move |x| [x, y]));
        near.filter(|&point| room[point] >= self.narrowest())
            .filter(|&point| route::is_clear(&self.outline.ink, end, self.scale.pixel(point)))
            .min_by_key(|&point| {
                (self.middle / 2).saturating_sub(room[point]) as usize * 2 + distance(point, centre)
            })
    }
}
