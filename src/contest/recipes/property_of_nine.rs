//! Numbers of every length, with zeros and repeated digits.

use super::{Recipe, line};

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 6, |dice, turn| {
        line([dice.digits(2 + turn / 2)])
    }),
    Recipe::new("limit-powers-of-ten", 19, |_, turn| {
        line([10_usize.pow(turn.div_ceil(2) as u32) - turn % 2])
    }),
    Recipe::new("limit-small-numbers", 120, |_, turn| line([turn + 1])),
    Recipe::new("random-many", 2_000, |dice, turn| {
        line([dice.digits(turn % 9 + 1)])
    }),
];
