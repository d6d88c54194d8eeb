//! Sprites: small pictures that can stand at any pixel.

use std::fmt;
use std::str::FromStr;

use super::{Area, Attr, Cell, Point, Screen, Tile};
use crate::text::quoted;
use crate::{Error, Result};

/// What a sprite has at one place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pixel {
    Ink,
    Paper,
    Clear,
}

/// A picture of up to 4096 pixels a side, made from text art or [a PNG](Self::from_png).
///
/// In text art `#` is ink, `o` is paper, and `.` is clear: it shows what is behind. Rows are
/// parted by line ends or spaces.
///
/// ```
/// use xagua::{Attr, Color, Screen, Sprite};
///
/// let ring: Sprite = ".##. #oo# #oo# .##.".parse()?;
/// let mut screen = Screen::new();
/// screen.draw_sprite((13, 7), &ring);
/// screen.tint(ring.area((13, 7)), Attr::new(Color::Red, Color::White));
/// assert!(screen.is_ink((14, 7)));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sprite {
    width: i32,
    height: i32,
    /// The ink, cut into cells, in reading order.
    pub(crate) tiles: Vec<Tile>,
    /// The pixels that are not clear, cut in the same way.
    mask: Vec<Tile>,
}

impl Sprite {
    /// The size must have passed [`checked_size`](Self::checked_size).
    pub(crate) fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> Pixel) -> Self {
        let blank = vec![Tile::default(); ((width + 7) / 8 * ((height + 7) / 8)) as usize];
        let mut sprite = Self {
            width,
            height,
            tiles: blank.clone(),
            mask: blank,
        };
        for y in 0..height {
            for x in 0..width {
                let ((tile, line, bit), pixel) = (sprite.locate(x, y), pixel(x, y));
                sprite.tiles[tile][line] |= bit * u8::from(pixel == Pixel::Ink);
                sprite.mask[tile][line] |= bit * u8::from(pixel != Pixel::Clear);
            }
        }
        sprite
    }

    pub(crate) fn checked_size(width: usize, height: usize) -> Result<(i32, i32)> {
        const LONGEST: usize = 4096;
        match (width, height) {
            (1..=LONGEST, 1..=LONGEST) => Ok((width as i32, height as i32)),
            _ => Err(Error::new(format!(
                "it is {width}x{height}, and a sprite is 1 to {LONGEST} pixels a side"
            ))),
        }
    }

    /// Each row comes with the number of its line.
    pub(super) fn from_rows(rows: &[(&str, usize)]) -> Result<Self> {
        let width = rows.first().map_or(0, |(row, _)| row.len());
        for &(row, line) in rows {
            let fault = match row.matches(|c| !"#o.".contains(c)).next() {
                Some(c) => format!("{} is not `#` (ink), `o` (paper) or `.` (clear)", quoted(c)),
                None if row.len() == width => continue,
                None => format!("a row is {} wide, and the first is {width}", row.len()),
            };
            return Err(Error::new(fault).at_line(line));
        }
        let (width, height) = Self::checked_size(width, rows.len())?;
        let pixel = |x, y| match rows[y as usize].0.as_bytes()[x as usize] {
            b'#' => Pixel::Ink,
            b'o' => Pixel::Paper,
            _ => Pixel::Clear,
        };
        Ok(Self::from_fn(width, height, pixel))
    }

    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The cells that it touches with its top left at this pixel: those to [tint](Screen::tint).
    pub fn area(&self, at: impl Into<Point>) -> Area {
        let at = at.into();
        let corner = at.cell();
        let cells = |start: i32, length: i32| (start.rem_euclid(8) + length + 7) / 8;
        let (columns, rows) = (cells(at.x, self.width), cells(at.y, self.height));
        Area::new(corner.column, corner.row, columns, rows)
    }

    /// The same, facing the other way.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let pixel = |x, y| self.pixel(self.width - 1 - x, y);
        Self::from_fn(self.width, self.height, pixel)
    }

    /// The same with ink and paper exchanged. What is clear stays clear.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| match self.pixel(x, y) {
            Pixel::Ink => Pixel::Paper,
            Pixel::Paper => Pixel::Ink,
            Pixel::Clear => Pixel::Clear,
        })
    }

    fn columns(&self) -> i32 {
        (self.width + 7) / 8
    }

    fn locate(&self, x: i32, y: i32) -> (usize, usize, u8) {
        let tile = y / 8 * self.columns() + x / 8;
        (tile as usize, y as usize % 8, 0x80 >> (x % 8))
    }

    fn pixel(&self, x: i32, y: i32) -> Pixel {
        let (tile, line, bit) = self.locate(x, y);
        match (self.mask[tile][line] & bit, self.tiles[tile][line] & bit) {
            (0, _) => Pixel::Clear,
            (_, 0) => Pixel::Paper,
            _ => Pixel::Ink,
        }
    }

    /// The pixels that fall on the screen, so that the rest cost nothing.
    fn visible(&self, at: Point) -> impl Iterator<Item = (Point, Pixel)> {
        let end = at.offset(self.width, self.height);
        (at.y.max(0)..end.y.min(Screen::HEIGHT)).flat_map(move |y| {
            (at.x.max(0)..end.x.min(Screen::WIDTH))
                .map(move |x| (Point::new(x, y), self.pixel(x - at.x, y - at.y)))
        })
    }
}

impl FromStr for Sprite {
    type Err = Error;

    fn from_str(art: &str) -> Result<Self> {
        let rows = lines(art)
            .flat_map(|(line, number)| line.split_whitespace().map(move |row| (row, number)));
        Self::from_rows(&rows.collect::<Vec<_>>())
    }
}

/// Its text art, a row to a line.
impl fmt::Display for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height).try_for_each(|y| {
            let mark = |x| ['#', 'o', '.'][self.pixel(x, y) as usize];
            writeln!(f, "{}", (0..self.width).map(mark).collect::<String>())
        })
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sprite:\n{self}")
    }
}

/// The lines of text art that say something, trimmed and with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.trim_start_matches('\u{FEFF}').lines();
    let lines = lines.flat_map(|line| line.split('\r')).map(str::trim);
    lines
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with(';'))
}

impl Screen {
    /// Draws a sprite's ink and paper, with its top left at this pixel. Colours stay as they are.
    pub fn draw_sprite(&mut self, at: impl Into<Point>, sprite: &Sprite) {
        for (point, pixel) in sprite.visible(at.into()) {
            match pixel {
                Pixel::Ink => self.plot(point),
                Pixel::Paper => self.unplot(point),
                Pixel::Clear => {}
            }
        }
    }

    /// Flips each pixel under a sprite's ink, so that it shows on any ground. Twice undoes it.
    pub fn xor_sprite(&mut self, at: impl Into<Point>, sprite: &Sprite) {
        for (point, pixel) in sprite.visible(at.into()) {
            match pixel {
                Pixel::Ink if self.is_ink(point) => self.unplot(point),
                Pixel::Ink => self.plot(point),
                Pixel::Paper | Pixel::Clear => {}
            }
        }
    }

    /// Replaces whole cells with a sprite's ink, in these colours.
    pub fn put_sprite(&mut self, at: impl Into<Cell>, sprite: &Sprite, attr: Attr) {
        let (at, columns) = (at.into(), sprite.columns());
        let rows = sprite.tiles.len() as i32 / columns;
        for cell in Area::new(at.column, at.row, columns, rows).cells() {
            let index = (cell.row - at.row) * columns + (cell.column - at.column);
            self.set_tile(cell, sprite.tiles[index as usize], attr);
        }
    }
}
