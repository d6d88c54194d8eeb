//! Where the maze on the screen came from.

use super::roms::{MAZES, parsed};
use crate::maze::{Generator, Maze};
use crate::programs::rom::Rom;

#[derive(Clone)]
pub(in crate::programs) enum Origin {
    BuiltIn(&'static Rom),
    Generated(Generator),
    /// The player's, under this title.
    Own(String),
}

impl Origin {
    /// A maze is a built-in one only if it has that one's walls as well as its name.
    pub(in crate::programs) fn of(name: &str, maze: &Maze) -> Self {
        let is_it = |rom: &&Rom| rom.name == name && parsed(rom) == *maze;
        let own = || Self::Own(name.to_owned());
        MAZES.iter().find(is_it).map_or_else(own, Self::BuiltIn)
    }

    pub(super) fn title(&self) -> &str {
        match self {
            Self::BuiltIn(rom) => rom.name,
            Self::Generated(generator) => generator.name(),
            Self::Own(title) => title,
        }
    }

    /// The built-in maze that comes next; none after the last.
    pub(super) fn next(&self) -> Option<&'static Rom> {
        match self {
            Self::BuiltIn(rom) => MAZES.iter().skip_while(|it| it.name != rom.name).nth(1),
            Self::Generated(_) | Self::Own(_) => MAZES.first(),
        }
    }
}
