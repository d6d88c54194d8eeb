//! The window's mouse. minifb gives only its present state, and we pass on the changes.

use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode};

use super::layout::Layout;
use crate::input::{Button, Event, Input};
use crate::screen::Point;

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Middle, Button::Middle),
    (MouseButton::Right, Button::Right),
];
/// What minifb reports for one notch of the wheel. On X11 it counts both a press and a release.
const NOTCH: f32 = if cfg!(windows) {
    12.0
} else if cfg!(target_os = "macos") {
    1.0
} else {
    2.0
};
/// How long after it last stirred a hand is taken to be on it.
const HAND_ON_MOUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Mouse {
    at: Option<Point>,
    down: [bool; 3],
    /// A trackpad turns the wheel by less than a notch at a time.
    turned: f32,
    used: Option<Instant>,
}

impl Mouse {
    /// Call it once after each of the window's updates, which is when the wheel is reset.
    pub(super) fn poll(&mut self, window: &minifb::Window, mut send: impl FnMut(Input)) {
        let at = window.get_unscaled_mouse_pos(MouseMode::Pass);
        let at = at.and_then(|at| Layout::new(window.get_size()).point_at(at));
        let down = BUTTONS.map(|(button, _)| window.get_mouse_down(button));
        if at != self.at {
            send(Input::Point(at));
        }
        for (((_, button), is_down), was_down) in BUTTONS.into_iter().zip(down).zip(self.down) {
            match (was_down, is_down, at) {
                (false, true, Some(at)) => {
                    send(Input::HoldButton(button));
                    if button == Button::Left {
                        send(Event::Click(at.cell()).into());
                    }
                }
                (true, false, _) => send(Input::ReleaseButton(button)),
                _ => {}
            }
        }
        self.turned -= window.get_scroll_wheel().map_or(0.0, |(_, up)| up / NOTCH);
        if self.turned.abs() >= 1.0 {
            send(Input::Wheel(self.turned as i32));
            self.turned = self.turned.fract();
        }
        if at.is_some() && (at != self.at || down.contains(&true)) {
            self.used = Some(Instant::now());
        }
        (self.at, self.down) = (at, down);
    }

    pub(super) fn is_in_hand(&self) -> bool {
        self.used.is_some_and(|used| used.elapsed() < HAND_ON_MOUSE)
    }
}
