//! What Windows and macOS both leave to minifb: the keys and the drawing.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::InputCallback;

use super::open_minifb;
use crate::host::canvas::Canvas;
use crate::host::keyboard::{Action, Keyboard};
use crate::host::layout::Size;
use crate::input::Key;
use crate::{Error, Result};

/// minifb does not say when the system has lost the picture, so a still one is sent now and then.
const REPAINT: Duration = Duration::from_millis(500);

/// Hears of the system's events, each just before minifb does.
#[derive(Clone)]
pub(super) struct Listener {
    pub(super) keyboard: Keyboard,
    /// Whether Ctrl or Cmd is down with the key that minifb is about to report.
    pub(super) is_chord: Rc<Cell<bool>>,
    /// What that key types, where minifb would get it wrong.
    pub(super) typed: Rc<Cell<String>>,
}

pub(super) struct PortableWindow {
    pub(super) window: minifb::Window,
    pub(super) listener: Listener,
    shown: Instant,
}

impl PortableWindow {
    pub(super) fn open(size: Size, keyboard: Keyboard) -> Result<Self> {
        let mut window = open_minifb(size)?;
        let listener = Listener {
            keyboard,
            is_chord: Rc::default(),
            typed: Rc::default(),
        };
        window.set_input_callback(Box::new(listener.clone()));
        Ok(Self {
            window,
            listener,
            shown: Instant::now(),
        })
    }

    pub(super) fn show(&mut self, canvas: &Canvas) -> Result<()> {
        if canvas.changes().is_empty() && self.shown.elapsed() < REPAINT {
            return Ok(());
        }
        self.shown = Instant::now();
        let (width, height) = canvas.size();
        self.window
            .update_with_buffer(canvas.pixels(), width, height)
            .map_err(Error::new)
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        match char::from_u32(code) {
            Some(c) if self.is_chord.get() => self.keyboard.chord(c),
            Some(c) if cfg!(windows) => self.keyboard.type_char(c),
            _ => {}
        }
    }

    fn set_key_state(&mut self, place: minifb::Key, is_down: bool) {
        match is_down {
            true if is_modifier(place) => {}
            true => self.keyboard.press(place as u32, named(place)),
            false => self.keyboard.release(place as u32),
        }
        self.typed
            .take()
            .chars()
            .for_each(|c| self.keyboard.type_char(c));
    }
}

fn named(place: minifb::Key) -> Option<Action> {
    let key = match place {
        minifb::Key::Up => Key::Up,
        minifb::Key::Down => Key::Down,
        minifb::Key::Left => Key::Left,
        minifb::Key::Right => Key::Right,
        minifb::Key::PageUp => Key::PageUp,
        minifb::Key::PageDown => Key::PageDown,
        minifb::Key::Home => Key::Home,
        minifb::Key::End => Key::End,
        minifb::Key::Backspace => Key::Backspace,
        minifb::Key::Delete => Key::Delete,
        minifb::Key::Enter | minifb::Key::NumPadEnter => Key::Enter,
        minifb::Key::Escape => Key::Escape,
        minifb::Key::Tab => Key::Tab,
        minifb::Key::F1 => Key::Help,
        minifb::Key::F2 => return Some(Action::Picture),
        minifb::Key::F3 => Key::Mute,
        minifb::Key::F4 => return Some(Action::Television),
        minifb::Key::F8 => return Some(Action::Check),
        minifb::Key::F9 => return Some(Action::Film),
        minifb::Key::F11 => return Some(Action::FullScreen),
        _ => return None,
    };
    Some(key.into())
}

/// It must not be taken for the key of a character whose own key minifb has no name for.
fn is_modifier(place: minifb::Key) -> bool {
    use minifb::Key::{CapsLock, LeftAlt, LeftCtrl, LeftShift, LeftSuper};
    use minifb::Key::{RightAlt, RightCtrl, RightShift, RightSuper};

    let left = matches!(place, LeftShift | LeftCtrl | LeftAlt | LeftSuper | CapsLock);
    left || matches!(place, RightShift | RightCtrl | RightAlt | RightSuper)
}
