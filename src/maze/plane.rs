//! Rectangles of values, and the geometry that is done on them. Positions count from 0.

use std::ops::{Index, IndexMut};

/// A column and a row.
pub(super) type Point = [usize; 2];

pub(super) fn distance(a: Point, b: Point) -> usize {
    (a[0].abs_diff(b[0]).pow(2) + a[1].abs_diff(b[1]).pow(2)).isqrt()
}

/// The points of the straight line between two, both included.
pub(super) fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1]));
    let whole = steps.max(1);
    (0..=steps).map(move |step| {
        [0, 1].map(|axis| (from[axis] * (whole - step) + to[axis] * step + whole / 2) / whole)
    })
}

/// An upright rectangle that includes both corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) min: Point,
    pub(super) max: Point,
}

impl Bounds {
    pub(super) fn at(point: Point) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    pub(super) fn side(self, axis: usize) -> usize {
        self.max[axis] - self.min[axis] + 1
    }

    pub(super) fn longest_side(self) -> usize {
        self.side(0).max(self.side(1))
    }

    pub(super) fn centre(self) -> Point {
        [0, 1].map(|axis| self.min[axis].midpoint(self.max[axis]))
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub(super) fn grown(self, by: usize) -> Self {
        Self {
            min: self.min.map(|at| at.saturating_sub(by)),
            max: self.max.map(|at| at + by),
        }
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Whether it holds another with room to spare on every side.
    pub(super) fn encloses(self, other: Self) -> bool {
        (0..2).all(|axis| self.min[axis] < other.min[axis] && other.max[axis] < self.max[axis])
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (0..2).all(|axis| self.min[axis] <= other.max[axis] && other.min[axis] <= self.max[axis])
    }

    /// The point of it that is nearest to this one.
    pub(super) fn nearest(self, point: Point) -> Point {
        [0, 1].map(|axis| point[axis].clamp(self.min[axis], self.max[axis]))
    }

    /// Its outermost points, clockwise from the top left.
    pub(super) fn ring(self) -> impl Iterator<Item = Point> {
        let ([left, top], [right, bottom]) = (self.min, self.max);
        (left..right)
            .map(move |x| [x, top])
            .chain((top..bottom).map(move |y| [right, y]))
            .chain((left + 1..=right).rev().map(move |x| [x, bottom]))
            .chain((top + 1..=bottom).rev().map(move |y| [left, y]))
    }
}

/// A value for each point, row after row.
#[derive(Clone)]
pub(super) struct Plane<T> {
    pub(super) size: Point,
    pub(super) values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub(super) fn filled(size: Point, value: T) -> Self {
        Self {
            size,
            values: vec![value; size[0] * size[1]],
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds {
            min: [0, 0],
            max: self.size.map(|side| side - 1),
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size[0])
    }

    pub(super) fn point(&self, index: usize) -> Point {
        [index % self.size[0], index / self.size[0]]
    }

    /// The least rectangle that holds every value of a kind.
    pub(super) fn extent(&self, is_in: impl Fn(T) -> bool) -> Option<Bounds> {
        let of_row = |(y, row): (usize, &[T])| {
            Some(Bounds {
                min: [row.iter().position(|&value| is_in(value))?, y],
                max: [row.iter().rposition(|&value| is_in(value))?, y],
            })
        };
        self.rows()
            .enumerate()
            .filter_map(of_row)
            .reduce(Bounds::union)
    }

    pub(super) fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        let values = self.values.iter().map(|&value| change(value)).collect();
        Plane {
            size: self.size,
            values,
        }
    }

    pub(super) fn zip<U: Copy, V>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        let pairs = self.values.iter().zip(&other.values);
        Plane {
            size: self.size,
            values: pairs.map(|(&a, &b)| join(a, b)).collect(),
        }
    }
}

impl<T> Index<Point> for Plane<T> {
    type Output = T;

