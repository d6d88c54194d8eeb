//! Spans of years that start and end near the turn of a century.

use super::{Dice, Recipe, line};

const FIRST: usize = 1_600;
const LAST: usize = 2_400;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 6, span),
    Recipe::new("limit-every-year", LAST - FIRST + 1, |_, turn| {
        line([FIRST + turn; 2])
    }),
    Recipe::new("random-many", 1_200, span),
];

fn span(dice: &mut Dice, _: usize) -> String {
    let mut years = [0; 2].map(|_| {
        if dice.chance(60) {
            (100 * dice.within(16..=24) + dice.below(9) - 4).clamp(FIRST, LAST)
        } else {
            dice.within(FIRST..=LAST)
        }
    });
    years.sort_unstable();
    line(years)
}
