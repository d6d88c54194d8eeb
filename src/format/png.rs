//! A frame as a PNG, and back.

use std::io::{Cursor, Write};

use png::{BitDepth, ColorType, Decoder, Encoder, Transformations};

use super::{checked_scale, enlarged, indexed, palette};
use crate::screen::Frame;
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

/// A picture of the screen at a whole scale, as `0xRRGGBB` pixels.
pub(crate) struct Picture {
    pub(crate) scale: usize,
    pub(crate) pixels: Vec<u32>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Picture> {
    let unreadable = |error| Error::new(format!("it is not a sound PNG: {error}"));
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    let scale = width as usize / Frame::WIDTH;
    if checked_scale(scale).is_err()
        || (width as usize, height as usize) != (Frame::WIDTH * scale, Frame::HEIGHT * scale)
    {
        return Err(Error::new(format!(
            "it is {width}x{height}, and a snapshot is 320x240 times a scale of 1 to 12"
        )));
    }
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let info = reader.next_frame(&mut samples).map_err(unreadable)?;
    let rgb = |pixel: &[u8]| match *pixel {
        [red, green, blue, ..] => u32::from_be_bytes([0, red, green, blue]),
        _ => u32::from(pixel[0]) * 0x01_01_01,
    };
    let pixels = samples
        .chunks_exact(info.color_type.samples())
        .map(rgb)
        .collect();
    Ok(Picture { scale, pixels })
}
