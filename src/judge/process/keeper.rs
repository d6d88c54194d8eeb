//! The keeper: a second `xagua` that stands between the judge and a program, so that nothing outlives
//! the judge.
//!
//! It waits on a socket, which the system closes however the judge ends, and then kills what it
//! keeps. On Linux it adopts every orphan below it, so a child gains nothing by leaving its group.
#![allow(
    unsafe_code,
    reason = "it inherits a socket, and limits a child before that runs"
)]

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, thread};

use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::libc;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::launch::{Confinement, Limits, Usage};
use super::{confine, procfs};

#[derive(Serialize, Deserialize)]
pub(super) enum Order {
    /// The keeper answers with a [`Start`], and at the end with an [`Account`].
    Run(OsString, Vec<OsString>, Limits, Option<Confinement>),
    /// Delete this folder when the judge has gone.
    Sweep(OsString),
}

/// The program's id, or the number of the system's error.
pub(super) type Start = Result<u32, i32>;
/// The program's raw status, and what it used.
pub(super) type Account = (i32, Usage);

/// One end of the socket, over which each message is a line of JSON.
pub(super) struct Line(pub(super) BufReader<UnixStream>);

impl Line {
    fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        self.0.get_mut().write_all(line.as_bytes())
    }

    pub(super) fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut line = String::new();
        self.0.read_line(&mut line)?;
        serde_json::from_str(&line).map_err(|_| io::Error::other("its keeper was killed"))
    }
}

/// Starts a keeper. Its program inherits the folder, environment and streams that `prepare` gives.
pub(super) fn spawn(
    order: &Order,
    prepare: impl FnOnce(&mut Command),
) -> io::Result<(Child, Line)> {
    let (ours, theirs) = UnixStream::pair()?;
    let socket = theirs.as_raw_fd();
    // This name holds even if our file has been replaced meanwhile.
    let ourselves = if cfg!(target_os = "linux") {
        "/proc/self/exe".into()
    } else {
        std::env::current_exe()?
    };
    let mut command = Command::new(ourselves);
    command
        .arg0("xagua")
        .args(["contest", "keeper", &socket.to_string()]);
    // In a group of its own, it does not hear the terminal's Ctrl+C.
    prepare(command.process_group(0));
    // SAFETY: the socket is open until the spawn is over, and `fcntl` is safe after a fork.
    unsafe {
        command.pre_exec(move || {
            fcntl(
                BorrowedFd::borrow_raw(socket),
                FcntlArg::F_SETFD(FdFlag::empty()),
            )?;
            Ok(())
        })
    };
    let (child, mut line) = (command.spawn()?, Line(BufReader::new(ours)));
    drop(theirs);
    line.send(order)?;
    Ok((child, line))
}

/// The whole life of a keeper.
pub(crate) fn keep(socket: RawFd) -> io::Result<()> {
    // SAFETY: the call fails unless the number is an open file, which nothing else here owns.
    let socket = unsafe {
        nix::errno::Errno::result(libc::fcntl(socket, libc::F_SETFD, libc::FD_CLOEXEC))?;
        UnixStream::from_raw_fd(socket)
    };
    let mut line = Line(BufReader::new(socket.try_clone()?));
    let wait_for_the_judge = move || io::copy(&mut &socket, &mut io::sink()).ok();
    let started = match line.receive()? {
        Order::Run(program, arguments, limits, confinement) => {
            start(Command::new(program).args(arguments), limits, confinement)
        }
        Order::Sweep(folder) => {
            wait_for_the_judge();
            // A program that is being killed may still be writing there.
            return fs::remove_dir_all(&folder).or_else(|_| {
                thread::sleep(Duration::from_secs(1));
                fs::remove_dir_all(&folder)
            });
        }
    };
    let started: Start = started.map_err(|error| error.raw_os_error().unwrap_or(libc::EINVAL));
    // If the judge has gone already, the program still has to be killed.
    line.send(&started).ok();
    let Ok(program) = started.map(|id| Pid::from_raw(id as i32)) else {
        return Ok(());
    };
    let kill_all = move || {
        (
            killpg(program, Signal::SIGKILL),
            kill(program, Signal::SIGKILL),
        )
    };
    thread::Builder::new().spawn(move || (wait_for_the_judge(), kill_all()))?;
    let status = loop {
        match reap()? {
            (child, status) if child == program => break status,
            _ => {}
        }
    };
    killpg(program, Signal::SIGKILL).ok();
    while let orphans @ [_, ..] = &procfs::children(std::process::id())[..] {
        for &orphan in orphans {
            kill(Pid::from_raw(orphan as i32), Signal::SIGKILL).ok();
        }
        reap()?;
    }
    line.send(&(status, usage_of_children()?))
}

fn start(
    command: &mut Command,
    limits: Limits,
    confinement: Option<Confinement>,
) -> io::Result<u32> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    let restrain = move || {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
        // As on a contest's judge, only the memory limit ends a recursion.
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        setrlimit(Resource::RLIMIT_STACK, most, most).ok();
        // The judge's watch is exact. This and the confinement's limits hold while it is suspended.
        let seconds = (limits.time.as_secs() + 10) as _;
        setrlimit(Resource::RLIMIT_CPU, seconds, seconds).ok();
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        (confinement.as_ref()).map_or(Ok(()), |it| confine::enter(it, limits))
    };
    // SAFETY: the keeper has one thread so far, so its fork may do anything.
    let child = unsafe { command.process_group(0).pre_exec(restrain) }.spawn()?;
    Ok(child.id())
}

/// Waits for any child to end, and gives its raw status.
fn reap() -> io::Result<(Pid, i32)> {
    let mut status = 0;
    // SAFETY: it writes to `status` alone.
    let child = nix::errno::Errno::result(unsafe { libc::wait(&mut status) })?;
    Ok((Pid::from_raw(child), status))
}

fn usage_of_children() -> io::Result<Usage> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let time = usage.user_time() + usage.system_time();
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(Usage {
        time: Duration::from_micros(time.num_microseconds() as u64),
        memory: usage.max_rss() as u64 * unit,
    })
}
