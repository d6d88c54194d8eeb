//! What minifb leaves out, asked of each system itself.
//!
//! minifb keeps only the present state of a button, so it loses a trackpad's tap. Nor does it know
//! the desktop's size, or how to fill the screen. Each system has a `NativeWindow` that does.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "macos")]
mod macos_layout;
#[cfg(any(windows, target_os = "macos"))]
mod portable;
#[cfg(windows)]
mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11_connection;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11_input;

#[cfg(target_os = "macos")]
pub(super) use macos::NativeWindow;
#[cfg(windows)]
pub(super) use windows::NativeWindow;
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) use x11::NativeWindow;

use super::canvas::Canvas;
use super::keyboard::Keyboard;
use super::layout::Size;
use crate::{Error, Result};

/// The window's name, until a program gives it another.
pub(super) const TITLE: &str = "xagua";

/// A window on one system's desktop.
pub(super) trait Desktop: Sized {
    /// `size` is told the area that the desktop's panels leave free. All input, the mouse's too,
    /// will go to the keyboard's queue in the order that it happened.
    fn open(size: impl FnOnce(Option<Size>) -> Size, keyboard: Keyboard) -> Result<Self>;

    /// For the title and the close button.
    fn minifb(&mut self) -> &mut minifb::Window;

    fn size(&mut self) -> Size {
        self.minifb().get_size()
    }

    /// Takes in the system's events.
    fn poll(&mut self);

    /// Shows what has changed on the canvas, and whatever the system has lost.
    fn show(&mut self, canvas: &Canvas) -> Result<()>;

    fn toggle_full_screen(&mut self);

    fn show_pointer(&mut self, is_shown: bool) {
        self.minifb().set_cursor_visibility(is_shown);
    }

    /// Puts off the screen saver and the display's sleep, for a minute at least.
    fn keep_awake(&mut self);

    /// Whether it is maximised or fills the screen, so that its size is not the player's choice.
    fn is_stretched(&self) -> bool;
}

fn open_minifb((width, height): Size) -> Result<minifb::Window> {
    let options = minifb::WindowOptions {
        resize: true,
        scale_mode: minifb::ScaleMode::UpperLeft,
        ..Default::default()
    };
    let mut window = minifb::Window::new(TITLE, width, height, options).map_err(Error::new)?;
    window.set_target_fps(0);
    Ok(window)
}
