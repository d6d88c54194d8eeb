//! Holding a running program to its limits, in a way that a busy machine does not change.
//!
//! Time is CPU time. The clock only stops a program that sleeps: it does not run while the program
//! waits for a processor, nor while we ourselves are suspended.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus};
use std::time::{Duration, Instant};

use super::family::Family;
use super::launch::{Launch, Limits, Usage};

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// A longer time between two looks was the machine's doing, and counts as this.
const LONGEST_GAP: Duration = Duration::from_millis(50);
/// A program is left this long for each gigabyte that it has filled. Otherwise the machine's load
/// would decide whether one that grows for ever meets its limit of time or of memory first.
const TIME_TO_FILL: Duration = Duration::from_secs(4);
const MOST_THREADS: usize = 128;
const MOST_FILES: usize = 1000;

/// Dropping it kills the program and all that it started.
pub(crate) struct Process {
    family: Family,
    limits: Limits,
    /// A confined program's folder, and how many bytes that may hold.
    quota: Option<(PathBuf, u64)>,
    /// How long it may sleep in all.
    pub(crate) patience: Duration,
    last_look: Instant,
    watched: Duration,
    asleep: Duration,
    /// Its CPU time at the last look.
    time: Duration,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    /// It was stopped after this long by the clock, with CPU time to spare.
    Stalled(Duration),
    /// It wrote far more output than it should.
    Flooded,
    /// It was stopped for taking this.
    Greedy(&'static str),
}

impl Process {
    pub(crate) fn start(launch: &Launch, limits: Limits) -> io::Result<Self> {
        let disk = launch.confinement.as_ref().map(|it| it.disk);
        Ok(Self {
            family: Family::spawn(launch, limits)?,
            limits,
            quota: launch.folder.clone().zip(disk),
            patience: 2 * limits.time,
            last_look: Instant::now(),
            watched: Duration::ZERO,
            asleep: Duration::ZERO,
            time: Duration::ZERO,
        })
    }

    /// They are given once.
    pub(crate) fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        self.family.pipes()
    }

    /// How the program has ended, or why it must. Call it every few milliseconds while waiting for
    /// the program. An error is the machine's trouble, and not the program's.
    pub(crate) fn poll(&mut self) -> io::Result<Option<Ending>> {
        if let Some(status) = self.family.try_wait()? {
            return Ok(Some(Ending::Exited(status)));
        } else if self.last_look.elapsed() < BETWEEN_LOOKS {
            return Ok(None);
        }
        let gap = self.last_look.elapsed().min(LONGEST_GAP);
        let sample = self.family.sample();
        self.last_look = Instant::now();
        self.watched += gap;
        self.time = sample.usage.time;
        self.asleep = match sample.is_busy {
            Some(true) => self.asleep,
            Some(false) => self.asleep + gap,
            // For all we know, it waited for a processor six times as long as it had one.
            None => self.watched.saturating_sub(7 * sample.usage.time),
        };
        let is_stalled = self.asleep > self.patience;
        let mut usage = sample.usage;
        usage.time = (usage.time).saturating_sub(TIME_TO_FILL.mul_f64(usage.memory as f64 / 1e9));
        Ok(if let Some(ending) = self.excess(usage) {
            Some(ending)
        } else if sample.threads > MOST_THREADS {
            Some(Ending::Greedy("too many threads"))
        } else if (self.quota.as_ref()).is_some_and(|(folder, most)| is_full(folder, *most)) {
            Some(Ending::Greedy("too much space in files"))
        } else if is_stalled && sample.is_suspended {
            return Err(io::Error::other("something suspended it"));
        } else if self.watched - self.asleep > Duration::from_secs(600) + 100 * self.limits.time {
            return Err(io::Error::other("the machine is too busy to run it"));
        } else {
            is_stalled.then_some(Ending::Stalled(self.asleep))
        })
    }

    /// Its sleep and its CPU time, at the last look.
    pub(super) fn spent(&self) -> (Duration, Duration) {
        (self.asleep, self.time)
    }

    /// Kills whatever is left. The ending stands unless the final account is past a limit.
    pub(crate) fn finish(mut self, ending: Ending) -> io::Result<(Ending, Usage)> {
        let usage = self.family.end()?;
        let is_final = matches!(
            ending,
            Ending::OutOfMemory | Ending::Flooded | Ending::Greedy(_)
        );
        Ok((
            self.excess(usage).filter(|_| !is_final).unwrap_or(ending),
            usage,
        ))
    }

    fn excess(&self, usage: Usage) -> Option<Ending> {
        if self.limits.memory.is_some_and(|most| usage.memory > most) {
            Some(Ending::OutOfMemory)
        } else {
            (usage.time > self.limits.time).then_some(Ending::OutOfTime)
        }
    }
}

fn is_full(folder: &Path, most: u64) -> bool {
    let files = walkdir::WalkDir::new(folder).into_iter().take(MOST_FILES);
    let size = |file: walkdir::DirEntry| file.metadata().map_or(0, |it| it.len());
    let sizes: Vec<u64> = files.map(|file| file.map_or(0, size)).collect();
    sizes.len() == MOST_FILES || sizes.iter().sum::<u64>() > most
}
