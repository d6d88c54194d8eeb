//! Quotas that often take none of the places, or all that are left.

use super::{Dice, Recipe, line};

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 5, |dice, _| quotas(dice, 32)),
    Recipe::new("limit-every-total", 128, |dice, turn| {
        quotas(dice, turn + 1)
    }),
    Recipe::new("random-many", 2_000, |dice, _| {
        let places = dice.edgy(1..=128);
        quotas(dice, places)
    }),
];

fn quotas(dice: &mut Dice, places: usize) -> String {
    let mut cuts = [0; 7].map(|_| dice.edgy(0..=places));
    cuts[0] = 0;
    cuts.sort_unstable();
    let quotas = dice.shuffled(cuts.windows(2).map(|pair| pair[1] - pair[0]));
    format!("{places} {}", line(quotas))
}
