//! The window's mouse: from what the system reports, in the window's pixels, to the machine's input.

use super::layout::Layout;
use crate::input::{Button, Event, Input};
use crate::screen::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    /// To this pixel of the window, or away.
    Move(Option<(i32, i32)>),
    /// Down or up.
    Button(Button, bool),
    /// Notches towards the user.
    Wheel(f32),
    /// Every button is up.
    LetGo,
}

#[derive(Default)]
pub(super) struct Mouse {
    at: Option<Point>,
    held: Vec<Button>,
    /// A trackpad turns the wheel by less than a notch at a time.
    turned: f32,
}

impl Mouse {
    pub(super) fn follow(&mut self, gesture: Gesture, layout: Layout, mut send: impl FnMut(Input)) {
        match gesture {
            Gesture::Move(to) => {
                let to = to.and_then(|to| layout.point_at(to));
                if std::mem::replace(&mut self.at, to) != to {
                    send(Input::Point(to));
                }
            }
            Gesture::Button(button, true) => {
                let Some(at) = self.at else { return };
                self.held.push(button);
                send(Input::HoldButton(button));
                if button == Button::Left {
                    send(Event::Click(at.cell()).into());
                }
            }
            Gesture::Button(button, false) => {
                let released = self.held.extract_if(.., |&mut held| held == button);
                released.map(Input::ReleaseButton).for_each(send);
            }
            Gesture::LetGo => self.held.drain(..).map(Input::ReleaseButton).for_each(send),
            Gesture::Wheel(notches) => {
                self.turned += notches;
                if self.turned.abs() >= 1.0 {
                    send(Input::Wheel(self.turned as i32));
                    self.turned = self.turned.fract();
                }
            }
        }
    }
}
