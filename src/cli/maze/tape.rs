//! `xagua maze tape`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xagua::maze::Moves;
use xagua::programs;

use super::Reading;
use crate::cli::screen::Making;
use crate::cli::{Answer, console, one_of};

#[derive(clap::Args)]
pub(in crate::cli) struct Tape {
    /// A maze file, or a built-in maze's name
    file: PathBuf,
    /// Where to write the tape
    #[arg(short, long, value_name = "OUT.tap")]
    output: PathBuf,
    /// A title screen of your own: any file that `xagua screen` takes
    #[arg(long, value_name = "FILE")]
    title: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// The move rule [default: as for `solve`]
    #[arg(long, value_name = "RULE", help_heading = "Maze", ignore_case = true, value_parser = one_of(Moves::ALL, Moves::name))]
    moves: Option<Moves>,
    #[command(flatten)]
    making: Making,
}

impl Tape {
    pub(super) fn run(self) -> Result<Answer> {
        console::keep_apart(Some(&self.file), &self.output)?;
        let maze = self.reading.read(Some(&self.file))?.into_maze();
        let moves = self.moves.unwrap_or(maze.rule());
        let tape = match &self.title {
            Some(title) => {
                console::keep_apart(Some(title), &self.output)?;
                programs::maze_tape_with(&maze, moves, self.making.read(title)?.screen())
            }
            None => {
                ensure!(
                    self.making == Making::default(),
                    "--flat, --fill, --caption, --border and --number need a --title"
                );
                programs::maze_tape(&maze, moves)
            }
        };
        let tape = tape.with_context(|| self.file.display().to_string())?;
        console::write_or_print(Some(&self.output), |out| out.write_all(&tape))?;
        Ok(Answer::Yes)
    }
}
