//! What `play` and `snap` share: from a program's name and its file to a running machine.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use xagua::{Machine, Program, programs};

use super::console::Input;
use super::maze::{Reading, Solving};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Name {
    /// The start-up menu
    Menu,
    /// The mouse and its workshop; FILE is a maze, or a built-in maze's name
    Maze,
    /// Battleship; FILE is a judge input, or a built-in fleet's name
    Battleship,
    /// The ProgramaMe practice manual; FILE is a problem's id
    Contest,
    /// The demos; FILE is a demo's name
    Demo,
    /// Shows a picture; FILE is a .scr, or a .tap that holds a screen
    View,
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
    pub(super) fn boot(&self, name: Name, seed: u64) -> Result<Machine> {
        let has_maze_options =
            self.reading != Reading::default() || self.solving != Solving::default();
        ensure!(
            name == Name::Maze || !has_maze_options,
            "--algorithm, --moves, --start, --goal, --wall and --invert are for the maze program"
        );
        let file = self.file.as_deref();
        let word = file.map(Path::to_string_lossy);
        let program = match (name, file) {
            (Name::Menu, None) => return Ok(programs::boot(seed, None)),
            (Name::Menu, Some(_)) => bail!("the menu opens no file"),
            (Name::Maze, _) => self.maze(seed)?,
            (Name::Battleship, None) => programs::battleship(seed),
            (Name::Battleship, Some(_)) => Input::open_or_built_in(file, programs::fleets())?
                .parse(|input| programs::battleship_with(seed, input))?,
            (Name::Contest, _) => programs::contest(word.as_deref())?,
            (Name::Demo, _) => programs::demo(seed, word.as_deref())?,
            (Name::View, Some(_)) => Input::open(file)?.parse(programs::view)?,
            (Name::View, None) => bail!("view needs a FILE: a .scr, or a .tap that holds a screen"),
        };
        Ok(programs::boot(seed, Some(program)))
    }

    fn maze(&self, seed: u64) -> Result<Box<dyn Program>> {
        let (name, maze) = match &self.file {
            Some(file) => (
                file.file_name().unwrap_or_default().to_string_lossy(),
                self.reading.read(Some(file))?,
            ),
            None => {
                let first = &programs::mazes()[0];
                (
                    first.name().into(),
                    self.reading.parse(Input::built_in(first))?,
                )
            }
        };
        let maze = maze.into_maze();
        let (algorithm, moves) = self.solving.on(&maze);
        Ok(programs::maze_with(
            seed,
            if name == "-" { "maze" } else { &name },
            maze,
            algorithm,
            moves,
        ))
    }
}
