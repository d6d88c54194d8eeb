//! A clean line along the middle of the corridors of a maze that is solved by pixels.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tones::Ink;
use crate::maze::Heading;
use crate::maze::plane::{Plane, Point, distance, line};

/// The cheapest way over `floor`, which joins the ends and keeps off the plane's edge. A step costs
/// more the less `room` it has, up to twice that in the `middle` of a usual corridor.
pub(super) fn along_the_middle(
    room: &Plane<u16>,
    floor: &Plane<bool>,
    middle: u16,
    ends: [Point; 2],
) -> Vec<Point> {
    let width = room.size[0];
    let [start, goal] = ends.map(|[x, y]| y * width + x);
    let ample = 2 * u64::from(middle.max(1));
    let tolls: Vec<u64> = (0..=ample)
        .map(|far| 4 * ample * ample / (far * far).max(1))
        .collect();
    let step = |at: usize, heading: Heading| {
        let (columns, rows) = heading.change();
        at.wrapping_add_signed(rows as isize * width as isize + columns as isize)
    };
    let mut came_by: Vec<Option<Heading>> = vec![None; room.values.len()];
    let mut waiting = BinaryHeap::from([Reverse((0, goal))]);
    // A toll belongs to the point that is entered, so the first arrival is nearly the cheapest.
    while let Some(Reverse((cost, at))) = waiting.pop().filter(|_| came_by[start].is_none()) {
        for heading in Heading::ALL {
            let (next, (columns, _)) = (step(at, heading), heading.change());
            let sideways = columns as isize;
            let corners = [
                at.wrapping_add_signed(sideways),
                next.wrapping_add_signed(-sideways),
            ];
            if came_by[next].is_none()
                && floor.values[next]
                && corners.iter().all(|&at| floor.values[at])
            {
                came_by[next] = Some(heading);
                let toll = tolls[usize::from(room.values[next]).min(tolls.len() - 1)];
                waiting.push(Reverse((
                    cost + toll * if heading.is_diagonal() { 7 } else { 5 },
                    next,
                )));
            }
        }
    }
    let onward = |&at: &usize| {
        came_by[at]
            .filter(|_| at != goal)
            .map(|heading| step(at, heading.opposite()))
    };
    std::iter::successors(Some(start), onward)
        .map(|at| room.point(at))
        .collect()
}

/// The pixels of a straight line, with one more at each diagonal step so that they share sides.
pub(super) fn staircase(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let mut last = from;
    line(from, to)
        .flat_map(move |pixel| [[pixel[0], std::mem::replace(&mut last, pixel)[1]], pixel])
}

/// Whether a straight line touches no wall, however its pixels are rounded.
pub(super) fn is_clear(ink: &Plane<Ink>, from: Point, to: Point) -> bool {
    staircase(from, to)
        .chain(staircase(to, from))
        .all(|pixel| ink[pixel] != Ink::Wall)
}

/// Leaves out the points that a clear straight line passes within `slack` of.
pub(super) fn straighten(points: &[Point], slack: usize, ink: &Plane<Ink>) -> Vec<Point> {
    const LONGEST: usize = 96;
    let follows = |part: &[Point]| {
        let (from, to) = (part[0], part[part.len() - 1]);
        let from_start = |point: Point| [0, 1].map(|axis| point[axis] as i64 - from[axis] as i64);
        let ([run, rise], most) = (from_start(to), (slack * distance(from, to)) as u64);
        let is_near = |[x, y]: [i64; 2]| (x * rise).abs_diff(y * run) <= most;
        part.iter().all(|&point| is_near(from_start(point))) && is_clear(ink, from, to)
    };
    let (mut kept, mut rest) = (vec![points[0]], points);
    while rest.len() > 1 {
        let reach = (2..rest.len().min(LONGEST))
            .take_while(|&last| follows(&rest[..=last]))
            .last();
        rest = &rest[reach.unwrap_or(1)..];
        kept.push(rest[0]);
    }
    kept.dedup();
    kept
}
