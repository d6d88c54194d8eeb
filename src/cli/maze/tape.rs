//! `xagua maze tape`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xagua::maze::Moves;
use xagua::programs;

use super::Reading;
use crate::cli::{Answer, console, one_of};

#[derive(clap::Args)]
pub(in crate::cli) struct Tape {
    /// A maze file, or a built-in maze's name
    file: PathBuf,
    /// Where to write the tape
    #[arg(short, long, value_name = "OUT.tap")]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// The move rule [default: as for `solve`]
    #[arg(long, value_name = "RULE", help_heading = "Maze", ignore_case = true, value_parser = one_of(Moves::ALL, Moves::name))]
    moves: Option<Moves>,
}

impl Tape {
    pub(super) fn run(self) -> Result<Answer> {
        console::keep_apart(Some(&self.file), &self.output)?;
        let maze = self.reading.read(Some(&self.file))?.into_maze();
        let tape = programs::maze_tape(&maze, self.moves.unwrap_or(maze.rule()))
            .with_context(|| self.file.display().to_string())?;
        console::write_or_print(Some(&self.output), |out| out.write_all(&tape))?;
        Ok(Answer::Yes)
    }
}
