//! How each thing on a sea looks, at either size. The pixels are in `font/sea.txt`.

use super::target::{BLAST_TICKS, Blast, FRAME_TICKS, SINKING_TICKS};
use crate::battleship::{Coord, Heading, Verdict};
use crate::screen::font::FONT;
use crate::screen::{Attr, Cell, Color, Screen, Tile};

pub(super) const WATER: Attr = Attr::new(Color::Cyan, Color::Blue);
pub(super) const SHIP: Attr = Attr::new(Color::White, Color::Blue);
pub(super) const FIRE: Attr = Attr::new(Color::Yellow, Color::Red).bright();
/// Water that holds no more secrets is lit, so that the dark patches show where to search.
const CHARTED: Attr = Attr::new(Color::White, Color::Blue).bright();
const WRECK: Attr = CHARTED;
/// The pixels of a wreck that show through the water.
const SUBMERGED: Tile = [0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55];
const WHOLE: Tile = [0xff; 8];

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
    mask: Tile,
}

impl CellArt {
    pub(super) const MISS: Self = Self::new(["◌", "miss"], CHARTED);
    pub(super) const RULED_OUT: Self = Self::new(["∘", "ruled-out"], CHARTED);
    pub(super) const FIRE: Self = Self::new(["♨", "fire"], FIRE);
    pub(super) const SIGHTS: Self = Self::new(["⌖", "sights"], WATER.with_ink(Color::Yellow));

    const fn new(sprites: [&'static str; 2], attr: Attr) -> Self {
        Self {
            sprites,
            heading: Heading::Across,
            attr,
            mask: WHOLE,
        }
    }

    pub(super) fn water(at: Coord) -> Self {
        let swells = [["≈", "swell"], ["∼", "ripples"]];
        Self::new(swells[(at.row() + at.column()) % 2], WATER)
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
            sprites,
            heading,
            attr: SHIP,
            mask: WHOLE,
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
        Self {
            attr: WRECK,
            mask: SUBMERGED,
            ..self
        }
    }

    /// A cell of a ship that this blast is sinking: it burns, and the water closes over it.
    pub(super) fn sinking(self, blast: &Blast) -> Self {
        const BURNING_TICKS: u32 = 28;
        const FLICKER_TICKS: u32 = 4;
        let Some(age) = blast.age.checked_sub(BURNING_TICKS) else {
            let inks = [Color::Yellow, Color::White];
            return self.colored(FIRE.with_ink(inks[(blast.age / FLICKER_TICKS % 2) as usize]));
        };
        let drowned = (age * 8 / (SINKING_TICKS - BURNING_TICKS)) as usize;
        let mut mask = WHOLE;
        mask[..drowned].copy_from_slice(&SUBMERGED[..drowned]);
        Self {
            attr: WRECK,
            mask,
            ..self
        }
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
        let frame = (blast.age < BLAST_TICKS).then_some(blast.age / FRAME_TICKS)? as usize;
        Some(match blast.shot.verdict {
            Verdict::Water => Self::new(splash[frame], CHARTED),
            _ if frame == 0 => Self::new(explosion[frame], FIRE.with_ink(Color::White)),
            _ => Self::new(explosion[frame], FIRE),
        })
    }

    pub(super) fn draw(self, screen: &mut Screen, corner: Cell, zoom: Zoom) {
        let side = zoom as i32;
        let sprite = FONT.sprite(self.sprites[side as usize - 1]);
        for (&tile, index) in sprite.tiles.iter().zip(0..) {
            let tile = std::array::from_fn(|line| tile[line] & self.mask[line]);
            let (column, row) = (index % side, index / side);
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
