//! The kinds of game.

use super::records::Record;
use crate::battleship::{Level, Rules};

/// Who plays, and how.
#[derive(Clone, Copy)]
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
    /// Its part in the memory's keys.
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
