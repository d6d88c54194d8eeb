//! The keys of the two screens that fire, the duel and the solo, in each of their states.

use super::cursor::CursorAction;
use super::panel;
use crate::input::Key;
use crate::screen::Screen;
use crate::ui::{Binding, Keymap, Text};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Aim(CursorAction),
    Odds,
    Peek,
    /// Ends a wait: for the end of a replay, or for the other player's turn.
    GoOn,
    Rematch,
    Leave,
}

/// A table of keys, and the line of advice that stands above its band.
pub(super) struct FiringKeys {
    pub(super) keymap: Keymap<Action>,
    advice: Option<Text>,
}

const ENTER: &[Key] = &[Key::Enter, Key::Char(' ')];
const CHOOSE: Action = Action::Aim(CursorAction::Choose);

const FIRE: Binding<Action> = Binding::new(ENTER, Text("battleship.key.fire"), CHOOSE);
const PEEK: Binding<Action> = Binding::new(&[Key::Tab], Text("battleship.key.peek"), Action::Peek);
const BACK: Binding<Action> =
    Binding::new(&[Key::Escape], Text("battleship.key.back"), Action::Leave);
const LEAVE: Binding<Action> =
    Binding::new(&[Key::Escape], Text("battleship.key.leave"), Action::Leave);
const MOVE: Binding<Action> = arrows(Text("battleship.key.aim")).unlisted();
const CALL: Binding<Action> = Binding::each("A-Z 0-9", Text("battleship.key.call"), |key| {
    CursorAction::of_character(key).map(Action::Aim)
})
.unlisted();
const ERASE: Binding<Action> = Binding::new(
    &[Key::Backspace],
    Text("battleship.key.erase"),
    Action::Aim(CursorAction::Erase),
)
.unlisted();
const ANY_OTHER: Binding<Action> = Binding::each("…", Text("battleship.key.any-other"), |_| {
    Some(Action::GoOn)
})
.unlisted();

const fn arrows(words: Text) -> Binding<Action> {
    Binding::each("←↑↓→", words, |key| {
        CursorAction::of_arrow(key).map(Action::Aim)
    })
}

impl FiringKeys {
    pub(super) const FIRING: Self = Self {
        keymap: Keymap(&[
            FIRE,
            Binding::new(&[Key::Char('?')], Text("battleship.key.odds"), Action::Odds),
            LEAVE,
            MOVE,
            CALL,
            ERASE,
        ]),
        advice: Some(Text("battleship.advice.aim")),
    };
    /// A player has fired, and the other is about to take the keyboard.
    pub(super) const PASSING: Self = Self {
        keymap: Keymap(&[
            Binding::new(ENTER, Text("battleship.key.hand-over"), Action::GoOn),
            LEAVE,
            ANY_OTHER,
        ]),
        advice: None,
    };
    pub(super) const OVER: Self = Self {
        keymap: Keymap(&[
            Binding::new(
                &[Key::Char('r')],
                Text("battleship.key.rematch"),
                Action::Rematch,
            ),
            BACK,
        ]),
        advice: None,
    };
    /// A key that aims ends the replay too.
    pub(super) const FILE_REPLAYING: Self = Self {
        keymap: Keymap(&[
            Binding::new(ENTER, Text("battleship.key.skip"), Action::GoOn),
            PEEK,
            BACK,
            MOVE,
            CALL,
            ANY_OTHER,
        ]),
        advice: None,
    };
    pub(super) const FILE_FIRING: Self = Self {
        keymap: Keymap(&[FIRE, PEEK, BACK, MOVE, CALL, ERASE]),
        ..Self::FIRING
    };
    pub(super) const FILE_OVER: Self = Self {
        keymap: Keymap(&[
            arrows(Text("battleship.key.look")),
            BACK,
            CALL,
            ERASE,
            Binding::new(ENTER, Text("battleship.key.end-call"), CHOOSE).unlisted(),
        ]),
        advice: None,
    };

    pub(super) fn draw(&self, screen: &mut Screen) {
        if let Some(advice) = self.advice {
            panel::draw_advice(screen, advice);
        }
        self.keymap.draw(screen);
    }
}
