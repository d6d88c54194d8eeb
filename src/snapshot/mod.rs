//! Golden snapshots: comparing a screen with a stored one.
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
//!
//! [`Goldens`] checks several in one run, and films a run that fails.

mod difference;
mod golden;
mod goldens;
mod picture;
mod scripts;
mod verifier;

use std::path::Path;

pub use self::goldens::Goldens;
#[cfg(feature = "cli")]
pub(crate) use self::{scripts::Checks, verifier::Verifier};
use crate::machine::Machine;
use crate::screen::Screen;
use crate::{Error, Result};

/// Compares the machine's screen with a golden file, and writes nothing.
///
/// # Errors
///
/// An [`ErrorKind::Mismatch`](crate::ErrorKind::Mismatch) that names the cells that differ and
/// shows their rows; or another kind if the golden cannot be read.
pub fn check(machine: &Machine, golden: impl AsRef<Path>) -> Result<()> {
    check_phase(machine.screen(), machine.is_flashed(), golden.as_ref())
}

/// [`check`] for a screen that no machine drew. In a `.png`, FLASH is in its first phase.
pub fn check_screen(screen: &Screen, golden: impl AsRef<Path>) -> Result<()> {
    check_phase(screen, false, golden.as_ref())
}

fn check_phase(screen: &Screen, flashed: bool, golden: &Path) -> Result<()> {
    match golden::compare(screen, flashed, golden)? {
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
    let mut goldens = Goldens::in_folder("");
    goldens.check(machine, golden);
    goldens.finish();
}

/// [`assert_golden`] for a screen that no machine drew.
#[track_caller]
pub fn assert_screen(screen: &Screen, golden: impl AsRef<Path>) {
    let mut goldens = Goldens::in_folder("");
    goldens.check_screen(screen, golden);
    goldens.finish();
}
