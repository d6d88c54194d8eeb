//! The kinds of game.

use super::records::Record;
use crate::battleship::{Level, Rules};
use crate::shell::Text;

/// Who plays, and how.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// A duel with the computer.
    Computer(Level),
    /// A duel between two players.
    Pair,
    /// Roy fires at a fleet that the computer hides.
    RoyAlone,
    /// Roy fires at a fleet that Johnny hides.
    JohnnyHides,
}

impl Mode {
    pub(super) const ALL: [Self; 6] = [
        Self::Computer(Level::Easy),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Hard),
        Self::Pair,
        Self::RoyAlone,
        Self::JohnnyHides,
    ];

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    pub(super) fn title(self) -> Text {
        self.words().0
    }

    /// Its title, and a line about it.
    pub(super) fn words(self) -> (Text, Text) {
        match self {
            Self::Computer(Level::Easy) => (Text("battleship.easy"), Text("battleship.easy.about")),
            Self::Computer(Level::Normal) => {
                (Text("battleship.normal"), Text("battleship.normal.about"))
            }
            Self::Computer(Level::Hard) => (Text("battleship.hard"), Text("battleship.hard.about")),
            Self::Pair => (Text("battleship.pair"), Text("battleship.pair.about")),
            Self::RoyAlone => (Text("battleship.alone"), Text("battleship.alone.about")),
            Self::JohnnyHides => (Text("battleship.hide"), Text("battleship.hide.about")),
        }
    }

    /// What it is called in the memory.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Pair => "pair",
            Self::RoyAlone => "alone",
            Self::JohnnyHides => "hidden",
        }
    }

    pub(super) fn shooters(self) -> usize {
        match self {
            Self::Computer(_) | Self::Pair => 2,
            Self::RoyAlone | Self::JohnnyHides => 1,
        }
    }

    /// A fleet that a friend hid could be as easy as they liked, and sets no record.
    pub(super) fn record(self, rules: Rules) -> Option<Record> {
        match self {
            Self::Computer(_) => Some(Record::new(self.name(), rules)),
            Self::RoyAlone => Some(Record::new(self.name(), rules.of_one_sea())),
            Self::Pair | Self::JohnnyHides => None,
        }
    }
}
