//! The computer's own programs, and the mazes, fleets and demos that are built into it.
//!
//! ```
//! use xagua::maze::{Algorithm, Maze, Moves};
//! use xagua::programs;
//!
//! let maze: Maze = "0 1\n1 0".parse()?;
//! let program = programs::maze_with(0, "corner", maze, Algorithm::Mouse, Moves::Four);
//! let mut machine = programs::boot(0, Some(program));
//! machine.run(r#"until "No hi ha camí!!" escape expect "Battleship""#)?;
//! # Ok::<(), xagua::Error>(())
//! ```

/// A [`Rom`] whose text is the file `roms/FOLDER/NAME.EXTENSION`.
macro_rules! rom {
    ($folder:literal, $name:literal, $extension:literal, $about:literal) => {
        Rom {
            name: $name,
            about: $about,
            text: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/roms/",
                $folder,
                "/",
                $name,
                $extension
            )),
        }
    };
}

mod battleship;
mod contest;
mod demos;
mod loader;
mod maze;
mod menu;
mod title;
mod view;

use std::io::Read;

pub use self::maze::maze_tape;
use crate::Result;
use crate::machine::{Machine, Program};
use crate::maze::{Algorithm, Maze, Moves};

/// A text that is built into the computer.
#[derive(Debug)]
pub struct Rom {
    name: &'static str,
    about: &'static str,
    text: &'static str,
}

impl Rom {
    /// The name that stands for it on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in a few words.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Its file in `roms/`.
    pub fn text(&self) -> &'static str {
        self.text
    }
}

/// The built-in mazes.
pub fn mazes() -> &'static [Rom] {
    maze::MAZES
}

/// The built-in fleets, each as an input for the judge.
pub fn fleets() -> &'static [Rom] {
    battleship::FLEETS
}

/// The demos, each with the key script that plays it.
pub fn demos() -> &'static [Rom] {
    demos::DEMOS
}

/// Switches the computer on at its menu, or with a program running from which Escape leads there.
pub fn boot(seed: u64, program: Option<Box<dyn Program>>) -> Machine {
    let mut machine = Machine::new(menu::Menu::new(seed));
    if let Some(program) = program {
        machine.open(program);
    }
    machine
}

/// The maze workshop, on the first built-in maze.
pub fn maze(seed: u64) -> Box<dyn Program> {
    Box::new(maze::Workshop::built_in(seed))
}

/// The maze workshop, on this maze.
pub fn maze_with(
    seed: u64,
    name: &str,
    maze: Maze,
    algorithm: Algorithm,
    moves: Moves,
) -> Box<dyn Program> {
    Box::new(maze::Workshop::new(seed, name, maze, algorithm, moves))
}

/// Battleship, at its choice of games.
pub fn battleship(seed: u64) -> Box<dyn Program> {
    battleship::lobby(seed)
}

/// Battleship, replaying the shots of an input for the judge.
pub fn battleship_with(seed: u64, judge_input: impl Read) -> Result<Box<dyn Program>> {
    battleship::replay(seed, judge_input)
}

/// The practice manual, at its list or at the problem with this id.
pub fn contest(problem: Option<&str>) -> Result<Box<dyn Program>> {
    contest::open(problem)
}

/// The demo of this name, or the list of them.
pub fn demo(seed: u64, name: Option<&str>) -> Result<Box<dyn Program>> {
    match name {
        Some(name) => demos::named(name, seed),
        None => Ok(Box::new(demos::Foyer::new(seed))),
    }
}

/// Shows a `.scr`, or the screen in a `.tap`.
pub fn view(file: impl Read) -> Result<Box<dyn Program>> {
    Ok(Box::new(view::View::read(file)?))
}
