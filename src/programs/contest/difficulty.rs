//! How a problem's difficulty is shown.

use crate::Color;
use crate::contest::Difficulty;

pub(super) struct Look {
    pub(super) pips: &'static str,
    pub(super) color: Color,
}

pub(super) fn look(difficulty: Difficulty) -> Look {
    let (pips, color) = match difficulty {
        Difficulty::Easy => ("●○○", Color::Green),
        Difficulty::Medium => ("●●○", Color::Yellow),
        Difficulty::Hard => ("●●●", Color::Red),
    };
    Look { pips, color }
}
