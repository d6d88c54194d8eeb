//! Where the maze on the screen came from.

use super::roms::{MAZES, parsed};
use crate::maze::{Generator, Maze};
use crate::programs::rom::Rom;

#[derive(Clone)]
pub(in crate::programs) enum Origin {
    BuiltIn(&'static Rom),
    Generated(Generator),
    /// The player's, under this title, and the built-in maze that comes after it.
    Own(String, Option<&'static Rom>),
    /// Left unsaved by an earlier run, so there is nothing to come back to if it is dropped.
    Recovered(String),
}

impl Origin {
    /// A maze is a built-in one only if it has that one's walls as well as its name.
    pub(in crate::programs) fn of(name: &str, maze: &Maze) -> Self {
        let is_it = |rom: &&Rom| rom.name == name && parsed(rom) == *maze;
        let own = || Self::own(name);
        MAZES.iter().find(is_it).map_or_else(own, Self::BuiltIn)
    }

    pub(super) fn own(title: &str) -> Self {
        Self::Own(title.to_owned(), MAZES.first())
    }

    pub(super) fn title(&self) -> &str {
        match self {
            Self::BuiltIn(rom) => rom.name,
            Self::Generated(generator) => generator.name(),
            Self::Own(title, _) | Self::Recovered(title) => title,
        }
    }

    /// The built-in maze that comes next; none after the last.
    pub(super) fn next(&self) -> Option<&'static Rom> {
        match self {
            Self::BuiltIn(rom) => MAZES.iter().skip_while(|it| it.name != rom.name).nth(1),
            Self::Own(_, next) => *next,
            Self::Generated(_) | Self::Recovered(_) => MAZES.first(),
        }
    }
}
