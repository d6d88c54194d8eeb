//! Running a student's program, which may hang, flood, ignore its input or start others.
//!
//! Each pipe has a thread of its own, so nothing that the program does or fails to do can block the
//! loop that watches the clock. The program leads a process group, and the whole group is killed
//! when the case ends or when we are interrupted.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const POLL: Duration = Duration::from_millis(2);
/// How long to wait for the pipes to close, in case a process outside the group holds them.
const GRACE: Duration = Duration::from_millis(500);
const CHUNK: usize = 1 << 16;
const CHUNKS_IN_FLIGHT: usize = 4;

pub(super) struct Runner<'a> {
    program: &'a Path,
    arguments: &'a [OsString],
    group: group::Group,
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    /// In bytes.
    pub(super) output: usize,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) time: Duration,
    pub(super) output: String,
    /// The end of its standard error.
    pub(super) errors: String,
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Gathers what the program writes.
struct Collector {
    chunks: mpsc::Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(command: &'a [OsString]) -> Result<Self> {
        let (program, arguments) = command.split_first().context("expected a command")?;
        Ok(Self {
            program: Path::new(program),
            arguments,
            group: group::Group::new().context("cannot watch for Ctrl+C")?,
        })
    }

    pub(super) fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Instant::now();
        let spawned = self.group.spawn(&mut command);
        let mut child = spawned.with_context(|| self.cannot_start())?;

        let watched = Collector::attach(&mut child, input).and_then(|mut collector| {
            let ending = watch(&mut child, &mut collector, started, limits)?;
            Ok((ending, collector))
        });
        let time = started.elapsed();
        self.group.kill();
        // This also reaches a program that has left its group.
        child.kill().and_then(|()| child.wait())?;

        let (ending, mut collector) = watched.context("cannot watch the program")?;
        let killed = Instant::now();
        while killed.elapsed() < GRACE && !collector.exceeds(limits) && collector.receive() {}
        Ok(Run {
            ending: match collector.exceeds(limits) {
                true => Ending::Flooded,
                false => ending,
            },
            time,
            output: String::from_utf8_lossy(&collector.output).into_owned(),
            errors: String::from_utf8_lossy(&collector.errors).into_owned(),
        })
    }

    fn cannot_start(&self) -> String {
        let name = self.program.display();
        let is_bare = self.program.parent() == Some(Path::new(""));
        match self.program.is_file() {
            true if is_bare => format!("cannot start `{name}` (for the file here, write ./{name})"),
            false if name.to_string().contains(' ') => {
                format!("cannot start `{name}` (there is no shell, so leave out the quotes)")
            }
            _ => format!("cannot start `{name}`"),
        }
    }
}

fn watch(
    child: &mut Child,
    collector: &mut Collector,
    started: Instant,
    limits: Limits,
) -> io::Result<Ending> {
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ending::Exited(status));
        } else if collector.exceeds(limits) {
            return Ok(Ending::Flooded);
        } else if started.elapsed() > limits.time {
            return Ok(Ending::OutOfTime);
        } else if !collector.receive() {
            thread::sleep(POLL);
        }
    }
}

impl Collector {
    /// Starts to feed the program its input, and to collect what it writes.
    fn attach(child: &mut Child, input: &str) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        if let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes {
            let input = input.to_owned();
            // A program is free to stop reading, so a failed write is no error.
            thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()).ok())?;
            forward(stdout, Chunk::Output, sender.clone())?;
            forward(stderr, Chunk::Errors, sender)?;
        }
        Ok(Self {
            chunks,
            output: Vec::new(),
            errors: Vec::new(),
        })
    }

    /// Waits a moment for more. False once both pipes have closed.
    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.drain(..self.errors.len().saturating_sub(CHUNK));
                self.errors.extend(bytes);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    fn exceeds(&self, limits: Limits) -> bool {
        self.output.len() > limits.output
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send(label(buffer[..count].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}

#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, PoisonError};
    use std::{io, thread};

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// The leader of the group that is running. Whoever starts or kills a group holds the lock.
    static LEADER: Mutex<Option<Pid>> = Mutex::new(None);

    pub(super) struct Group;

    impl Group {
        /// A group of its own no longer hears the terminal's Ctrl+C, so we listen on its behalf.
        pub(super) fn new() -> io::Result<Self> {
            let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            thread::Builder::new().spawn(move || {
                for signal in &mut signals {
                    // The lock is kept to the end, so that no further case can start.
                    let mut leader = leader();
                    kill(leader.take());
                    emulate_default_handler(signal).ok();
                }
            })?;
            Ok(Self)
        }

        pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            let mut leader = leader();
            let child = command.process_group(0).spawn()?;
            *leader = Some(Pid::from_raw(child.id() as i32));
            Ok(child)
        }

        pub(super) fn kill(&self) {
            kill(leader().take());
        }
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
}

/// Without process groups, only the program itself is killed, and it hears Ctrl+C as we do.
#[cfg(not(unix))]
mod group {
    use std::io;
    use std::process::{Child, Command};

    pub(super) struct Group;

    impl Group {
        pub(super) fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            command.spawn()
        }

        pub(super) fn kill(&self) {}
    }
}
