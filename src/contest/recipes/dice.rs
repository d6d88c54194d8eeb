//! Random choices, some of them loaded towards the edges, where mistakes live.

use std::ops::RangeInclusive;

use crate::Rng;

pub(super) const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const SMALL_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

pub(super) struct Dice(Rng);

impl Dice {
    /// The seed comes from a case's name, so adding a case changes no other.
    pub(super) fn named(name: &str) -> Self {
        let mix = |seed: u64, byte| seed.wrapping_mul(257).wrapping_add(u64::from(byte));
        Self(Rng::new(name.bytes().fold(0, mix)))
    }

    pub(super) fn chance(&mut self, percent: usize) -> bool {
        self.0.chance(percent)
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    pub(super) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// Half of the time, an end of the range or the number next to it.
    pub(super) fn edgy(&mut self, range: RangeInclusive<usize>) -> usize {
        let (least, most) = (*range.start(), *range.end());
        let step = self.below(2).min(most - least);
        match self.below(4) {
            0 => least + step,
            1 => most - step,
            _ => self.within(range),
        }
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub(super) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// So many characters of an ASCII alphabet.
    pub(super) fn text(&mut self, alphabet: &str, length: usize) -> String {
        let letter = |_| char::from(self.pick(alphabet.as_bytes()));
        (0..length).map(letter).collect()
    }

    /// A capital, and then small letters.
    pub(super) fn name(&mut self, lengths: RangeInclusive<usize>) -> String {
        let length = self.within(lengths);
        self.text(CAPITALS, 1) + &self.text(SMALL_LETTERS, length - 1)
    }

    /// A number of so many digits, drawn from a few, so that they repeat.
    pub(super) fn digits(&mut self, length: usize) -> String {
        let variety = self.pick(&[1, 2, 3, 20]);
        let digits = self.text("001234567899", variety);
        let number = self.text(&digits, length);
        match number.strip_prefix('0') {
            Some(rest) => self.text("123456789", 1) + rest,
            None => number,
        }
    }

    /// The words in order, with from one to `most` on each line.
    pub(super) fn ragged_lines(&mut self, mut words: &[String], most: usize) -> String {
        let mut lines = String::new();
        while let Some(taken) = words.split_off(..self.within(1..=most).min(words.len().max(1))) {
            lines += &super::line(taken);
        }
        lines
    }
}
