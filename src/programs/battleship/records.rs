//! The fewest shots in which each kind of game has been won.

use crate::battleship::Rules;
use crate::machine::Context;

/// A kind of game that keeps a record. Each set of rules has its own.
#[derive(Clone, Copy)]
pub(super) struct Record {
    game: &'static str,
    rules: Rules,
}

impl Record {
    pub(super) fn new(game: &'static str, rules: Rules) -> Self {
        Self { game, rules }
    }

    fn key(self) -> String {
        match self.rules {
            Rules::CLASSIC => format!("battleship.best.{}", self.game),
            rules => format!("battleship.best.{}.{rules}", self.game),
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
