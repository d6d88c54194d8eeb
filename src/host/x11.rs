//! Two X11 set-ups crash minifb as it opens a window. One is mended here, and one is refused.

use crate::Result;

#[cfg(not(target_os = "linux"))]
pub(super) fn prepare() -> Result<()> {
    Ok(())
}

#[cfg(target_os = "linux")]
#[allow(
    unsafe_code,
    reason = "neither the environment nor Xlib has a safe interface"
)]
pub(super) fn prepare() -> Result<()> {
    // XMODIFIERS may name an input method that is not running. Dead keys work without one.
    if std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1) {
        // SAFETY: there is no other thread to be reading the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }

    // With no library or no display, minifb itself says what is wrong.
    let Ok(xlib) = x11_dl::xlib::Xlib::open() else {
        return Ok(());
    };
    // SAFETY: the display is used only if it opened. It is never closed, since a server that
    // loses its last client resets, and would refuse the window.
    let depth = unsafe {
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        (!display.is_null()).then(|| (xlib.XDefaultDepth)(display, (xlib.XDefaultScreen)(display)))
    };
    match depth {
        Some(depth @ ..24) => Err(crate::Error::new(format!(
            "the display has {depth}-bit colour, and 24 bits are needed"
        ))),
        _ => Ok(()),
    }
}
