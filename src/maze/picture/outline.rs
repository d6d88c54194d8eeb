//! Finding the maze on its page: how wide its walls and corridors are, and which ink belongs to it.

use std::cmp::Reverse;

use super::tones::Ink;
use crate::maze::plane::{Bounds, Patches, Plane, Touch};

/// The usual thickness of a wall and width of a corridor, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge {
    pub(super) wall: usize,
    pub(super) corridor: usize,
    /// Whether much of the floor is three pixels wide or less, and not just specks of it.
    pub(super) is_tight: bool,
}

impl Gauge {
    /// Measures along these axes. Most stretches of a row or column cut straight across a wall or
    /// a corridor, so the usual one is among the shorter, though longer than specks.
    pub(super) fn of<T: Copy>(
        plane: &Plane<T>,
        bounds: Bounds,
        axes: &[usize],
        is_wall: impl Fn(T) -> bool,
    ) -> Self {
        let (mut walls, mut corridors) = (Vec::new(), Vec::new());
        let stride = (bounds.longest_side() / 256) | 1;
        for &axis in axes {
            for across in (bounds.min[1 - axis]..=bounds.max[1 - axis]).step_by(stride) {
                let line: Vec<bool> = (bounds.min[axis]..=bounds.max[axis])
                    .map(|along| is_wall(plane[on(axis, along, across)]))
                    .collect();
                let first = line.iter().position(|&wall| wall).unwrap_or(0);
                let end = line
                    .iter()
                    .rposition(|&wall| wall)
                    .map_or(0, |last| last + 1);
                for run in line[first..end].chunk_by(|a, b| a == b) {
                    if run[0] { &mut walls } else { &mut corridors }.push(run.len());
                }
            }
        }
        let tight: usize = corridors.iter().filter(|&&length| length <= 3).sum();
        let is_tight = 5 * tight >= corridors.iter().sum();
        let usual = |mut lengths: Vec<usize>| {
            lengths.sort_unstable();
            lengths.get(lengths.len() * 3 / 10).copied().unwrap_or(1)
        };
        Self {
            wall: usual(walls),
            corridor: usual(corridors),
            is_tight,
        }
    }

    /// Whether what was measured is the speckle of a photograph.
    pub(super) fn is_grain(self) -> bool {
        self.corridor <= 3 && !self.is_tight
    }

    pub(super) fn pitch(self) -> usize {
        self.wall + self.corridor
    }
}

/// The point that is so far along an axis, and so far across it.
pub(super) fn on(axis: usize, along: usize, across: usize) -> [usize; 2] {
    if axis == 0 {
        [along, across]
    } else {
        [across, along]
    }
}

/// A page with all but the maze rubbed out.
pub(super) struct Outline {
    pub(super) ink: Plane<Ink>,
    /// The long walls, which give the maze its shape, without the islands.
    pub(super) frame: Plane<bool>,
    pub(super) bounds: Bounds,
    pub(super) gauge: Gauge,
}

