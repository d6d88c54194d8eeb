//! Any picture as a Spectrum screen.
//!
//! `exact` takes back a picture that was a screen. Any other is fitted by `bitmap`, brought near
//! the palette by `tones`, and given its two colours a cell by `cells`. All the arithmetic is in
//! whole numbers, so every platform makes the same bytes.

mod bitmap;
mod cells;
mod exact;
mod tones;

use self::bitmap::{Bitmap, Reducer};
use self::exact::Blocks;
use super::scr;
use crate::Result;
use crate::picture::{File, Rgb};
use crate::screen::{Color, Screen};

const WIDTH: usize = Screen::WIDTH as usize;
const HEIGHT: usize = Screen::HEIGHT as usize;
const BLACK: Rgb = [0; 3];

/// The choices in making a screen of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conversion {
    /// Solid colours, and not shades made of dots.
    pub(crate) is_flat: bool,
    /// Cropped to fill the screen, and not whole between margins.
    pub(crate) fills: bool,
    /// The rows of cells at the bottom that are kept for a caption.
    pub(crate) spare_rows: usize,
}

/// What is kept of a picture's file: enough to convert it in any way.
pub(crate) struct Original {
    bitmap: Bitmap,
    blocks: Option<Blocks>,
}

impl Original {
    pub(super) fn read(file: &File) -> Result<Self> {
        let on_white = Self::read_on(u8::MAX, file)?;
        // A white logo with a transparent ground would vanish.
        let is_pale = |pixel: &Rgb| pixel.iter().all(|&it| it >= 224);
        if on_white.bitmap.pixels.iter().all(is_pale) {
            Self::read_on(0, file)
        } else {
            Ok(on_white)
        }
    }

    fn read_on(paper: u8, file: &File) -> Result<Self> {
        let (width, height) = file.stated_size()?;
        let mut reducer = Reducer::new(width.min(height) as usize);
        let mut blocks = Some(Blocks::default());
        file.rows_on(paper, &mut |row| {
            reducer.push(row);
            blocks = blocks.take().and_then(|it| it.with(row));
            Ok(())
        })?;
        let bitmap = reducer.finish();
        Ok(Self { bitmap, blocks })
    }

    /// The screen that it is a picture of, if it is one.
    pub(super) fn exact(&self) -> Option<Screen> {
        self.blocks.as_ref()?.screen()
    }

    /// Whether a tenth of it is in colour, or its smooth parts come in many shades. Those of a
    /// drawing come in a few, even under an uneven light.
    pub(crate) fn is_like_a_photograph(&self) -> bool {
        const SHADES_OF_A_DRAWING: usize = 6;
        let pixels = &self.bitmap.pixels;
        let luma = |pixel: &Rgb| tones::luma(pixel.map(i32::from));
        let mut shades = [0; 16];
        for (own, near) in pixels.iter().zip(pixels.iter().skip(2)) {
            shades[luma(own) as usize / 16] += usize::from(luma(own).abs_diff(luma(near)) < 8);
        }
        let common = shades.iter().sum::<usize>() / 50;
        shades.iter().filter(|&&count| count > common).count() > SHADES_OF_A_DRAWING
            || pixels.iter().filter(|&&it| !tones::is_grey(it)).count() >= pixels.len().div_ceil(10)
    }

    pub(super) fn converted(&self, conversion: Conversion) -> Screen {
        let room = [WIDTH, HEIGHT - 8 * conversion.spare_rows];
        let has_ground = self.bitmap.ground().is_some();
        let fitted = |bitmap: &Bitmap| bitmap.fitted(room, conversion.fills, has_ground);
        let mut screen = if conversion.is_flat {
            let (poster, is_bright) = tones::poster(&self.bitmap);
            cells::flat(&fitted(&poster), is_bright)
        } else {
            cells::dithered(&tones::vivid(&fitted(&tones::stretched(&self.bitmap))))
        };
        if has_ground {
            screen = scr::framed(screen)
        } else {
            screen.set_border(Color::Black)
        }
        screen
    }
}
