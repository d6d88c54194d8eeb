//! A frame as a PNG, and a PNG as a golden picture or a sprite.

use std::io::{Cursor, Write};

use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Transformations};

use super::{checked_scale, enlarged, indexed, palette};
use crate::screen::{Frame, Pixel, Sprite};
use crate::{Error, Result};

pub(crate) fn write(out: impl Write, frame: &Frame, scale: usize) -> std::io::Result<()> {
    let mut encoder = Encoder::new(
        out,
        (Frame::WIDTH * scale) as u32,
        (Frame::HEIGHT * scale) as u32,
    );
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&enlarged(indexed(frame).chunks(Frame::WIDTH), scale))?;
    Ok(writer.finish()?)
}

/// Writes `0xRRGGBB` pixels, so many to a row, in any colours.
pub(crate) fn write_rgb(out: impl Write, width: usize, pixels: &[u32]) -> std::io::Result<()> {
    let mut encoder = Encoder::new(out, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(ColorType::Rgb);
    let samples = pixels
        .iter()
        .flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples.collect::<Vec<u8>>())?;
    Ok(writer.finish()?)
}

/// A picture of the screen at a whole scale.
pub(crate) struct Picture {
    pub(crate) scale: usize,
    /// As `0xTTRRGGBB`, where `TT` is transparency: only an opaque pixel can equal a frame's.
    pub(crate) pixels: Vec<u32>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Picture> {
    let (scale, pixels) = decode(bytes, |width, height| {
        let scale = width / Frame::WIDTH;
        let is_whole = (width, height) == (Frame::WIDTH * scale, Frame::HEIGHT * scale);
        checked_scale(scale)
            .ok()
            .filter(|_| is_whole)
            .ok_or_else(|| {
                Error::new(format!(
                    "it is {width}x{height}, and a snapshot is 320x240 times a scale of 1 to 12"
                ))
            })
    })?;
    Ok(Picture { scale, pixels })
}

impl Sprite {
    /// A sprite from a PNG file's bytes. What is more than half transparent is clear. Of the rest,
    /// the darker tones are ink and the lighter ones paper; a single tone is ink.
    ///
    /// For a light figure on a dark ground, take its [`inverse`](Self::inverse).
    ///
    /// # Errors
    ///
    /// If it is not a PNG, is damaged, or is more than 4096 pixels a side.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let ((width, height), pixels) = decode(bytes, Self::checked_size)?;
        let tone = |pixel: &u32| {
            let [transparency, red, green, blue] = pixel.to_be_bytes().map(u32::from);
            (transparency < 128).then_some(3 * red + 6 * green + blue)
        };
        let tones = || pixels.iter().filter_map(tone);
        let middle = tones()
            .min()
            .unwrap_or(0)
            .midpoint(tones().max().unwrap_or(0));
        let pixel = |x, y| match tone(&pixels[(y * width + x) as usize]) {
            Some(tone) if tone <= middle => Pixel::Ink,
            Some(_) => Pixel::Paper,
            None => Pixel::Clear,
        };
        Ok(Self::from_fn(width, height, pixel))
    }
}

/// The pixels, as in a [`Picture`]. `admit` judges the size before any room is made for them.
fn decode<T>(bytes: &[u8], admit: impl FnOnce(usize, usize) -> Result<T>) -> Result<(T, Vec<u32>)> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err(Error::new("it is not a PNG file"));
    }
    let damaged = |error| match error {
        DecodingError::IoError(_) => Error::new("the PNG file is cut short"),
        error => Error::new(format!("the PNG file is damaged: {error}")),
    };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let admitted = admit(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let info = reader.next_frame(&mut samples).map_err(damaged)?;
    let pixel = |samples: &[u8]| {
        u32::from_be_bytes(match *samples {
            [red, green, blue, alpha] => [!alpha, red, green, blue],
            [red, green, blue] => [0, red, green, blue],
            [grey, alpha] => [!alpha, grey, grey, grey],
            _ => [0, samples[0], samples[0], samples[0]],
        })
    };
    let pixels = samples.chunks_exact(info.color_type.samples()).map(pixel);
    Ok((admitted, pixels.collect()))
}
