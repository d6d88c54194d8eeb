//! The Spectrum's screen: 6144 bytes of pixels and 768 of colours, in the machine's own order.
//!
//! The bytes are the only truth. Each 8x8 cell has one ink and one paper, so whatever shares a
//! cell shares its colours; and text is read back by matching cells against the font.

mod attr;
mod draw;
pub(crate) mod font;
mod frame;
mod place;
mod read;
mod shapes;
mod sheet;
mod sprite;
mod touch;

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::language::Language;

pub use attr::{Attr, Color};
pub use font::Font;
pub use frame::Frame;
pub use place::{Area, Cell, Point};
pub(crate) use sprite::Pixel;
pub use sprite::Sprite;
pub use touch::Pad;

/// The pixels of one cell, top row first; the high bit is the leftmost.
pub type Tile = [u8; 8];

/// The button that the arrows are on: the name of its table of keys, and its place in the band.
pub(crate) type Focus = (&'static str, usize);

pub(crate) const BITMAP_BYTES: usize = 6144;

/// 256x192 pixels, 32x24 colour cells and a border. All drawing is clipped, and none panics.
///
/// ```
/// use xagua::{Attr, Color, Screen};
///
/// let mut screen = Screen::new();
/// screen.print((2, 0), "Bon dia!", Attr::new(Color::Yellow, Color::Blue).bright());
/// screen.line((0, 191), (255, 100));
///
/// assert!(screen.shows("Bon dia!"));
/// assert_eq!(screen.attr((2, 0)).paper(), Color::Blue);
/// ```
#[derive(Clone)]
pub struct Screen {
    bytes: [u8; Self::BYTES],
    /// A colour for each scan line, which is what makes loading stripes possible.
    border: [Color; Frame::HEIGHT],
    language: Language,
    names_keys: bool,
    /// It is for a saved picture, so what is drawn only for the pointer is left out.
    pub(crate) is_photograph: bool,
    pub(crate) focus: Option<Focus>,
    pad: Pad,
    targets: Vec<(String, Cell)>,
    /// Those of the program's own; the last is the one that it writes in.
    fonts: Vec<Font>,
}

impl Screen {
    /// The width in cells.
    pub const COLUMNS: i32 = 32;
    /// The height in cells.
    pub const ROWS: i32 = 24;
    /// The width in pixels.
    pub const WIDTH: i32 = Self::COLUMNS * 8;
    /// The height in pixels.
    pub const HEIGHT: i32 = Self::ROWS * 8;
    /// The size of screen memory, and so of a `.scr` file.
    pub const BYTES: usize = 6912;

    /// A blank screen: black ink, white paper and a white border.
    pub fn new() -> Self {
        let mut bytes = [0; Self::BYTES];
        bytes[BITMAP_BYTES..].fill(Attr::default().byte());
        Self::from_bytes(bytes)
    }

    /// A screen with this memory, and a white border.
    pub fn from_bytes(bytes: [u8; Self::BYTES]) -> Self {
        Self {
            bytes,
            border: [Color::White; Frame::HEIGHT],
            language: Language::default(),
            names_keys: true,
            is_photograph: false,
            focus: None,
            pad: Pad::default(),
            targets: Vec::new(),
            fonts: Vec::new(),
        }
    }

    /// The language to write in: that of the machine which is asking for the picture.
    pub fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// Whether to name keys outside the band. In a demo they would only end it.
    pub(crate) fn names_keys(&self) -> bool {
        self.names_keys
    }

    pub(crate) fn set_names_keys(&mut self, names_keys: bool) {
        self.names_keys = names_keys;
    }

    /// Screen memory, exactly as a `.scr` file holds it.
    pub fn bytes(&self) -> &[u8; Self::BYTES] {
        &self.bytes
    }

    pub(crate) fn bytes_mut(&mut self) -> &mut [u8; Self::BYTES] {
        &mut self.bytes
    }

    /// The border's colour on each scan line, from the top.
    pub fn border(&self) -> &[Color; Frame::HEIGHT] {
        &self.border
    }

    /// Paints the whole border.
    pub fn set_border(&mut self, color: Color) {
        self.border.fill(color);
    }

    /// Paints the border in stripes: `color` is asked for each scan line, 0 to 239.
    pub fn stripe_border(&mut self, color: impl FnMut(usize) -> Color) {
        self.border = std::array::from_fn(color);
    }

    /// A cell's colours; off the screen, those of a blank one.
    pub fn attr(&self, cell: impl Into<Cell>) -> Attr {
        let byte = |(column, row)| Attr::from_byte(self.bytes[attr_address(column, row)]);
        cell.into().on_screen().map(byte).unwrap_or_default()
    }

    /// Changes a cell's colours and leaves its pixels.
    pub fn set_attr(&mut self, cell: impl Into<Cell>, attr: Attr) {
        if let Some((column, row)) = cell.into().on_screen() {
            self.bytes[attr_address(column, row)] = attr.byte();
        }
    }

    /// A cell's pixels; off the screen, none.
    pub fn tile(&self, cell: impl Into<Cell>) -> Tile {
        let Some((column, row)) = cell.into().on_screen() else {
            return Tile::default();
        };
        std::array::from_fn(|line| self.bytes[pixel_address(column, row * 8 + line)])
    }

    /// Replaces a cell's pixels and its colours.
    #[inline]
    pub fn set_tile(&mut self, cell: impl Into<Cell>, tile: Tile, attr: Attr) {
        let Some((column, row)) = cell.into().on_screen() else {
            return;
        };
        let top = pixel_address(column, row * 8);
        for (line, bits) in tile.into_iter().enumerate() {
            self.bytes[top + (line << 8)] = bits;
        }
        self.bytes[attr_address(column, row)] = attr.byte();
    }

    pub(crate) fn flashes(&self) -> bool {
        let mut attrs = self.bytes[BITMAP_BYTES..].iter();
        attrs.any(|&byte| Attr::from_byte(byte).is_flashing())
    }
}

/// The Spectrum orders its pixel lines by third of the screen, line within a cell, then cell row:
///
/// ```text
/// y = t t r r r l l l    address = t t l l l r r r c c c c c
/// ```
const fn pixel_address(column: usize, y: usize) -> usize {
    (y & 0xC0) << 5 | (y & 0x07) << 8 | (y & 0x38) << 2 | column
}

const fn attr_address(column: usize, row: usize) -> usize {
    BITMAP_BYTES + row * Screen::COLUMNS as usize + column
}

/// Screens are equal if they look the same.
impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes && self.border == other.border
    }
}

impl Eq for Screen {}

impl Hash for Screen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.bytes, &self.border).hash(state);
    }
}

/// Its [text](Screen::text).
impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Screen:\n{}", self.text())
    }
}
