//! X11's keys and mouse, read from one queue so that they keep their order.
#![allow(unsafe_code, reason = "Xlib has no safe interface")]

use std::ffi::{c_long, c_uint};
use std::ptr;

use x11_dl::{keysym, xlib};

use super::x11_connection::Connection;
use crate::host::keyboard::{Action, Keyboard};
use crate::host::mouse::Gesture;
use crate::input::{Button, Key};
use crate::{Error, Result};

pub(super) const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::EnterWindowMask
    | xlib::LeaveWindowMask
    | xlib::FocusChangeMask;
/// Ctrl and Super. AltGr is another modifier, so its characters still type.
const CHORD: c_uint = xlib::ControlMask | xlib::Mod4Mask;
/// The codes of the keys that have Z, S and V on an American keyboard.
const AMERICAN_PLACES: [(c_uint, char); 3] = [(52, 'z'), (39, 's'), (55, 'v')];

/// It must be dropped before its connection.
pub(super) struct InputReader {
    keyboard: Keyboard,
    /// Xlib's input method, which joins a dead key to its letter.
    method: xlib::XIM,
    context: xlib::XIC,
    close: unsafe extern "C" fn(xlib::XIM) -> i32,
}

impl InputReader {
    pub(super) fn new(x: &Connection, window: xlib::Window, keyboard: Keyboard) -> Result<Self> {
        let (xlib, none) = (&x.xlib, ptr::null_mut::<u8>());
        // SAFETY: the method is used only if it opened, and its list of settings ends in a null.
        unsafe {
            (xlib.XkbSetDetectableAutoRepeat)(x.display, xlib::True, none.cast());
            let method = (xlib.XOpenIM)(x.display, none.cast(), none.cast(), none.cast());
            let context = (!method.is_null()).then(|| {
                (xlib.XCreateIC)(
                    method,
                    xlib::XNInputStyle_0.as_ptr(),
                    c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing),
                    xlib::XNClientWindow_0.as_ptr(),
                    window,
                    none,
                )
            });
            let context = context.filter(|context| !context.is_null());
            let context = context.ok_or_else(|| Error::new("X11 has no input method"))?;
            (xlib.XSetICFocus)(context);
            Ok(Self {
                keyboard,
                method,
                context,
                close: xlib.XCloseIM,
            })
        }
    }

    pub(super) fn read(&self, x: &Connection, mut event: xlib::XEvent) {
        // It is BASIC's power sign. As a dead key it would make `3²` of `3^2`.
        if event.get_type() == xlib::KeyPress && is_dead_circumflex(x, event.into()) {
            self.keyboard
                .press(xlib::XKeyEvent::from(event).keycode, None);
            return self.keyboard.type_char('^');
        }
        // SAFETY: the event came from this connection.
        if unsafe { (x.xlib.XFilterEvent)(&mut event, 0) } == xlib::True {
            return;
        }
        let point = |x: i32, y: i32| self.keyboard.send(Gesture::Move(Some((x, y))));
        match event.get_type() {
            xlib::KeyPress => self.press(x, event.into()),
            xlib::KeyRelease => self.keyboard.release(xlib::XKeyEvent::from(event).keycode),
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let event = xlib::XButtonEvent::from(event);
                point(event.x, event.y);
                if let Some(gesture) = gesture(event.button, kind == xlib::ButtonPress) {
                    self.keyboard.send(gesture);
                }
            }
            xlib::MotionNotify => {
                let event = xlib::XMotionEvent::from(event);
                point(event.x, event.y);
            }
            xlib::EnterNotify => {
                let event = xlib::XCrossingEvent::from(event);
                point(event.x, event.y);
            }
            // A window manager that looks at a click first makes the pointer seem to leave.
            xlib::LeaveNotify if xlib::XCrossingEvent::from(event).mode == xlib::NotifyNormal => {
                self.keyboard.send(Gesture::Move(None));
            }
            xlib::FocusOut => self.keyboard.lose_focus(),
            _ => {}
        }
    }

    fn press(&self, x: &Connection, mut event: xlib::XKeyEvent) {
        let (mut text, mut symbol, mut status) = ([0_u8; 64], 0, 0);
        // SAFETY: Xlib writes no more than the room that it is given.
        let (length, unshifted) = unsafe {
            let length = (x.xlib.Xutf8LookupString)(
                self.context,
                &mut event,
                text.as_mut_ptr().cast(),
                text.len() as i32,
                &mut symbol,
                &mut status,
            );
            (length as usize, (x.xlib.XLookupKeysym)(&mut event, 0))
        };
        // What a dead key has composed comes from no key, so nothing would release it.
        if event.keycode != 0 {
            // Num Lock decides whether a key of the keypad moves or types.
            let is_keypad = (keysym::XK_KP_Space..=keysym::XK_KP_9).contains(&(symbol as c_uint));
            let meaning = named(if is_keypad { symbol } else { unshifted } as c_uint);
            self.keyboard.press(event.keycode, meaning);
        }
        if event.state & CHORD != 0 {
            return self.keyboard.chord(letter(symbol as u32, event.keycode));
        }
        let text = String::from_utf8_lossy(text.get(..length).unwrap_or_default());
        text.chars().for_each(|c| self.keyboard.type_char(c));
    }
}

