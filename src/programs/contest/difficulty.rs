//! How a problem's difficulty is shown.

use crate::Color;
use crate::contest::Difficulty;
use crate::ui::Text;

pub(super) struct Look {
    pub(super) pips: &'static str,
    pub(super) color: Color,
    /// It takes the pips.
    pub(super) words: Text,
}

pub(super) fn look(difficulty: Difficulty) -> Look {
    let (pips, color, words) = match difficulty {
        Difficulty::Easy => ("●○○", Color::Green, Text("contest.page.easy")),
        Difficulty::Medium => ("●●○", Color::Yellow, Text("contest.page.medium")),
        Difficulty::Hard => ("●●●", Color::Red, Text("contest.page.hard")),
    };
    Look { pips, color, words }
}
