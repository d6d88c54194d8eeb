//! What the commands that write a tape share: its file, and its title screen.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::console;
use super::screen::Making;
use crate::format::wav;
use crate::{Screen, tape};

#[derive(clap::Args)]
pub(super) struct Cassette {
    /// Write a .tap, a .tzx, or a .wav that a real Spectrum loads through a cable
    #[arg(short, long, value_name = "OUT")]
    pub(super) output: PathBuf,
    /// A screen to show while it loads: any file that `xagua screen` takes
    #[arg(long, value_name = "PICTURE")]
    title: Option<PathBuf>,
    #[command(flatten)]
    making: Making,
}

impl Cassette {
    pub(super) fn title(&self) -> Result<Option<Screen>> {
        ensure!(
            self.title.is_some() || self.making == Making::default(),
            "--flat, --fill, --caption, --border and --number need a --title"
        );
        let read = |title: &Path| {
            console::keep_apart(Some(title), &self.output)?;
            Ok(self.making.read(title)?.screen().clone())
        };
        self.title.as_deref().map(read).transpose()
    }

    /// A name with no extension, such as `-`, gets the `.tap` as it is.
    pub(super) fn write(&self, tap: Vec<u8>) -> Result<()> {
        let extension = self.output.extension().unwrap_or_default();
        let bytes = match extension.to_ascii_lowercase().to_str() {
            Some("tap" | "") => tap,
            Some("tzx") => tape::to_tzx(&tap),
            Some("wav") => wav::of_tape(&tap)?,
            _ => bail!(
                "cannot write {}: a tape's name must end in .tap, .tzx or .wav",
                self.output.display()
            ),
        };
        console::write_or_print(Some(&self.output), |out| out.write_all(&bytes))
    }
}
