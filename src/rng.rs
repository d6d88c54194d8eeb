//! Seeded random numbers that are the same on every platform and in every release.
//!
//! PCG promises its raw stream; ranges are ours, so that they cannot change under us.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

#[derive(Clone, Debug)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1986))
    }

    /// A seed for another generator.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, by Lemire's method. The bound is 1 to `u32::MAX`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        debug_assert!(bound > 0 && u32::try_from(bound).is_ok());
        let bound = bound as u32;
        loop {
            let wide = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = wide as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (wide >> 32) as usize;
            }
        }
    }

    /// True `percent` times in a hundred.
    pub(crate) fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }
}
