//! The window's keys, queued as they arrive: polling would lose quick taps and their order.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use minifb::InputCallback;

use crate::input::{Event, Key};

#[derive(PartialEq)]
pub(super) enum Input {
    Event(Event),
    /// The key that saves a picture, which is the window's business and not the machine's.
    Picture,
}

/// Longer than the system waits before it repeats a key. A release is lost when another window
/// has the focus, so a key that has been quiet for this long is taken to be up.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_secs(1);

pub(super) struct Keyboard {
    inputs: Sender<Input>,
    /// The key that is down, and when the system last said so.
    held: Option<(minifb::Key, Instant)>,
}

impl Keyboard {
    pub(super) fn new(inputs: Sender<Input>) -> Self {
        Self { inputs, held: None }
    }

    fn send(&self, input: Input) {
        // This fails only once the window is closing.
        let _ = self.inputs.send(input);
    }
}

impl InputCallback for Keyboard {
    /// Characters come from here because only here are they right on every layout.
    fn add_char(&mut self, code: u32) {
        const MACOS_FUNCTION_KEYS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';
        let printable = |c: &char| !c.is_control() && !MACOS_FUNCTION_KEYS.contains(c);
        if let Some(c) = char::from_u32(code).filter(printable) {
            self.send(Input::Event(Key::Char(c).into()));
        }
    }

    /// The system repeats a held key. Only moving and erasing should: a held Enter would run
    /// through a hand-over screen, and show one player the other's fleet.
    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        let held = self.held.take_if(|&mut (held, _)| held == key);
        if !down {
            return;
        }
        let is_repeat = held.is_some_and(|(_, since)| since.elapsed() < LONGEST_REPEAT_DELAY);
        self.held = Some((key, Instant::now()));
        let key = match key {
            minifb::Key::Up => Key::Up,
            minifb::Key::Down => Key::Down,
            minifb::Key::Left => Key::Left,
            minifb::Key::Right => Key::Right,
            minifb::Key::Backspace | minifb::Key::Delete => Key::Backspace,
            _ if is_repeat => return,
            minifb::Key::Enter | minifb::Key::NumPadEnter => Key::Enter,
            minifb::Key::Escape => Key::Escape,

            minifb::Key::Tab => Key::Tab,
            minifb::Key::F3 => Key::Mute,
            minifb::Key::F2 => return self.send(Input::Picture),
            _ => return,
        };
        self.send(Input::Event(key.into()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_repeat_but_enter_does_not_and_control_codes_are_dropped() {
        let (sender, inputs) = std::sync::mpsc::channel();
        let mut keyboard = Keyboard::new(sender);
        for key in [minifb::Key::Up, minifb::Key::Enter] {
            for down in [true, true, true, false, true, false] {
                keyboard.set_key_state(key, down);
            }
        }
        "\r\u{F700}\x7Fé"
            .chars()
            .for_each(|c| keyboard.add_char(c.into()));
        let expected = [[Key::Up; 4].as_slice(), &[Key::Enter; 2], &[Key::Char('é')]].concat();
        assert!(
            inputs
                .try_iter()
                .eq(expected.into_iter().map(|key| Input::Event(key.into())))
        );
    }
}
