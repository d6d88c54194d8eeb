//! A double click on Windows gives the command a console of its own. That would stand behind the
//! window, and vanish at the end with whatever went wrong.
#![allow(unsafe_code, reason = "Win32 has no safe interface")]

use std::io::{self, IsTerminal};
use std::ptr;

use anyhow::Result;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

use super::Answer;

/// Closes a console that no shell shares, and then shows a failure in a box.
pub(super) fn without_console(play: impl FnOnce() -> Result<Answer>) -> Result<Answer> {
    // SAFETY: there is room for the one number that it is asked for.
    let is_alone = unsafe { GetConsoleProcessList(&mut 0, 1) } == 1;
    if !is_alone || !io::stderr().is_terminal() || !io::stdin().is_terminal() {
        return play();
    }
    // SAFETY: what is written to a console that has gone is dropped.
    unsafe { FreeConsole() };
    play().inspect_err(|error| {
        let message = crate::text::printable(&super::explained(error));
        let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a zero.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("xagua"), MB_ICONERROR) };
    })
}
