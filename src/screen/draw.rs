//! Text, pixels and lines. Pixels take the colours that their cell already has.

use super::font::FONT;
use super::{Area, Attr, Cell, Font, Point, Screen, Tile, pixel_address};

impl Screen {
    /// Blanks the screen in these colours, with a border to match the paper.
    pub fn clear(&mut self, attr: Attr) {
        let (pixels, attrs) = self.bytes.split_at_mut(super::BITMAP_BYTES);
        pixels.fill(0);
        attrs.fill(attr.byte());
        self.set_border(attr.paper());
        self.clear_targets();
    }

    /// Blanks an area in these colours.
    pub fn fill(&mut self, area: Area, attr: Attr) {
        for cell in area.cells() {
            self.set_tile(cell, Tile::default(), attr);
        }
    }

    /// Recolours an area and leaves its pixels.
    pub fn tint(&mut self, area: Area, attr: Attr) {
        for cell in area.cells() {
            self.set_attr(cell, attr);
        }
    }

    /// Chooses the font for what is written from now on. Text is read back in every font that
    /// the screen has been given, and in the built-in one.
    pub fn set_font(&mut self, font: &Font) {
        self.fonts.retain(|known| known != font);
        self.fonts.push(font.clone());
    }

    fn font(&self) -> &Font {
        self.fonts.last().unwrap_or_else(|| &FONT.letters)
    }

    /// Writes one character. One that the font lacks is drawn as `�`.
    pub fn put(&mut self, at: impl Into<Cell>, c: char, attr: Attr) {
        self.set_tile(at, self.font().glyph(c), attr);
    }

    /// Writes one line of text, a character to a cell, and returns the cell after it.
    pub fn print(&mut self, at: impl Into<Cell>, text: &str, attr: Attr) -> Cell {
        let own = self.fonts.last().cloned();
        let font = own.as_ref().unwrap_or(&FONT.letters);
        text.chars().fold(at.into(), |cell, c| {
            self.set_tile(cell, font.glyph(c), attr);
            cell.offset(1, 0)
        })
    }

    /// Writes a line in letters `zoom` cells square. They are a picture: [`text`](Self::text)
    /// cannot read them.
    pub(crate) fn print_large(&mut self, at: impl Into<Cell>, text: &str, zoom: i32, attr: Attr) {
        let mut at = at.into();
        for glyph in text.chars().map(|c| FONT.letters.glyph(c)) {
            for cell in Area::new(at.column, at.row, zoom, zoom).cells() {
                let (left, top) = ((cell.column - at.column) * 8, (cell.row - at.row) * 8);
                let tile = std::array::from_fn(|line| {
                    let source = glyph[((top + line as i32) / zoom) as usize];
                    (left..left + 8).fold(0, |bits, x| bits << 1 | source >> (7 - x / zoom) & 1)
                });
                self.set_tile(cell, tile, attr);
            }
            at = at.offset(zoom, 0);
        }
    }

    /// Turns a pixel to ink.
    pub fn plot(&mut self, point: impl Into<Point>) {
        if let Some((address, bit)) = locate(point.into()) {
            self.bytes[address] |= bit;
        }
    }

    /// Turns a pixel to paper.
    pub fn unplot(&mut self, point: impl Into<Point>) {
        if let Some((address, bit)) = locate(point.into()) {
            self.bytes[address] &= !bit;
        }
    }

    /// Whether a pixel is ink.
    pub fn is_ink(&self, point: impl Into<Point>) -> bool {
        locate(point.into()).is_some_and(|(address, bit)| self.bytes[address] & bit != 0)
    }

    /// Draws a straight line in ink, both ends included.
    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        let (from, to) = (from.into(), to.into());
        if from.x.abs_diff(to.x) >= from.y.abs_diff(to.y) {
            trace((from.x, from.y), (to.x, to.y), |x, y| self.plot((x, y)));
        } else {
            trace((from.y, from.x), (to.y, to.x), |y, x| self.plot((x, y)));
        }
    }
}

fn locate(point: Point) -> Option<(usize, u8)> {
    let (column, _) = point.cell().on_screen()?;
    Some((
        pixel_address(column, point.y as usize),
        0x80 >> (point.x % 8),
    ))
}

/// Visits a line whose first coordinate changes fastest. Each point is worked out afresh, so only
/// the stretch that could be on the screen costs anything.
fn trace(a: (i32, i32), b: (i32, i32), mut visit: impl FnMut(i32, i32)) {
    let (first, last) = (a.min(b), a.max(b));
    let run = (i128::from(last.0) - i128::from(first.0)).max(1);
    let rise = i128::from(last.1) - i128::from(first.1);
    for along in first.0.max(0)..=last.0.min(Screen::WIDTH - 1) {
        let done = i128::from(along) - i128::from(first.0);
        let across = i128::from(first.1) + (2 * done * rise + run).div_euclid(2 * run);
        visit(along, across as i32);
    }
}
