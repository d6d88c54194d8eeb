//! The window's keys, queued as they arrive: polling would lose quick taps and their order.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::InputCallback;

use crate::input::{Input, Key};

#[derive(Debug, PartialEq)]
pub(super) enum Action {
    Input(Input),
    /// The key that saves a picture, which is the window's business and not the machine's.
    Picture,
}

/// Longer than the system waits before it repeats a key. A release is lost when another window
/// has the focus, so a key that has been quiet for this long is taken to be up.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_secs(1);

/// minifb owns one handle, and the window another.
#[derive(Clone, Default)]
pub(super) struct Keyboard(Rc<RefCell<Keys>>);

#[derive(Default)]
struct Keys {
    actions: VecDeque<Action>,
    /// The key that went down last, and when the system last said so.
    latest: Option<(minifb::Key, Instant)>,
    /// The key whose character is yet to come.
    typing: Option<minifb::Key>,
    /// Each key that is down, and what it meant as it went down.
    held: Vec<(minifb::Key, Key)>,
}

impl Keyboard {
    pub(super) fn next_action(&self) -> Option<Action> {
        self.0.borrow_mut().actions.pop_front()
    }

    /// Puts the mouse's input in its turn among the keys.
    pub(super) fn send(&self, input: Input) {
        self.0.borrow_mut().send(input);
    }

    /// For when another window has had the focus, and so the releases.
    pub(super) fn release_all(&self) {
        let mut keys = self.0.borrow_mut();
        while let Some(&(place, _)) = keys.held.last() {
            keys.release(place);
        }
    }
}

impl Keys {
    fn send(&mut self, input: Input) {
        self.actions.push_back(Action::Input(input));
    }

    fn hold(&mut self, place: minifb::Key, key: Key) {
        if self.held.iter().all(|&(held, _)| held != place) {
            self.held.push((place, key));
            self.send(Input::Hold(key));
        }
    }

    fn release(&mut self, place: minifb::Key) {
        if let Some(index) = self.held.iter().position(|&(held, _)| held == place) {
            let (_, key) = self.held.remove(index);
            if self.held.iter().all(|&(_, twin)| twin != key) {
                self.send(Input::Release(key));
            }
        }
    }
}

impl InputCallback for Keyboard {
    /// Characters come from here because only here are they right on every layout. They have no
    /// release, so each is held for as long as the key that went down just before it.
    fn add_char(&mut self, code: u32) {
        const MACOS_FUNCTION_KEYS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';
        let printable = |c: &char| !c.is_control() && !MACOS_FUNCTION_KEYS.contains(c);
        let mut keys = self.0.borrow_mut();
        let place = keys.typing.take();
        if let Some(c) = char::from_u32(code).filter(printable) {
            if let Some(place) = place {
                keys.hold(place, Key::Char(c));
            }
            keys.send(Key::Char(c).into());
        }
    }

    /// The system repeats a held key. Only moving and erasing should: a held Enter would run
    /// through a hand-over screen, and show one player the other's fleet.
    fn set_key_state(&mut self, place: minifb::Key, down: bool) {
        let mut keys = self.0.borrow_mut();
        let latest = keys.latest.take_if(|&mut (latest, _)| latest == place);
        keys.typing = None;
        if !down {
            return keys.release(place);
        }
        let is_repeat = latest.is_some_and(|(_, since)| since.elapsed() < LONGEST_REPEAT_DELAY);
        keys.latest = Some((place, Instant::now()));
        match named(place) {
            Some(key) => {
                keys.hold(place, key);
                if !is_repeat || key.arrow().is_some() || key == Key::Backspace {
                    keys.send(key.into());
                }
            }
            None if place == minifb::Key::F2 && !is_repeat => {
                keys.actions.push_back(Action::Picture);
            }
            None => keys.typing = Some(place).filter(|&place| !is_modifier(place)),
        }
    }
}

fn named(place: minifb::Key) -> Option<Key> {
    Some(match place {
        minifb::Key::Up => Key::Up,
        minifb::Key::Down => Key::Down,
        minifb::Key::Left => Key::Left,
        minifb::Key::Right => Key::Right,
        minifb::Key::Backspace | minifb::Key::Delete => Key::Backspace,
        minifb::Key::Enter | minifb::Key::NumPadEnter => Key::Enter,
        minifb::Key::Escape => Key::Escape,
        minifb::Key::Tab => Key::Tab,
        minifb::Key::F3 => Key::Mute,
        _ => return None,
    })
}

fn is_modifier(place: minifb::Key) -> bool {
    use minifb::Key::{CapsLock, LeftAlt, LeftCtrl, LeftShift, LeftSuper};
    use minifb::Key::{RightAlt, RightCtrl, RightShift, RightSuper};

    let left = matches!(place, LeftShift | LeftCtrl | LeftAlt | LeftSuper | CapsLock);
    left || matches!(place, RightShift | RightCtrl | RightAlt | RightSuper)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(keyboard: &Keyboard) -> Vec<Input> {
        let input = |action| match action {
            Action::Input(input) => input,
            Action::Picture => panic!("F2 was not pressed"),
        };
        std::iter::from_fn(|| keyboard.next_action())
            .map(input)
            .collect()
    }

    #[test]
    fn arrows_repeat_but_enter_does_not_and_control_codes_are_dropped() {
        let mut keyboard = Keyboard::default();
        for key in [minifb::Key::Up, minifb::Key::Enter] {
            for down in [true, true, true, false, true, false] {
                keyboard.set_key_state(key, down);
            }
        }
        "\r\u{F700}\x7Fé"
            .chars()
            .for_each(|c| keyboard.add_char(c.into()));
        let mut events = inputs(&keyboard);
        events.retain(|input| matches!(input, Input::Event(_)));
        let expected = [[Key::Up; 4].as_slice(), &[Key::Enter; 2], &[Key::Char('é')]].concat();
        assert!(events.into_iter().eq(expected.into_iter().map(Input::from)));
    }

    #[test]
    fn a_letter_is_held_by_what_it_types_until_its_key_or_the_focus_goes() {
        let mut keyboard = Keyboard::default();
        let (a, enye) = (Key::Char('a'), Key::Char('Ñ'));
        // A French keyboard has its A where minifb may say Q.
        keyboard.set_key_state(minifb::Key::Q, true);
        keyboard.add_char('a'.into());
        // minifb has no name for this key, and Shift is not it.
        keyboard.set_key_state(minifb::Key::LeftShift, true);
        keyboard.add_char('Ñ'.into());
        keyboard.set_key_state(minifb::Key::Q, false);
        let expected = [Input::Hold(a), a.into(), enye.into(), Input::Release(a)];
        assert_eq!(inputs(&keyboard), expected);

        keyboard.set_key_state(minifb::Key::Left, true);
        keyboard.release_all();
        let left = Key::Left;
        assert_eq!(
            inputs(&keyboard),
            [Input::Hold(left), left.into(), Input::Release(left)]
        );
    }
}
