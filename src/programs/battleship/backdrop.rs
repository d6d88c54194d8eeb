//! Two warships at sunset: the picture behind the menu, the hand-over and the demo.
//!
//! Everything in front of the sky is a black silhouette, so the colours never clash.

use crate::screen::{Area, Attr, Color, Point, Screen};

const DUSK: [Color; 5] = [
    Color::Black,
    Color::Blue,
    Color::Magenta,
    Color::Red,
    Color::Yellow,
];
pub(super) const SKY: Attr = Attr::new(Color::Black, Color::Yellow).bright();
/// The rows in which the dusk fades, and those of the clear sky in which the ships stand.
const DUSK_ROWS: i32 = DUSK.len() as i32 - 1;
pub(super) const SHIP_ROWS: i32 = 4;
pub(super) const SKY_ROWS: i32 = DUSK_ROWS + SHIP_ROWS;

const SHIP_WIDTH: i32 = 88;
const SHIP_MARGIN: i32 = 8;
const SUN_COLUMNS: std::ops::Range<i32> = 14..18;

/// One of the two ships. The right one is the mirror image of the left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The left edge on the screen of something `width` wide, `x` pixels from this ship's stern.
    pub(super) fn along(self, x: i32, width: i32) -> i32 {
        match self {
            Self::Left => SHIP_MARGIN + x,
            Self::Right => Screen::COLUMNS * 8 - SHIP_MARGIN - x - width,
        }
    }
}

/// Draws the whole scene from row `top` down.
pub(super) fn draw(screen: &mut Screen, top: i32, sea_rows: i32) {
    draw_sky(screen, top);
    for side in Side::BOTH {
        draw_ship(screen, top, side, 0);
    }
    draw_sea(screen, top, sea_rows, 0);
}

pub(super) fn draw_sky(screen: &mut Screen, top: i32) {
    const FADE: [u8; 8] = [0x00, 0x00, 0x00, 0xff, 0x00, 0x00, 0xff, 0xff];
    for (colors, row) in DUSK.windows(2).zip(top..) {
        for cell in Area::new(0, row, Screen::COLUMNS, 1).cells() {
            screen.set_tile(cell, FADE, Attr::new(colors[1], colors[0]).bright());
        }
    }
    screen.fill(
        Area::new(0, top + DUSK_ROWS, Screen::COLUMNS, SHIP_ROWS),
        SKY,
    );
    screen.sprite(
        (SUN_COLUMNS.start, top + SKY_ROWS - 2),
        "sun",
        SKY.with_ink(Color::Red),
    );
    screen.stamp((140, (top + DUSK_ROWS) * 8), "gulls", false);
}

/// Draws a ship `depth` pixels low in the water. The sea, drawn later, hides what is under it.
pub(super) fn draw_ship(screen: &mut Screen, top: i32, side: Side, depth: i32) {
    let corner = Point::new(side.along(0, SHIP_WIDTH), (top + DUSK_ROWS) * 8 + depth);
    screen.stamp(corner, "warship", side == Side::Right);
}

/// Draws the waves, which grow longer and further apart as they come nearer, and drift with `time`.
pub(super) fn draw_sea(screen: &mut Screen, top: i32, rows: i32, time: i32) {
    let sea = Area::new(0, top + SKY_ROWS, Screen::COLUMNS, rows);
    screen.fill(sea, Attr::new(Color::Cyan, Color::Blue));
    let glitter = Area::new(
        SUN_COLUMNS.start,
        sea.row,
        SUN_COLUMNS.len() as i32,
        rows.min(3),
    );
    screen.tint(glitter, Attr::new(Color::Yellow, Color::Blue));
    let depths = (1..).map(|line| (line, line * (line + 5) / 4));
    for (line, depth) in depths.take_while(|&(_, depth)| depth < rows * 8) {
        let (length, spacing) = (2 + line / 2, 13 + 3 * line);
        let drift = if line % 2 == 0 { time } else { -time } / 12;
        let first = (line * line * 7 + drift).rem_euclid(spacing) - spacing;
        let y = sea.row * 8 + depth;
        for x in (first..Screen::COLUMNS * 8).step_by(spacing as usize) {
            screen.line((x, y), (x + length, y));
        }
        if depth < glitter.height * 8 {
            let (middle, reach) = (
                Screen::COLUMNS * 4 + (line + drift).rem_euclid(3) - 1,
                14 - 2 * line,
            );
            screen.line((middle - reach, y), (middle + reach, y));
        }
    }
}
