//! Seeded random numbers that are the same on every platform and in every release.
//!
//! PCG promises its raw stream; ranges are ours, so that they cannot change under us.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// Random numbers for a game. A seed gives the same ones everywhere, in every release.
///
/// ```
/// let mut rng = xagua::Rng::new(7);
/// let die = 1 + rng.below(6);
/// assert_eq!(die, 1 + xagua::Rng::new(7).below(6));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1986))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, by Lemire's method.
    ///
    /// # Panics
    ///
    /// Unless the bound is from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(
            bound > 0 && u32::try_from(bound).is_ok(),
            "the bound must be from 1 to u32::MAX"
        );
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
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of these items, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }
}
