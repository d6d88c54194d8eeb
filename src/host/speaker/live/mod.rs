//! The window queues each tick's samples, and the sound device's thread takes them at its own rate.
//!
//! miniaudio finds the system's sound library as the program runs, and follows the default device.
//! A thread of ours looks for another whenever there is none, or it has stopped asking for sound.

mod device;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use self::device::Device;
use crate::sound::SAMPLES_PER_TICK;
use crate::ui::Text;

/// Ticks come unevenly, so playing waits for this much, lest a note should crackle.
const HEAD_START: usize = 2 * SAMPLES_PER_TICK;
/// Two clocks never quite agree; past this much, sound is dropped so that it does not lag.
const LONGEST_QUEUE: usize = 8 * SAMPLES_PER_TICK;
/// A device that has asked for nothing in this time is gone. A Bluetooth one is slow to wake.
const PATIENCE: Duration = Duration::from_secs(3);

pub(in crate::host) struct Speaker {
    queue: Shared,
    /// The thread ends when this is dropped.
    _open: Sender<()>,
}

impl Speaker {
    /// With no device, the game plays on in silence until there is one.
    pub(in crate::host) fn open() -> Self {
        let (queue, (_open, closing)) = (Shared::default(), mpsc::channel());
        let theirs = queue.clone();
        _ = std::thread::Builder::new().spawn(move || keep_a_device(&theirs, &closing));
        Self { queue, _open }
    }

    pub(in crate::host) fn play(&self, samples: impl Iterator<Item = i16>) {
        self.queue.lock().add(samples);
    }

    /// What to say when the sound has been turned off or on.
    pub(in crate::host) fn news(&self, is_muted: bool) -> Text {
        match (is_muted, self.queue.lock().is_heard()) {
            (true, _) => Text("window.sound-off"),
            (false, true) => Text("window.sound-on"),
            (false, false) => Text("window.no-device"),
        }
    }
}

fn keep_a_device(queue: &Shared, closing: &Receiver<()>) {
    #[cfg(target_os = "linux")]
    let _alsa = device::hush_alsa();
    let mut device = Device::start(queue);
    while closing.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
        if !queue.lock().is_heard() {
            drop(device.take());
            device = Device::start(queue);
        }
    }
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Queue>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
struct Queue {
    samples: VecDeque<i16>,
    is_flowing: bool,
    /// When a device last asked for samples.
    asked: Option<Instant>,
}

impl Queue {
    /// The oldest give way, so that a new device does not start with stale sound.
    fn add(&mut self, samples: impl Iterator<Item = i16>) {
        self.samples.extend(samples);
        if self.samples.len() > LONGEST_QUEUE {
            self.samples.drain(..self.samples.len() - HEAD_START);
        }
    }

    fn fill(&mut self, out: &mut [i16]) {
        self.asked = Some(Instant::now());
        self.is_flowing |= self.samples.len() >= HEAD_START;
        out.fill_with(|| {
            let sample = self.is_flowing.then(|| self.samples.pop_front()).flatten();
            self.is_flowing = sample.is_some();
            sample.unwrap_or(0)
        });
    }

    fn is_heard(&self) -> bool {
        self.asked.is_some_and(|when| when.elapsed() < PATIENCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(queue: &mut Queue, ticks: usize) -> Vec<i16> {
        let mut out = vec![-1; ticks * SAMPLES_PER_TICK];
        queue.fill(&mut out);
        out.into_iter().step_by(SAMPLES_PER_TICK).collect()
    }

    fn add(queue: &mut Queue, ticks: impl IntoIterator<Item = i16>) {
        for level in ticks {
            queue.add([level; SAMPLES_PER_TICK].into_iter());
        }
    }

    #[test]
    fn sound_waits_for_a_head_start_after_running_dry() {
        let mut queue = Queue::default();
        for _ in 0..2 {
            add(&mut queue, [1]);
            assert_eq!(taken(&mut queue, 1), [0]);
            add(&mut queue, [2]);
            assert_eq!(taken(&mut queue, 3), [1, 2, 0]);
        }
    }

    #[test]
    fn sound_that_nobody_took_is_dropped() {
        let mut queue = Queue::default();
        add(&mut queue, 1..=9);
        assert_eq!(taken(&mut queue, 3), [8, 9, 0]);
    }
}
