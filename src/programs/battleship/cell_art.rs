//! How each thing on a sea looks, at either size. The pixels are in `font/sea.txt`.

use super::target::Blast;
use crate::battleship::{Coord, Heading, Verdict};
use crate::screen::font::FONT;
use crate::screen::{Attr, Cell, Color, Screen, Tile};

pub(super) const WATER: Attr = Attr::new(Color::Cyan, Color::Blue);
pub(super) const SHIP: Attr = Attr::new(Color::White, Color::Blue);
pub(super) const FIRE: Attr = Attr::new(Color::Yellow, Color::Red).bright();
/// Water that holds no more secrets is lit, so that the dark patches show where to search.
const CHARTED: Attr = Attr::new(Color::White, Color::Blue).bright();
/// A miss is faint, and leaves the eye to the wrecks.
const MISSED: Attr = CHARTED.with_ink(Color::Cyan);
const WRECK: Attr = Attr::new(Color::Red, Color::Black).bright();
const FLICKER_TICKS: i32 = 4;

/// How many character cells a cell of the sea takes each way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zoom {
    Small = 1,
    Large = 2,
}

/// The picture of one cell of a sea.
#[derive(Clone, Copy)]
pub(super) struct CellArt {
    /// The names of the small sprite and of the large one.
    sprites: [&'static str; 2],
    heading: Heading,
    attr: Attr,
    is_mirrored: bool,
    /// Whether the grid shows through it.
    is_open_water: bool,
}

impl CellArt {
    pub(super) const MISS: Self = Self::new(["◌", "miss"], MISSED).open_water();
    pub(super) const RULED_OUT: Self = Self::new(["∘", "ruled-out"], MISSED).open_water();
    pub(super) const FIRE: Self = Self::new(["♨", "fire"], FIRE);
    pub(super) const SIGHTS: Self = Self::new(["⌖", "sights"], WATER.with_ink(Color::Yellow));

    const fn new(sprites: [&'static str; 2], attr: Attr) -> Self {
        Self {
            sprites,
            heading: Heading::Across,
            attr,
            is_mirrored: false,
            is_open_water: false,
        }
    }

    const fn open_water(self) -> Self {
        Self {
            is_open_water: true,
            ..self
        }
    }

    /// A hit, whose flames lean one way and the other as `clock` runs.
    pub(super) fn flames(clock: i32) -> Self {
        let is_mirrored = clock / FLICKER_TICKS % 2 == 1;
        Self {
            is_mirrored,
            ..Self::FIRE
        }
    }

    pub(super) fn water(at: Coord) -> Self {
        let swells = [["≈", "swell"], ["∼", "ripples"]];
        Self::new(swells[(at.row() + at.column()) % 2], WATER).open_water()
    }

    /// The part of a ship that has so many cells astern and ahead.
    pub(super) fn ship(astern: usize, ahead: usize, heading: Heading) -> Self {
        let sprites = match (astern, ahead) {
            (0, 0) => ["⋄", "boat"],
            (0, _) => ["⊏", "stern"],
            (_, 0) => ["⊳", "bow"],
            (1, 2..) => ["⊟", "funnels"],
            (3.., 1) => ["⊟", "turret"],
            (3.., 3..) => ["⊟", "funnels"],
            _ => ["⊡", "bridge"],
        };
        Self {
            heading,
            ..Self::new(sprites, SHIP)
        }
    }

    pub(super) fn of_verdict(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Water => Self::MISS,
            Verdict::Hit => Self::FIRE,
            Verdict::Sunk => Self::ship(0, 0, Heading::Across).wrecked(),
        }
    }

    pub(super) fn colored(self, attr: Attr) -> Self {
        Self { attr, ..self }
    }

    pub(super) fn wrecked(self) -> Self {
        self.colored(WRECK)
    }

    /// A cell of a ship that this blast is sinking: it burns, and cools to a wreck.
    pub(super) fn sinking(self, blast: &Blast) -> Self {
        const FLICKER: [Color; 2] = [Color::Yellow, Color::White];
        const EMBERS: [Color; 4] = [Color::White, Color::Yellow, Color::Yellow, Color::Red];
        self.colored(match blast.eighths_cooled() {
            None => FIRE.with_ink(FLICKER[(blast.age as i32 / FLICKER_TICKS % 2) as usize]),
            Some(eighths) => WRECK.with_ink(EMBERS[eighths / 2]),
        })
    }

    /// The splash or the explosion, while it lasts.
    pub(super) fn impact(blast: &Blast) -> Option<Self> {
        let splash = [
            ["spray-1", "splash-1"],
            ["spray-2", "splash-2"],
            ["spray-3", "splash-3"],
        ];
        let explosion = [
            ["spark-1", "blast-1"],
            ["spark-2", "blast-2"],
            ["spark-3", "blast-3"],
        ];
        let frame = blast.frame()?;
        Some(match blast.shot.verdict {
            Verdict::Water => Self::new(splash[frame], CHARTED),
            _ if frame == 0 => Self::new(explosion[frame], FIRE.with_ink(Color::White)),
            _ => Self::new(explosion[frame], FIRE),
        })
    }

    /// Dots the top and the left of open water, more thinly where the cells are small.
    pub(super) fn draw_grid(self, screen: &mut Screen, corner: Cell, zoom: Zoom) {
        let (side, spacing) = (8 * zoom as i32, 4 / zoom as usize);
        for along in (0..side).step_by(spacing).filter(|_| self.is_open_water) {
            screen.plot(corner.corner().offset(along, 0));
            screen.plot(corner.corner().offset(0, along));
        }
    }

    pub(super) fn draw(self, screen: &mut Screen, corner: Cell, zoom: Zoom) {
        let side = zoom as i32;
        let sprite = FONT.sprite(self.sprites[side as usize - 1]);
        for (&tile, index) in sprite.tiles.iter().zip(0..) {
            let (tile, column, row) = if self.is_mirrored {
                (
                    tile.map(u8::reverse_bits),
                    side - 1 - index % side,
                    index / side,
                )
            } else {
                (tile, index % side, index / side)
            };
            match self.heading {
                Heading::Across => screen.set_tile(corner.offset(column, row), tile, self.attr),
                Heading::Down => screen.set_tile(corner.offset(row, column), flip(tile), self.attr),
            }
        }
    }
}

/// Flips a tile about its diagonal.
fn flip(tile: Tile) -> Tile {
    std::array::from_fn(|x| (tile.iter()).fold(0, |bits, line| bits << 1 | line >> (7 - x) & 1))
}
