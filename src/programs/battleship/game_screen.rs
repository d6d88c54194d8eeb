//! What a game asks of each of its stages, and the keys that more than one of them names.

use super::hand_over::HandOver;
use crate::battleship::Fleet;
use crate::input::Event;
use crate::machine::Context;
use crate::screen::{Area, Color, Screen};
use crate::ui::{self, Hint, hints, theme};

/// A part of a game with a screen of its own.
pub(super) trait GameScreen {
    fn keys(&self) -> Keys;

    /// Whether leaving now would lose something.
    fn is_at_stake(&self) -> bool;

    fn event(&mut self, event: Event, cx: &mut Context) -> Option<Outcome>;

    fn tick(&mut self, _cx: &mut Context) -> Option<Outcome> {
        None
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn draw(&self, screen: &mut Screen);
}

/// What a stage asks of the game.
pub(super) enum Outcome {
    Placed(Fleet),
    HandOver(HandOver),
    PlayAgain,
}

/// The last two rows: a line of advice, which also parts the sea from the blue band, and the band.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    pub(super) advice: &'static str,
    pub(super) hints: &'static [Hint],
}

impl Keys {
    pub(super) const FIRING: Self = Self {
        advice: "Aim: ←↑↓→, click or type b7",
        hints: &[
            Hint::new("Enter", "fire"),
            Hint::new("?", "odds"),
            Hint::new("Esc", "leave"),
        ],
    };
    pub(super) const FINAL: Self = Self {
        advice: "",
        hints: &[Hint::new("R", "rematch"), Hint::new("Esc", "back")],
    };

    pub(super) fn draw(self, screen: &mut Screen) {
        let row = Area::new(0, Screen::ROWS - 2, Screen::COLUMNS, 1);
        ui::centered(screen, row, self.advice, theme::TEXT.with_ink(Color::Cyan));
        hints::draw(screen, self.hints);
    }
}