impl Drop for InputReader {
    fn drop(&mut self) {
        // SAFETY: the connection is still open. Closing the method frees its context too.
        unsafe { (self.close)(self.method) };
    }
}

fn is_dead_circumflex(x: &Connection, mut event: xlib::XKeyEvent) -> bool {
    let (mut text, mut symbol) = ([0; 8], 0);
    // SAFETY: Xlib writes no more than the room that it is given.
    unsafe {
        (x.xlib.XLookupString)(
            &mut event,
            text.as_mut_ptr(),
            8,
            &mut symbol,
            ptr::null_mut(),
        )
    };
    symbol as c_uint == keysym::XK_dead_circumflex
}

/// The letter of a chord. A layout with no Latin letters has them where an American one does.
fn letter(symbol: u32, place: c_uint) -> char {
    let american = AMERICAN_PLACES.iter().find(|&&(it, _)| it == place);
    match (u8::try_from(symbol), american) {
        (Ok(latin), _) => latin.into(),
        (Err(_), Some(&(_, letter))) => letter,
        (Err(_), None) => char::REPLACEMENT_CHARACTER,
    }
}

fn gesture(button: c_uint, is_down: bool) -> Option<Gesture> {
    let change = |button| Some(Gesture::Button(button, is_down));
    match button {
        xlib::Button1 => change(Button::Left),
        xlib::Button2 => change(Button::Middle),
        xlib::Button3 => change(Button::Right),
        xlib::Button4 if is_down => Some(Gesture::Wheel(-1.0)),
        xlib::Button5 if is_down => Some(Gesture::Wheel(1.0)),
        _ => None,
    }
}

fn named(symbol: c_uint) -> Option<Action> {
    let key = match symbol {
        keysym::XK_Up | keysym::XK_KP_Up => Key::Up,
        keysym::XK_Down | keysym::XK_KP_Down => Key::Down,
        keysym::XK_Left | keysym::XK_KP_Left => Key::Left,
        keysym::XK_Right | keysym::XK_KP_Right => Key::Right,
        keysym::XK_Page_Up | keysym::XK_KP_Page_Up => Key::PageUp,
        keysym::XK_Page_Down | keysym::XK_KP_Page_Down => Key::PageDown,
        keysym::XK_Home | keysym::XK_KP_Home => Key::Home,
        keysym::XK_End | keysym::XK_KP_End => Key::End,
        keysym::XK_BackSpace => Key::Backspace,
        keysym::XK_Delete | keysym::XK_KP_Delete => Key::Delete,
        keysym::XK_Return | keysym::XK_KP_Enter => Key::Enter,
        keysym::XK_Escape => Key::Escape,
        keysym::XK_Tab => Key::Tab,
        keysym::XK_F1 => Key::Help,
        keysym::XK_F2 => return Some(Action::Picture),
        keysym::XK_F3 => Key::Mute,
        keysym::XK_F4 => return Some(Action::Television),
        keysym::XK_F8 => return Some(Action::Check),
        keysym::XK_F9 => return Some(Action::Film),
        keysym::XK_F11 => return Some(Action::FullScreen),
        _ => return None,
    };
    Some(key.into())
}
