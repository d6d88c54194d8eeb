//! `--mouse` and `--shooter` of `play` and `snap`: a person's own program, as the machine's device.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::console;
use super::maze::{Reading, Solving, read_for_mice};
use crate::Machine;
use crate::judge::players::device::Players;
use crate::judge::players::roster::nickname;
use crate::maze::micromouse::Method;
use crate::programs::{self, OwnMouse, Shooter};

/// Mice are written for mazes of its kind.
const USUAL_MAZE: &str = "micromouse";

#[derive(clap::Args, Default)]
pub(super) struct Guests {
    /// Watch this mouse, which speaks the protocol of the simulator mms. Give two for a race
    #[arg(
        long,
        value_name = "PROGRAM",
        help_heading = "Your own programs",
        conflicts_with = "algorithm"
    )]
    mouse: Vec<PathBuf>,
    /// Watch or duel this shooter, which speaks the protocol of `battleship shoot`
    #[arg(
        long,
        value_name = "PROGRAM",
        help_heading = "Your own programs",
        conflicts_with = "mouse"
    )]
    shooter: Option<PathBuf>,
}

/// Where a machine will run, which decides what becomes of its device.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Host {
    Window,
    Script,
    /// The script has the device's lines, so no program is started.
    Recording,
}

impl Guests {
    /// The program of ours that shows them, if there are any.
    pub(super) fn program(&self) -> Option<&'static str> {
        let maze = (!self.mouse.is_empty()).then_some("maze");
        maze.or(self.shooter.as_ref().map(|_| "battleship"))
    }

    pub(super) fn boot(
        &self,
        file: Option<&Path>,
        (reading, solving): (&Reading, &Solving),
        seed: u64,
        host: Host,
    ) -> Result<Machine> {
        let (mut machine, words, maze) = if let Some(word) = &self.shooter {
            ensure!(
                file.is_none(),
                "a shooter fires at random fleets, so leave the file out"
            );
            let screen = Shooter::new(&nickname(word), seed);
            (
                programs::boot(seed, Some(Box::new(screen))),
                vec![word.clone()],
                None,
            )
        } else {
            ensure!(
                self.mouse.len() <= 2,
                "two mice race at a time; `maze trial` takes more"
            );
            let maze = read_for_mice(reading, file.unwrap_or(USUAL_MAZE.as_ref()), solving.moves)?;
            let ours = Method::ALL.map(|it| PathBuf::from(it.name()));
            let others = ours.into_iter().filter(|it| !self.mouse.contains(it));
            let words = Vec::from_iter(self.mouse.iter().cloned().chain(others));
            let names = words.iter().map(|it| nickname(it)).collect();
            let screen = OwnMouse::new(maze.clone(), names, self.mouse.len() == 2);
            (
                programs::boot(seed, Some(Box::new(screen))),
                words,
                Some(maze),
            )
        };
        if host != Host::Recording {
            machine.plug(Players::new(words, maze, host == Host::Script)?);
        }
        Ok(machine)
    }

    /// The files that no output may replace.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        self.mouse.iter().chain(&self.shooter).map(PathBuf::as_path)
    }

    /// These options as they would be typed.
    pub(super) fn spelled(&self) -> String {
        let option = self.shooter.as_ref().map_or("mouse", |_| "shooter");
        let each = self
            .files()
            .map(|it| format!(" --{option}={}", console::quoted(it)));
        each.collect()
    }
}
