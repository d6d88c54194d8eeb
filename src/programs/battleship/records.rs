//! The fewest shots in which each kind of game has been won.

use crate::battleship::Level;
use crate::machine::Context;

/// A kind of game that keeps a record. A fleet that a friend hid could be as easy as they liked.
#[derive(Clone, Copy)]
pub(super) enum Record {
    Duel(Level),
    RoyAlone,
}

impl Record {
    fn key(self) -> String {
        match self {
            Self::Duel(level) => format!("battleship.best.{level}"),
            Self::RoyAlone => "battleship.best.alone".to_owned(),
        }
    }

    pub(super) fn shots(self, cx: &Context) -> Option<u64> {
        cx.recall(&self.key())?.parse().ok()
    }

    /// Remembers a win if it is the best so far, and says whether it is.
    pub(super) fn claim(self, shots: u64, cx: &mut Context) -> bool {
        let is_best = self.shots(cx).is_none_or(|best| shots < best);
        if is_best {
            cx.remember(&self.key(), &shots.to_string());
        }
        is_best
    }
}
