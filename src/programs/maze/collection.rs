//! The mazes that `N` goes round: the built-in ones, and after the last of them the player's own.

use super::roms::{self, MAZES};
use crate::maze::Maze;
use crate::shell::Origin;

#[derive(Default)]
pub(super) struct Collection {
    /// The place of the built-in maze that comes next.
    next: usize,
    own: Option<(Origin, Maze)>,
}

impl Collection {
    /// The built-in maze of this name is on the screen.
    pub(super) fn after(name: &str) -> Self {
        let place = MAZES.iter().position(|rom| rom.name == name);
        Self {
            next: place.map_or(0, |place| place + 1),
            own: None,
        }
    }

    pub(super) fn set_aside(&mut self, origin: Origin, maze: Maze) {
        self.own = Some((origin, maze));
    }

    /// With whether it is the player's own.
    pub(super) fn take_next(&mut self) -> (Origin, Maze, bool) {
        if self.next == MAZES.len() {
            self.next = 0;
            if let Some((origin, maze)) = self.own.take() {
                return (origin, maze, true);
            }
        }
        let rom = &MAZES[self.next];
        self.next += 1;
        (Origin::named(rom.name), roms::parsed(rom), false)
    }
}
