//! macOS. A monitor of the application's events sees each one before minifb's window does.
#![allow(
    unsafe_code,
    reason = "AppKit is reached through minifb's bare pointer"
)]

use std::ptr::NonNull;

use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSScreen};
use objc2_app_kit::{NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};

use super::Desktop;
use super::portable::{Listener, PortableWindow};
use crate::host::canvas::Canvas;
use crate::host::keyboard::Keyboard;
use crate::host::layout::Size;
use crate::host::mouse::Gesture;
use crate::input::Button;
use crate::{Error, Result};

pub(in crate::host) struct NativeWindow {
    window: Retained<NSWindow>,
    portable: PortableWindow,
    monitor: Retained<AnyObject>,
    has_focus: bool,
}

impl Desktop for NativeWindow {
    fn open(size: impl FnOnce(Option<Size>) -> Size, keyboard: Keyboard) -> Result<Self> {
        let main = MainThreadMarker::new().ok_or_else(|| Error::new("not on the main thread"))?;
        let area = NSScreen::mainScreen(main).map(|screen| screen.visibleFrame().size);
        let area = area.map(|area| (area.width as usize, area.height as usize));
        let portable = PortableWindow::open(size(area), keyboard)?;
        // SAFETY: minifb's handle is its NSWindow.
        let window =
            unsafe { Retained::<NSWindow>::retain(portable.window.get_window_handle().cast()) };
        let window = window.ok_or_else(|| Error::new("AppKit made no window"))?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);

        let (listener, ours) = (portable.listener.clone(), window.clone());
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: the event lives for as long as this call does.
            let seen = unsafe { event.as_ref() };
            if seen.windowNumber() == ours.windowNumber() {
                hear(&listener, &ours, seen);
            }
            event.as_ptr()
        });
        // SAFETY: the handler gives back the event that it was given.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        };
        Ok(Self {
            window,
            portable,
            monitor: monitor.ok_or_else(|| Error::new("its events cannot be read"))?,
            has_focus: false,
        })
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.portable.window
    }

    fn poll(&mut self) {
        self.portable.poll();
        let had_focus = std::mem::replace(&mut self.has_focus, self.window.isKeyWindow());
        if had_focus && !self.has_focus {
            self.portable.listener.keyboard.lose_focus();
        }
    }

    fn show(&mut self, canvas: &Canvas) -> Result<()> {
        self.portable.show(canvas)
    }

    fn toggle_full_screen(&mut self) {
        self.window.toggleFullScreen(None);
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
    }
}

fn hear(Listener { keyboard, is_chord }: &Listener, window: &NSWindow, event: &NSEvent) {
    let change = |button, is_down| {
        // AppKit counts from the bottom.
        let at = event.locationInWindow();
        let height = window.contentRectForFrameRect(window.frame()).size.height;
        let at = (at.x.floor() as i32, (height - at.y).floor() as i32);
        keyboard.send(Gesture::Move(Some(at)));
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
            // Ctrl makes a control code of a letter, and minifb drops those.
            let text = event.characters().unwrap_or_default().to_string();
            let codes = text.chars().filter(|c| is_chord.get() && c.is_control());
            codes.for_each(|code| keyboard.chord(code));
        }
        _ => {}
    }
}
