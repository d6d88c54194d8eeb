//! The window's keys, queued as they arrive: polling would lose quick taps and their order.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::mouse::Gesture;
use crate::input::{Event, Input, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Input(Input),
    Mouse(Gesture),
    /// Saving a picture is the window's business and not the machine's.
    Picture,
    Film,
    /// A `check` step for the recording.
    Check,
    Television,
    FullScreen,
    Paste,
}

impl From<Key> for Action {
    fn from(key: Key) -> Self {
        Self::Input(key.into())
    }
}

/// The system's number for a key, whatever that types.
type Place = u32;

/// Longer than the system waits before it repeats a key. A release can be lost, so a key that has
/// been quiet for this long is taken to be up.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_secs(1);

/// The system's side fills the queue through one handle, and the window empties it through another.
#[derive(Clone, Default)]
pub(super) struct Keyboard(Rc<RefCell<Keys>>);

#[derive(Default)]
struct Keys {
    actions: VecDeque<Action>,
    /// The key that went down last, and when the system last said so.
    latest: Option<(Place, Instant)>,
    /// The key whose character is yet to come.
    typing: Option<Place>,
    /// Each key that is down, and what it meant as it went down.
    held: Vec<(Place, Key)>,
}

impl Keyboard {
    pub(super) fn next_action(&self) -> Option<Action> {
        self.0.borrow_mut().actions.pop_front()
    }

    /// Puts the mouse's input in its turn among the keys.
    pub(super) fn send(&self, gesture: Gesture) {
        self.0
            .borrow_mut()
            .actions
            .push_back(Action::Mouse(gesture));
    }

    /// A key has gone down, or the system repeats it. One with no `meaning` may go on to type.
    pub(super) fn press(&self, place: Place, meaning: Option<Action>) {
        let mut keys = self.0.borrow_mut();
        let before = keys.latest.replace((place, Instant::now()));
        let is_repeat =
            before.is_some_and(|(it, since)| it == place && since.elapsed() < LONGEST_REPEAT_DELAY);
        keys.typing = meaning.is_none().then_some(place);
        let mut is_wanted = !is_repeat;
        if let Some(Action::Input(Input::Event(Event::Key(key)))) = meaning {
            keys.hold(place, key);
            is_wanted |= repeats(key);
        }
        keys.actions.extend(meaning.filter(|_| is_wanted));
    }

    pub(super) fn release(&self, place: Place) {
        let mut keys = self.0.borrow_mut();
        keys.latest.take_if(|&mut (latest, _)| latest == place);
        keys.typing = None;
        keys.release(place);
    }

    /// Characters come apart from keys, because only so are they right on every layout. They have no
    /// release, so each is held for as long as the key that went down just before it.
    pub(super) fn type_char(&self, c: char) {
        let mut keys = self.0.borrow_mut();
        let place = keys.typing.take();
        if !c.is_control() {
            if let Some(place) = place {
                keys.hold(place, Key::Char(c));
            }
            keys.send(Key::Char(c).into());
        }
    }

    /// A character with Ctrl or Cmd, or the control code that the system has made of the two.
    pub(super) fn chord(&self, c: char) {
        let mut keys = self.0.borrow_mut();
        keys.typing = None;
        match c {
            'z' | 'Z' | '\x1A' => keys.send(Key::Undo.into()),
            's' | 'S' | '\x13' => keys.send(Key::Save.into()),
            'v' | 'V' | '\x16' => keys.actions.push_back(Action::Paste),
            _ => {}
        }
    }

    /// Another window will get the releases, so every key and button is let go now.
    pub(super) fn lose_focus(&self) {
        while let Some(place) = self.last_held() {
            self.release(place);
        }
        self.0.borrow_mut().latest = None;
        self.send(Gesture::LetGo);
    }

    fn last_held(&self) -> Option<Place> {
        self.0.borrow().held.last().map(|&(place, _)| place)
    }
}

impl Keys {
    fn send(&mut self, input: Input) {
        self.actions.push_back(Action::Input(input));
    }

    fn hold(&mut self, place: Place, key: Key) {
        if self.held.iter().all(|&(held, _)| held != place) {
            self.held.push((place, key));
            self.send(Input::Hold(key));
        }
    }

    fn release(&mut self, place: Place) {
        if let Some(index) = self.held.iter().position(|&(held, _)| held == place) {
            let (_, key) = self.held.remove(index);
            if self.held.iter().all(|&(_, twin)| twin != key) {
                self.send(Input::Release(key));
            }
        }
    }
}

/// Only moving and erasing should repeat: a held Enter would run through every question.
fn repeats(key: Key) -> bool {
    key.arrow().is_some()
        || matches!(
            key,
            Key::Backspace | Key::Delete | Key::PageUp | Key::PageDown
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn actions(keyboard: &Keyboard) -> Vec<Action> {
        std::iter::from_fn(|| keyboard.next_action()).collect()
    }

    #[test]
    fn arrows_and_pages_repeat_but_enter_does_not_and_control_codes_are_dropped() {
        let keyboard = Keyboard::default();
        for key in [Key::Up, Key::PageDown, Key::Enter] {
            for presses in [3, 1] {
                (0..presses).for_each(|_| keyboard.press(1, Some(key.into())));
                keyboard.release(1);
            }
        }
        "\r\x7Fé".chars().for_each(|c| keyboard.type_char(c));
        let mut events = actions(&keyboard);
        events.retain(|action| matches!(action, Action::Input(Input::Event(_))));
        let (ups, pages) = ([Key::Up; 4], [Key::PageDown; 4]);
        let expected = [&ups[..], &pages, &[Key::Enter; 2], &[Key::Char('é')]].concat();
        assert!(
            events
                .into_iter()
                .eq(expected.into_iter().map(Action::from))
        );
    }

    #[test]
    fn a_letter_is_held_by_what_it_types_until_its_key_or_the_focus_goes() {
        let keyboard = Keyboard::default();
        let (a, enye, left) = (Key::Char('a'), Key::Char('Ñ'), Key::Left);
        keyboard.press(1, None);
        keyboard.type_char('a');
        // A dead key has composed this one.
        keyboard.type_char('Ñ');
        keyboard.release(1);
        let expected = [Input::Hold(a), a.into(), enye.into(), Input::Release(a)];
        assert_eq!(actions(&keyboard), expected.map(Action::Input));

        keyboard.press(2, Some(left.into()));
        keyboard.lose_focus();
        let keys = [Input::Hold(left), left.into(), Input::Release(left)].map(Action::Input);
        let buttons = [Action::Mouse(Gesture::LetGo)];
        assert_eq!(actions(&keyboard), [&keys[..], &buttons].concat());
    }

    #[test]
    fn a_chord_undoes_or_saves_and_is_never_its_letter() {
        let keyboard = Keyboard::default();
        for c in "zc\x13\x03 S".chars() {
            keyboard.press(1, None);
            keyboard.chord(c);
            keyboard.release(1);
        }
        let expected = [Key::Undo, Key::Save, Key::Save];
        assert_eq!(actions(&keyboard), expected.map(Action::from));
    }
}
