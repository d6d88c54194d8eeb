//! A program that is spoken to a line at a time.
//!
//! Its owner blocks on the pipes, which is the cheapest way to wait. A second thread watches the
//! program and gathers its log, and frees the owner by killing the program.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::launch::{Launch, Limits};
use super::watch::{Ending, Process};

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// A longer line comes as several.
const LONGEST_LINE: u64 = 256;
const KEPT_LOG: usize = 16 << 10;
const LARGEST_LOG: usize = 32 << 20;

/// How long a program may keep us waiting. None of it runs while the program waits for us.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    /// CPU time for one line.
    pub(crate) thought: Duration,
    /// Sleep before one line.
    pub(crate) silence: Duration,
    /// Sleep in all.
    pub(crate) sleep: Duration,
}

/// Dropping it kills the program.
pub(crate) struct Conversation {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    shared: Arc<Shared>,
    watcher: Option<JoinHandle<io::Result<Option<Ending>>>>,
}

struct Shared {
    /// It goes up as each wait begins and as it ends, so it is odd during one.
    waits: AtomicU64,
    is_over: AtomicBool,
    log: Mutex<Log>,
}

struct Log {
    pipe: Box<dyn Read + Send>,
    /// The end of what has not been taken.
    tail: Vec<u8>,
    size: usize,
}

impl Conversation {
    /// Any thread may end it, by setting `is_cancelled`.
    pub(crate) fn start(
        launch: &Launch,
        limits: Limits,
        patience: Patience,
        is_cancelled: Arc<AtomicBool>,
    ) -> io::Result<Self> {
        let mut process = Process::start(launch, limits)?;
        let (input, output, errors) = process.pipes().ok_or(io::ErrorKind::BrokenPipe)?;
        let shared = Arc::new(Shared {
            waits: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
            log: Mutex::new(Log {
                pipe: never_blocking(errors)?,
                tail: Vec::new(),
                size: 0,
            }),
        });
        let seen = Arc::clone(&shared);
        let watcher = move || seen.watch(process, patience, &is_cancelled);
        Ok(Self {
            input,
            output: BufReader::new(output),
            shared,
            watcher: Some(thread::Builder::new().spawn(watcher)?),
        })
    }

    /// Its next line, or none if it has ended or been stopped.
    pub(crate) fn hear(&mut self) -> Option<String> {
        let mut line = Vec::with_capacity(32);
        let mut output = (&mut self.output).take(LONGEST_LINE);
        let read = self.shared.waiting(|| output.read_until(b'\n', &mut line));
        read.ok().filter(|&count| count > 0)?;
        line.retain(|byte| !matches!(byte, b'\n' | b'\r'));
        let lossy = |it: std::string::FromUtf8Error| String::from_utf8_lossy(it.as_bytes()).into();
        Some(String::from_utf8(line).unwrap_or_else(lossy))
    }

    /// A program is free to stop reading, so a failed write is no error.
    pub(crate) fn say(&mut self, line: &str) {
        let line = [line, "\n"].concat();
        let _ = self
            .shared
            .waiting(|| self.input.write_all(line.as_bytes()));
    }

    /// What it has written on standard error since the last call, or the end of that.
    pub(crate) fn take_log(&mut self) -> String {
        let mut log = self.shared.log();
        log.gather();
        String::from_utf8_lossy(&std::mem::take(&mut log.tail)).into_owned()
    }

    /// Why there are no more lines. There is no ending if it was cancelled.
    pub(crate) fn ending(&mut self) -> io::Result<Option<Ending>> {
        let Some(watcher) = self.watcher.take() else {
            return Ok(None);
        };
        let ending = self.shared.waiting(|| watcher.join());
        ending.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.shared.is_over.store(true, Relaxed);
        self.watcher.iter().for_each(|it| it.thread().unpark());
        self.ending().ok();
    }
}

impl Shared {
    fn waiting<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.waits.fetch_add(1, Relaxed);
        let result = wait();
        self.waits.fetch_add(1, Relaxed);
        result
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn watch(
        &self,
        mut process: Process,
        patience: Patience,
        is_cancelled: &AtomicBool,
    ) -> io::Result<Option<Ending>> {
        process.patience = Duration::MAX;
        // The wait that was last seen, and the program's sleep and CPU time when it first was.
        let (mut wait, mut since) = (0, process.spent());
        let (mut sleep, mut earlier_sleep) = (Duration::ZERO, Duration::ZERO);
        let ending = loop {
            if self.is_over.load(Relaxed) || is_cancelled.load(Relaxed) {
                return Ok(None);
            } else if let Some(ending) = process.poll()? {
                break ending;
            }
            let (now, spent) = (self.waits.load(Relaxed), process.spent());
            let is_logging = self.log().gather();
            if now != wait || now % 2 == 0 {
                (wait, since, earlier_sleep) = (now, spent, earlier_sleep + sleep);
            }
            sleep = spent.0.saturating_sub(since.0);
            if self.log().size > LARGEST_LOG {
                break Ending::Flooded;
            } else if spent.1.saturating_sub(since.1) > patience.thought {
                break Ending::OutOfTime;
            } else if sleep > patience.silence {
                break Ending::Stalled(patience.silence);
            } else if earlier_sleep > patience.sleep {
                break Ending::Stalled(patience.sleep);
            }
            // A full pipe would put the program to sleep.
            thread::park_timeout(BETWEEN_LOOKS / if is_logging { 10 } else { 1 });
        };
        Ok(Some(process.finish(ending)?.0))
    }
}

impl Log {
    /// Reads what is in the pipe, and says whether there was anything.
    fn gather(&mut self) -> bool {
        let before = self.tail.len();
        let _ = (&mut self.pipe).take(1 << 20).read_to_end(&mut self.tail);
        let count = self.tail.len() - before;
        self.size += count;
        self.tail.drain(..self.tail.len().saturating_sub(KEPT_LOG));
        count > 0
    }
}

/// So the log that is taken after a line holds all that was written before that line.
#[cfg(unix)]
fn never_blocking(pipe: ChildStderr) -> io::Result<Box<dyn Read + Send>> {
    use nix::fcntl::{FcntlArg, OFlag, fcntl};
    fcntl(&pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    Ok(Box::new(pipe))
}

/// There a thread does the blocking, and the log may come a moment late.
#[cfg(not(unix))]
fn never_blocking(pipe: ChildStderr) -> io::Result<Box<dyn Read + Send>> {
    struct Relay(std::sync::mpsc::Receiver<io::Result<u8>>);

    impl Read for Relay {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let pairs = buffer.iter_mut().zip(self.0.try_iter().flatten());
            Ok(pairs.map(|(place, byte)| *place = byte).count())
        }
    }

    let (sender, bytes) = std::sync::mpsc::sync_channel(1 << 16);
    let relay = move || {
        BufReader::new(pipe)
            .bytes()
            .try_for_each(|it| sender.send(it))
    };
    thread::Builder::new().spawn(relay)?;
    Ok(Box::new(Relay(bytes)))
}
