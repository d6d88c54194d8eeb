//! The keys of the two screens that fire, the duel and the solo, in each of their states.

use super::cursor::CursorAction;
use super::help;
use crate::input::Key;
use crate::shell::{Binding, Keymap, Scroll, Text};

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

const ENTER: &[Key] = &[Key::Enter, Key::Char(' ')];
const ASK: &[Key] = &[Key::Char('?')];
const CHOOSE: Action = Action::Aim(CursorAction::Choose);

const FIRE: Binding<Action> =
    Binding::new(ENTER, Text("battleship.key.fire"), CHOOSE).help(Text("battleship.key.fire.help"));
const PEEK: Binding<Action> = Binding::new(ASK, Text("battleship.key.peek"), Action::Peek)
    .help(Text("battleship.key.peek.help"));
const BACK: Binding<Action> = Binding::back(Action::Leave);
const REMATCH: Binding<Action> = Binding::new(
    &[Key::Char('r')],
    Text("battleship.key.rematch"),
    Action::Rematch,
);
const MOVE: Binding<Action> = Binding::each("←↑↓→", Text("battleship.key.sights"), |key| {
    CursorAction::of_arrow(key).map(Action::Aim)
})
.help(Text("battleship.key.aim"));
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
const SCROLL: Binding<Action> = Binding::scrolling(|by| match by {
    Scroll::Top => Action::Aim(CursorAction::Home),
    Scroll::Bottom => Action::Aim(CursorAction::End),
    by => Action::Scroll(by),
});
const POINT: Binding<Action> =
    Binding::mouse(Text("battleship.mouse.move"), Text("battleship.key.aim"));
const CLICK: Binding<Action> =
    Binding::mouse(Text("mouse.click"), Text("battleship.key.fire.help"));

const fn about(words: Text) -> Binding<Action> {
    Binding::about(words, help::PAGES)
}

pub(super) const FIRING: Keymap<Action> = Keymap(&[
    about(Text("battleship.about.firing")),
    MOVE,
    FIRE,
    Binding::new(ASK, Text("battleship.key.odds"), Action::Odds)
        .help(Text("battleship.key.odds.help")),
    BACK,
    CALL,
    ERASE,
    POINT,
    CLICK,
]);
/// A player has fired, and the other is about to take the keyboard.
pub(super) const PASSING: Keymap<Action> = Keymap(&[
    about(Text("battleship.about.passing")),
    Binding::new(ENTER, Text("battleship.key.hand-over"), Action::GoOn),
    BACK,
    Binding::any(Text("battleship.key.hand-over"), Action::GoOn).unlisted(),
]);
pub(super) const OVER: Keymap<Action> =
    Keymap(&[about(Text("battleship.about.over")), REMATCH, BACK]);
pub(super) const DUEL_OVER: Keymap<Action> = Keymap(&[
    OVER.0[0],
    REMATCH,
    Binding::new(ASK, Text("battleship.key.ships"), Action::Peek).help(Text("battleship.key.seas")),
    BACK,
]);
/// A key that aims ends the replay too. A click only ends it: the view is about to jump.
pub(super) const FILE_REPLAYING: Keymap<Action> = Keymap(&[
    about(Text("battleship.about.replay")),
    Binding::new(ENTER, Text("battleship.key.skip"), Action::GoOn)
        .help(Text("battleship.key.skip.help")),
    PEEK,
    BACK,
    MOVE.unlisted(),
    CALL,
    Binding::any(Text("battleship.key.skip.help"), Action::GoOn).unlisted(),
]);
pub(super) const FILE_FIRING: Keymap<Action> = Keymap(&[
    about(Text("battleship.about.file")),
    MOVE,
    FIRE,
    PEEK,
    BACK,
    CALL,
    ERASE,
    SCROLL,
    POINT,
    CLICK,
]);
pub(super) const FILE_OVER: Keymap<Action> = Keymap(&[
    about(Text("battleship.about.file-over")),
    MOVE,
    BACK,
    CALL,
    ERASE,
    Binding::new(ENTER, Text("battleship.key.end-call"), CHOOSE).unlisted(),
    SCROLL,
]);
