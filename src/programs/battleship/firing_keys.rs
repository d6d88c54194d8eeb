//! The keys of the two screens that fire, the duel and the solo, in each of their states.

use super::board::Scroll;
use super::cursor::CursorAction;
use super::{help, panel};
use crate::input::Key;
use crate::screen::{Area, Screen};
use crate::ui::{Binding, Keymap, Text};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Aim(CursorAction),
    Scroll(Scroll),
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
    /// A click anywhere ends a wait, so there is no place for the button for help.
    is_wait: bool,
}

/// Under the picture that ends a duel.
pub(super) const SEAS_BUTTON: Area = Area::new(0, 21, Screen::COLUMNS, 1);

const ENTER: &[Key] = &[Key::Enter, Key::Char(' ')];
const CHOOSE: Action = Action::Aim(CursorAction::Choose);

const FIRE: Binding<Action> =
    Binding::new(ENTER, Text("battleship.key.fire"), CHOOSE).help(Text("battleship.key.fire.help"));
const PEEK: Binding<Action> = Binding::new(&[Key::Tab], Text("battleship.key.peek"), Action::Peek)
    .help(Text("battleship.key.peek.help"));
const BACK: Binding<Action> = Binding::new(&[Key::Escape], Text("keys.back"), Action::Leave);
const LEAVE: Binding<Action> =
    Binding::new(&[Key::Escape], Text("battleship.key.leave"), Action::Leave)
        .help(Text("battleship.key.leave.help"));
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
const HOME: Binding<Action> = Binding::new(
    &[Key::Home],
    Text("battleship.key.home"),
    Action::Aim(CursorAction::Home),
)
.unlisted();
const END: Binding<Action> = Binding::new(
    &[Key::End],
    Text("battleship.key.end"),
    Action::Aim(CursorAction::End),
)
.unlisted();
const PAGE_UP: Binding<Action> = Binding::new(
    &[Key::PageUp],
    Text("battleship.key.page-up"),
    Action::Scroll(Scroll::Pages(-1)),
)
.unlisted();
const PAGE_DOWN: Binding<Action> = Binding::new(
    &[Key::PageDown],
    Text("battleship.key.page-down"),
    Action::Scroll(Scroll::Pages(1)),
)
.unlisted();
const POINT: Binding<Action> =
    Binding::mouse(Text("battleship.mouse.move"), Text("battleship.key.aim"));
const CLICK: Binding<Action> =
    Binding::mouse(Text("mouse.click"), Text("battleship.key.fire.help"));
const WHEEL: Binding<Action> = Binding::mouse(Text("mouse.wheel"), Text("battleship.mouse.scroll"));

const fn about(words: Text) -> Binding<Action> {
    Binding::about(words, help::PAGES)
}

const fn any_other(words: Text) -> Binding<Action> {
    Binding::any(words, Action::GoOn).unlisted()
}

const fn arrows(words: Text) -> Binding<Action> {
    Binding::each("←↑↓→", words, |key| {
        CursorAction::of_arrow(key).map(Action::Aim)
    })
}

impl FiringKeys {
    pub(super) const FIRING: Self = Self {
        keymap: Keymap(&[
            about(Text("battleship.about.firing")),
            FIRE,
            Binding::new(&[Key::Char('?')], Text("battleship.key.odds"), Action::Odds)
                .help(Text("battleship.key.odds.help")),
            LEAVE,
            MOVE,
            CALL,
            ERASE,
            POINT,
            CLICK,
        ]),
        advice: Some(Text("battleship.advice.aim")),
        is_wait: false,
    };
    /// A player has fired, and the other is about to take the keyboard.
    pub(super) const PASSING: Self = Self {
        keymap: Keymap(&[
            about(Text("battleship.about.passing")),
            Binding::new(ENTER, Text("battleship.key.hand-over"), Action::GoOn),
            LEAVE,
            any_other(Text("battleship.key.hand-over")),
        ]),
        advice: None,
        is_wait: true,
    };
    pub(super) const OVER: Self = Self {
        keymap: Keymap(&[
            about(Text("battleship.about.over")),
            Binding::new(
                &[Key::Char('r')],
                Text("battleship.key.rematch"),
                Action::Rematch,
            ),
            BACK,
        ]),
        advice: None,
        is_wait: false,
    };
    pub(super) const DUEL_OVER: Self = Self {
        keymap: Keymap(&[
            Self::OVER.keymap.0[0],
            Self::OVER.keymap.0[1],
            BACK,
            Binding::new(&[Key::Tab], Text("battleship.key.seas"), Action::Peek)
                .unlisted()
                .button(SEAS_BUTTON),
        ]),
        ..Self::OVER
    };
    /// A key that aims ends the replay too. A click only ends it: the view is about to jump.
    pub(super) const FILE_REPLAYING: Self = Self {
        keymap: Keymap(&[
            about(Text("battleship.about.replay")),
            Binding::new(ENTER, Text("battleship.key.skip"), Action::GoOn)
                .help(Text("battleship.key.skip.help")),
            PEEK,
            BACK,
            MOVE,
            CALL,
            any_other(Text("battleship.key.skip.help")),
        ]),
        advice: None,
        is_wait: true,
    };
    pub(super) const FILE_FIRING: Self = Self {
        keymap: Keymap(&[
            about(Text("battleship.about.file")),
            FIRE,
            PEEK,
            BACK,
            MOVE,
            CALL,
            ERASE,
            PAGE_UP,
            PAGE_DOWN,
            HOME,
            END,
            POINT,
            CLICK,
            WHEEL,
        ]),
        ..Self::FIRING
    };
    pub(super) const FILE_OVER: Self = Self {
        keymap: Keymap(&[
            about(Text("battleship.about.file-over")),
            arrows(Text("battleship.key.look")),
            BACK,
            CALL,
            ERASE,
            Binding::new(ENTER, Text("battleship.key.end-call"), CHOOSE).unlisted(),
            PAGE_UP,
            PAGE_DOWN,
            HOME,
            END,
            WHEEL,
        ]),
        advice: None,
        is_wait: false,
    };

    pub(super) fn draw(&self, screen: &mut Screen) {
        match self.is_wait {
            true => self.keymap.draw_over(screen),
            false => self.keymap.draw(screen),
        }
        if let Some(advice) = self.advice {
            panel::draw_advice(screen, advice);
        }
    }
}
