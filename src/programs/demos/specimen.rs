//! The font's specimen sheet.

use crate::machine::Program;
use crate::screen::font::FONT;
use crate::screen::{Area, Screen};
use crate::ui::{self, theme};

pub(super) struct Specimen;

impl Program for Specimen {
    fn draw(&self, screen: &mut Screen) {
        ui::page(screen, "The xagua font");
        let places = Area::new(1, 2, 30, 15)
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
        for (name, column) in FONT.large_tiles().zip((1..Screen::COLUMNS - 2).step_by(2)) {
            screen.sprite((column, 20), name, theme::GOOD);
        }
        screen.print((1, 18), "¿Dónde está el queso, señor?", theme::TEXT);
    }
}
