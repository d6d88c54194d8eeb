//! `xagua play`.

use std::path::PathBuf;

use anyhow::Result;
use xagua::programs::Entry;

use super::launch::{self, Launch};
use super::{Answer, console, scale};

#[derive(clap::Parser)]
#[command(after_help = "Examples:
  xagua play maze my-maze.txt --algorithm bfs
  xagua play demo tour --scale 4
  xagua play battleship --record game.keys

In the window, F2 saves a picture and F3 turns the sound off or on.")]
pub(super) struct Play {
    #[arg(default_value = "menu", ignore_case = true, value_parser = launch::program())]
    program: &'static Entry,
    /// The window opens at 320x240 times this, 1 to 12
    #[arg(long, value_name = "N", default_value = "3", value_parser = scale)]
    scale: usize,
    /// The same seed gives the same game [default: a new one, shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the run as a key script, which `snap --script` replays
    #[arg(long, value_name = "SCRIPT_FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    launch: Launch,
}

impl Play {
    pub(super) fn run(self) -> Result<Answer> {
        if let (Some(file), Some(record)) = (&self.launch.file, &self.record) {
            console::keep_apart(Some(file), record)?;
        }
        let seed = console::seed_or_fresh(self.seed);
        let machine = self.launch.boot(self.program, seed)?;
        show(
            machine,
            self.scale,
            self.record.as_ref().map(|path| (path, self.heading(seed))),
        )?;
        Ok(Answer::Yes)
    }

    /// A recording opens with the command that replays it, and with its seed.
    fn heading(&self, seed: u64) -> String {
        let file = self
            .launch
            .file
            .as_ref()
            .map(|file| format!(" {file:?}"))
            .unwrap_or_default();
        let options = self.launch.reading.spelled() + &self.launch.solving.spelled();
        format!(
            "# Replay: xagua snap {}{file}{options} --script THIS_FILE\nseed {seed}",
            self.program.name()
        )
    }
}

#[cfg(feature = "window")]
fn show(
    mut machine: xagua::Machine,
    scale: usize,
    record: Option<(&PathBuf, String)>,
) -> Result<()> {
    let mut window = xagua::Window::new().scale(scale);
    if let Some((path, heading)) = record {
        window = window.record(path, &heading);
    }
    Ok(window.run(&mut machine)?)
}

#[cfg(not(feature = "window"))]
fn show(_: xagua::Machine, _: usize, _: Option<(&PathBuf, String)>) -> Result<()> {
    anyhow::bail!(
        "this build has no window (the cargo feature `window`); `xagua snap` runs the same programs without a display"
    )
}
