//! The title picture: the loading demo's, and the maze tape's.

use crate::rng::Rng;
use crate::screen::{Area, Attr, Color, Screen};
use crate::ui::{self, theme};

/// The picture leaves this row black, for the ROM to print a file's name on.
pub(super) const SPARE_ROW: i32 = 21;

pub(super) fn picture() -> Screen {
    let mut screen = Screen::new();
    screen.clear(theme::STRONG);
    let mut rng = Rng::new(1986);
    for _ in 0..70 {
        screen.plot((rng.below(256) as i32, rng.below(112) as i32));
    }

    screen.print_large((1, 0), "xagua", 6, theme::STRONG);
    let rainbow = [
        Color::White,
        Color::Red,
        Color::Yellow,
        Color::Green,
        Color::Cyan,
        Color::Magenta,
    ];
    for (ink, row) in rainbow.into_iter().zip(0..) {
        screen.tint(Area::new(1, row, 30, 1), theme::STRONG.with_ink(ink));
    }
    ui::centered(
        &mut screen,
        Area::new(0, 6, 32, 1),
        "and the labyrinth",
        theme::HEADING,
    );

    screen.sprite((1, 8), "title-mouse", theme::STRONG);
    screen.sprite((22, 11), "title-cheese", theme::ACCENT);
    screen.fill(
        Area::new(0, 17, 32, 1),
        Attr::new(Color::White, Color::Red).bright(),
    );
    for cell in Area::new(0, 18, 32, SPARE_ROW - 18).cells() {
        screen.put(cell, '▤', Attr::new(Color::Blue, Color::Cyan));
    }
    ui::centered(
        &mut screen,
        Area::new(0, 22, 32, 1),
        "after Pili Lizaso, Elhuyar 1986",
        theme::TEXT,
    );
    screen
}
