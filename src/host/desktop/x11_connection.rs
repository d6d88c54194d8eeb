//! Our own connection to the X server, and what the desktop says through it.
#![allow(unsafe_code, reason = "Xlib has no safe interface")]

use std::ffi::{CStr, c_ulong};
use std::{ptr, slice};

use x11_dl::xlib::{self, Xlib};

use crate::host::layout::Size;
use crate::{Error, Result};

/// An open display. Every `unsafe` call relies on its staying open until this is dropped.
pub(super) struct Connection {
    pub(super) xlib: Xlib,
    pub(super) display: *mut xlib::Display,
    pub(super) screen: i32,
    pub(super) root: xlib::Window,
    pub(super) depth: i32,
}

impl Connection {
    pub(super) fn open() -> Result<Self> {
        let xlib = Xlib::open().map_err(Error::new)?;
        // SAFETY: the display is used only if it opened.
        unsafe {
            (xlib.XInitThreads)();
            let display = (xlib.XOpenDisplay)(ptr::null());
            if display.is_null() {
                return Err(Error::new("XOpenDisplay failed"));
            }
            let screen = (xlib.XDefaultScreen)(display);
            Ok(Self {
                root: (xlib.XRootWindow)(display, screen),
                depth: (xlib.XDefaultDepth)(display, screen),
                xlib,
                display,
                screen,
            })
        }
    }

    pub(super) fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// The first numbers of a property. There are none if no window manager has set it.
    pub(super) fn property(&self, window: xlib::Window, name: &CStr) -> Vec<c_ulong> {
        let (mut kind, mut bits, mut count, mut rest, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: Xlib gives `count` longs for a property of 32 bits, and they are ours to free.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                self.atom(name),
                0,
                32,
                xlib::False,
                xlib::AnyPropertyType as xlib::Atom,
                &mut kind,
                &mut bits,
                &mut count,
                &mut rest,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if bits == 32 { count as usize } else { 0 };
            let numbers = slice::from_raw_parts(data.cast(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            numbers
        }
    }

    pub(super) fn work_area(&self) -> Size {
        match self.property(self.root, c"_NET_WORKAREA")[..] {
            [_, _, width, height, ..] => (width as usize, height as usize),
            // SAFETY: the screen is the display's own.
            _ => unsafe {
                let width = (self.xlib.XDisplayWidth)(self.display, self.screen);
                let height = (self.xlib.XDisplayHeight)(self.display, self.screen);
                (width as usize, height as usize)
            },
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: nothing uses it afterwards.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
