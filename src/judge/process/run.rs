//! One input through a program. Each pipe has a thread of its own, so nothing that the program does
//! or fails to do can block the loop that watches it.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::launch::{Launch, Limits};
use super::watch::{Ending, Process};

const POLL: Duration = Duration::from_millis(5);
/// How many polls to wait for the pipes to close, in case a process that escaped holds them.
const GRACE: usize = 2000;
const CHUNK: usize = 1 << 16;
const CHUNKS_IN_FLIGHT: usize = 16;

pub(crate) struct Run {
    pub(crate) ending: Ending,
    /// Of the CPU.
    pub(crate) time: Duration,
    pub(crate) output: Vec<u8>,
    /// Its standard error, without the middle if it is long.
    pub(crate) errors: String,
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
    /// How many bytes have come, on either pipe.
    count: usize,
}

impl Run {
    pub(crate) fn status(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }
}

/// The program is stopped if it writes more than `most_output` bytes.
pub(crate) fn run(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    most_output: usize,
) -> io::Result<Run> {
    let mut process = Process::start(launch, limits)?;
    let mut collector = Collector::attach(&mut process, input)?;
    let patience = process.patience;
    let ending = loop {
        // A program also sleeps while it waits for us to fill or empty a pipe.
        let moved = (input.len() + collector.count).min(32 << 20);
        process.patience = patience + Duration::from_micros(moved as u64);
        if collector.output.len() > most_output {
            break Ending::Flooded;
        } else if let Some(ending) = process.poll()? {
            break ending;
        } else if !collector.receive() {
            thread::sleep(POLL / 5);
        }
    };
    let (ending, usage) = process.finish(ending)?;
    for _ in 0..GRACE {
        if collector.output.len() > most_output || !collector.receive() {
            break;
        }
    }
    let has_flooded = collector.output.len() > most_output;
    Ok(Run {
        ending: if has_flooded { Ending::Flooded } else { ending },
        time: usage.time,
        output: collector.output,
        errors: String::from_utf8_lossy(&collector.errors).into_owned(),
    })
}

impl Collector {
    /// Starts to feed the program its input, and to collect what it writes.
    fn attach(process: &mut Process, input: &[u8]) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
        if let Some((mut stdin, stdout, stderr)) = process.pipes() {
            let input = input.to_owned();
            // A program is free to stop reading, so a failed write is no error.
            thread::Builder::new().spawn(move || stdin.write_all(&input).ok())?;
            forward(stdout, Chunk::Output, sender.clone())?;
            forward(stderr, Chunk::Errors, sender)?;
        }
        Ok(Self {
            chunks,
            output: Vec::new(),
            errors: Vec::new(),
            count: 0,
        })
    }

    /// Waits a moment for more. False once both pipes have closed.
    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL) {
            Ok(Chunk::Output(bytes)) => {
                self.count += bytes.len();
                self.output.extend(bytes);
            }
            Ok(Chunk::Errors(bytes)) => {
                // Java and compilers give the cause first, and Python gives it last.
                if self.errors.len() > 2 * CHUNK {
                    self.errors.drain(CHUNK..self.errors.len() - CHUNK);
                }
                self.count += bytes.len();
                self.errors.extend(bytes);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(count @ 1..) = crate::text::read_some(&mut pipe, &mut buffer)
            && sender.send(label(buffer[..count].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}
