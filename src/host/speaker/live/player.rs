//! The sound device's end of the queue. Its thread must never wait, so it takes no lock and
//! allocates nothing.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};

use crate::sound::SAMPLES_PER_TICK;

/// Ticks come unevenly, so playing waits for this much, lest a note should crackle.
const HEAD_START: usize = 2 * SAMPLES_PER_TICK;
/// Two clocks never quite agree; past this many ticks, sound is dropped so that it does not lag.
const MOST_TICKS: usize = 8;

pub(super) type Tick = [i16; SAMPLES_PER_TICK];

/// Both are set whenever a device asks for sound.
#[derive(Default)]
pub(super) struct Pulse {
    /// It is cleared at each look.
    pub(super) has_asked: AtomicBool,
    /// It is cleared when the device is given up.
    pub(super) is_alive: AtomicBool,
}

pub(super) struct Player {
    pub(super) pulse: Arc<Pulse>,
    ticks: Receiver<Tick>,
    samples: VecDeque<i16>,
    is_flowing: bool,
}

impl Player {
    pub(super) fn new() -> (SyncSender<Tick>, Self) {
        let (sender, ticks) = mpsc::sync_channel(2 * MOST_TICKS);
        let player = Self {
            pulse: Arc::default(),
            ticks,
            samples: VecDeque::with_capacity((MOST_TICKS + 1) * SAMPLES_PER_TICK),
            is_flowing: false,
        };
        (sender, player)
    }

    pub(super) fn drop_stale_sound(&mut self) {
        self.ticks.try_iter().for_each(drop);
        self.samples.clear();
    }

    pub(super) fn fill(&mut self, out: &mut [i16]) {
        self.pulse.has_asked.store(true, Relaxed);
        self.pulse.is_alive.store(true, Relaxed);
        for tick in self.ticks.try_iter() {
            self.samples.extend(tick);
            if self.samples.len() > MOST_TICKS * SAMPLES_PER_TICK {
                self.samples.drain(..self.samples.len() - HEAD_START);
            }
        }
        self.is_flowing |= self.samples.len() >= HEAD_START;
        out.fill_with(|| {
            let sample = self.is_flowing.then(|| self.samples.pop_front()).flatten();
            self.is_flowing = sample.is_some();
            sample.unwrap_or(0)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(player: &mut Player, ticks: usize) -> Vec<i16> {
        let mut out = vec![-1; ticks * SAMPLES_PER_TICK];
        player.fill(&mut out);
        out.into_iter().step_by(SAMPLES_PER_TICK).collect()
    }

    fn add(queue: &SyncSender<Tick>, ticks: impl IntoIterator<Item = i16>) {
        for level in ticks {
            queue.send([level; SAMPLES_PER_TICK]).unwrap();
        }
    }

    #[test]
    fn sound_waits_for_a_head_start_after_running_dry() {
        let (queue, mut player) = Player::new();
        for _ in 0..2 {
            add(&queue, [1]);
            assert_eq!(taken(&mut player, 1), [0]);
            add(&queue, [2]);
            assert_eq!(taken(&mut player, 3), [1, 2, 0]);
        }
    }

    #[test]
    fn sound_that_nobody_took_is_dropped() {
        let (queue, mut player) = Player::new();
        add(&queue, 1..=9);
        assert_eq!(taken(&mut player, 3), [8, 9, 0]);
    }
}
