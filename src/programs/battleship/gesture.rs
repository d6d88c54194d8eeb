//! What the mouse does besides clicking. The machine tells only its state, so changes are found here.

use crate::input::{Button, Pointer};
use crate::screen::{Cell, Point};
use crate::shell::Scroll;

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    /// The pointer has come to this cell of the screen.
    Point(Cell),
    RightClick,
    Wheel(Scroll),
}

/// The mouse as it was last seen.
#[derive(Default)]
pub(super) struct Mouse(pub(super) Pointer);

impl Mouse {
    /// A tremor within one cell is no move, so a resting hand does not take the sights from the keys.
    pub(super) fn changes(&mut self, now: Pointer) -> impl Iterator<Item = Gesture> + use<> {
        let before = std::mem::replace(&mut self.0, now);
        let cell = |pointer: Pointer| pointer.at().map(Point::cell);
        let moved_to = cell(now).filter(|_| cell(now) != cell(before));
        let is_pressed = now.is_held(Button::Right) && !before.is_held(Button::Right);
        let point = moved_to.map(Gesture::Point).into_iter();
        point.chain(is_pressed.then_some(Gesture::RightClick))
    }
}
