//! The look of a television: colour that bleeds sideways, a glow around what is bright, and a dark
//! gap between the scanlines. The first two are worked out on the small picture, so their cost does
//! not grow with the window.

use std::fmt;

use crate::Result;
use crate::format::checked_scale;
use crate::machine::Machine;
use crate::screen::Frame;

/// Red, green and blue.
type Light = [i16; 3];

/// Enlarges a [`Frame`] as a television would show it.
///
/// ```
/// use xagua::{Frame, Television};
///
/// let mut television = Television::new(3)?;
/// assert_eq!(television.show(&Frame::new()).len(), 960 * 720);
/// # Ok::<(), xagua::Error>(())
/// ```
pub struct Television {
    scale: usize,
    pixels: Vec<u32>,
}

impl Television {
    /// The key under which the look is [remembered](Machine::remembered), as `on` or `off`.
    pub const KEY: &str = "television";

    /// One whose picture is 320x240 times `scale`.
    ///
    /// # Errors
    ///
    /// Unless the scale is 1 to 12.
    pub fn new(scale: usize) -> Result<Self> {
        let pixels = vec![0; Frame::WIDTH * Frame::HEIGHT * checked_scale(scale)?.pow(2)];
        Ok(Self { scale, pixels })
    }

    /// The picture's `0xRRGGBB` pixels, row after row.
    pub fn show(&mut self, frame: &Frame) -> &[u32] {
        let (small, scale) = (softened(frame), self.scale);
        let lines = self.pixels.chunks_exact_mut(Frame::WIDTH * scale);
        for (y, line) in lines.enumerate() {
            let source = &small[y / scale * Frame::WIDTH..][..Frame::WIDTH];
            let light = scanline(y % scale, scale);
            for (wide, &pixel) in line.chunks_exact_mut(scale).zip(source) {
                wide.fill(dimmed(pixel, light));
            }
        }
        &self.pixels
    }

    pub(super) fn is_chosen(machine: &Machine) -> bool {
        machine.memory().peek_at(Self::KEY) == Some("on")
    }
}

impl fmt::Debug for Television {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Television at scale {}", self.scale)
    }
}

/// The frame's pixels with their bleed and glow.
pub(super) fn softened(frame: &Frame) -> Vec<u32> {
    let light = |pixel: &u32| [16, 8, 0].map(|shift| (pixel >> shift & 0xFF) as i16);
    let sharp: Vec<Light> = frame.pixels().iter().map(light).collect();
    let smeared = blurred(&sharp, 1);
    let halo = blurred(&blurred(&blurred(&smeared, 2), Frame::WIDTH), Frame::WIDTH);
    let brightness = |[red, green, blue]: Light| (3 * red + 4 * green + blue) / 8;
    let pixel = |((&sharp, &smeared), &halo): ((&Light, &Light), &Light)| {
        // The signal carries brightness in finer detail than colour.
        let detail = (brightness(sharp) - brightness(smeared)) * 3 / 4;
        (0..3).fold(0, |pixel, channel| {
            let bled = smeared[channel] + detail;
            let glow = (halo[channel] - bled).max(0) / 4 + halo[channel] / 8;
            pixel << 8 | (bled + glow).clamp(0, 0xFF) as u32
        })
    };
    sharp.iter().zip(&smeared).zip(&halo).map(pixel).collect()
}

/// Mixes each pixel with the two that are so far before and after it. A row's end meets the next
/// row's start, where both are border.
fn blurred(lights: &[Light], distance: usize) -> Vec<Light> {
    let mut mixed = lights.to_vec();
    let around = (lights.as_flattened().iter()).zip(lights[2 * distance..].as_flattened());
    for (own, (before, after)) in mixed[distance..].as_flattened_mut().iter_mut().zip(around) {
        *own = (before + 2 * *own + after) >> 2;
    }
    mixed
}

/// How much light, out of 256, falls on one of the `scale` rows that show a line of the frame.
pub(super) fn scanline(row: usize, scale: usize) -> u32 {
    const DARKEST: usize = 104;
    (256 - DARKEST * row.pow(3) / (scale - 1).max(1).pow(3)) as u32
}

pub(super) fn dimmed(pixel: u32, light: u32) -> u32 {
    (((pixel & 0xFF_00FF) * light) & 0xFF00_FF00 | ((pixel & 0xFF00) * light) & 0xFF_0000) >> 8
}
