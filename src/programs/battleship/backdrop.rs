//! Two warships at sunset: the picture behind the menu, the hand-over and the demo.
//!
//! Everything in front of the sky is a black silhouette, so the colours never clash.

use super::gunnery::{SKY, Scale, Side, Stage};
use crate::screen::{Area, Attr, Color, Screen};

const DUSK: [Color; 5] = [
    Color::Black,
    Color::Blue,
    Color::Magenta,
    Color::Red,
    Color::Yellow,
];
/// The rows in which the dusk fades, and those of the clear sky in which the ships stand.
const DUSK_ROWS: i32 = DUSK.len() as i32 - 1;
const SHIP_ROWS: i32 = 4;
pub(super) const SKY_ROWS: i32 = DUSK_ROWS + SHIP_ROWS;

const SUN_COLUMN: i32 = 14;
const SUN_WIDTH: i32 = 4;
const WAVES: Attr = Attr::new(Color::Cyan, Color::Blue);

/// Where the ships stand in a scene that starts on row `top`.
pub(super) const fn stage(top: i32) -> Stage {
    Stage {
        area: Area::new(1, top + DUSK_ROWS, Screen::COLUMNS - 2, SHIP_ROWS),
        scale: Scale::LARGE,
    }
}

/// Draws the whole scene from row `top` down.
pub(super) fn draw(screen: &mut Screen, top: i32, sea_rows: i32) {
    draw_sky(screen, top);
    for side in Side::BOTH {
        stage(top).draw_hull(screen, side, 0);
    }
    draw_waves(screen, top, sea_rows, 0);
}

/// A row for each step from one colour to the next.
pub(super) fn draw_dusk(screen: &mut Screen, top: i32, colors: &[Color]) {
    const FADE: [u8; 8] = [0x00, 0x00, 0x00, 0xff, 0x00, 0x00, 0xff, 0xff];
    for (colors, row) in colors.windows(2).zip(top..) {
        for cell in Area::new(0, row, Screen::COLUMNS, 1).cells() {
            screen.set_tile(cell, FADE, Attr::new(colors[1], colors[0]).bright());
        }
    }
}

pub(super) fn draw_sky(screen: &mut Screen, top: i32) {
    draw_dusk(screen, top, &DUSK);
    screen.fill(
        Area::new(0, top + DUSK_ROWS, Screen::COLUMNS, SHIP_ROWS),
        SKY,
    );
    screen.sprite(
        (SUN_COLUMN, top + SKY_ROWS - 2),
        "sun",
        SKY.with_ink(Color::Red),
    );
    screen.stamp((140, (top + DUSK_ROWS) * 8), "gulls", false);
}

/// The sea of a scene that starts on row `top`.
pub(super) fn draw_waves(screen: &mut Screen, top: i32, rows: i32, time: i32) {
    draw_sea(
        screen,
        Area::new(0, top + SKY_ROWS, Screen::COLUMNS, rows),
        Some(SUN_COLUMN),
        time,
    );
}

/// A narrow strip of sea.
pub(super) fn draw_ripples(screen: &mut Screen, area: Area, time: i32) {
    const RIPPLES: [u8; 8] = [0, 0xc0, 0, 0x0e, 0, 0, 0x78, 0];
    for cell in area.cells() {
        let drift = (3 * cell.column + time / 4) as u32;
        screen.set_tile(cell, RIPPLES.map(|line| line.rotate_right(drift)), WAVES);
    }
}

/// Draws waves across the screen, which grow longer and further apart as they come nearer, and drift
/// with `time`. They glitter under a sun, if one starts in some column.
pub(super) fn draw_sea(screen: &mut Screen, sea: Area, sun: Option<i32>, time: i32) {
    screen.fill(sea, WAVES);
    let glitter = sun.map(|column| Area::new(column, sea.row, SUN_WIDTH, sea.height.min(3)));
    if let Some(glitter) = glitter {
        screen.tint(glitter, WAVES.with_ink(Color::Yellow));
    }
    let depths = (1..).map(|line| (line, line * (line + 5) / 4));
    for (line, depth) in depths.take_while(|&(_, depth)| depth < sea.height * 8) {
        let (length, spacing) = (2 + line / 2, 13 + 3 * line);
        let drift = if line % 2 == 0 { time } else { -time } / 12;
        let first = (line * line * 7 + drift).rem_euclid(spacing) - spacing;
        let y = sea.row * 8 + depth;
        for x in (first..Screen::COLUMNS * 8).step_by(spacing as usize) {
            screen.line((x, y), (x + length, y));
        }
        if let Some(glitter) = glitter.filter(|glitter| depth < glitter.height * 8) {
            let (middle, reach) = (
                glitter.column * 8 + SUN_WIDTH * 4 + (line + drift).rem_euclid(3) - 1,
                14 - 2 * line,
            );
            screen.line((middle - reach, y), (middle + reach, y));
        }
    }
}
