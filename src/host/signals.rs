//! Putting signals off for a moment. No handler is installed, so whatever the process has arranged,
//! such as `nohup`, still holds.
//!
//! Only the thread that writes files may take a signal, and it puts them off while a file has a
//! spare name. So the window and the loudspeaker put them off for as long as they run.

#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow};

/// Does some work. A signal that comes meanwhile takes effect afterwards, unless another
/// thread is there to take it. A thread that the work starts never takes one.
#[cfg(unix)]
pub(super) fn put_off<T>(work: impl FnOnce() -> T) -> T {
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let done = work();
    // Neither call fails, given a valid mask.
    before.and_then(|mask| mask.thread_set_mask()).ok();
    done
}

#[cfg(not(unix))]
pub(super) fn put_off<T>(work: impl FnOnce() -> T) -> T {
    work()
}
