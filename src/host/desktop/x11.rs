//! X11. minifb makes the window, and a connection of our own takes its input and draws in it: minifb
//! would send every pixel of every frame.
#![allow(unsafe_code, reason = "Xlib has no safe interface")]

use std::ffi::{CStr, c_long};
use std::{mem, ptr};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib;

use super::x11_connection::Connection;
use super::x11_input::{self, InputReader};
use super::{Desktop, open_minifb};
use crate::host::canvas::{Canvas, Patch};
use crate::host::keyboard::Keyboard;
use crate::host::layout::Size;
use crate::{Error, Result};

const STATE: &CStr = c"_NET_WM_STATE";
const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: &CStr = c"_NET_WM_STATE_MAXIMIZED_VERT";

/// The fields are dropped in this order, so that nothing is left to be drawn in a closed window.
pub(in crate::host) struct NativeWindow {
    input: InputReader,
    x: Connection,
    window: minifb::Window,
    id: xlib::Window,
    minifb_display: *mut xlib::Display,
    is_damaged: bool,
}

impl Desktop for NativeWindow {
    fn open(size: impl FnOnce(Option<Size>) -> Size, keyboard: Keyboard) -> Result<Self> {
        switch_off_input_method();
        let x = Connection::open()?;
        // minifb would crash.
        if let depth @ ..24 = x.depth {
            let cause = format!("the display has {depth}-bit colour, and 24 bits are needed");
            return Err(Error::new(cause));
        }
        let window = open_minifb(size(Some(x.work_area())))?;
        let id = window.get_window_handle() as xlib::Window;
        let minifb_display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let minifb_display = minifb_display.ok_or_else(|| Error::new("it is not X11's"))?;
        let minifb_display = minifb_display.as_ptr().cast();
        // SAFETY: minifb's display is open for as long as its window is.
        unsafe {
            // Only one connection may listen to a window's buttons.
            (x.xlib.XSelectInput)(minifb_display, id, xlib::StructureNotifyMask);
            (x.xlib.XSync)(minifb_display, xlib::False);
            (x.xlib.XSelectInput)(x.display, id, x11_input::EVENTS | xlib::ExposureMask);
            (x.xlib.XFlush)(x.display);
        }
        Ok(Self {
            input: InputReader::new(&x, id, keyboard)?,
            x,
            window,
            id,
            minifb_display,
            is_damaged: true,
        })
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.window
    }

    fn poll(&mut self) {
        let Connection { xlib, display, .. } = &self.x;
        // SAFETY: both displays are open, and all zeros is a valid event.
        unsafe {
            // An update waits for the server's answer, so it is made only when there is news.
            if (xlib.XPending)(self.minifb_display) > 0 {
                self.window.update();
            }
            while (xlib.XPending)(*display) > 0 {
                let mut event = mem::zeroed();
                (xlib.XNextEvent)(*display, &mut event);
                self.is_damaged |= event.get_type() == xlib::Expose;
                self.input.read(&self.x, event);
            }
        }
    }

    fn show(&mut self, canvas: &Canvas) -> Result<()> {
        if mem::take(&mut self.is_damaged) {
            self.put(canvas, &[canvas.whole()]);
        } else if !canvas.changes().is_empty() {
            self.put(canvas, canvas.changes());
        }
        Ok(())
    }

    fn toggle_full_screen(&mut self) {
        const TOGGLE: c_long = 2;
        let Connection { xlib, display, .. } = &self.x;
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: *display,
            window: self.id,
            message_type: self.x.atom(STATE),
            format: 32,
            data: [TOGGLE, self.x.atom(FULL_SCREEN) as c_long, 0, 1, 0].into(),
        });
        let to_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the event is whole.
        unsafe { (xlib.XSendEvent)(*display, self.x.root, xlib::False, to_manager, &mut event) };
    }

    fn show_pointer(&mut self, is_shown: bool) {
        self.window.set_cursor_visibility(is_shown);
        // SAFETY: minifb's display is open.
        unsafe { (self.x.xlib.XFlush)(self.minifb_display) };
    }

    fn keep_awake(&mut self) {
        // SAFETY: the display is open.
        unsafe { (self.x.xlib.XResetScreenSaver)(self.x.display) };
    }

    fn is_stretched(&self) -> bool {
        let states = self.x.property(self.id, STATE);
        [FULL_SCREEN, MAXIMISED]
            .iter()
            .any(|state| states.contains(&self.x.atom(state)))
    }
}

impl NativeWindow {
    fn put(&self, canvas: &Canvas, patches: &[Patch]) {
        let Connection { xlib, display, .. } = &self.x;
        let (width, height) = canvas.size();
        // SAFETY: the image is as large as the canvas, whose pixels Xlib only reads, and which it
        // is made to forget before it frees the image. It clips each patch to the image.
        unsafe {
            let image = (xlib.XCreateImage)(
                *display,
                (xlib.XDefaultVisual)(*display, self.x.screen),
                self.x.depth as u32,
                xlib::ZPixmap,
                0,
                canvas.pixels().as_ptr().cast_mut().cast(),
                width as u32,
                height as u32,
                32,
                width as i32 * 4,
            );
            if image.is_null() {
                return;
            }
            let pen = (xlib.XDefaultGC)(*display, self.x.screen);
            for Patch { columns, rows } in patches {
                let (x, y) = (columns.start as i32, rows.start as i32);
                let (width, height) = (columns.len() as u32, rows.len() as u32);
                (xlib.XPutImage)(*display, self.id, pen, image, x, y, x, y, width, height);
            }
            (*image).data = ptr::null_mut();
            (xlib.XDestroyImage)(image);
            (xlib.XFlush)(*display);
        }
    }
}

/// XMODIFIERS may name an input method that is not running, which crashes minifb. Dead keys work
/// without one.
fn switch_off_input_method() {
    if std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1) {
        // SAFETY: there is no other thread to be reading the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
}
