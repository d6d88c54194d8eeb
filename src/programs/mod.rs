//! The computer's own programs, and the mazes, fleets and demos that are built into it.
//!
//! ```
//! use xagua::programs::{self, Launch};
//!
//! let maze = "0 1 1\n1 1 1\n1 1 0".as_bytes();
//! let mut machine = programs::named("maze")?.boot(Launch::new(0).file(maze))?;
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
mod entry;
mod launch;
mod loading;
#[cfg(feature = "cli")]
mod logbook;
mod maze;
mod night;
mod pictures;
mod records;
mod tape;
mod title;
mod view;

use std::io::Read;

pub use self::catalogue::{boot, catalogue, for_file, named};
pub use self::entry::{Entry, Takes};
pub use self::launch::Launch;
pub use self::rom::Rom;
pub use self::view::{LoadingScreen, ScreenOptions};
#[cfg(feature = "cli")]
pub(crate) use self::{
    basic::{LISTINGS, interpreter, watching},
    battleship::{FLEETS, Shooter},
    maze::MAZES,
    maze::OwnMouse,
    maze::maze_tape,
    title::titled_tape,
};
use crate::Result;
use crate::machine::Program;

/// Battleship, replaying the shots of an input for the judge.
pub fn battleship_with(seed: u64, judge_input: impl Read) -> Result<Box<dyn Program>> {
    battleship::replay(seed, judge_input)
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
