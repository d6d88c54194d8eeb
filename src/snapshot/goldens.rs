//! A test's goldens, judged together at its end.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use super::scripts::Checks;
use super::verifier::{ACCEPT, Verifier};
use crate::host::Capture;
use crate::machine::{Machine, Request};
use crate::screen::Screen;
use crate::script::Script;
use crate::{Error, ErrorKind, Result};

const FILM_SCALE: usize = 2;

/// Checks any number of goldens, and then fails the test with every one that differs.
///
/// The verdict comes at [`finish`](Self::finish), or when it is dropped, so it cannot be
/// forgotten. Each golden is treated as by [`assert_golden`](super::assert_golden).
///
/// ```no_run
/// use xagua::{programs, snapshot::Goldens};
///
/// let mut machine = programs::boot(0, None);
/// let mut goldens = Goldens::in_folder("tests/golden");
/// goldens.film("target/menu.gif")?;
/// goldens.run(&mut machine, "settle")?;
/// goldens.check(&machine, "first-entry.txt");
/// goldens.run(&mut machine, "down")?;
/// goldens.check(&machine, "second-entry.txt");
/// goldens.finish();
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Debug)]
pub struct Goldens {
    folder: PathBuf,
    failures: Vec<Error>,
    verifier: Verifier,
    film: Option<(Capture, PathBuf)>,
    script_failed: bool,
}

impl Goldens {
    /// Starts a run whose goldens are named from this folder.
    pub fn in_folder(folder: impl AsRef<Path>) -> Self {
        Self {
            folder: folder.as_ref().to_owned(),
            failures: Vec::new(),
            verifier: Verifier::new(false),
            film: None,
            script_failed: false,
        }
    }

    /// Films what [`run`](Self::run) plays from now on. The GIF is written if a script fails, a
    /// golden differs or the test panics. Otherwise the one from an earlier failure is removed.
    ///
    /// # Errors
    ///
    /// If the name does not end in `.gif`, or the file cannot be started.
    pub fn film(&mut self, gif: impl AsRef<Path>) -> Result<()> {
        let gif = gif.as_ref();
        if !gif
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("gif"))
        {
            return Err(Error::new("a film's name must end in .gif").about(gif.display()));
        }
        self.film = Some((Capture::create(gif, FILM_SCALE)?, gif.to_owned()));
        Ok(())
    }

    /// Plays a key script, and films it if [`film`](Self::film) was called. Its `check` steps
    /// are as calls of [`check`](Self::check).
    ///
    /// # Errors
    ///
    /// As for [`Machine::run`].
    pub fn run(&mut self, machine: &mut Machine, script: &str) -> Result<()> {
        let mut checks = Checks::new(&self.verifier, &self.folder);
        let played = script.parse::<Script>()?.play(
            machine,
            Request::serve,
            |machine| (self.film.as_mut()).map_or(Ok(()), |(film, _)| film.tick(machine)),
            |machine, _, step| checks.step(machine, step),
        );
        self.failures.extend(checks.failures);
        match played.as_ref().map_err(Error::kind) {
            Ok(()) => {}
            // The film itself could not be written, so it is not whole.
            Err(ErrorKind::Io(_)) => self.film = None,
            Err(_) => self.script_failed = true,
        }
        played
    }

    /// Compares the machine's screen with a golden, and keeps any failure for the end.
    pub fn check(&mut self, machine: &Machine, golden: impl AsRef<Path>) {
        self.note(machine.screen(), machine.is_flashed(), golden.as_ref());
    }

    /// The same for a screen that no machine drew.
    pub fn check_screen(&mut self, screen: &Screen, golden: impl AsRef<Path>) {
        self.note(screen, false, golden.as_ref());
    }

    /// Gives the verdict.
    ///
    /// # Panics
    ///
    /// If any golden differed, or was missing or unreadable.
    #[track_caller]
    pub fn finish(mut self) {
        self.conclude();
    }

    fn note(&mut self, screen: &Screen, flashed: bool, golden: &Path) {
        let verified = self
            .verifier
            .verify(screen, flashed, &self.folder.join(golden));
        self.failures.extend(verified.err());
    }

    #[track_caller]
    fn conclude(&mut self) {
        let failures = std::mem::take(&mut self.failures);
        let failed = !failures.is_empty() || self.script_failed || thread::panicking();
        let mut report: Vec<String> = failures.iter().map(Error::to_string).collect();
        if failures.len() > 1 {
            report.insert(0, format!("{} goldens failed.", failures.len()));
        }
        match self.film.take() {
            Some((film, gif)) if failed => {
                report.push(match film.finish_on(&Screen::new(), false) {
                    Ok(()) => format!("The run is filmed in {}", gif.display()),
                    Err(error) => error.to_string(),
                })
            }
            Some((_, gif)) => drop(fs::remove_file(gif)),
            None => {}
        }
        if failures
            .iter()
            .any(|error| error.kind() == ErrorKind::Mismatch)
        {
            report.push(format!(
                "If the screen is right, run the test with {ACCEPT}=1."
            ));
        }
        // A second panic would end the process, and every other test with it.
        if !failures.is_empty() && !thread::panicking() {
            panic!("{}", report.join("\n\n"));
        } else if !report.is_empty() {
            eprintln!("{}", report.join("\n\n"));
        }
    }
}

impl Drop for Goldens {
    fn drop(&mut self) {
        self.conclude();
    }
}
