//! One golden file: comparing a screen with it, and renewing it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::difference::Difference;
use crate::format::{png, txt};
use crate::host::{Capture, Format};
use crate::screen::Screen;
use crate::{Error, ErrorKind, Reason, Result, text};

/// Room for a picture at the largest scale, uncompressed.
const LARGEST_MIB: u64 = 64;

/// How the screen differs from the golden, if it does. `flashed` is the phase of FLASH.
pub(super) fn compare(screen: &Screen, flashed: bool, golden: &Path) -> Result<Option<Difference>> {
    let compare = || {
        let (format, file) = (format_of(golden)?, File::open(golden)?);
        let mut expected = match format {
            Format::Png => {
                let picture = text::read_bytes(file, LARGEST_MIB).and_then(|it| png::read(&it));
                let picture = picture.map_err(no_golden)?;
                return Ok(Difference::of_pictures(&picture, screen, flashed));
            }
            Format::Txt => txt::read(&text::read_text(file, LARGEST_MIB).map_err(no_golden)?)?,
            _ => {
                let mut expected = read_scr(file).map_err(no_golden)?;
                expected.stripe_border(|line| screen.border()[line]);
                expected
            }
        };
        expected.read_like(screen);
        Ok(Difference::of_screens(&expected, screen))
    };
    compare().map_err(|error: Error| error.about(golden.display()))
}

/// Writes the screen as the golden. A picture keeps its scale.
pub(super) fn renew(screen: &Screen, flashed: bool, golden: &Path) -> Result<()> {
    let prepare = || {
        format_of(golden)?;
        Ok(golden.parent().map_or(Ok(()), fs::create_dir_all)?)
    };
    prepare().map_err(|error: Error| error.about(golden.display()))?;
    let old = fs::read(golden)
        .ok()
        .and_then(|bytes| png::read(&bytes).ok());
    Capture::create(golden, old.map_or(1, |picture| picture.scale))?.finish_on(screen, flashed)
}

pub(super) fn is_missing(error: &Error) -> bool {
    error.kind() == ErrorKind::Io(io::ErrorKind::NotFound)
}

fn no_golden(error: Error) -> Error {
    error.because(Reason::NotAGolden)
}

fn format_of(golden: &Path) -> Result<Format> {
    match Format::of(golden) {
        Ok(format @ (Format::Png | Format::Scr | Format::Txt)) => Ok(format),
        _ => Err(Error::new("a golden's name must end in .txt, .scr or .png")),
    }
}

fn read_scr(file: File) -> Result<Screen> {
    let bytes = text::read_bytes(file, LARGEST_MIB)?;
    let length = bytes.len();
    let wrong_size = |_| Error::new(format!("it is {length} bytes long, and a .scr is 6912"));
    Ok(Screen::from_bytes(bytes.try_into().map_err(wrong_size)?))
}
