//! Screen memory turned into the picture on the television.
//!
//! Nothing is worked out pixel by pixel: for each pair of colours, a table has the sixteen ways
//! to draw four pixels, so a byte of the screen is two small copies.

use std::fmt;

use super::{Attr, Cell, Color, Screen, attr_address, pixel_address};

const COLUMNS: usize = Screen::COLUMNS as usize;
const ROWS: usize = Screen::ROWS as usize;
const SIDE_BORDER: usize = 32;
const TOP_BORDER: usize = 24;

/// Four pixels for each value of four bits.
type Pen = [[u32; 4]; 16];

/// A pen for each attribute, less its FLASH bit.
static PENS: [Pen; 128] = {
    let mut pens = [[[0; 4]; 16]; 128];
    let mut pixel = 0;
    while pixel < 128 * 16 * 4 {
        let (byte, bits, x) = (pixel / 64, pixel / 4 % 16, pixel % 4);
        let attr = Attr::from_byte(byte as u8);
        let color = if bits << x & 8 != 0 {
            attr.ink()
        } else {
            attr.paper()
        };
        pens[byte][bits][x] = color.rgb(attr.is_bright());
        pixel += 1;
    }
    pens
};

/// The 320x240 picture: the screen inside its border, as `0xRRGGBB` pixels.
///
/// ```
/// use xagua::{Color, Frame, Screen};
///
/// let mut screen = Screen::new();
/// screen.set_border(Color::Red);
/// let mut frame = Frame::new();
/// frame.paint(&screen, false);
/// assert_eq!(frame.pixels()[0], 0xC00000);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Frame {
    pixels: Vec<u32>,
    /// The border is a third of the picture and seldom changes, so it is painted only when it does.
    border: [Color; Self::HEIGHT],
}

impl Frame {
    /// The width in pixels.
    pub const WIDTH: usize = 320;
    /// The height in pixels.
    pub const HEIGHT: usize = 240;

    /// A black picture.
    pub fn new() -> Self {
        Self {
            pixels: vec![0; Self::WIDTH * Self::HEIGHT],
            border: [Color::Black; Self::HEIGHT],
        }
    }

    pub(crate) fn of(screen: &Screen, flashed: bool) -> Self {
        let mut frame = Self::new();
        frame.paint(screen, flashed);
        frame
    }

    /// The pixels, row after row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The cell under a pixel of the picture. In the border it is a cell off the screen.
    pub(crate) fn cell_at(x: usize, y: usize) -> Cell {
        Cell::new(
            (x / 8) as i32 - SIDE_BORDER as i32 / 8,
            (y / 8) as i32 - TOP_BORDER as i32 / 8,
        )
    }

    /// Redraws the picture. With `flashed`, the cells that have FLASH show their other phase.
    pub fn paint(&mut self, screen: &Screen, flashed: bool) {
        if self.border != screen.border {
            self.border = screen.border;
            self.paint_border();
        }
        let bands = self.pixels[TOP_BORDER * Self::WIDTH..].chunks_exact_mut(Self::WIDTH * 8);
        for (row, band) in bands.take(ROWS).enumerate() {
            let attrs = &screen.bytes[attr_address(0, row)..][..COLUMNS];
            let pens: [&Pen; COLUMNS] =
                std::array::from_fn(|column| pen(Attr::from_byte(attrs[column]), flashed));
            for (y, line) in band.chunks_exact_mut(Self::WIDTH).enumerate() {
                let bits = &screen.bytes[pixel_address(0, row * 8 + y)..][..COLUMNS];
                let cells = line[SIDE_BORDER..][..COLUMNS * 8].chunks_exact_mut(8);
                for ((pixels, &byte), pen) in cells.zip(bits).zip(&pens) {
                    pixels[..4].copy_from_slice(&pen[usize::from(byte >> 4)]);
                    pixels[4..].copy_from_slice(&pen[usize::from(byte & 15)]);
                }
            }
        }
    }

    fn paint_border(&mut self) {
        let lines = self.pixels.chunks_exact_mut(Self::WIDTH).zip(self.border);
        for (y, (line, color)) in lines.enumerate() {
            let rgb = color.rgb(false);
            if (TOP_BORDER..Self::HEIGHT - TOP_BORDER).contains(&y) {
                line[..SIDE_BORDER].fill(rgb);
                line[Self::WIDTH - SIDE_BORDER..].fill(rgb);
            } else {
                line.fill(rgb);
            }
        }
    }
}

fn pen(attr: Attr, flashed: bool) -> &'static Pen {
    let shown = if flashed && attr.is_flashing() {
        attr.inverse()
    } else {
        attr
    };
    &PENS[usize::from(shown.byte()) % PENS.len()]
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Frame").finish_non_exhaustive()
    }
}
