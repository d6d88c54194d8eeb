//! Reading the screen back as text.

use super::font::FONT;
use super::{Cell, Screen};

impl Screen {
    /// The character in a cell. A cell that holds a picture reads as a shade: `░`, `▒` or `▓`.
    pub fn character(&self, cell: impl Into<Cell>) -> char {
        let tile = self.tile(cell);
        let shade = || match u64::from_ne_bytes(tile).count_ones() {
            0..20 => '░',
            20..40 => '▒',
            _ => '▓',
        };
        FONT.character(tile).unwrap_or_else(shade)
    }

    /// The screen as 24 lines of 32 characters, each ending in a line feed.
    pub fn text(&self) -> String {
        (0..Self::ROWS)
            .map(|row| self.row_text(row) + "\n")
            .collect()
    }

    /// Whether this text is anywhere on the screen.
    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    pub(crate) fn row_text(&self, row: i32) -> String {
        (0..Self::COLUMNS)
            .map(|column| self.character((column, row)))
            .collect()
    }
}
