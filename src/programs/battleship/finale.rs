//! The picture that ends a duel: the player's ship, dressed with flags or going down by the stern.

use super::gunnery::SKY;
use super::{backdrop, panel};
use crate::screen::Color::{Black, Blue, Cyan, Green, Magenta, Red, Yellow};
use crate::screen::font::FONT;
use crate::screen::{Area, Point, Screen, Tile};
use crate::shell::{Text, theme};

const HEADLINE_ROW: i32 = 2;
/// From under the headline down to the sea.
const HEAVENS: Area = Area::new(0, 4, Screen::COLUMNS, 11);
const SEA: Area = Area::new(0, 15, Screen::COLUMNS, 2);
const HORIZON: i32 = SEA.row * 8;
/// The middle of the warship's waterline, in its sprite.
const AMIDSHIPS: Point = Point::new(44, 28);

/// The cosine and the sine, in fifths, of the angle by which a bow is raised.
type Trim = (i32, i32);
const LEVEL: Trim = (5, 0);
const FOUNDERING: Trim = (4, 3);

pub(super) fn draw_victory(screen: &mut Screen) {
    const SUN_COLUMN: i32 = 28;
    draw_stars(screen);
    for (column, sprite, ink) in [
        (0, "firework", Magenta),
        (3, "sparkles", Cyan),
        (26, "sparkles", Red),
        (29, "firework", Green),
    ] {
        screen.sprite((column, 1), sprite, theme::STRONG.with_ink(ink));
    }
    let victory = Text("battleship.duel.victory");
    panel::draw_headline(screen, HEADLINE_ROW, victory, theme::ACCENT);
    screen.fill(HEAVENS, SKY);
    backdrop::draw_dusk(screen, HEAVENS.row, &[Black, Blue, Magenta, Red, Yellow]);
    screen.sprite((SUN_COLUMN, SEA.row - 2), "sun", SKY.with_ink(Red));
    screen.stamp((200, HORIZON - 50), "gulls", false);
    draw_warship(screen, 90, 2, LEVEL);
    let masthead = Point::new(100, HORIZON - 54);
    for end in [Point::new(6, HORIZON - 16), Point::new(170, HORIZON - 16)] {
        draw_bunting(screen, masthead, end);
    }
    screen.stamp((186, HORIZON - 16), "lifeboat", false);
    backdrop::draw_sea(screen, SEA, Some(SUN_COLUMN), 0);
}

pub(super) fn draw_defeat(screen: &mut Screen) {
    const SUN: Point = Point::new(128, HORIZON - 8);
    const SUN_RADIUS: i32 = 76;
    screen.fill(HEAVENS, SKY.with_paper(Red));
    // The night is ink, like the ships, so that nothing clashes at the sun's edge.
    for y in HEAVENS.row * 8..HORIZON {
        let is_glow = match HORIZON - y {
            ..16 => true,
            height @ 16..32 => height % 2 == 1,
            height => height < 48 && height % 4 == 3,
        };
        let is_sun = |x: i32| (x - SUN.x).pow(2) + (y - SUN.y).pow(2) < SUN_RADIUS.pow(2);
        for x in (0..Screen::COLUMNS * 8).filter(|&x| !is_glow && !is_sun(x)) {
            screen.plot((x, y));
        }
    }
    draw_stars(screen);
    let defeat = Text("battleship.duel.lost");
    panel::draw_headline(screen, HEADLINE_ROW, defeat, theme::BAD);
    screen.stamp((SUN.x - 24, HORIZON - 72), "gulls", false);
    draw_warship(screen, SUN.x - 8, 2, FOUNDERING);
    screen.stamp((SUN.x + 40, HORIZON - 16), "lifeboat", false);
    screen.stamp((8, HORIZON - 15), "gunboat", false);
    backdrop::draw_sea(screen, SEA, None, 0);
    screen.tint(SEA, theme::TEXT.with_ink(Blue).bright());
    screen.tint(Area::new(7, SEA.row, 18, SEA.height), theme::BAD);
}

fn draw_stars(screen: &mut Screen) {
    const FAINT: Tile = [0, 0, 0, 0x10, 0, 0, 0, 0];
    const BRIGHT: Tile = [0, 0, 0x08, 0x1c, 0x08, 0, 0, 0];
    const LEFT: [(i32, i32); 6] = [(1, 2), (7, 1), (5, 4), (2, 7), (8, 3), (4, 1)];
    const RIGHT: [(i32, i32); 5] = [(27, 5), (24, 1), (30, 7), (29, 2), (25, 3)];
    let stars = [BRIGHT, FAINT, FAINT].into_iter().cycle();
    for (cell, star) in LEFT.into_iter().chain(RIGHT).zip(stars) {
        screen.set_tile(cell, star, theme::STRONG);
    }
}

/// Draws what is above the water of a ship whose middle is `x` pixels from the left.
fn draw_warship(screen: &mut Screen, x: i32, zoom: i32, (cosine, sine): Trim) {
    let mut upright = Screen::new();
    upright.stamp((0, 0), "warship", false);
    let reach = FONT.sprite("warship").width() * zoom / 2;
    for down in -reach..0 {
        for across in -reach..reach {
            let ahead = (cosine * across - sine * down).div_euclid(5 * zoom);
            let below = (sine * across + cosine * down).div_euclid(5 * zoom);
            if upright.is_ink(AMIDSHIPS.offset(ahead, below)) {
                screen.plot((x + across, HORIZON + down));
            }
        }
    }
}

/// A line with pennants hanging from it.
fn draw_bunting(screen: &mut Screen, from: Point, to: Point) {
    const PENNANTS: i32 = 9;
    screen.line(from, to);
    for pennant in 1..PENNANTS {
        let (x, y) = (to.x - from.x, to.y - from.y);
        let top = from.offset(x * pennant / PENNANTS, y * pennant / PENNANTS);
        for down in 0..6 {
            let half = 2 - down / 2;
            screen.line(top.offset(-half, down), top.offset(half, down));
        }
    }
}
