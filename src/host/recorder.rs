//! The file of a key script that is being recorded in the window.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::disk_thread::{DiskThread, Job};
use super::{Capture, Driver};
use crate::machine::Machine;
use crate::{Error, Result, text};

/// How often the file is brought up to date.
const RENEWAL: Duration = Duration::from_secs(1);

/// Keeps the recording's file up to date.
pub(super) struct Recorder {
    path: PathBuf,
    /// When it was last written; none while it is being written.
    renewed: Option<Instant>,
    pub(super) is_stale: bool,
    pub(super) failure: Option<Error>,
}

impl Recorder {
    pub(super) fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            renewed: Some(Instant::now()),
            is_stale: false,
            failure: None,
        }
    }

    pub(super) fn renew_if_due(&mut self, driver: &Driver<&mut Machine>, disk: &DiskThread) {
        if self.is_stale && self.renewed.is_some_and(|when| when.elapsed() >= RENEWAL) {
            let script = driver.recording().unwrap_or_default();
            disk.send(Job::Recording(self.path.clone(), script));
            (self.renewed, self.is_stale) = (None, false);
        }
    }

    /// Saves the screen as a new golden beside the script, which is to check it. Returns its name.
    pub(super) fn add_check(&mut self, driver: &mut Driver<&mut Machine>) -> Result<String> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = text::printable(&stem).replace('\n', " ");
        let mut names = (1..).map(|nth: u64| format!("{stem}-{nth}.txt"));
        let name = names
            .find(|it| !self.path.with_file_name(it).exists())
            .unwrap_or_default();
        Capture::create(self.path.with_file_name(&name), 1)?.finish(driver.machine())?;
        driver.record_check(&name);
        self.is_stale = true;
        Ok(name)
    }

    /// A failure must not end the game, and the next renewal tries again.
    pub(super) fn was_renewed(&mut self, written: Result<()>) {
        self.renewed = Some(Instant::now());
        self.is_stale |= written.is_err();
        self.failure = written.err();
    }
}
