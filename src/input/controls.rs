//! The state of the keys and the pointer, which a program asks about and is never told.

use std::collections::HashSet;

use super::{Event, Key};
use crate::screen::{Area, Point};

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

impl Input {
    /// The nearest input that a script can hold, if there is one.
    pub(crate) fn within_limits(self) -> Option<Self> {
        let ((least, most), notches) = (Pointer::CORNERS, Pointer::MOST_NOTCHES);
        match self {
            Self::Event(Event::Key(key)) | Self::Hold(key) | Self::Release(key) => {
                (!matches!(key, Key::Char(c) if c.is_control())).then_some(self)
            }
            Self::Event(Event::Click(cell)) => Area::SCREEN.contains(cell).then_some(self),
            Self::Point(Some(at)) => {
                let (x, y) = (at.x.clamp(least.x, most.x), at.y.clamp(least.y, most.y));
                Some(Self::Point(Some(Point::new(x, y))))
            }
            Self::Wheel(turn) => Some(Self::Wheel(turn.clamp(-notches, notches))),
            _ => Some(self),
        }
    }

    /// Whether a program would miss the `earlier` input, or its place, if both came in one tick.
    pub(crate) fn hides(self, earlier: Self) -> bool {
        match (earlier, self) {
            (Self::Hold(a), Self::Release(b)) | (Self::Release(a), Self::Hold(b)) => {
                unshifted(a) == unshifted(b)
            }
            (Self::HoldButton(a), Self::ReleaseButton(b))
            | (Self::ReleaseButton(a), Self::HoldButton(b)) => a == b,
            (Self::HoldButton(_) | Self::ReleaseButton(_), Self::Point(_)) => true,
            _ => false,
        }
    }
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

#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    held: HashSet<Key>,
    /// The key that has gone down in this tick.
    fresh: Option<Key>,
    pub(crate) pointer: Pointer,
}

impl Controls {
    pub(crate) fn is_held(&self, key: Key) -> bool {
        self.held.contains(&unshifted(key))
    }

    /// Whether it has been down since an earlier tick, so that its event is a repeat.
    pub(crate) fn is_repeating(&self, key: Key) -> bool {
        self.is_held(key) && self.fresh != Some(unshifted(key))
    }

    /// In no order.
    pub(crate) fn held(&self) -> impl Iterator<Item = Key> {
        self.held.iter().copied()
    }

    /// Says whether that changed anything.
    pub(crate) fn apply(&mut self, input: Input) -> bool {
        let before = self.pointer;
        match input {
            Input::Event(_) | Input::Hold(Key::Mute) => {}
            Input::Hold(key) if self.is_held(key) => {}
            Input::Hold(key) => return self.held.insert(*self.fresh.insert(unshifted(key))),
            Input::Release(key) => return self.held.remove(&unshifted(key)),
            Input::Point(at) => self.pointer.at = at,
            Input::HoldButton(button) => self.pointer.buttons[button as usize] = true,
            Input::ReleaseButton(button) => self.pointer.buttons[button as usize] = false,
            Input::Wheel(notches) => self.pointer.wheel = before.wheel.saturating_add(notches),
        }
        self.pointer != before
    }

    pub(crate) fn end_tick(&mut self) {
        (self.pointer.wheel, self.fresh) = (0, None);
    }
}

/// Shift may go down or come up while a letter is held, so a held letter has no case.
fn unshifted(key: Key) -> Key {
    match key {
        Key::Char(c) => Key::Char(c.to_lowercase().next().unwrap_or(c)),
        other => other,
    }
}
