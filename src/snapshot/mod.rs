//! Golden snapshots: comparing a machine's screen with a stored one.
//!
//! A golden is a `.txt` (text, colours, pixels and border, made to be read in a diff), a `.scr`
//! (screen memory) or a `.png` (the picture, at any scale).
//!
//! ```no_run
//! use xagua::{programs, snapshot};
//!
//! let mut machine = programs::boot(0, None);
//! machine.run("settle down")?;
//! snapshot::assert_golden(&machine, "tests/golden/second-entry.txt");
//! # Ok::<(), xagua::Error>(())
//! ```

mod difference;

use std::fs::{self, File};
use std::io;
use std::path::Path;

use self::difference::Difference;
use crate::format::{png, txt};
use crate::host::{Capture, Format, write_file};
use crate::machine::Machine;
use crate::screen::Screen;
use crate::{Error, ErrorKind, Result, text};

const ACCEPT: &str = "XAGUA_ACCEPT";
/// Room for a picture at the largest scale, uncompressed.
const LARGEST_GOLDEN_MIB: u64 = 64;

/// Compares the machine's screen with a golden file, and writes nothing.
///
/// # Errors
///
/// An [`ErrorKind::Mismatch`] that names the cells that differ and shows their rows; or another
/// kind if the golden cannot be read.
pub fn check(machine: &Machine, golden: impl AsRef<Path>) -> Result<()> {
    let golden = golden.as_ref();
    match compare(machine, golden)? {
        Some(difference) => Err(Error::mismatch(difference.report).about(golden.display())),
        None => Ok(()),
    }
}

/// Fails a test unless the machine's screen matches a golden file.
///
/// A failure shows the rows that differ, and leaves a picture of the difference beside the golden
/// as `NAME.diff.png`. With `XAGUA_ACCEPT=1` in the environment, it writes the golden instead.
///
/// # Panics
///
/// If the screen differs, or the golden is missing or unreadable.
#[track_caller]
pub fn assert_golden(machine: &Machine, golden: impl AsRef<Path>) {
    let accept = std::env::var_os(ACCEPT).is_some_and(|value| !value.is_empty() && value != "0");
    if let Err(error) = verify(machine, golden.as_ref(), accept) {
        panic!("{error}\nIf this screen is right, run the test with {ACCEPT}=1.");
    }
}

fn verify(machine: &Machine, golden: &Path, accept: bool) -> Result<()> {
    let picture = golden.with_extension("diff.png");
    match compare(machine, golden) {
        Ok(None) => {}
        _ if accept => {
            golden_format(golden)?;
            golden.parent().map_or(Ok(()), fs::create_dir_all)?;
            // A picture keeps its scale.
            let old = fs::read(golden)
                .ok()
                .and_then(|bytes| png::read(&bytes).ok());
            Capture::create(golden, old.map_or(1, |picture| picture.scale))?.finish(machine)?;
        }
        Ok(Some(difference)) => {
            let drawn = match write_file(&picture, |out| png::write(out, &difference.picture, 3)) {
                Ok(()) => format!("The difference is drawn in {}", picture.display()),
                Err(error) => error.to_string(),
            };
            return Err(
                Error::mismatch(format!("{}\n{drawn}", difference.report)).about(golden.display())
            );
        }
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::NotFound) => {
            let (golden, screen) = (golden.display(), machine.screen().text());
            return Err(Error::mismatch(format!(
                "{golden} is missing. The screen is:\n{screen}"
            )));
        }
        Err(error) => return Err(error),
    }
    // A picture left by an earlier failure would now mislead; usually there is none.
    let _ = fs::remove_file(picture);
    Ok(())
}

fn golden_format(golden: &Path) -> Result<Format> {
    match Format::of(golden) {
        Ok(format @ (Format::Png | Format::Scr | Format::Txt)) => Ok(format),
        _ => Err(Error::new("a golden's name must end in .txt, .scr or .png")),
    }
}

fn compare(machine: &Machine, golden: &Path) -> Result<Option<Difference>> {
    let compare = || {
        let (format, file, actual) = (
            golden_format(golden)?,
            File::open(golden)?,
            machine.screen(),
        );
        if format == Format::Txt {
            let expected = txt::read(&text::read_text(file, LARGEST_GOLDEN_MIB)?)?;
            return Ok(Difference::of_screens(&expected, actual));
        }
        let bytes = text::read_bytes(file, LARGEST_GOLDEN_MIB)?;
        if format == Format::Png {
            return Ok(Difference::of_pictures(&png::read(&bytes)?, machine));
        }
        let wrong_size = |bytes: Vec<u8>| {
            Error::new(format!(
                "it is {} bytes long, and a .scr is 6912",
                bytes.len()
            ))
        };
        let mut expected = Screen::from_bytes(bytes.try_into().map_err(wrong_size)?);
        expected.stripe_border(|line| actual.border()[line]);
        Ok(Difference::of_screens(&expected, actual))
    };
    compare().map_err(|error: Error| error.about(golden.display()))
}
