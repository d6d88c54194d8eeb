//! The battle seen from the side: two ships that fire at each other, burn and settle. Each stands
//! for a whole fleet.

use super::flight::Flight;
use super::target::Target;
use crate::battleship::Verdict;
use crate::screen::font::FONT;
use crate::screen::{Area, Attr, Color, Point, Screen};

pub(super) const SKY: Attr = Attr::new(Color::Black, Color::Yellow).bright();
/// Places along the large ship, in pixels from its stern.
const MUZZLE: i32 = 73;
const SHORT_OF_THE_BOW: i32 = 88;
const DECKS: [i32; 5] = [56, 8, 40, 64, 24];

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
}

/// The pictures of one size.
pub(super) struct Scale {
    ship: &'static str,
    ship_size: (i32, i32),
    smoke: &'static str,
    splash: &'static str,
    blast: &'static str,
    /// Of the smoke, the splash and the blast.
    side: i32,
    /// Above the horizon.
    deck_height: i32,
    flame_height: i32,
    arc_height: i32,
}

impl Scale {
    pub(super) const LARGE: Self = Self {
        ship: "warship",
        ship_size: (88, 32),
        smoke: "smoke",
        splash: "splash",
        blast: "blast",
        side: 16,
        deck_height: 10,
        flame_height: 24,
        arc_height: 17,
    };
    pub(super) const SMALL: Self = Self {
        ship: "gunboat",
        ship_size: (32, 16),
        smoke: "wisp",
        splash: "spray",
        blast: "spark",
        side: 8,
        deck_height: 5,
        flame_height: 16,
        arc_height: 6,
    };
}

/// Where the two ships stand. The sky is drawn before them, and the sea after.
pub(super) struct Stage {
    /// From one stern to the other, down to the horizon.
    pub(super) area: Area,
    pub(super) scale: Scale,
}

impl Stage {
    /// The corner of a picture `width` wide, `x` pixels from a stern and `height` over the horizon.
    fn corner(&self, side: Side, x: i32, width: i32, height: i32) -> Point {
        let horizon = self.area.at(0, self.area.height).corner();
        let x = match side {
            Side::Left => x,
            Side::Right => self.area.width * 8 - x - width,
        };
        horizon.offset(x, -height)
    }

    /// A place along the large ship, on a ship of this stage.
    fn scaled(&self, x: i32) -> i32 {
        x * self.scale.ship_size.0 / Scale::LARGE.ship_size.0
    }

    /// Draws a ship so many pixels low in the water.
    pub(super) fn draw_hull(&self, screen: &mut Screen, side: Side, depth: i32) {
        let (width, height) = self.scale.ship_size;
        let corner = self.corner(side, 0, width, height - depth.min(height));
        screen.stamp(corner, self.scale.ship, side == Side::Right);
    }

    /// The ship of the fleet on `home`. It settles and smokes with its losses, and burns while one
    /// of the fleet does.
    pub(super) fn draw_ship(
        &self,
        screen: &mut Screen,
        side: Side,
        home: &Target,
        foundering: i32,
        clock: i32,
    ) {
        let Scale {
            side: size,
            deck_height,
            ..
        } = self.scale;
        let ships = home.sea.ships();
        let losses = ((ships - home.sea.afloat()) * DECKS.len()).div_ceil(ships);
        let depth = (losses as i32 / 2 + foundering).min(self.scale.ship_size.1);
        self.draw_hull(screen, side, depth);
        for &deck in &DECKS[..losses] {
            let x = self.scaled(deck) - size / 2;
            let corner = self.corner(side, x.max(0), size, deck_height + size - depth);
            screen.stamp(corner, self.scale.smoke, (clock / 10 + deck / 8) % 2 == 0);
        }
        if home.is_on_fire() {
            let corner = self.corner(
                side,
                self.scaled(DECKS[1]) / 8 * 8,
                8,
                self.scale.flame_height,
            );
            draw_tinted(screen, corner, "flames", Color::Red, clock / 4 % 2 == 0);
        }
        self.draw_impact(screen, side, home);
    }

    fn draw_impact(&self, screen: &mut Screen, side: Side, home: &Target) {
        let Some((blast, frame)) = home.blast.as_ref().and_then(|it| Some((it, it.frame()?)))
        else {
            return;
        };
        let deck = DECKS[home.score.hits as usize % DECKS.len()];
        let (sprite, x, ink) = match blast.shot.verdict {
            Verdict::Water => (self.scale.splash, SHORT_OF_THE_BOW, Color::Blue),
            _ => (self.scale.blast, deck, Color::Red),
        };
        let size = self.scale.side;
        let corner = self.corner(side, self.scaled(x) / 8 * 8, size, size);
        draw_tinted(
            screen,
            corner,
            &format!("{sprite}-{}", 1 + frame),
            ink,
            false,
        );
    }

    /// The shell that this side has fired, and the flash of its gun.
    pub(super) fn draw_shell(&self, screen: &mut Screen, firing: Side, flight: Flight) {
        let (muzzle, height) = (self.scaled(MUZZLE), self.scale.deck_height * 7 / 5);
        let [from, to] = [firing, firing.other()].map(|side| self.corner(side, muzzle, 0, height));
        let shell = flight.along(from, to, self.scale.arc_height);
        screen.fill_rectangle(shell.offset(-1, 0), shell.offset(1, 1));
        if 3 * flight.age < flight.ticks {
            let corner = self.corner(firing, muzzle, 8, height + self.scale.side / 2);
            screen.stamp(corner, "spark-2", false);
        }
    }
}

fn draw_tinted(screen: &mut Screen, corner: Point, sprite: &str, ink: Color, mirrored: bool) {
    screen.stamp(corner, sprite, mirrored);
    screen.tint(FONT.sprite(sprite).area(corner), SKY.with_ink(ink));
}
