//! The machine's ties to the outside world: files, a window, a loudspeaker.

#[cfg(feature = "window")]
mod canvas;
mod capture;
#[cfg(feature = "window")]
mod desktop;
mod disk;
mod driver;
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
mod signals;
#[cfg(feature = "window")]
mod speaker;
#[cfg(feature = "window")]
mod title;
#[cfg(feature = "window")]
mod window;

pub use capture::Capture;
pub(crate) use capture::Format;
pub use disk::write_file;
pub use driver::Driver;
pub use memory::Memory;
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
        let (screen, flashed) = (machine.screen(), machine.is_flashed());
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
