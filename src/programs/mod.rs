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

#[macro_use]
mod rom;

mod basic;
mod battleship;
mod catalogue;
mod contest;
mod demos;
mod launch;
mod load;
mod loading;
mod maze;
mod menu;
mod title;
mod view;

use std::io::Read;

pub use self::catalogue::{Entry, Takes, boot, catalogue, for_file};
pub use self::launch::Launch;
pub use self::maze::{maze_tape, maze_tape_with};
pub use self::rom::Rom;
pub use self::view::{LoadingScreen, ScreenOptions};
use crate::Result;
use crate::machine::Program;
use crate::maze::{Algorithm, Maze, Moves};

/// The built-in mazes.
pub fn mazes() -> &'static [Rom] {
    maze::MAZES
}

/// The built-in fleets, each as an input for the judge.
pub fn fleets() -> &'static [Rom] {
    battleship::FLEETS
}

/// The built-in BASIC listings.
pub fn listings() -> &'static [Rom] {
    basic::LISTINGS
}

/// The demos, each with the key script that plays it.
pub fn demos() -> &'static [Rom] {
    demos::DEMOS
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
    let origin = maze::Origin::of(name, &maze);
    Box::new(maze::Workshop::new(seed, origin, maze, algorithm, moves))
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
    demos::open(seed, name)
}

/// Sinclair BASIC, at its prompt.
pub fn basic(seed: u64) -> Box<dyn Program> {
    basic::prompt(seed)
}

/// Sinclair BASIC, running a listing, a `.tap` or a `.tzx`. `FRAMES` starts at the seed.
///
/// ```
/// use xagua::{Machine, programs};
///
/// let mut machine = Machine::new(programs::basic_with(0, "10 PRINT 6*7".as_bytes())?);
/// machine.run(r#"settle expect "42" expect "0 OK, 10:1""#)?;
/// # Ok::<(), xagua::Error>(())
/// ```
pub fn basic_with(seed: u64, file: impl Read) -> Result<Box<dyn Program>> {
    basic::open(Launch::new(seed).file(file))
}

/// Shows any picture as a screen, or the screens in a `.scr`, `.tap`, `.tzx`, `.sna` or `.z80`.
pub fn view(file: impl Read) -> Result<Box<dyn Program>> {
    view::open(Launch::default().file(file))
}
