//! macOS. A monitor of the application's events sees each one before minifb's window does.
#![allow(
    unsafe_code,
    reason = "AppKit is reached through minifb's bare pointer"
)]

use std::cell::Cell;
use std::process::{Child, Command};
use std::ptr::{self, NonNull};
use std::rc::Rc;

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType};
use objc2_app_kit::{NSScreen, NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};
use objc2_foundation::NSPoint;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::Desktop;
use super::macos_layout::Typist;
use super::portable::{Listener, PortableWindow};
use crate::host::canvas::Canvas;
use crate::host::keyboard::Keyboard;
use crate::host::layout::Size;
use crate::host::mouse::Gesture;
use crate::input::Button;
use crate::{Error, Result};

pub(in crate::host) struct NativeWindow {
    window: Retained<NSWindow>,
    /// What minifb draws in. Its own idea of the size and of the pointer lags behind this, and
    /// counts a title bar even on the full screen.
    view: Retained<NSView>,
    portable: PortableWindow,
    monitor: Retained<AnyObject>,
    has_focus: bool,
    caffeinate: Option<Child>,
}

impl Desktop for NativeWindow {
    fn open(size: impl FnOnce(Option<Size>) -> Size, keyboard: Keyboard) -> Result<Self> {
        let main = MainThreadMarker::new().ok_or_else(|| Error::new("not on the main thread"))?;
        let area = NSScreen::mainScreen(main).map(|screen| screen.visibleFrame().size);
        let area = area.map(|area| (area.width as usize, area.height as usize));
        let mut portable = PortableWindow::open(size(area), keyboard)?;
        let found = view_of(&portable.window).and_then(|view| Some((view.window()?, view)));
        let (window, view) = found.ok_or_else(|| Error::new("AppKit made no window"))?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        quit_by_closing(&window, main);

        let (listener, ours) = (portable.listener.clone(), view.clone());
        let number = window.windowNumber();
        let (typist, is_ready) = (Typist::default(), Rc::new(Cell::new(false)));
        let can_hear = is_ready.clone();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: the event lives for as long as this call does.
            let seen = unsafe { event.as_ref() };
            if seen.windowNumber() == number {
                if !can_hear.get() && seen.r#type() != NSEventType::AppKitDefined {
                    return ptr::null_mut();
                }
                hear(&listener, &typist, &ours, seen);
            }
            event.as_ptr()
        });
        // SAFETY: the handler gives back the event that it was given, or none.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        };
        // minifb sets its callbacks as its first update ends. Any input before then would crash it.
        portable.window.update();
        is_ready.set(true);
        Ok(Self {
            window,
            view,
            portable,
            monitor: monitor.ok_or_else(|| Error::new("its events cannot be read"))?,
            has_focus: false,
            caffeinate: None,
        })
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.portable.window
    }

    fn size(&mut self) -> Size {
        let size = self.view.bounds().size;
        (size.width as usize, size.height as usize)
    }

    fn poll(&mut self) {
        self.portable.window.update();
        let keyboard = &self.portable.listener.keyboard;
        let at = self.window.mouseLocationOutsideOfEventStream();
        keyboard.send(move_to(at, &self.view));
        // A drag on the window's edge ends with no release.
        if NSEvent::pressedMouseButtons() == 0 {
            keyboard.send(Gesture::LetGo);
        }
        let had_focus = std::mem::replace(&mut self.has_focus, self.window.isKeyWindow());
        if had_focus && !self.has_focus {
            keyboard.lose_focus();
        }
    }

    fn show(&mut self, canvas: &Canvas) -> Result<()> {
        self.portable.show(canvas)
    }

    fn toggle_full_screen(&mut self) {
        self.window.toggleFullScreen(None);
    }

    fn keep_awake(&mut self) {
        if self.caffeinate.is_none() {
            // The system's own tool, which ends when this process does.
            let ours = std::process::id().to_string();
            let mut command = Command::new("/usr/bin/caffeinate");
            self.caffeinate = command.args(["-d", "-w", &ours]).spawn().ok();
        }
    }

    fn is_stretched(&self) -> bool {
        self.window.isZoomed()
            || self
                .window
                .styleMask()
                .contains(NSWindowStyleMask::FullScreen)
    }
}

impl Drop for NativeWindow {
    fn drop(&mut self) {
        // SAFETY: it is a monitor, and is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
        if let Some(child) = &mut self.caffeinate {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}

fn view_of(window: &minifb::Window) -> Option<Retained<NSView>> {
    let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: this handle holds a live NSView.
    unsafe { Retained::retain(handle.ns_view.as_ptr().cast()) }
}

/// The menu's Quit, which is also Cmd+Q, would end the process before its last files are written.
fn quit_by_closing(window: &NSWindow, main: MainThreadMarker) {
    let bar = NSApplication::sharedApplication(main).mainMenu();
    let menus = bar.into_iter().flat_map(|bar| bar.itemArray());
    let items = menus
        .filter_map(|it| it.submenu())
        .flat_map(|it| it.itemArray());
    for quit in items.filter(|item| item.action() == Some(sel!(terminate:))) {
        // SAFETY: a window has this action, and the item holds its target weakly.
        unsafe {
            quit.setTarget(Some(window));
            quit.setAction(Some(sel!(performClose:)));
        }
    }
}

/// AppKit counts from the window's bottom.
fn move_to(in_window: NSPoint, view: &NSView) -> Gesture {
    let at = view.convertPoint_fromView(in_window, None);
    let down = view.bounds().size.height - at.y;
    Gesture::Move(Some((at.x.floor() as i32, down.floor() as i32)))
}

fn hear(listener: &Listener, typist: &Typist, view: &NSView, event: &NSEvent) {
    let Listener {
        keyboard,
        is_chord,
        typed,
    } = listener;
    let change = |button, is_down| {
        keyboard.send(move_to(event.locationInWindow(), view));
        keyboard.send(Gesture::Button(button, is_down));
    };
    match event.r#type() {
        NSEventType::LeftMouseDown => change(Button::Left, true),
        NSEventType::LeftMouseUp => change(Button::Left, false),
        NSEventType::RightMouseDown => change(Button::Right, true),
        NSEventType::RightMouseUp => change(Button::Right, false),
        NSEventType::OtherMouseDown if event.buttonNumber() == 2 => change(Button::Middle, true),
        NSEventType::OtherMouseUp if event.buttonNumber() == 2 => change(Button::Middle, false),
        NSEventType::ScrollWheel => keyboard.send(Gesture::Wheel(-event.deltaY() as f32)),
        NSEventType::KeyDown => {
            let chords = NSEventModifierFlags::Command | NSEventModifierFlags::Control;
            is_chord.set(event.modifierFlags().intersects(chords));
            if !is_chord.get() {
                return typed.set(typist.text_of(event));
            }
            // Ctrl makes a control code of a letter, and minifb drops those.
            let text = event.characters().unwrap_or_default().to_string();
            let codes = text.chars().filter(|c| c.is_control());
            codes.for_each(|code| keyboard.chord(code));
        }
        _ => {}
    }
}
