//! Reading the screen back as text.

use super::font::FONT;
use super::{Cell, Font, Screen, Tile};

impl Screen {
    /// The character in a cell. A cell that holds a picture reads as a shade: `░`, `▒` or `▓`.
    pub fn character(&self, cell: impl Into<Cell>) -> char {
        let tile = self.tile(cell);
        let shade = || match u64::from_ne_bytes(tile).count_ones() {
            0..20 => '░',
            20..40 => '▒',
            _ => '▓',
        };
        self.read(tile).unwrap_or_else(shade)
    }

    fn read(&self, tile: Tile) -> Option<char> {
        let mut fonts = self.fonts.iter().rev().chain([&FONT.letters]);
        fonts.find_map(|font| font.character(tile))
    }

    /// Takes another screen's fonts, so that the same pixels read the same on both.
    pub(crate) fn read_like(&mut self, other: &Self) {
        self.fonts.clone_from(&other.fonts);
    }

    /// The screen as 24 lines of 32 characters, each ending in a line feed.
    pub fn text(&self) -> String {
        (0..Self::ROWS)
            .map(|row| self.row_text(row) + "\n")
            .collect()
    }

    /// Whether this text is anywhere on the screen. Where a font draws two characters alike,
    /// such as `O` and `0`, either stands for the other.
    pub fn shows(&self, text: &str) -> bool {
        let shown = self.text();
        let as_read = |font: &Font| -> String {
            let read = |c| self.read(font.visible_glyph(c)?);
            text.chars().map(|c| read(c).unwrap_or(c)).collect()
        };
        let mut fonts = self.fonts.iter().chain([&FONT.letters]);
        shown.contains(text) || fonts.any(|font| shown.contains(&as_read(font)))
    }

    pub(crate) fn row_text(&self, row: i32) -> String {
        (0..Self::COLUMNS)
            .map(|column| self.character((column, row)))
            .collect()
    }
}