    fn index(&self, [x, y]: Point) -> &T {
        &self.values[y * self.size[0] + x]
    }
}

impl<T> IndexMut<Point> for Plane<T> {
    fn index_mut(&mut self, [x, y]: Point) -> &mut T {
        &mut self.values[y * self.size[0] + x]
    }
}

/// In [`Plane::clearance`], what a step to the side counts. A diagonal one counts 4.
pub(super) const STEP: u16 = 3;

impl Plane<bool> {
    /// How far each point is from the nearest that is set.
    pub(super) fn clearance(&self) -> Plane<u16> {
        let mut far = self.map(|set| if set { 0 } else { u16::MAX / 2 });
        let width = self.size[0];
        // Turning the plane round makes the second sweep the same as the first.
        for _ in 0..2 {
            let mut above = vec![u16::MAX / 2; width + 2];
            for row in far.values.chunks_mut(width) {
                let mut left = u16::MAX / 2;
                for (value, over) in row.iter_mut().zip(above.windows(3)) {
                    let diagonal = over[0].min(over[2]) + STEP + 1;
                    left = (*value).min(diagonal).min(over[1].min(left) + STEP);
                    *value = left;
                }
                above[1..=width].copy_from_slice(row);
            }
            far.values.reverse();
        }
        far
    }
}

/// Points that hang together.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub(super) bounds: Bounds,
    pub(super) area: usize,
    /// How many stretches of rows it has: a measure of its outline rather than its bulk.
    pub(super) runs: usize,
    /// One of its points.
    pub(super) seed: Point,
}

struct Run {
    row: u16,
    start: u16,
    end: u16,
    /// An earlier run of the same patch while they are being joined, and then the patch.
    link: u32,
}

/// Whether points that touch only at a corner hang together.
#[derive(Clone, Copy)]
pub(super) enum Touch {
    Sides,
    Corners,
}

/// The patches of a plane.
pub(super) struct Patches {
    pub(super) all: Vec<Patch>,
    runs: Vec<Run>,
}

impl Patches {
    pub(super) fn of<T: Copy>(plane: &Plane<T>, touch: Touch, is_in: impl Fn(T) -> bool) -> Self {
        let reach = touch as u16;
        let (mut runs, mut above) = (Vec::<Run>::new(), 0);
        for (values, row) in plane.rows().zip(0..) {
            let (first, mut end) = (runs.len(), 0);
            while let Some(skipped) = values[end..].iter().position(|&value| is_in(value)) {
                let start = end + skipped;
                end = start
                    + values[start..]
                        .iter()
                        .take_while(|&&value| is_in(value))
                        .count();
                let (start, end, this) = (start as u16, end as u16, runs.len());
                runs.push(Run {
                    row,
                    start,
                    end,
                    link: this as u32,
                });
                while above < first && runs[above].end + reach <= start {
                    above += 1;
                }
                for other in above..first {
                    if runs[other].start >= end + reach {
                        break;
                    }
                    let (a, b) = (root(&mut runs, other), root(&mut runs, this));
                    runs[a.max(b)].link = a.min(b) as u32;
                }
            }
            above = first;
        }
        let mut all = Vec::new();
        for index in 0..runs.len() {
            let Run {
                row,
                start,
                end,
                link,
            } = runs[index];
            let [min, max] = [start, end - 1].map(|x| [x, row].map(usize::from));
            let bounds = Bounds { min, max };
            runs[index].link = if link as usize == index {
                all.push(Patch {
                    bounds,
                    area: 0,
                    runs: 0,
                    seed: min,
                });
                all.len() as u32 - 1
            } else {
                runs[link as usize].link
            };
            let patch = &mut all[runs[index].link as usize];
            patch.bounds = patch.bounds.union(bounds);
            patch.area += bounds.side(0);
            patch.runs += 1;
        }
        Self { all, runs }
    }

    /// Which patch a point is in.
    pub(super) fn at(&self, [x, y]: Point) -> Option<usize> {
        let (x, y) = (x as u16, y as u16);
        let run = self.runs.get(
            self.runs
                .partition_point(|run| (run.row, run.end) <= (y, x)),
        )?;
        (run.row == y && run.start <= x).then_some(run.link as usize)
    }

    /// Gives each patch's points the value, if any, that is chosen for it.
    pub(super) fn paint<T: Copy>(&self, plane: &mut Plane<T>, choose: impl Fn(usize) -> Option<T>) {
        for run in &self.runs {
            if let Some(value) = choose(run.link as usize) {
                let row = &mut plane.values[usize::from(run.row) * plane.size[0]..];
                row[run.start.into()..run.end.into()].fill(value);
            }
        }
    }

    /// A plane of this size in which one patch is set.
    pub(super) fn only(&self, patch: usize, size: Point) -> Plane<bool> {
        let mut plane = Plane::filled(size, false);
        self.paint(&mut plane, |other| (other == patch).then_some(true));
        plane
    }
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].link as usize != index {
        runs[index].link = runs[runs[index].link as usize].link;
        index = runs[index].link as usize;
    }
    index
}
