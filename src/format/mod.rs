//! File formats: data in, bytes out, and back. Nothing here opens a file.

pub(crate) mod avi;
pub(crate) mod gif;
pub(crate) mod png;
#[cfg(feature = "programs")]
mod screen_file;
pub(crate) mod tap;
pub(crate) mod txt;
pub(crate) mod wav;

use std::io;

#[cfg(feature = "programs")]
pub(crate) use self::screen_file::{Conversion, ScreenFile};
use crate::screen::{Color, Frame};
use crate::{Error, ErrorKind, Result};

/// How many times a picture may be enlarged.
pub(crate) fn checked_scale(scale: usize) -> Result<usize> {
    const LARGEST: usize = 12;
    match scale {
        1..=LARGEST => Ok(scale),
        _ => Err(Error::new(format!(
            "a scale of {scale} is past the limit: 1 to {LARGEST}"
        ))),
    }
}

/// The eight colours and then their bright forms, as red, green and blue bytes.
fn palette() -> Vec<u8> {
    let colors = [false, true]
        .into_iter()
        .flat_map(|bright| Color::ALL.map(|color| color.rgb(bright)));
    colors
        .flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1))
        .collect()
}

/// A frame as places in the [`palette`]. Only a bright channel has its lowest bit set.
fn indexed(frame: &Frame) -> Vec<u8> {
    let index = |&rgb: &u32| {
        let [_, red, green, blue] = rgb.to_be_bytes();
        ((red | green | blue) & 1) << 3 | (green >> 7) << 2 | (red >> 7) << 1 | blue >> 7
    };
    frame.pixels().iter().map(index).collect()
}

fn enlarged<'a>(rows: impl Iterator<Item = &'a [u8]>, scale: usize) -> Vec<u8> {
    let mut pixels = Vec::new();
    for row in rows {
        let start = pixels.len();
        pixels.extend(
            row.iter()
                .flat_map(|&pixel| std::iter::repeat_n(pixel, scale)),
        );
        let wide_row = start..pixels.len();
        (1..scale).for_each(|_| pixels.extend_from_within(wide_row.clone()));
    }
    pixels
}

/// Our pictures and sounds are always well formed, so an encoder can only fail to write.
fn unwritten(error: impl std::fmt::Display) -> Error {
    Error::of_kind(ErrorKind::Io(io::ErrorKind::Other), error)
}
