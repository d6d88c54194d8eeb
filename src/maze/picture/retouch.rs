//! Second tries at a picture: with its fine detail or its grain taken off, or with no outer wall.

use std::cmp::Reverse;

use super::marks::Marks;
use super::outline::{Gauge, Outline};
use super::tones::Ink;
use super::{Reading, freehand};
use crate::maze::drawing::Course;
use crate::maze::plane::{Bounds, Patches, Plane, STEP, Touch, line};
use crate::maze::{EndSource, ReadOptions};

/// A page with more patches of ink than this has writing on it.
const MOST_OBSTACLES: usize = 100;
/// A wall in a photograph is at least a third of one of so many squares thick.
const GRAINS_ACROSS: usize = 600;

/// Beside thick walls, rubs out letters and the halo of a blur, and fills the joints between tiles.
/// None if the walls are thin, or if so much would go that some of it may be a wall.
pub(super) fn boldened(mut ink: Plane<Ink>) -> Option<Plane<Ink>> {
    let depth = ink.map(|ink| ink != Ink::Wall).clearance();
    let mut depths: Vec<u16> = depth.values.iter().copied().filter(|&it| it > 0).collect();
    let nine_tenths = depths.len().checked_sub(1)? * 9 / 10;
    let half_wall = *depths.select_nth_unstable(nine_tenths).1;
    let fine = half_wall / 3;
    let from_core = depth.map(|it| it > fine).clearance();
    let is_kept = from_core.map(|far| far <= fine + STEP);
    let lost = ink.zip(&is_kept, |ink, is_kept| ink == Ink::Wall && !is_kept);
    if half_wall < 2 * STEP || lost.values.iter().filter(|&&it| it).count() * 12 > depths.len() {
        return None;
    }
    let from_wall = ink
        .zip(&is_kept, |ink, is_kept| ink == Ink::Wall && is_kept)
        .clearance();
    let from_room = from_wall.map(|far| far > fine).clearance();
    let from_lost = lost.clearance();
    for (at, ink) in ink.values.iter_mut().enumerate() {
        let (from_wall, from_room) = (from_wall.values[at], from_room.values[at]);
        *ink = match *ink {
            Ink::Colour(_) => *ink,
            _ if from_wall == 0 || from_room > fine + 1 => Ink::Wall,
            Ink::Faint if from_wall > half_wall && from_lost.values[at] > fine => Ink::Faint,
            _ => Ink::Paper,
        };
    }
    Some(ink)
}

/// Takes the grain out of a large photograph: each small square becomes wall if a third of it is.
/// None if the picture is too small for a grain that fine.
pub(super) fn smoothed(mut ink: Plane<Ink>) -> Option<Plane<Ink>> {
    let [width, height] = ink.size;
    let side = Some(width.max(height) / GRAINS_ACROSS).filter(|&it| it > 2)?;
    for band in ink.values.chunks_mut(width * side) {
        let rows = band.len() / width;
        for left in (0..width).step_by(side) {
            let columns = left..width.min(left + side);
            let square = || (0..rows).flat_map(|y| columns.clone().map(move |x| y * width + x));
            let walls = square().filter(|&at| band[at] == Ink::Wall).count();
            let is_wall = 3 * walls >= rows * columns.len();
            for at in square() {
                band[at] = match band[at] {
                    Ink::Colour(_) if !is_wall => continue,
                    _ if is_wall => Ink::Wall,
                    _ => Ink::Paper,
                };
            }
        }
    }
    Some(ink)
}

/// Reads the whole page as floor with obstacles on it, between two dots or two named ends.
pub(super) fn open_plan(ink: Plane<Ink>, is_crisp: bool, options: ReadOptions) -> Option<Reading> {
    let (page, is_wall) = (ink.bounds(), |ink| ink == Ink::Wall);
    let area = |bounds: Bounds| bounds.side(0) * bounds.side(1);
    // Two gaps cut an outer wall into two patches, which together span the maze.
    let mut patches = Patches::of(&ink, Touch::Corners, is_wall).all;
    patches.sort_unstable_by_key(|patch| Reverse(patch.runs));
    let halves = || patches.iter().take(2).map(|patch| patch.bounds);
    let walls = halves().reduce(Bounds::union)?;
    let is_walled = 4 * halves().map(area).sum::<usize>() > 3 * area(walls);
    let faint = ink.values.iter().filter(|&&ink| ink == Ink::Faint).count();
    let paper = ink.values.iter().filter(|&&ink| ink == Ink::Paper).count();
    let gauge = Gauge::of(&ink, page, &[0, 1], is_wall);
    let marks = Marks::find(&ink, |ink| ink, page, gauge, is_crisp);
    let is_clean =
        2 * paper > area(page) && 20 * faint < area(page) && patches.len() < MOST_OBSTACLES;
    if !is_clean || marks.dots.len() != 2 && !options.names_ends() {
        return None;
    }
    let outline = Outline {
        frame: Plane::filled(ink.size, true),
        ink,
        bounds: page,
        // A door is no crack, however large the rooms are.
        gauge: Gauge {
            corridor: gauge.corridor.min(16),
            ..gauge
        },
    };
    let reading = freehand::read(&outline, &marks, None, options).ok()?;
    // A way that only goes round a walled maze does not solve it.
    let middle = Bounds::at(walls.centre()).grown(walls.side(0).min(walls.side(1)) / 4);
    let Course::Fixed(points) = &reading.course else {
        return None;
    };
    let mut pixels = points.windows(2).flat_map(|pair| line(pair[0], pair[1]));
    let is_through = !is_walled || pixels.any(|pixel| middle.holds(Bounds::at(pixel)));
    (is_through && !reading.ends.contains(&EndSource::Gap)).then_some(reading)
}
