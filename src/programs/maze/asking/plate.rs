//! A whole picture, at the size of the screen and in its colours.

use super::ROOM;
use crate::Result;
use crate::maze::{Maze, Pos};
use crate::picture::{self, Rgb};
use crate::screen::{Area, Attr, Color, Point, Screen};

pub(super) const PAPER: Attr = Attr::new(Color::Black, Color::White).bright();

pub(super) struct Plate {
    /// The picture's size, in its own pixels.
    size: [usize; 2],
    /// The size of `colours`, which is no larger than the room.
    reduced: [usize; 2],
    colours: Vec<Rgb>,
    /// The darkest and the lightest of them.
    range: [u32; 2],
}

fn lightness(colour: Rgb) -> u32 {
    colour.into_iter().map(u32::from).sum()
}

/// The size and the corner of a picture that fills an area as far as its shape allows.
fn fitted([width, height]: [usize; 2], area: Area) -> ([usize; 2], Point) {
    let [across, down] = [area.width, area.height].map(|side| 8 * side as usize);
    let size = [
        across.min(width * down / height).max(1),
        down.min(height * across / width).max(1),
    ];
    let corner = area.at(0, 0).corner();
    (
        size,
        corner.offset((across - size[0]) as i32 / 2, (down - size[1]) as i32 / 2),
    )
}

impl Plate {
    pub(super) fn new(mut bytes: &[u8]) -> Result<Self> {
        let file = picture::File::read(&mut bytes)?;
        let (width, height) = file.stated_size()?;
        let (mut sums, mut reduced, mut y) = (Vec::<[u32; 4]>::new(), [1; 2], 0);
        let size = file.rows(&mut |row| {
            // The picture may have been turned.
            let size = [row.len(), width as usize * height as usize / row.len()];
            reduced = [0, 1].map(|axis| fitted(size, ROOM).0[axis].min(size[axis]));
            sums.resize(reduced[0] * reduced[1], [0; 4]);
            let line = &mut sums[y * reduced[1] / size[1] * reduced[0]..];
            for (x, &[red, green, blue]) in row.iter().enumerate() {
                let sum = line[x * reduced[0] / size[0]].iter_mut();
                sum.zip([red, green, blue, 1])
                    .for_each(|(sum, value)| *sum += u32::from(value));
            }
            y += 1;
            Ok(())
        })?;
        let mean = |sum: &[u32; 4]| [0, 1, 2].map(|at| (sum[at] / sum[3].max(1)) as u8);
        let colours: Vec<Rgb> = sums.iter().map(mean).collect();
        let mut lights: Vec<u32> = colours.iter().map(|&it| lightness(it)).collect();
        lights.sort_unstable();
        let range = [1, 90].map(|percent| lights[lights.len() * percent / 100]);
        Ok(Self {
            size,
            reduced,
            colours,
            range,
        })
    }

    /// Whether a maze has a cell for each of its pixels, and so is too fine to be shown as cells.
    pub(super) fn is_by_pixels(&self, maze: &Maze) -> bool {
        [maze.width() as usize, maze.height() as usize] == self.size && maze.width() > 64
    }

    /// The picture's pixel under a point of the screen.
    pub(super) fn pixel(&self, point: Point) -> Pos {
        let (shown, corner) = fitted(self.size, ROOM);
        let along = |axis: usize, by: i32| {
            let by = (by.max(0) as usize).min(shown[axis] - 1);
            ((2 * by + 1) * self.size[axis] / (2 * shown[axis])) as u32 + 1
        };
        Pos::new(along(0, point.x - corner.x), along(1, point.y - corner.y))
    }

    /// The point of the screen over a pixel, which counts from 1.
    pub(super) fn point(&self, pixel: [u32; 2]) -> Point {
        let (shown, corner) = fitted(self.size, ROOM);
        let along =
            |axis: usize| (2 * pixel[axis] as usize - 1) * shown[axis] / (2 * self.size[axis]);
        corner.offset(along(0) as i32, along(1) as i32)
    }

    fn points(&self, area: Area) -> impl Iterator<Item = (Point, Rgb)> {
        let ([width, height], corner) = fitted(self.size, area);
        (0..width * height).map(move |at| {
            let (x, y) = (at % width, at / width);
            let [column, row] = [x * self.reduced[0] / width, y * self.reduced[1] / height];
            (
                corner.offset(x as i32, y as i32),
                self.colours[row * self.reduced[0] + column],
            )
        })
    }

    fn is_dark(&self, colour: Rgb) -> bool {
        // A thin line pales when it is reduced, so it takes little ink to count.
        5 * lightness(colour) < 2 * self.range[0] + 3 * self.range[1]
    }

    /// A thumbnail, with one of its two shades as the walls.
    pub(super) fn draw_walls(&self, screen: &mut Screen, area: Area, are_light: bool) {
        screen.fill(area, PAPER.with_ink(Color::Blue));
        let walls = self
            .points(area)
            .filter(|it| self.is_dark(it.1) != are_light);
        walls.for_each(|(point, _)| screen.plot(point));
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        screen.fill(ROOM, PAPER);
        let is_vivid = |colour: Rgb| {
            colour
                .iter()
                .max()
                .zip(colour.iter().min())
                .is_some_and(|(most, least)| most - least > 96)
        };
        // Colour marks dots, unless it is the walls' or the paper's own.
        let has_dots =
            10 * self.colours.iter().filter(|&&it| is_vivid(it)).count() < self.colours.len();
        for (point, colour) in self.points(ROOM) {
            let is_dot = has_dots && is_vivid(colour);
            if is_dot {
                let [red, green, blue] = colour;
                let inks = [
                    (red, Color::Red),
                    (green, Color::Green),
                    (blue, Color::Blue),
                ];
                let ink = inks
                    .into_iter()
                    .max_by_key(|it| it.0)
                    .map_or(Color::Black, |it| it.1);
                screen.set_attr(point.cell(), PAPER.with_ink(ink));
            }
            if is_dot || self.is_dark(colour) {
                screen.plot(point);
            }
        }
    }

    /// A cross on a patch of colour.
    pub(super) fn mark(screen: &mut Screen, at: Point, like: Attr) {
        let square = (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y)));
        for (x, y) in square.filter(|&(x, y)| ROOM.contains(at.offset(x, y).cell())) {
            let point = at.offset(x, y);
            screen.set_attr(point.cell(), PAPER.with_paper(like.ink()));
            if x * y == 0 {
                screen.plot(point)
            } else {
                screen.unplot(point)
            }
        }
    }
}
