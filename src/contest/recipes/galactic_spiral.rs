//! Skies of every side: where the spiral leaves the grid depends on it.

use super::{Dice, Recipe, SLOW_TEXT, line};

const MOST_STARS: usize = 100_000;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 2, |dice, turn| {
        sky(dice, 5 + 2 * turn, |dice| dice.below(10))
    }),
    Recipe::new("random-many", 24, |dice, turn| {
        sky(dice, 15 - 2 * (turn % 8), |dice| dice.edgy(0..=MOST_STARS))
    }),
    Recipe::new("limit-side-and-stars", 1, |dice, _| {
        sky(dice, 99, |dice| MOST_STARS - dice.below(3))
    }),
    Recipe::new("large-every-side", 50, |dice, turn| {
        sky(dice, 2 * turn + 1, |dice| dice.within(1..=9))
    })
    .trap(SLOW_TEXT),
];

fn sky(dice: &mut Dice, side: usize, stars: fn(&mut Dice) -> usize) -> String {
    let rows = (0..side).map(|_| line((0..side).map(|_| stars(dice))));
    format!("{side}\n{}", String::from_iter(rows))
}
