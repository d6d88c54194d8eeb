//! The font's specimen sheet.

use crate::machine::Program;
use crate::screen::font::FONT;
use crate::screen::{Area, Screen};
use crate::shell::{self, Text, theme};

pub(super) struct Specimen;

impl Program for Specimen {
    fn draw(&self, screen: &mut Screen) {
        shell::page(screen, Text("demo.font.title"));
        let places = Area::new(1, 2, 30, 11)
            .cells()
            .filter(|cell| cell.row % 2 == 0);
        for (cell, c) in places.zip(FONT.repertoire().filter(|&c| c != ' ')) {
            let attr = match c {
                _ if c.is_ascii() => theme::STRONG,
                _ if c.is_alphabetic() => theme::ACCENT,
                _ => theme::HEADING,
            };
            screen.put(cell, c, attr);
        }
        let places = Area::new(1, 14, 30, 7)
            .cells()
            .filter(|cell| cell.column % 3 == 1 && cell.row % 3 == 2);
        for (cell, name) in places.zip(FONT.large_tiles()) {
            screen.sprite(cell, name, theme::GOOD);
        }
    }
}
