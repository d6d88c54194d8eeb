//! A maze whose cells have their places in the picture, and the finding of its ends.

use super::marks::{Choice, Marks};
use super::outline::Gauge;
use super::tones::Ink;
use super::{Reading, Result, place_ends, point_of};
use crate::maze::drawing::Course;
use crate::maze::plane::{Bounds, Plane, Point};
use crate::maze::{EndSource, FLOOR, Heading, Maze, Moves, Pos, ReadOptions, WALL, unclear_ends};

pub(super) struct Cells {
    pub(super) maze: Maze,
    /// The middle pixel of each column, and of each row.
    pub(super) centres: [Vec<usize>; 2],
    /// The outer wall, clockwise, with the pixel of each part that is open.
    pub(super) ring: Vec<Option<Point>>,
    /// Whether colour lies right across some passage, as a wall would.
    pub(super) is_barred_in_colour: bool,
    bounds: Bounds,
}

impl Cells {
    /// The outer wall is taken to be the outermost cells within `bounds`.
    pub(super) fn new(maze: Maze, centres: [Vec<usize>; 2], bounds: Bounds) -> Self {
        let mut cells = Self {
            maze,
            centres,
            ring: Vec::new(),
            is_barred_in_colour: false,
            bounds,
        };
        let [min, max] = [bounds.min, bounds.max]
            .map(|corner| cells.cell_at(corner))
            .map(|pos| [pos.column as usize - 1, pos.row as usize - 1]);
        let open = |[column, row]: Point| {
            let is_open = !cells.maze.is_wall(pos_of([column, row]));
            is_open.then(|| [cells.centres[0][column], cells.centres[1][row]])
        };
        cells.ring = Bounds { min, max }.ring().map(open).collect();
        cells
    }

    fn cell_at(&self, point: Point) -> Pos {
        pos_of([0, 1].map(|axis| {
            let (centres, at) = (&self.centres[axis], point[axis]);
            let after = centres
                .partition_point(|&centre| centre < at)
                .min(centres.len() - 1);
            let before = after.saturating_sub(1);
            if centres[before].abs_diff(at) < centres[after].abs_diff(at) {
                before
            } else {
                after
            }
        }))
    }

    /// Whether it has an outer wall, with no more than gaps in it.
    pub(super) fn is_walled(&self) -> bool {
        let open = self.ring.iter().flatten().count();
        open <= 2 || 5 * open <= self.ring.len()
    }

    /// The middle of each opening in the outer wall.
    fn gaps(&self) -> Vec<Point> {
        let mut ring = self.ring.clone();
        let first_wall = ring.iter().position(Option::is_none).unwrap_or(0);
        ring.rotate_left(first_wall);
        let is_joined = |a: &Option<Point>, b: &Option<Point>| {
            let Some((a, b)) = a.zip(*b).map(|(a, b)| (self.cell_at(a), self.cell_at(b))) else {
                return false;
            };
            !Heading::ALL
                .into_iter()
                .any(|side| a.step(side) == b && self.maze.is_fenced(a, side))
        };
        ring.chunk_by(is_joined)
            .filter_map(|gap| gap[(gap.len() - 1) / 2])
            .collect()
    }

    fn corners(&self) -> [Point; 2] {
        let [xs, ys] = &self.centres;
        [[xs[0], ys[0]], [xs[xs.len() - 1], ys[ys.len() - 1]]]
    }

    fn choose(&self, marks: &Marks, options: ReadOptions) -> Result<Choice> {
        let gaps = if self.is_walled() {
            self.gaps()
        } else {
            Vec::new()
        };
        let is_inside = |dot| self.bounds.holds(Bounds::at(dot));
        let (width, height) = (self.maze.width, self.maze.height);
        marks.choose(&gaps, is_inside, options).ok_or_else(|| {
            let floor = |point| Some(self.cell_at(point)).filter(|&pos| !self.maze.is_wall(pos));
            marks.unclear(&gaps, &format!("{width}x{height} cells"), floor)
        })
    }

    fn into_reading(
        mut self,
        choice: &Choice,
        options: ReadOptions,
        pen: usize,
    ) -> Result<Reading> {
        let cells = choice
            .points
            .map(|point| point.map(|point| self.cell_at(point)));
        place_ends(&mut self.maze, cells, options)?;
        // Only a gap in a thin wall lies beyond its cell's centre.
        let is_gap =
            |point: &Point| self.maze.has_thin_walls() && self.ring.contains(&Some(*point));
        let gaps = choice.points.map(|point| point.filter(is_gap));
        let course = Course::Cells {
            centres: self.centres,
            gaps,
        };
        Ok(Reading {
            maze: self.maze,
            ends: choice.ends,
            course,
            pen,
        })
    }

    /// Places the ends of a recovered maze.
    pub(super) fn finish(
        self,
        marks: &Marks,
        gauge: Gauge,
        options: ReadOptions,
    ) -> Result<Reading> {
        let cell = |pos| {
            let cell = self.cell_at(point_of(pos));
            let around = Heading::each(Heading::STRAIGHT).map(|side| cell.step(side));
            let floor = [cell]
                .into_iter()
                .chain(around)
                .find(|&it| !self.maze.is_wall(it));
            floor.filter(|_| options.is_in_pixels).unwrap_or(pos)
        };
        let options = options
            .start(options.start.map(cell))
            .goal(options.goal.map(cell));
        let choice = self.choose(marks, options).or_else(|error| {
            // So a matrix comes back from our own picture of it.
            let is_solved = !self.is_walled() && marks.join(self.corners());
            is_solved
                .then(|| Choice::new(self.corners(), [EndSource::Corner; 2], options))
                .ok_or(error)
        })?;
        if self.is_barred_in_colour {
            marks.check(&choice, |point| self.cell_at(point))?;
        }
        let reading = self.into_reading(&choice, options, gauge.corridor / 4)?;
        if choice.ends == [EndSource::Given; 2] || hangs_together(&reading.maze) {
            Ok(reading)
        } else {
            Err(unclear_ends("its likeliest ends are shut off from nearly all of the floor").into())
        }
    }
}

