//! A judge's input, loaded to be shown shot by shot.

use std::collections::VecDeque;
use std::io::Read;

use super::judge_input::Reader;
use super::{Coord, Sea, Verdict};
use crate::Result;

/// Nobody would sit through more. Earlier shots land as they are read, so that memory stays bounded.
const KEPT_SHOTS: usize = 10_000;

/// Shots fired, and how many of them found a ship afloat.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score {
    pub(crate) shots: u64,
    pub(crate) hits: u64,
}

impl Score {
    pub(crate) fn add(&mut self, verdict: Verdict) {
        self.shots += 1;
        self.hits += u64::from(verdict != Verdict::Water);
    }

    /// Hits in a hundred shots, rounded.
    pub(crate) fn accuracy(self) -> u64 {
        (100 * self.hits + self.shots / 2) / self.shots.max(1)
    }
}

#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) sea: Sea,
    /// Of the shots that have landed already.
    pub(crate) score: Score,
    /// The shots still to fire.
    pub(crate) shots: VecDeque<Coord>,
}

impl Replay {
    pub(crate) fn read(input: &mut dyn Read) -> Result<Self> {
        let mut reader = Reader::new(input);
        let mut sea = reader.sea()?;
        let (mut score, mut shots, mut batch) = (Score::default(), VecDeque::new(), Vec::new());
        loop {
            reader.shots(&sea, &mut batch)?;
            if batch.is_empty() {
                return Ok(Self { sea, score, shots });
            }
            shots.extend(&batch);
            for early in shots.drain(..shots.len().saturating_sub(KEPT_SHOTS)) {
                score.add(sea.fire(early));
            }
        }
    }
}
