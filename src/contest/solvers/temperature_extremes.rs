//! Find both extremes first. Then one more pass pairs each with the latest of the other kind: no
//! earlier one could be closer.

use super::MOST_NUMBERS;
use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(crate) struct Readings {
    pub(crate) values: Vec<i64>,
    pub(crate) min: i64,
    pub(crate) max: i64,
}

/// The positions of a minimum and a maximum, whichever comes first.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) first: usize,
    pub(crate) last: usize,
}

impl Pair {
    pub(crate) fn distance(&self) -> usize {
        self.last - self.first
    }
}

impl Readings {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let count = input.number("the number of readings", 1..=MOST_NUMBERS)?;
        let values = input.many(count, |input| input.integer("a temperature"))?;
        let min = values.iter().copied().fold(i64::MAX, i64::min);
        let max = values.iter().copied().fold(i64::MIN, i64::max);
        Ok(Self { values, min, max })
    }

    /// The pairs that are worth comparing, from left to right.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = Pair> {
        let (mut coldest, mut hottest) = (None, None);
        let pair = move |(last, &value): (usize, &i64)| {
            if value == self.min {
                coldest = Some(last);
            }
            if value == self.max {
                hottest = Some(last);
            }
            let first = coldest?.min(hottest?);
            (value == self.min || value == self.max).then_some(Pair { first, last })
        };
        self.values.iter().enumerate().filter_map(pair)
    }

    pub(crate) fn answer(&self) -> String {
        let distance = self.pairs().map(|pair| pair.distance()).min();
        format!("{} {} {}", self.min, self.max, distance.unwrap_or(0))
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    Ok(Readings::read(input)?.answer())
}
