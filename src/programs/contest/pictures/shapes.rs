//! What the pictures draw with: grids of squares, thick strokes, and numbers that fit their square.

use std::fmt::Display;

use crate::shell::{self, TINY_WIDTH};
use crate::{Area, Attr, Color, Point, Screen};

const GLYPH: i32 = 8;
const TINY_HEIGHT: i32 = 5;

/// Squares of `size` cells a side, numbered row by row.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) area: Area,
    pub(super) size: i32,
}

impl Grid {
    /// The grid with the largest squares, up to `largest`, that fits in the middle of `room`.
    pub(super) fn fit(room: Area, columns: usize, rows: usize, largest: i32) -> Option<Self> {
        let (columns, rows) = (columns as i32, rows as i32);
        let size = largest.min(room.width / columns).min(room.height / rows);
        let area = middle(room, columns * size, rows * size);
        (size > 0).then_some(Self { area, size })
    }

    pub(super) fn at(self, column: usize, row: usize) -> Area {
        let corner = self
            .area
            .at(column as i32 * self.size, row as i32 * self.size);
        Area::new(corner.column, corner.row, self.size, self.size)
    }

    pub(super) fn square(self, index: usize) -> Area {
        let columns = (self.area.width / self.size) as usize;
        self.at(index % columns, index / columns)
    }
}

/// An area of this size in the middle of another.
pub(super) fn middle(room: Area, width: i32, height: i32) -> Area {
    let corner = room.at((room.width - width) / 2, (room.height - height) / 2);
    Area::new(corner.column, corner.row, width, height)
}

pub(super) fn centre(area: Area) -> Point {
    let corner = area.at(0, 0).corner();
    corner.offset(area.width * GLYPH / 2, area.height * GLYPH / 2)
}

pub(super) const fn bright(ink: Color, paper: Color) -> Attr {
    Attr::new(ink, paper).bright()
}

/// How many characters the longest of these numbers takes.
pub(super) fn widest(numbers: &[i64]) -> i32 {
    let extremes = numbers.iter().min().into_iter().chain(numbers.iter().max());
    let widths = extremes.map(|number| shell::width(&number.to_string()));
    widths.max().unwrap_or(0)
}

/// Fills a square and writes a number in its very middle. The digits are tiny if the number, or
/// the [`widest`] of its peers, would not fit otherwise.
pub(super) fn number(
    screen: &mut Screen,
    square: Area,
    number: impl Display,
    widest: i32,
    attr: Attr,
) {
    let text = number.to_string();
    let (length, room) = (shell::width(&text), square.width * GLYPH);
    screen.fill(square, attr);
    let longest = length.max(widest);
    if longest == 1 || longest * GLYPH < room {
        let start = centre(square).offset(-length * GLYPH / 2, -GLYPH / 2);
        for (c, place) in text.chars().zip(0..) {
            screen.stamp(start.offset(place * GLYPH, 0), &c.to_string(), false);
        }
        return;
    }
    // Long numbers run on to further rows.
    let digits: Vec<char> = text.chars().collect();
    let per_row = ((room - 1) / TINY_WIDTH).max(2) as usize;
    let rows = digits.len().div_ceil(per_row) as i32;
    if rows * (TINY_HEIGHT + 1) > square.height * GLYPH {
        return screen.stamp(centre(square).offset(-GLYPH / 2, -GLYPH / 2), "…", false);
    }
    for (line, row) in digits.chunks(digits.len().div_ceil(rows as usize)).zip(0..) {
        let top = centre(square).offset(0, (2 * row - rows) * (TINY_HEIGHT + 1) / 2);
        shell::tiny(screen, top, &String::from_iter(line));
    }
}

/// Writes in the middle of an area's top, in double size if that fits.
pub(super) fn headline(screen: &mut Screen, area: Area, text: &str, attr: Attr) {
    match area.width - 2 * shell::width(text) {
        spare @ 0.. => screen.print_large(area.at(spare / 2, 0), text, 2, attr),
        _ => shell::centered(screen, area, text, attr),
    }
}

/// Inks a rectangle of pixels.
pub(super) fn block(screen: &mut Screen, corner: Point, width: i32, height: i32) {
    for y in 0..height {
        screen.line(corner.offset(0, y), corner.offset(width - 1, y));
    }
}

/// A line drawn with a square nib.
pub(super) fn stroke(screen: &mut Screen, from: Point, to: Point, nib: i32) {
    for spot in 0..nib * nib {
        let (x, y) = (spot % nib - nib / 2, spot / nib - nib / 2);
        screen.line(from.offset(x, y), to.offset(x, y));
    }
}

/// A circle whose line runs inwards from `radius`.
pub(super) fn ring(screen: &mut Screen, centre: Point, radius: i32, thickness: i32) {
    // Distances are doubled, so that they can be measured to the middle of a pixel.
    let inked = (2 * (radius - thickness)).pow(2)..(2 * radius).pow(2);
    for y in -radius..radius {
        for x in -radius..radius {
            if inked.contains(&((2 * x + 1).pow(2) + (2 * y + 1).pow(2))) {
                screen.plot(centre.offset(x, y));
            }
        }
    }
}
