//! Who plays: the two friends of the judge's problem, and the computer's rank at each level.

use crate::battleship::Level;
use crate::ui::Text;

pub(super) const JOHNNY: &str = "Johnny";
pub(super) const ROY: &str = "Roy";

/// What is said of the computer. Each rank has whole sentences, as its article varies by language.
pub(super) struct Rank {
    pub(super) name: Text,
    pub(super) duel: Text,
    pub(super) wins: Text,
    pub(super) loses: Text,
}

impl Rank {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                name: Text("battleship.cadet"),
                duel: Text("battleship.cadet.duel"),
                wins: Text("battleship.cadet.wins"),
                loses: Text("battleship.cadet.loses"),
            },
            Level::Normal => Self {
                name: Text("battleship.captain"),
                duel: Text("battleship.captain.duel"),
                wins: Text("battleship.captain.wins"),
                loses: Text("battleship.captain.loses"),
            },
            Level::Hard => Self {
                name: Text("battleship.admiral"),
                duel: Text("battleship.admiral.duel"),
                wins: Text("battleship.admiral.wins"),
                loses: Text("battleship.admiral.loses"),
            },
        }
    }
}
