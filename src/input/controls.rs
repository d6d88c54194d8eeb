//! The state of the keys and the pointer, which a program asks about and is never told.

use super::{Event, Key};
use crate::screen::Point;

/// One thing that a host or a script does to the machine. Only an [`Event`] takes a tick, and only
/// an `Event` is passed to the program; the others change what its `Context` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key is typed, or a cell is clicked.
    Event(Event),
    /// A key goes down. That does not type it.
    Hold(Key),
    /// A key comes up.
    Release(Key),
    /// The pointer moves to a pixel, or leaves the picture.
    Point(Option<Point>),
    /// A button goes down. That does not click a cell.
    HoldButton(Button),
    /// A button comes up.
    ReleaseButton(Button),
    /// The wheel turns by so many notches; down the page is positive.
    Wheel(i32),
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Event(key.into())
    }
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// The mouse, as [`Context::pointer`](crate::Context::pointer) finds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    at: Option<Point>,
    buttons: [bool; 3],
    wheel: i32,
}

impl Pointer {
    /// The top left and the bottom right of the border.
    pub(crate) const CORNERS: (Point, Point) = (Point::new(-32, -24), Point::new(287, 215));
    pub(crate) const MOST_NOTCHES: i32 = 1000;

    /// The pixel that it points at, unless it is away from the picture. Over the border that is
    /// off the screen: x is from -32 to 287, and y from -24 to 215.
    pub fn at(self) -> Option<Point> {
        self.at
    }

    /// Whether this button is down.
    pub fn is_held(self, button: Button) -> bool {
        self.buttons[button as usize]
    }

    /// The notches that the wheel has turned in this tick; down the page is positive.
    pub fn wheel(self) -> i32 {
        self.wheel
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    held: Vec<Key>,
    pub(crate) pointer: Pointer,
}

impl Controls {
    pub(crate) fn is_held(&self, key: Key) -> bool {
        self.held.contains(&unshifted(key))
    }

    pub(crate) fn apply(&mut self, input: Input) {
        let pointer = &mut self.pointer;
        match input {
            Input::Event(_) | Input::Hold(Key::Mute) => {}
            Input::Hold(key) if self.held.contains(&unshifted(key)) => {}
            Input::Hold(key) => self.held.push(unshifted(key)),
            Input::Release(key) => self.held.retain(|&held| held != unshifted(key)),
            Input::Point(at) => {
                let (least, most) = Pointer::CORNERS;
                pointer.at = at
                    .map(|at| Point::new(at.x.clamp(least.x, most.x), at.y.clamp(least.y, most.y)));
            }
            Input::HoldButton(button) => pointer.buttons[button as usize] = true,
            Input::ReleaseButton(button) => pointer.buttons[button as usize] = false,
            Input::Wheel(notches) => {
                let most = Pointer::MOST_NOTCHES;
                pointer.wheel = pointer.wheel.saturating_add(notches).clamp(-most, most);
            }
        }
    }

    pub(crate) fn end_tick(&mut self) {
        self.pointer.wheel = 0;
    }
}

/// Shift may go down or come up while a letter is held, so a held letter has no case.
fn unshifted(key: Key) -> Key {
    match key {
        Key::Char(c) => Key::Char(c.to_lowercase().next().unwrap_or(c)),
        other => other,
    }
}
