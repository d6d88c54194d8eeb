//! Seeded numbers for the property tests.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(crate) fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        *range.start() + self.below(range.count()) as i64
    }

    pub(crate) fn rolls(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        (0..count).map(|_| self.roll(range.clone())).collect()
    }

    /// The sample, with a few bytes cut, repeated, changed or added.
    pub(crate) fn garble(&mut self, sample: &[u8]) -> Vec<u8> {
        const SIGNS: &[u8] = b"0123456789 ,;\n\r\t#.[]{}()\"\\+-|oxSG\xC3\xFF";
        let mut bytes = sample.to_vec();
        for _ in 0..=self.below(4) {
            let at = self.below(bytes.len() + 1);
            let end = (at + self.below(12)).min(bytes.len());
            match self.below(6) {
                0 => bytes.truncate(at),
                1 => drop(bytes.drain(at..end)),
                2 => drop(bytes.splice(at..at, bytes[at..end].repeat(3))),
                3 if at < end => bytes[at] = self.below(256) as u8,
                _ => bytes.insert(at, SIGNS[self.below(SIGNS.len())]),
            }
        }
        bytes
    }
}
