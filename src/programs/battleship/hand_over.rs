//! A screen with neither fleet on it, shown while two players change places.

use super::panel::SIDE_PANEL;
use super::target::Shot;
use super::{backdrop, help, panel};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Text, theme};

/// No other screen of a game has a use for V, or for a click where its button is. So nothing that
/// the last player does out of habit, however it is timed, lifts the curtain.
const KEYS: Keymap<Flow> = Keymap(&[
    Binding::about(Text("battleship.about.hand-over"), help::PAGES),
    Binding::back(Flow::Back),
    Binding::new(
        &[Key::Char('v')],
        Text("battleship.key.ready"),
        Flow::Done(()),
    )
    .help(Text("battleship.key.ready.help"))
    .button(Area::new(SIDE_PANEL.column, 16, SIDE_PANEL.width, 4)),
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
        let row = |row| Area::new(0, row, SIDE_PANEL.column - 1, 1);
        shell::page(screen, Text("battleship.hand-over"));
        backdrop::draw(screen, 2, 2);
        panel::draw_headline(screen, 13, &self.to, theme::ACCENT);
        let words = Text("battleship.hand-over.look-away")
            .with(&self.from)
            .with(&self.to);
        shell::paragraph(
            screen,
            Area {
                height: 4,
                ..row(16)
            },
            words,
            theme::STRONG,
        );
        if let Some(shot) = self.shot {
            let whose = shell::print(
                screen,
                (0, 21),
                format!("{}: ", shell::say(screen, &self.from)),
                theme::TEXT,
            );
            screen.print(
                whose,
                &format!("{} {}", shot.at, shot.verdict),
                panel::verdict_attr(shot.verdict),
            );
        }
        KEYS.draw(screen);
    }
}