pub(super) fn pos_of([x, y]: Point) -> Pos {
    Pos::new(x as u32 + 1, y as u32 + 1)
}

/// Whether the ends are joined, or else a fair part of the floor can be reached from them. If
/// not, "no path" would more likely be our misreading than the truth.
fn hangs_together(maze: &Maze) -> bool {
    let (mut seen, mut reached) = (vec![false; maze.cells.len()], 0);
    for end in [maze.start, maze.goals[0]] {
        if std::mem::replace(&mut seen[maze.index(end)], true) {
            return true;
        }
        let mut waiting = vec![end];
        while let Some(pos) = waiting.pop() {
            reached += 1;
            for side in [Heading::North, Heading::East, Heading::South, Heading::West] {
                let next = pos.step(side);
                let is_open = !maze.is_wall(next) && !maze.is_fenced(pos, side);
                if is_open && !std::mem::replace(&mut seen[maze.index(next)], true) {
                    waiting.push(next);
                }
            }
        }
    }
    3 * reached >= maze.cells.iter().filter(|&&cell| cell != WALL).count()
}

/// A board with a cell for each pixel.
pub(super) fn board<T: Copy>(plane: &Plane<T>, is_wall: impl Fn(T) -> bool) -> Result<Maze> {
    let mut maze = Maze::filled(plane.size[0] as u32, plane.size[1] as u32, FLOOR)?;
    let stride = maze.stride();
    for (cells, row) in maze.cells.chunks_mut(stride).skip(1).zip(plane.rows()) {
        for (cell, &value) in cells[1..].iter_mut().zip(row) {
            *cell = if is_wall(value) { WALL } else { FLOOR };
        }
    }
    maze.moves = Moves::Four;
    Ok(maze)
}

/// The gaps of a picture that has one in its top row and one in its bottom row, each a pixel wide.
/// That is the custom at one pixel a cell, where a side may lack its wall.
pub(super) fn pinholes(tones: &Plane<u8>, ink: impl Fn(u8) -> Ink) -> Option<[Point; 2]> {
    let [right, bottom] = tones.bounds().max;
    let only_gap = |y: usize| {
        let mut open = (1..right)
            .map(|x| [x, y])
            .filter(|&point| ink(tones[point]) != Ink::Wall);
        open.next()
            .filter(|_| open.next().is_none() && ink(tones[[0, y]]) == Ink::Wall)
    };
    Some([only_gap(0)?, only_gap(bottom)?])
}

/// Reads a picture at one pixel a cell. Positions are the picture's, so a margin becomes wall.
pub(super) fn one_a_pixel(
    tones: &Plane<u8>,
    ink: impl Fn(u8) -> Ink,
    options: ReadOptions,
) -> Result<Reading> {
    let is_wall = |tone: &u8| ink(*tone) == Ink::Wall;
    let page = tones.bounds();
    let walls = tones.extent(|tone| is_wall(&tone)).unwrap_or(page);
    let marks = Marks::find(
        tones,
        &ink,
        page,
        Gauge {
            wall: 1,
            corridor: 1,
            is_tight: true,
        },
        true,
    );
    let centres = || tones.size.map(|side| (0..side).collect());
    let mut cells = Cells::new(board(tones, |tone| is_wall(&tone))?, centres(), walls);

    let custom = pinholes(tones, &ink).filter(|_| marks.dots.len() != 2);
    let mut named = [options.start, options.goal].into_iter().flatten();
    let is_within = |pos: Pos| walls.holds(Bounds::at(point_of(pos)));
    let has_body = walls.side(0).min(walls.side(1)) >= 3;
    if custom.is_none() && has_body && cells.is_walled() && named.all(is_within) {
        let stride = cells.maze.stride();
        for (y, row) in cells.maze.cells.chunks_mut(stride).skip(1).enumerate() {
            let is_margin = !(walls.min[1]..=walls.max[1]).contains(&y);
            row[..=if is_margin { stride - 1 } else { walls.min[0] }].fill(WALL);
            row[walls.max[0] + 2..].fill(WALL);
        }
    } else {
        cells = Cells::new(cells.maze, centres(), page);
    }
    let choice = match custom.filter(|_| !options.names_ends()) {
        Some(gaps) => Choice::new(gaps, [EndSource::Gap; 2], options),
        None => cells.choose(&marks, options).or_else(|error| {
            let is_open = |corner: &Point| !is_wall(&tones[*corner]);
            let is_matrix =
                !cells.is_walled() && walls.grown(1).holds(page) && cells.gaps().len() > 1;
            let corners =
                Some(cells.corners()).filter(|corners| is_matrix && corners.iter().all(is_open));
            corners
                .map(|corners| Choice::new(corners, [EndSource::Corner; 2], options))
                .ok_or(error)
        })?,
    };
    cells.into_reading(&choice, options, 1)
}
