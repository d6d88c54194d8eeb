//! What a key types on macOS. minifb does not join a dead key to its letter, so the layout is asked.
#![allow(unsafe_code, reason = "Carbon has no safe interface")]

use std::cell::Cell;
use std::ffi::c_void;

use objc2_app_kit::{NSEvent, NSEventModifierFlags};

type Object = *const c_void;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Object;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> Object;
    fn TISGetInputSourceProperty(source: Object, key: Object) -> Object;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_key: *mut u32,
        room: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: Object) -> *const u8;
    fn CFRelease(object: Object);
}

const KEY_DOWN: u16 = 0;
/// AppKit's flags, and Carbon's bits for them.
const MODIFIERS: [(NSEventModifierFlags, u32); 3] = [
    (NSEventModifierFlags::Shift, 2),
    (NSEventModifierFlags::CapsLock, 4),
    (NSEventModifierFlags::Option, 8),
];

#[derive(Default)]
pub(super) struct Typist {
    /// The accent that is waiting for its letter.
    dead_key: Cell<u32>,
}

impl Typist {
    pub(super) fn text_of(&self, key_down: &NSEvent) -> String {
        let flags = key_down.modifierFlags();
        let held = MODIFIERS.iter().filter(|it| flags.contains(it.0));
        let (mut text, mut length) = ([0; 8], 0);
        // SAFETY: the layout belongs to the source, which is released last. No more is written than
        // there is room for.
        unsafe {
            let source = TISCopyCurrentKeyboardLayoutInputSource();
            if source.is_null() {
                return String::new();
            }
            let layout = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
            if !layout.is_null() {
                UCKeyTranslate(
                    CFDataGetBytePtr(layout),
                    key_down.keyCode(),
                    KEY_DOWN,
                    held.map(|it| it.1).sum(),
                    LMGetKbdType().into(),
                    0,
                    self.dead_key.as_ptr(),
                    text.len(),
                    &mut length,
                    text.as_mut_ptr(),
                );
            }
            CFRelease(source);
        }
        String::from_utf16_lossy(&text[..length])
    }
}
