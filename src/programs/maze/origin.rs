//! Where the maze on the screen came from.

use super::roms::{MAZES, parsed};
use crate::maze::{Generator, Maze};
use crate::programs::rom::Rom;
use crate::ui;

#[derive(Clone)]
pub(in crate::programs) enum Origin {
    BuiltIn(&'static Rom),
    Generated(Generator),
    /// The player's.
    Own {
        title: String,
        /// Its title before it was first saved, if that is to stay on the screen.
        former: Option<String>,
        /// The built-in maze that comes after it.
        next: Option<&'static Rom>,
    },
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
        Self::Own {
            title: title.to_owned(),
            former: None,
            next: MAZES.first(),
        }
    }

    pub(super) fn saved_as(&self, title: &str, keeps_former: bool) -> Self {
        let former = self.former().unwrap_or(self.title());
        Self::Own {
            title: title.to_owned(),
            former: (keeps_former && former != title).then(|| former.to_owned()),
            next: self.next(),
        }
    }

    /// The player's maze as it comes round again, after the last built-in one.
    pub(super) fn set_aside(mut self) -> Option<Self> {
        let Self::Own { next, .. } = &mut self else {
            return None;
        };
        *next = MAZES.first();
        Some(self)
    }

    fn former(&self) -> Option<&str> {
        match self {
            Self::Own { former, .. } => former.as_deref(),
            _ => None,
        }
    }

    /// The title in so many columns, as `new←former` if a former one stays. That is the last to be cut.
    pub(super) fn heading(&self, room: i32) -> String {
        let Some(former) = self.former() else {
            return ui::fitted(self.title(), room);
        };
        match room - 1 - ui::width(former) {
            ..=0 => ui::fitted(former, room),
            left => format!("{}←{former}", ui::fitted(self.title(), left)),
        }
    }

    pub(super) fn title(&self) -> &str {
        match self {
            Self::BuiltIn(rom) => rom.name,
            Self::Generated(generator) => generator.name(),
            Self::Own { title, .. } | Self::Recovered(title) => title,
        }
    }

    /// The built-in maze that comes next; none after the last.
    pub(super) fn next(&self) -> Option<&'static Rom> {
        match self {
            Self::BuiltIn(rom) => MAZES.iter().skip_while(|it| it.name != rom.name).nth(1),
            Self::Own { next, .. } => *next,
            Self::Generated(_) | Self::Recovered(_) => MAZES.first(),
        }
    }
}
