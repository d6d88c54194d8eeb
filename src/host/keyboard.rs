//! The window's keys, queued as they arrive: polling would lose quick taps and their order.

use std::sync::mpsc::Sender;

use minifb::InputCallback;

use crate::input::{Event, Key};

pub(super) enum Input {
    Event(Event),
    /// The key that saves a picture, which is the window's business and not the machine's.
    Picture,
}

pub(super) struct Keyboard(pub(super) Sender<Input>);

impl Keyboard {
    fn send(&self, input: Input) {
        // This fails only once the window is closing.
        let _ = self.0.send(input);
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

    /// The system repeats a held key, so we keep no held state that could get stuck.
    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        let key = match key {
            _ if !down => return,
            minifb::Key::Up => Key::Up,
            minifb::Key::Down => Key::Down,
            minifb::Key::Left => Key::Left,
            minifb::Key::Right => Key::Right,
            minifb::Key::Enter | minifb::Key::NumPadEnter => Key::Enter,
            minifb::Key::Escape => Key::Escape,
            minifb::Key::Backspace => Key::Backspace,
            minifb::Key::Tab => Key::Tab,
            minifb::Key::F3 => Key::Mute,
            minifb::Key::F2 => return self.send(Input::Picture),
            _ => return,
        };
        self.send(Input::Event(key.into()));
    }
}
