//! Ctrl+C, put off until the half-written files have been cleared away.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// While it lives, a signal is only noted. It takes effect when this is dropped, and so after
/// everything that was made later has been dropped.
pub(super) struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    pub(super) fn hold() -> io::Result<Self> {
        let noted = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            // A second signal is not put off, in case the first finds us stuck on a pipe.
            let pending = Arc::default();
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&pending))?;
            signal_hook::flag::register(signal, pending)?;
            signal_hook::flag::register_usize(signal, Arc::clone(&noted), signal as usize)?;
        }
        Ok(Self(noted))
    }

    pub(super) fn check(&self) -> io::Result<()> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

#[cfg(unix)]
impl Drop for Interruption {
    fn drop(&mut self) {
        if let signal @ 1.. = self.0.load(Ordering::Relaxed) {
            // Should this fail, the error from `check` still ends the command.
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}
