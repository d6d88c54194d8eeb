//! A screen with neither fleet on it, shown while two players change places.

use super::game_screen::Keys;
use super::target::Shot;
use super::{backdrop, panel};
use crate::screen::{Area, Screen};
use crate::ui::{self, Hint, theme};

pub(super) struct HandOver {
    pub(super) from: &'static str,
    pub(super) to: &'static str,
    /// The shot that ended the turn.
    pub(super) shot: Option<Shot>,
}

impl HandOver {
    pub(super) const KEYS: Keys = Keys {
        advice: "",
        hints: &[Hint::new("Enter", "ready"), Hint::new("Esc", "leave")],
    };

    pub(super) fn draw(&self, screen: &mut Screen) {
        let row = |row| Area::new(0, row, Screen::COLUMNS, 1);
        ui::page(screen, "Change places");
        backdrop::draw(screen, 2, 3);
        let call = format!("{}'s turn", self.to);
        screen.print_large(
            (Screen::COLUMNS / 2 - ui::width(&call), 14),
            &call,
            2,
            theme::ACCENT,
        );
        ui::centered(
            screen,
            row(17),
            &format!("{}, look away.", self.from),
            theme::STRONG,
        );
        ui::centered(
            screen,
            row(18),
            &format!("{}, press Enter.", self.to),
            theme::STRONG,
        );
        if let Some(shot) = self.shot {
            ui::centered(
                screen,
                row(20),
                &format!("{}'s shot:", self.from),
                theme::TEXT,
            );
            panel::draw_shot(screen, row(21), shot);
        }
    }
}
