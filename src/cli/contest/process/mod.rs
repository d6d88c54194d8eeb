//! Running a student's program, which may hang, flood, ignore its input or start others.
//!
//! Each pipe has a thread of its own, so nothing that the program does or fails to do can block the
//! loop that watches the clocks. The program and whatever it starts make a family, which is killed
//! whole when the case ends or when we are interrupted.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;

use family::Family;

const POLL: Duration = Duration::from_millis(2);
/// How long to wait for the pipes to close, in case a process outside the family holds them.
const GRACE: Duration = Duration::from_millis(500);
const CHUNK: usize = 1 << 16;
const CHUNKS_IN_FLIGHT: usize = 4;

/// Runs one program at a time, and owns a scratch folder that goes when it does.
pub(super) struct Runner {
    scratch: TempDir,
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// Of the CPU.
    pub(super) time: Duration,
    /// In bytes.
    pub(super) output: usize,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    /// Of the CPU.
    pub(super) time: Duration,
    pub(super) output: Vec<u8>,
    /// Its standard error, without the middle if it is long.
    pub(super) errors: String,
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    /// It was stopped after this long by the clock, with CPU time to spare.
    Stalled(Duration),
    Flooded,
}

type Pipes = (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>);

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

impl Limits {
    /// When to give up by the clock on a program that has `used` this much CPU time. A sleeper gets
    /// three times the limit, and one that works on a crowded machine earns up to ten.
    fn backstop(self, used: Duration) -> Duration {
        3 * self.time + 7 * used
    }
}

impl Runner {
    pub(super) fn new() -> Result<Self> {
        let scratch = TempDir::with_prefix("xagua-").context("cannot make a scratch folder")?;
        family::clear_up_on_interrupt(scratch.path()).context("cannot watch for Ctrl+C")?;
        Ok(Self { scratch })
    }

    pub(super) fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    pub(super) fn run(&self, mut command: Command, input: &str, limits: Limits) -> io::Result<Run> {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut family = Family::spawn(command)?;
        let watched = Collector::attach(family.pipes(), input).and_then(|mut collector| {
            let ending = watch(&mut family, &mut collector, limits)?;
            Ok((ending, collector))
        });
        let time = family.end()?;

        let (ending, mut collector) = watched?;
        let killed = Instant::now();
        while killed.elapsed() < GRACE && !collector.exceeds(limits) && collector.receive() {}
        Ok(Run {
            ending: match ending {
                _ if collector.exceeds(limits) => Ending::Flooded,
                _ if time > limits.time => Ending::OutOfTime,
                ending => ending,
            },
            time,
            output: collector.output,
            errors: String::from_utf8_lossy(&collector.errors).into_owned(),
        })
    }
}

fn watch(family: &mut Family, collector: &mut Collector, limits: Limits) -> io::Result<Ending> {
    let started = Instant::now();
    loop {
        let used = family.time_so_far();
        if let Some(status) = family.try_wait()? {
            return Ok(Ending::Exited(status));
        } else if collector.exceeds(limits) {
            return Ok(Ending::Flooded);
        } else if used > limits.time {
            return Ok(Ending::OutOfTime);
        } else if started.elapsed() > limits.backstop(used) {
            return Ok(Ending::Stalled(started.elapsed()));
        } else if !collector.receive() {
            thread::sleep(POLL);
        }
    }
}

impl Collector {
    /// Starts to feed the program its input, and to collect what it writes.
    fn attach(pipes: Pipes, input: &str) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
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
                // Java and compilers give the cause first, and Python gives it last.
                if self.errors.len() > 2 * CHUNK {
                    self.errors.drain(CHUNK..self.errors.len() - CHUNK);
                }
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
