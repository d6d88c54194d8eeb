//! Windows. A subclass of minifb's window sees each message first.
#![allow(unsafe_code, reason = "Win32 has no safe interface")]

use std::ptr;
use std::rc::Rc;

use minifb::MouseMode;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi as gdi;
use windows_sys::Win32::UI::Input::KeyboardAndMouse as keys;
use windows_sys::Win32::UI::{Shell as shell, WindowsAndMessaging as ui};

use super::Desktop;
use super::portable::{Listener, PortableWindow};
use crate::host::canvas::Canvas;
use crate::host::keyboard::Keyboard;
use crate::host::layout::Size;
use crate::host::mouse::Gesture;
use crate::input::Button;
use crate::{Error, Result};

pub(in crate::host) struct NativeWindow {
    portable: PortableWindow,
    handle: HWND,
    /// The subclass has its address.
    _listener: Rc<Listener>,
    /// While it fills the screen, the style and the place to go back to.
    framed: Option<(i32, RECT)>,
}

impl Desktop for NativeWindow {
    fn open(size: impl FnOnce(Option<Size>) -> Size, keyboard: Keyboard) -> Result<Self> {
        // Otherwise a laptop's 1080 rows count as 720, and Windows blurs the pixels to fill them.
        // SAFETY: it takes no argument.
        unsafe { ui::SetProcessDPIAware() };
        let mut portable = PortableWindow::open(size(work_area()), keyboard)?;
        let handle = portable.window.get_window_handle().cast();
        let listener = Rc::new(portable.listener.clone());
        let address = Rc::as_ptr(&listener) as usize;
        // SAFETY: the subclass is removed before the listener is dropped.
        if unsafe { shell::SetWindowSubclass(handle, Some(subclass), 0, address) } == 0 {
            return Err(Error::new("its messages cannot be read"));
        }
        // Windows may have cut the window to the desktop, and minifb is deaf until its first update.
        portable.window.update();
        announce_size(handle);
        Ok(Self {
            portable,
            handle,
            _listener: listener,
            framed: None,
        })
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.portable.window
    }

    fn poll(&mut self) {
        let window = &mut self.portable.window;
        window.update();
        let at = window.get_unscaled_mouse_pos(MouseMode::Discard);
        let at = at.map(|(x, y)| (x as i32, y as i32));
        self.portable.listener.keyboard.send(Gesture::Move(at));
    }

    fn show(&mut self, canvas: &Canvas) -> Result<()> {
        self.portable.show(canvas)
    }

    fn toggle_full_screen(&mut self) {
        let window = self.handle;
        // SAFETY: the window is open, and each structure is the one that its call asks for.
        unsafe {
            let (style, place) = self.framed.take().unwrap_or_else(|| {
                let (style, mut place) =
                    (ui::GetWindowLongW(window, ui::GWL_STYLE), RECT::default());
                ui::GetWindowRect(window, &mut place);
                self.framed = Some((style, place));
                let mut info = gdi::MONITORINFO {
                    cbSize: size_of::<gdi::MONITORINFO>() as u32,
                    rcMonitor: place,
                    ..Default::default()
                };
                let monitor = gdi::MonitorFromWindow(window, gdi::MONITOR_DEFAULTTONEAREST);
                gdi::GetMonitorInfoW(monitor, &mut info);
                (style & !(ui::WS_OVERLAPPEDWINDOW as i32), info.rcMonitor)
            });
            let (width, height) = (place.right - place.left, place.bottom - place.top);
            ui::SetWindowLongW(window, ui::GWL_STYLE, style);
            let (x, y) = (place.left, place.top);
            ui::SetWindowPos(
                window,
                ui::HWND_TOP,
                x,
                y,
                width,
                height,
                ui::SWP_FRAMECHANGED,
            );
        }
    }

    fn keep_awake(&mut self) {
        const SYSTEM_AND_DISPLAY_REQUIRED: u32 = 1 | 2;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn SetThreadExecutionState(flags: u32) -> u32;
        }
        SetThreadExecutionState(SYSTEM_AND_DISPLAY_REQUIRED);
    }

    fn is_stretched(&self) -> bool {
        // SAFETY: the window is open.
        self.framed.is_some() || unsafe { ui::IsZoomed(self.handle) != 0 }
    }
}

impl Drop for NativeWindow {
    fn drop(&mut self) {
        // SAFETY: minifb has not yet destroyed the window.
        unsafe { shell::RemoveWindowSubclass(self.handle, Some(subclass), 0) };
    }
}

fn announce_size(window: HWND) {
    let mut inside = RECT::default();
    // SAFETY: the window is open, and the message is laid out as the system's own is.
    unsafe {
        ui::GetClientRect(window, &mut inside);
        let size = inside.bottom << 16 | inside.right;
        ui::SendMessageW(window, ui::WM_SIZE, 0, size as LPARAM);
    }
}

fn work_area() -> Option<Size> {
    let mut area = RECT::default();
    let out = ptr::from_mut(&mut area).cast();
    // SAFETY: this setting is a rectangle.
    let is_known = unsafe { ui::SystemParametersInfoW(ui::SPI_GETWORKAREA, 0, out, 0) } != 0;
    let (width, height) = (area.right - area.left, area.bottom - area.top);
    is_known.then_some((width as usize, height as usize))
}

unsafe extern "system" fn subclass(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    listener: usize,
) -> LRESULT {
    // SAFETY: `open` gave the listener's address, and the rest is passed on as it came.
    unsafe {
        let Listener {
            keyboard, is_chord, ..
        } = &*(listener as *const Listener);
        let is_down = |key: u16| keys::GetKeyState(key.into()) < 0;
        let change = |button, is_down| {
            // Without the capture, a release outside the window would be lost.
            if is_down {
                keys::SetCapture(window);
            } else {
                keys::ReleaseCapture();
            }
            let at = ((lparam as i16).into(), ((lparam >> 16) as i16).into());
            keyboard.send(Gesture::Move(Some(at)));
            keyboard.send(Gesture::Button(button, is_down));
        };
        match message {
            ui::WM_LBUTTONDOWN | ui::WM_LBUTTONDBLCLK => change(Button::Left, true),
            ui::WM_MBUTTONDOWN | ui::WM_MBUTTONDBLCLK => change(Button::Middle, true),
            ui::WM_RBUTTONDOWN | ui::WM_RBUTTONDBLCLK => change(Button::Right, true),
            ui::WM_LBUTTONUP => change(Button::Left, false),
            ui::WM_MBUTTONUP => change(Button::Middle, false),
            ui::WM_RBUTTONUP => change(Button::Right, false),
            ui::WM_MOUSEWHEEL => {
                let up = f32::from((wparam >> 16) as i16) / ui::WHEEL_DELTA as f32;
                keyboard.send(Gesture::Wheel(-up));
            }
            // AltGr counts as Ctrl with Alt.
            ui::WM_CHAR | ui::WM_SYSCHAR => {
                is_chord.set(is_down(keys::VK_CONTROL) && !is_down(keys::VK_MENU));
            }
            ui::WM_KILLFOCUS => keyboard.lose_focus(),
            // minifb would swallow Alt+F4.
            ui::WM_SYSKEYDOWN if wparam == usize::from(keys::VK_F4) => {
                return ui::DefWindowProcW(window, message, wparam, lparam);
            }
            _ => {}
        }
        shell::DefSubclassProc(window, message, wparam, lparam)
    }
}
