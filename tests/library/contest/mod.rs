//! The contest solvers, and their screens.

mod bad_input;
mod brute_force;
mod manual;
mod screens;

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use xagua::contest::{Case, Problem};

#[track_caller]
fn solve(id: &str, input: &str) -> String {
    Problem::find(id).unwrap().solve(input).unwrap()
}

/// The cases that are written out in `roms/contest`.
fn small_cases(problem: &Problem) -> impl Iterator<Item = Case> {
    let cases = problem.cases();
    cases.take_while(|case| !case.name().starts_with("large-"))
}

struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        *range.start() + self.below(range.count()) as i64
    }

    fn rolls(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        (0..count).map(|_| self.roll(range.clone())).collect()
    }
}
