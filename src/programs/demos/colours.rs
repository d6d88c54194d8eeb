//! The palette, FLASH, the font, and a mouse that changes colour as it runs: attribute clash.

use crate::machine::{Context, Program};
use crate::screen::font::FONT;
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, Text, theme};

const FIELD: Area = Area::new(0, 16, 32, 6);

#[derive(Default)]
pub(super) struct Colours {
    ticks: i32,
}

impl Program for Colours {
    fn tick(&mut self, _: &mut Context) {
        self.ticks = self.ticks.wrapping_add(1);
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn draw(&self, screen: &mut Screen) {
        shell::page(screen, Text("demo.colours.title"));
        for (color, column) in Color::ALL.into_iter().zip((0..).step_by(3)) {
            let attr = Attr::new(
                if color as u8 > 3 {
                    Color::Black
                } else {
                    Color::White
                },
                color,
            );
            for (row, attr) in [(2, attr), (4, attr.bright()), (6, attr.flashing())] {
                screen.fill(
                    Area::new(column, row, 3, if attr.is_flashing() { 1 } else { 2 }),
                    attr,
                );
                screen.put((column + 1, row), char::from(b'0' + color as u8), attr);
            }
        }
        for (row, name) in [(2, "PAPER"), (4, "BRIGHT"), (6, "FLASH")] {
            screen.print((25, row), name, theme::STRONG);
        }

        let letters = FONT.repertoire().filter(|&c| c != ' ');
        for (cell, c) in Area::new(0, 8, 32, 6).cells().zip(letters) {
            let wave = (cell.column + cell.row + self.ticks / 6).rem_euclid(30) / 5;
            screen.put(
                cell,
                c,
                theme::STRONG.with_ink(Color::ALL[2 + wave as usize]),
            );
        }

        shell::print(screen, (0, 15), Text("demo.colours.clash"), theme::HEADING);
        for cell in FIELD.cells() {
            let patch = (cell.column / 4 + (cell.row - FIELD.row) / 3 * 3) as usize;
            let ink = Color::ALL[4 + patch % 4];
            screen.set_attr(cell, Attr::new(ink, Color::ALL[(patch + 1) % 4]).bright());
        }
        for runner in 0..4 {
            let (x, leftward) = bounce(self.ticks + runner * 131, FIELD.width * 8 - 16);
            let (y, _) = bounce(self.ticks / 2 + runner * 23, FIELD.height * 8 - 16);
            let sprite = if self.ticks / 4 % 2 == 0 {
                "mouse"
            } else {
                "mouse-stride"
            };
            screen.stamp(FIELD.at(0, 0).corner().offset(x, y), sprite, leftward);
        }
    }
}

/// A place between 0 and `far` after going to and fro, and whether it is on the way back.
fn bounce(distance: i32, far: i32) -> (i32, bool) {
    let lap = distance.rem_euclid(2 * far);
    (far - (lap - far).abs(), lap > far)
}