impl Outline {
    /// The maze is the most intricate patch of ink, the long ones next to it, and all within them.
    pub(super) fn find(mut ink: Plane<Ink>) -> Option<Self> {
        let is_wall = |ink| ink == Ink::Wall;
        let patches = Patches::of(&ink, Touch::Corners, is_wall);
        let all = &patches.all;
        let page = ink.bounds();
        // A row crosses a border or a blot only twice, however large it is.
        let intricacy = |patch: usize| {
            all[patch]
                .runs
                .saturating_sub(2 * all[patch].bounds.side(1))
        };
        let is_near_edge = |bounds: Bounds, near: usize| !page.encloses(bounds.grown(near));
        let mut order: Vec<usize> = (0..all.len()).collect();
        order.sort_by_cached_key(|&patch| {
            let bounds = all[patch].bounds;
            Reverse(8 * intricacy(patch) + bounds.side(0) + bounds.side(1))
        });
        let is_grain =
            |patch: usize| Gauge::of(&ink, all[patch].bounds, &[0, 1], is_wall).is_grain();
        let is_large = |patch: usize| 4 * all[patch].bounds.longest_side() >= page.longest_side();
        let mut large = order.iter().filter(|&&patch| is_large(patch)).take(4);
        let main = *large
            .find(|&&patch| !is_grain(patch))
            .filter(|_| is_grain(order[0]))
            .or(order.first())?;
        let mut bounds = all[main].bounds;
        let gauge = Gauge::of(&ink, bounds, &[0, 1], is_wall);
        let has_margin = !is_near_edge(bounds, 2 * gauge.pitch());

        let mut is_frame = vec![false; all.len()];
        is_frame[main] = true;
        for &patch in order.iter().chain(&order) {
            let other = all[patch].bounds;
            let is_long =
                other.longest_side() >= (3 * gauge.pitch()).min(bounds.longest_side() / 2);
            let is_ring =
                bounds.grown(gauge.pitch() * 5 / 4).holds(other) && !is_near_edge(other, 0);
            let is_border = other.encloses(bounds) && !is_ring;
            let is_backdrop = has_margin
                && is_near_edge(other, 0)
                && (4 * intricacy(patch) < intricacy(main) || intricacy(patch) > intricacy(main));
            if is_long && !is_border && !is_backdrop && is_beside(bounds, other, gauge) {
                is_frame[patch] = true;
                bounds = bounds.union(other);
            }
        }
        let mut frame = Plane::filled(ink.size, false);
        patches.paint(&mut frame, |patch| is_frame[patch].then_some(true));
        patches.paint(&mut ink, |patch| {
            let is_speck = 3 * all[patch].area < gauge.wall * gauge.wall;
            let is_stray = !bounds.holds(all[patch].bounds);
            is_speck
                .then_some(Ink::Paper)
                .or(is_stray.then_some(Ink::Stray))
        });
        let gauge = Gauge::of(&ink, bounds, &[0, 1], is_wall);
        Some(Self {
            ink,
            frame,
            bounds,
            gauge,
        })
    }

    /// Whether it is long strokes on plain paper, and not a photograph or a page of text.
    pub(super) fn looks_drawn(&self) -> bool {
        let (Bounds { min, max }, page) = (self.bounds, self.ink.bounds());
        let rows = self.ink.rows().take(max[1] + 1).skip(min[1]);
        let is_shaded = |ink: &&Ink| matches!(ink, Ink::Faint | Ink::Colour(_));
        let shaded = rows
            .flat_map(|row| &row[min[0]..=max[0]])
            .filter(is_shaded)
            .count();
        3 * shaded < self.bounds.side(0) * self.bounds.side(1)
            && 6 * self.bounds.side(0).min(self.bounds.side(1)) >= page.side(0).min(page.side(1))
            && self.bounds.longest_side() > 2 * self.gauge.pitch()
    }

    /// The whole page as the maze, if walls reach to within a cell of its every edge.
    pub(super) fn whole_page(&self) -> Option<Self> {
        let ink = self
            .ink
            .map(|ink| if ink == Ink::Stray { Ink::Wall } else { ink });
        let (bounds, is_wall) = (ink.bounds(), |ink| ink == Ink::Wall);
        let (walls, gauge) = (
            ink.extent(is_wall)?,
            Gauge::of(&ink, bounds, &[0, 1], is_wall),
        );
        let is_cropped =
            (0..2).all(|axis| walls.min[axis] == 0 || walls.max[axis] == bounds.max[axis]);
        (is_cropped && walls.grown(gauge.pitch()).holds(bounds)).then(|| Self {
            frame: ink.map(is_wall),
            ink,
            bounds,
            gauge,
        })
    }
}

/// Whether a patch reaches well into the maze, or lies along it a corridor away as a wall would.
fn is_beside(maze: Bounds, patch: Bounds, gauge: Gauge) -> bool {
    let shared = |axis: usize| {
        (maze.max[axis].min(patch.max[axis]) + 1)
            .saturating_sub(maze.min[axis].max(patch.min[axis]))
    };
    let reaches_in = (0..2).all(|axis| 3 * shared(axis) >= patch.side(axis).min(maze.side(axis)));
    let lies_along = (0..2).any(|axis| 2 * shared(axis) >= maze.side(axis));
    reaches_in || (lies_along && maze.grown(gauge.pitch() * 5 / 4).meets(patch))
}
