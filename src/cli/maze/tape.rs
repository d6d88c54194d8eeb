//! `xagua maze tape`.

use std::path::PathBuf;

use crate::maze::Moves;
use crate::programs;
use anyhow::{Context, Result};

use super::Reading;
use crate::cli::cassette::Cassette;
use crate::cli::{Answer, console, one_of};

#[derive(clap::Args)]
pub(in crate::cli) struct Tape {
    /// A maze file, or a built-in maze's name
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// The move rule [default: as for `solve`]
    #[arg(long, value_name = "RULE", help_heading = "Maze", ignore_case = true, value_parser = one_of(Moves::ALL, Moves::name))]
    moves: Option<Moves>,
    #[command(flatten, next_help_heading = None)]
    cassette: Cassette,
}

impl Tape {
    pub(super) fn run(self) -> Result<Answer> {
        console::keep_apart(Some(&self.file), &self.cassette.output)?;
        let maze = self.reading.read(Some(&self.file))?.into_maze();
        let moves = self.moves.unwrap_or(maze.rule());
        let tape = programs::maze_tape(&maze, moves, self.cassette.title()?.as_ref());
        let tape = tape.with_context(|| self.file.display().to_string())?;
        self.cassette.write(tape)?;
        Ok(Answer::Yes)
    }
}
