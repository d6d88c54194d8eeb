//! Playing a key script with its `check` steps.

use std::path::Path;

use super::verifier::Verifier;
use crate::machine::{Machine, Request};
use crate::script::{Script, Step};
use crate::{Error, ErrorKind, Result};

/// The `check` steps of one run. One that fails does not stop it, so each leaves its picture.
pub(crate) struct Checks<'a> {
    verifier: &'a Verifier,
    folder: &'a Path,
    pub(crate) failures: Vec<Error>,
}

impl<'a> Checks<'a> {
    /// Goldens are named from this folder.
    pub(crate) fn new(verifier: &'a Verifier, folder: &'a Path) -> Self {
        Self {
            verifier,
            folder,
            failures: Vec::new(),
        }
    }

    /// Carries out a step that has been played, if it is a `check`.
    pub(crate) fn step(&mut self, machine: &Machine, step: &Step) {
        if let Step::Check(name) = step {
            let golden = self.folder.join(name);
            let verified = self
                .verifier
                .verify(machine.screen(), machine.is_flashed(), &golden);
            self.failures.extend(verified.err());
        }
    }

    /// All that has failed, as one error. It is a mismatch only if each of them is.
    pub(crate) fn verdict(mut self, played: Result<()>) -> Result<()> {
        self.failures.extend(played.err());
        if self.failures.len() < 2 {
            return self.failures.pop().map_or(Ok(()), Err);
        }
        let worst = self
            .failures
            .iter()
            .map(Error::kind)
            .find(|&it| it != ErrorKind::Mismatch);
        let all: Vec<String> = self.failures.iter().map(Error::to_string).collect();
        Err(Error::of_kind(
            worst.unwrap_or(ErrorKind::Mismatch),
            all.join("\n\n"),
        ))
    }
}

impl Script {
    /// Plays the script on a machine, and calls `watch` after every tick.
    ///
    /// The program's files are on the real disk, unless the script has `disk` steps. The answers to
    /// a tick's requests take one more tick. What it remembers stays in the machine.
    ///
    /// # Errors
    ///
    /// An [`ErrorKind::Mismatch`](crate::ErrorKind::Mismatch), with the screen's text, if an
    /// `expect`, `until`, `settle` or `check` fails. Also a run past 1,000,000 ticks, or an error of `watch`.
    pub fn run(
        &self,
        machine: &mut Machine,
        watch: impl FnMut(&Machine) -> Result<()>,
    ) -> Result<()> {
        let verifier = Verifier::new(false);
        let mut checks = Checks::new(&verifier, Path::new(""));
        let done = |machine: &Machine, _, step: &Step| checks.step(machine, step);
        let played = self.play(machine, Request::serve, watch, done);
        checks.verdict(played)
    }
}

impl Machine {
    /// Plays a key script, given as text. [`Script`] lists the steps.
    ///
    /// # Errors
    ///
    /// If the script is malformed, or as for [`Script::run`].
    pub fn run(&mut self, script: &str) -> Result<()> {
        script.parse::<Script>()?.run(self, |_| Ok(()))
    }
}
