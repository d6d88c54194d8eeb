//! What `play` and `snap` share: from a program's name and its file to a running machine.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use xagua::Machine;
use xagua::programs::{self, Entry, Takes};

use super::console::{self, Input};
use super::maze::{Reading, Solving};

/// Parses a program's name, and lets help and completions list the catalogue.
pub(super) fn program() -> impl TypedValueParser<Value = &'static Entry> {
    let entries = || programs::catalogue().iter();
    let names = entries().map(|entry| PossibleValue::new(entry.name()).help(entry.about()));
    PossibleValuesParser::new(names).try_map(move |name| {
        let entry = entries().find(|entry| entry.name().eq_ignore_ascii_case(&name));
        entry.ok_or("there is no such program")
    })
}

#[derive(Args, Default)]
pub(super) struct Launch {
    /// What the program opens: see `xagua list`
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) reading: Reading,
    #[command(flatten)]
    pub(super) solving: Solving,
}

impl Launch {
    pub(super) fn boot(&self, program: &Entry, seed: u64) -> Result<Machine> {
        let has_maze_options =
            self.reading != Reading::default() || self.solving != Solving::default();
        ensure!(
            program.name() == "maze" || !has_maze_options,
            "--algorithm, --moves, --start, --goal, --wall and --invert are for the maze program"
        );
        let (reading, solving) = (self.reading.options()?, &self.solving);
        let launch = programs::Launch::new(seed).maze(reading, solving.algorithm, solving.moves);
        let Some(path) = self.file.as_deref() else {
            return Ok(program.boot(launch)?);
        };
        let typed = path.to_string_lossy();
        if program.takes() != Takes::File {
            return Ok(program.boot(launch.name(&typed))?);
        }
        let input = Input::open_or_built_in(Some(path), program.roms())?;
        let name = input.name.clone();
        let launch = launch.noting(move |note| console::say(format_args!("{name}: note: {note}")));
        let launch = match path.file_name().filter(|&name| name != "-") {
            _ if input.is_built_in => launch.name(&typed),
            Some(title) => launch.name(&title.to_string_lossy()).file(input.reader),
            None => launch.file(input.reader),
        };
        program.boot(launch).context(input.name)
    }
}
