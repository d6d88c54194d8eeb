//! The machine's ties to the outside world: files, a window, a loudspeaker.

#[cfg(feature = "window")]
mod camcorder;
#[cfg(feature = "window")]
mod canvas;
mod capture;
#[cfg(feature = "window")]
mod desktop;
mod disk;
#[cfg(feature = "window")]
mod disk_thread;
mod driver;
#[cfg(feature = "window")]
mod full_screen;
mod headless;
#[cfg(feature = "window")]
mod keyboard;
#[cfg(feature = "window")]
mod layout;
mod memory;
#[cfg(feature = "window")]
mod mouse;
#[cfg(feature = "window")]
mod preferences;
mod progress;
#[cfg(feature = "window")]
mod recorder;
mod signals;
#[cfg(feature = "window")]
mod speaker;
mod television;
#[cfg(feature = "window")]
mod title;
mod video;
#[cfg(feature = "window")]
mod window;

pub use capture::Capture;
pub(crate) use capture::Format;
pub(crate) use disk::write_file;
pub use driver::Driver;
pub use memory::Memory;
pub use television::Television;
#[cfg(feature = "window")]
pub use window::Window;

use crate::machine::Machine;
use crate::screen::{Frame, Screen};

/// Keeps a machine's picture, and repaints it only when the screen has changed.
#[derive(Default)]
struct Monitor {
    frame: Frame,
    shown: Option<(Screen, bool)>,
}

impl Monitor {
    /// Brings the frame up to date, and says whether that changed it.
    fn refresh(&mut self, machine: &Machine) -> bool {
        self.show(machine.screen(), machine.is_flashed())
    }

    fn show(&mut self, screen: &Screen, flashed: bool) -> bool {
        if self
            .shown
            .as_ref()
            .is_some_and(|shown| shown.0 == *screen && shown.1 == flashed)
        {
            return false;
        }
        self.frame.paint(screen, flashed);
        self.shown = Some((screen.clone(), flashed));
        true
    }
}
