//! A screen with neither fleet on it, shown while two players change places.

use super::target::Shot;
use super::{backdrop, help, panel};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Screen};
use crate::ui::{self, Binding, Flow, Keymap, Phrase, Text, theme};

/// Not Space: it fires, and held down it would repeat into the other player's turn.
const KEYS: Keymap<Flow> = Keymap(&[
    Binding::about(Text("battleship.about.hand-over"), help::PAGES),
    Binding::new(&[Key::Enter], Text("battleship.key.ready"), Flow::Done(()))
        .help(Text("battleship.key.ready.help")),
    Binding::new(&[Key::Escape], Text("battleship.key.leave"), Flow::Back)
        .help(Text("battleship.key.leave.help")),
]);

pub(super) struct HandOver {
    from: Phrase,
    to: Phrase,
    /// The shot that ended the turn.
    shot: Option<Shot>,
}

impl HandOver {
    pub(super) fn new(from: impl Into<Phrase>, to: impl Into<Phrase>, shot: Option<Shot>) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            shot,
        }
    }

    pub(super) fn event(&self, event: Event, cx: &mut Context) -> Flow {
        KEYS.action(event, cx).unwrap_or(Flow::Stay)
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let row = |row| Area::new(0, row, Screen::COLUMNS, 1);
        ui::page(screen, Text("battleship.hand-over"));
        backdrop::draw(screen, 2, 3);
        let turn = Text("battleship.hand-over.turn").with(&self.to);
        panel::draw_headline(screen, 14, turn, theme::ACCENT);
        let look_away = Text("battleship.hand-over.look-away").with(&self.from);
        ui::centered(screen, row(17), look_away, theme::STRONG);
        let press = Text("battleship.hand-over.press").with(&self.to);
        ui::centered(screen, row(18), press, theme::STRONG);
        if let Some(shot) = self.shot {
            let whose = Text("battleship.hand-over.shot").with(&self.from);
            ui::centered(screen, row(20), whose, theme::TEXT);
            panel::draw_shot(screen, row(21), shot);
        }
        KEYS.draw(screen);
    }
}
