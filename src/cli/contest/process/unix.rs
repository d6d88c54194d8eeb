//! On Unix, a family is a process group.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{Signal, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::Pipes;

/// The leader of the group that is running. Whoever starts or kills a group holds the lock.
static LEADER: Mutex<Option<Pid>> = Mutex::new(None);

pub(super) struct Family {
    child: Child,
    /// The CPU time of all our earlier children.
    before: Duration,
}

/// A group of its own no longer hears the terminal's Ctrl+C, so we listen on its behalf.
pub(super) fn clear_up_on_interrupt(scratch: &Path) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let scratch = scratch.to_owned();
    let listen = move || {
        for signal in &mut signals {
            // The lock is kept to the end, so that no further case can start.
            let mut leader = leader();
            kill(leader.take());
            fs::remove_dir_all(&scratch).ok();
            emulate_default_handler(signal).ok();
        }
    };
    thread::Builder::new().spawn(listen).map(drop)
}

impl Family {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let before = time_of_children()?;
        let mut leader = leader();
        let child = command.process_group(0).spawn()?;
        *leader = Some(pid(&child));
        Ok(Self { child, before })
    }

    pub(super) fn pipes(&mut self) -> Pipes {
        let child = &mut self.child;
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    }

    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// At least this much CPU time has gone. Where a system does not tell while the program runs,
    /// the clock stops it.
    pub(super) fn time_so_far(&self) -> Duration {
        #[cfg(target_os = "linux")]
        if let Ok(time) = nix::time::clock_getcpuclockid(pid(&self.child)).and_then(|it| it.now()) {
            return time.into();
        }
        Duration::ZERO
    }

    /// Kills whatever is left. The CPU time is that of the program and the children it waited for.
    pub(super) fn end(mut self) -> io::Result<Duration> {
        kill(leader().take());
        // This also reaches a program that has left its group.
        self.child.kill().and_then(|()| self.child.wait())?;
        Ok(time_of_children()?.saturating_sub(self.before))
    }
}

fn time_of_children() -> io::Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let time = usage.user_time() + usage.system_time();
    Ok(Duration::from_micros(time.num_microseconds() as u64))
}

fn pid(child: &Child) -> Pid {
    Pid::from_raw(child.id() as i32)
}

fn leader() -> MutexGuard<'static, Option<Pid>> {
    LEADER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(leader: Option<Pid>) {
    if let Some(leader) = leader {
        // It fails when the group is already empty, which is all that we want.
        killpg(leader, Signal::SIGKILL).ok();
    }
}
