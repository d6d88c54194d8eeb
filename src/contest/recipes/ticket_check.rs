//! Numbers of every length, whose digits repeat.

use super::{Dice, Recipe, line};

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 6, |dice, _| ticket(dice, 2)),
    Recipe::new("limit-every-length", 27, |dice, turn| {
        ticket(dice, turn / 3 + 1)
    }),
    Recipe::new("limit-two-digits", 90, |_, turn| line([10 + turn])),
    Recipe::new("random-many", 2_000, |dice, turn| {
        ticket(dice, turn % 9 + 1)
    }),
];

fn ticket(dice: &mut Dice, pairs: usize) -> String {
    let mut digits = dice.digits(2 * pairs);
    // One digit unlike the rest is often the only smallest, or the only largest.
    let place = dice.edgy(1..=digits.len() - 1);
    digits.replace_range(place..=place, &dice.below(10).to_string());
    line([digits])
}
