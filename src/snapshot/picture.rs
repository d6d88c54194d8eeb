//! How two screens differ, as a picture: the expected one, the actual one, and a map of the faults.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::format::png;
use crate::screen::{Cell, Font, Frame};

const CAPTIONS: [&str; 3] = ["expected", "actual", "difference"];
const SCALE: usize = 2;
const GAP: usize = 8;
const CAPTION_HEIGHT: usize = 16;
const PANEL_WIDTH: usize = Frame::WIDTH + GAP;
const WIDTH: usize = CAPTIONS.len() * PANEL_WIDTH + GAP;
const HEIGHT: usize = CAPTION_HEIGHT + Frame::HEIGHT + GAP;
/// No Spectrum colour, so that a border shows against it.
const GROUND: u32 = 0x30_30_38;
const WHITE: u32 = 0xFF_FF_FF;
const WRONG_PIXEL: u32 = 0xFF_FF_00;

pub(super) struct Comparison {
    expected: Vec<u32>,
    actual: Frame,
    /// The cells that differ, which they may do with no wrong pixel: in FLASH, or in an unused ink.
    cells: BTreeSet<Cell>,
}

impl Comparison {
    pub(super) fn new(expected: Vec<u32>, actual: Frame, cells: Vec<Cell>) -> Self {
        Self {
            expected,
            actual,
            cells: cells.into_iter().collect(),
        }
    }

    pub(super) fn write(&self, out: impl Write) -> io::Result<()> {
        let font = Font::default();
        let pixels: Vec<u32> = (0..HEIGHT * SCALE)
            .flat_map(|y| (0..WIDTH * SCALE).map(move |x| (x / SCALE, y / SCALE)))
            .map(|(x, y)| self.pixel(x, y, &font).unwrap_or(GROUND))
            .collect();
        png::write_rgb(out, WIDTH * SCALE, &pixels)
    }

    fn pixel(&self, x: usize, y: usize, font: &Font) -> Option<u32> {
        let (panel, x) = (x / PANEL_WIDTH, (x % PANEL_WIDTH).checked_sub(GAP)?);
        let Some(y) = y.checked_sub(CAPTION_HEIGHT) else {
            let glyph = font.glyph(CAPTIONS[panel].chars().nth(x / 8)?);
            let line = glyph.get(y.checked_sub(CAPTION_HEIGHT / 4)?)?;
            return (line << (x % 8) & 0x80 != 0).then_some(WHITE);
        };
        let place = y * Frame::WIDTH + x;
        let (expected, actual) = (*self.expected.get(place)?, self.actual.pixels()[place]);
        match panel {
            // What is transparent in a golden shows the ground.
            0 => (expected <= WHITE).then_some(expected),
            1 => Some(actual),
            _ if expected != actual => Some(WRONG_PIXEL),
            _ if self.cells.contains(&Frame::cell_at(x, y)) => {
                Some(0xD0_00_00 | (tone(actual) * 0x01_01))
            }
            _ => Some(tone(actual) * 0x01_01_01),
        }
    }
}

/// A grey for each of the eight colours, all well apart, and well above black but for black.
fn tone(rgb: u32) -> u32 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(|channel| u32::from(channel > 0));
    match green << 2 | red << 1 | blue {
        0 => 0,
        number => 48 + number * 16,
    }
}
